"""Where the shim and Debian's packages are."""

import os
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[3]
SHIM = Path(os.environ.get("TROUPE_SHIM", SOURCE / "build/quake3/qagamex86_64.so"))
STUB = SOURCE / "build/troupe-stub"

# Debian's launchers name a public master server, so the engines are run directly.
SERVER = Path("/usr/lib/ioquake3/ioq3ded")
CLIENT = Path("/usr/lib/ioquake3/ioquake3")
SERVER_DATA = Path("/usr/lib/openarena-server")
CLIENT_DATA = Path("/usr/lib/openarena")
REAL_GAME = SERVER_DATA / "baseoa/qagamex86_64.so"
FAKETIME = Path("/usr/lib/x86_64-linux-gnu/faketime/libfaketimeMT.so.1")


def required(path: Path) -> Path:
    if not path.exists():
        raise FileNotFoundError(f"{path} is missing. scripts/test installs and builds it.")
    return path
