"""What differs between the three systems that a server may be built for."""

import functools
import os
import shlex
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from harness.paths import BUILD, SOURCE
from harness.program import DEADLINE

PROBE = SOURCE / "tests/openjk/probe"


@dataclass(frozen=True)
class Platform:
    """A kind of Linux."""

    module: str
    server: str
    compiler: str
    build: Path

    system = "posix"

    @functools.cache
    def probe(self) -> bytes:
        sources = [PROBE / "probe.c", PROBE / self.system / "system.c"]
        with tempfile.TemporaryDirectory() as folder:
            module = Path(folder) / self.module
            options = ["-shared", "-fPIC", "-static-libgcc", "-O1", "-o", str(module)]
            subprocess.run([self.compiler, *options, *sources], check=True, timeout=DEADLINE)
            return module.read_bytes()

    def spell(self, path: Path) -> str:
        """As the server names that path."""
        return str(path)

    def launcher(self, server: Path, home: Path) -> Path:
        """A program that becomes the server."""
        return server


class Windows(Platform):
    system = "windows"

    def spell(self, path: Path) -> str:
        return "Z:" + str(path).replace("/", "\\")

    def launcher(self, server: Path, home: Path) -> Path:
        script = home / "launch"
        wine = ["env", *(f"{name}={value}" for name, value in WINE.items()), "wine", str(server)]
        # Of two settings, the engine takes the later.
        script.write_text(
            f'#!/bin/sh\nexec {shlex.join(wine)} "$@" '
            f"+set fs_homepath {shlex.quote(self.spell(home))}\n"
        )
        script.chmod(0o755)
        _wake_wine()
        return script


WINE = {
    "WINEPREFIX": os.environ.get("WINEPREFIX", str(BUILD / "openjk-wine")),
    "WINEDEBUG": "-all",
    # No downloads, no entries in the user's menus, and no debugger that waits after a crash.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=d",
}


def _wake_wine() -> None:
    """If the server started Wine's services, they would hold its output open after its end."""
    Path(WINE["WINEPREFIX"]).mkdir(parents=True, exist_ok=True)
    # The first fails if it is running already. It ends 20 seconds after its last program.
    for command, check in (["wineserver", "-p20"], False), (["wine", "cmd", "/c", "exit"], True):
        subprocess.run(
            command,
            env={**os.environ, **WINE},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            check=check,
            timeout=600,
        )


PLATFORMS = [
    Platform("jampgamex86_64.so", "openjkded.x86_64", "cc", BUILD),
    Platform("jampgamei386.so", "openjkded.i386", "i686-linux-gnu-gcc", BUILD / "linux-i386"),
    Windows(
        "jampgamex86.dll", "openjkded.x86.exe", "i686-w64-mingw32-gcc-posix", BUILD / "windows-x86"
    ),
]
