"""Where the shim and Debian's packages are."""

import functools
import os
import zlib
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[3]
BUILD = Path(os.environ.get("TROUPE_BUILD", SOURCE / "build"))
STUB = BUILD / "troupe-stub"
STOPWATCH = BUILD / "libtroupe-stopwatch.so"

# For each platform: where its server is, how that ends a module's name, its libraries' folder, and
# the shim in its build. The client is always the installed one.
SERVER_ROOT, ARCHITECTURE, LIBRARIES, BUILT_SHIM = {
    "linux-x86_64": (Path("/"), "x86_64", "x86_64-linux-gnu", "quake3/qagamex86_64.so"),
    "linux-i386": (
        BUILD / "i386-root", "x86", "i386-linux-gnu", "linux-i386/quake3/qagamei386.so"
    ),
}[os.environ.get("TROUPE_PLATFORM", "linux-x86_64")]
SHIM = Path(os.environ.get("TROUPE_SHIM", BUILD / BUILT_SHIM))

# Debian's launchers name a public master server, so the engines are run directly.
SERVER = SERVER_ROOT / "usr/lib/ioquake3/ioq3ded"
CLIENT = Path("/usr/lib/ioquake3/ioquake3")
SERVER_DATA = SERVER_ROOT / "usr/lib/openarena-server"
CLIENT_DATA = Path("/usr/lib/openarena")
REAL_GAME = SERVER_DATA / f"baseoa/qagame{ARCHITECTURE}.so"
FAKETIME = Path("/usr/lib/x86_64-linux-gnu/faketime/libfaketimeMT.so.1")
SERVER_FAKETIME = SERVER_ROOT / f"usr/lib/{LIBRARIES}/faketime" / FAKETIME.name


def required(path: Path) -> Path:
    if not path.exists():
        raise FileNotFoundError(f"{path} is missing. scripts/test installs and builds it.")
    return path


@functools.cache
def shared_meshes() -> Path:
    """Each build of the shim has its own, so that no test walks on the mesh of an older one."""
    return BUILD / "meshes" / f"{zlib.crc32(required(SHIM).read_bytes()):08x}"
