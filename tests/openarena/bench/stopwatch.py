"""Servers of both games that print the cost of each frame.

That is the CPU time of the server's thread within the game module, which is Troupe and the game
behind it, with the commands and the players' moves that came before the frame.
"""

from pathlib import Path

from academy.conversion import converted
from academy.server import Academy
from harness import Server
from harness.engine import Console, Cvars
from harness.server import behind_stopwatch

BUDGET_MICROSECONDS = 5000
HOUR = 3600


class Stopwatch:
    def __init__(self, server: Console) -> None:
        self._server = server
        self._since = 0

    def frames(self) -> list[int]:
        """Those since it was last asked, in microseconds."""
        first, self._since = self._since, self._server.mark()
        lines = self._server.lines[first : self._since]
        return [int(line.split()[-1]) for line in lines if line.startswith("stopwatch-frame")]

    def longest(self) -> int:
        return max(self.frames(), default=0)


def report(what: str, microseconds: int) -> bool:
    """Whether a frame of that cost fits the budget."""
    fits = 0 < microseconds <= BUDGET_MICROSECONDS
    print(f"{microseconds / 1000:8.2f} ms {what}{'' if fits else ': missed'}", flush=True)
    return fits


def start_openarena(home: Path, map_name: str, cvars: Cvars) -> Server:
    """In real time, since a faked clock would fake the stopwatch too."""
    shim = behind_stopwatch(home)
    return Server(home, map_name, cvars, cheats=True, shim=shim, meshes=home / "own", lifetime=HOUR)


def add_converted_map(home: Path, map_name: str) -> None:
    level = home / f"base/maps/{map_name}.bsp"
    level.parent.mkdir(parents=True, exist_ok=True)
    level.write_bytes(converted(map_name))


def timed(server: Academy) -> Academy:
    server.wait_until_idle()
    server.command("probe stopwatch")
    return server


def start_academy(home: Path, map_name: str, cvars: Cvars) -> Academy:
    """On one of OpenArena's maps."""
    add_converted_map(home, map_name)
    return timed(Academy(home, map_name, cvars))
