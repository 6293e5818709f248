"""The longest frame while a map's mesh is made or read, and while a crowd gets new goals at once.

A frame's cost is the CPU time of the server's thread within the game module, which is Troupe and
the game behind it, with the console commands that came before the frame.
"""

import argparse
import random
import re
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from academy.conversion import converted
from academy.server import Academy
from academy.subject import IS_CHOSEN
from harness import Point, Server, paths
from harness.engine import Cvars
from harness.maps import map_names, read_packed
from harness.server import TroupeConsole

from .reachable import Reachable

BUDGET_MICROSECONDS = 5000
ROUNDS = 5
ROUND_SECONDS = 4
HOUR = 3600

# Gives the longest frame since it was last asked, in microseconds.
Stopwatch = Callable[[], int]


def floor_size(map_name: str) -> float:
    try:
        return sum(spot.size for spot in Reachable(map_name).spots)
    except FileNotFoundError:
        return 0


def largest_maps() -> list[str]:
    """That with the most floor, and that with the longest file."""
    longest = max(map_names(), key=lambda name: len(read_packed(f"maps/{name}.bsp")))
    return sorted({max(map_names(), key=floor_size), longest})


def report(what: str, microseconds: int) -> bool:
    fits = microseconds <= BUDGET_MICROSECONDS
    print(f"{microseconds / 1000:8.2f} ms {what}{'' if fits else ': over the budget'}", flush=True)
    return fits


def send_crowd(server: TroupeConsole, longest: Stopwatch, map_name: str, count: int) -> bool:
    reachable, chance = Reachable(map_name), random.Random(map_name)

    def places() -> list[Point]:
        return [reachable.draw(chance).position for _ in range(count)]

    server.npc(*(f"spawn at {place.moved(z=1)}" for place in places()))
    server.wait_for_bodies(count)
    server.run_for(1)
    longest()
    server.run_for(2)
    met = [report(f"while {count} NPCs stand", longest())]
    for number in range(ROUNDS):
        server.npc("halt all")
        for npc, place in enumerate(places(), 1):
            server.npc(f"script round{number} add meanwhile goto {npc} at {place} run")
        before = server.bodies()
        server.run_for(0.1)
        longest()
        server.npc(f"play round{number}")
        server.run_for(ROUND_SECONDS)
        spent = longest()
        # A frame is cheap, too, if the searches are put off for ever.
        moved = sum(
            npc in before and body.position != before[npc].position
            for npc, body in server.bodies().items()
        )
        met += [report(f"after new goals, for which {moved} set out", spent), moved > count / 2]
    return all(met)


def measure(
    start: Callable[[], tuple[TroupeConsole, Stopwatch]], map_name: str, count: int
) -> bool:
    """The second server finds the mesh that the first has left."""
    met = []
    for mesh in "built", "read from its file":
        server, longest = start()
        try:
            met.append(server.wait_for_mesh())
            server.run_for(0.5)
            met.append(report(f"from the map's start until the mesh is {mesh}", longest()))
            if mesh != "built":
                met.append(send_crowd(server, longest, map_name, count))
        finally:
            server.kill()
    return all(met)


def start_openarena(home: Path, map_name: str, cvars: Cvars) -> tuple[TroupeConsole, Stopwatch]:
    """In real time, since a faked clock would fake the stopwatch too."""
    shutil.copy(paths.required(paths.SHIM), home / "timed.so")
    shutil.copy(paths.required(paths.REAL_GAME), home / "timed.game.so")
    server = Server(
        home, map_name, cvars, shim=paths.STOPWATCH, meshes=home / "own", lifetime=HOUR, wait=False
    )
    since = server.wait_for("^stopwatch-load")
    print(f"{int(server.lines[since].split()[1]) / 1000:8.2f} ms to load, which is no frame")

    def longest() -> int:
        nonlocal since
        first, since = since, server.mark()
        frames = re.findall(r"stopwatch-frame (\d+)", "\n".join(server.lines[first:since]))
        return max(map(int, frames), default=0)

    return server, longest


def start_academy(home: Path, map_name: str, cvars: Cvars) -> tuple[TroupeConsole, Stopwatch]:
    level = home / f"base/maps/{map_name}.bsp"
    level.parent.mkdir(parents=True, exist_ok=True)
    level.write_bytes(converted(map_name))
    server = Academy(home, map_name, cvars)
    server.wait_until_idle()
    return server, lambda: server.census().longest_frame_microseconds


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench goals", description=__doc__)
    parser.add_argument("maps", nargs="*", help="others than the largest")
    parser.add_argument("--set", action="append", default=[], metavar="CVAR=VALUE")
    options = parser.parse_args()
    # The game's own bot library takes 25 ms of a large map's first frame.
    cvars = {"bot_enable": "0"} | dict(setting.split("=", 1) for setting in options.set)
    games = [("OpenArena", start_openarena, 60)]
    if IS_CHOSEN:
        games.append(("OpenJK", start_academy, 128))
    met = []
    for map_name in options.maps or largest_maps():
        for game, start, count in games:
            print(f"The longest frame of {game} on {map_name}:", flush=True)
            with tempfile.TemporaryDirectory(prefix="troupe-goals-") as home:
                met.append(measure(lambda: start(Path(home), map_name, cvars), map_name, count))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
