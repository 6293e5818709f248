"""The longest frame while a map's mesh is made or read, and while a crowd gets new goals."""

import argparse
import random
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from academy.subject import IS_CHOSEN
from harness import Point
from harness.maps import map_names, read_packed
from harness.server import TroupeConsole

from .reachable import Reachable
from .stopwatch import Stopwatch, report, start_academy, start_openarena

ROUNDS = 5
ROUND_SECONDS = 4


def floor_size(map_name: str) -> float:
    try:
        return sum(spot.size for spot in Reachable(map_name).spots)
    except FileNotFoundError:
        return 0


def largest_maps() -> list[str]:
    """That with the most floor, and that with the longest file."""
    longest = max(map_names(), key=lambda name: len(read_packed(f"maps/{name}.bsp")))
    return sorted({max(map_names(), key=floor_size), longest})


def send_crowd(server: TroupeConsole, stopwatch: Stopwatch, map_name: str, count: int) -> bool:
    reachable, chance = Reachable(map_name), random.Random(map_name)

    def places() -> list[Point]:
        return [reachable.draw(chance).position for _ in range(count)]

    server.npc(*(f"spawn at {place.moved(z=1)}" for place in places()))
    server.wait_for_bodies(count)
    server.run_for(1)
    stopwatch.longest()
    server.run_for(2)
    met = [report(f"while {count} NPCs stand", stopwatch.longest())]
    for number in range(ROUNDS):
        server.npc("halt all")
        for npc, place in enumerate(places(), 1):
            server.npc(f"script round{number} add meanwhile goto {npc} at {place} run")
        before = server.bodies()
        server.run_for(0.1)
        stopwatch.longest()
        server.npc(f"play round{number}")
        server.run_for(ROUND_SECONDS)
        spent = stopwatch.longest()
        # A frame is cheap, too, if the searches are put off for ever.
        moved = sum(
            npc in before and body.position != before[npc].position
            for npc, body in server.bodies().items()
        )
        met += [report(f"after new goals, for which {moved} set out", spent), moved > count / 2]
    return all(met)


def measure(start: Callable[[], TroupeConsole], map_name: str, count: int) -> bool:
    """The second server finds the mesh that the first has left."""
    met = []
    for mesh in "built", "read from its file":
        server = start()
        stopwatch = Stopwatch(server)
        try:
            met.append(server.wait_for_mesh())
            server.run_for(0.5)
            met.append(report(f"until the mesh is {mesh}", stopwatch.longest()))
            if mesh != "built":
                met.append(send_crowd(server, stopwatch, map_name, count))
        finally:
            server.kill()
    return all(met)


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench goals", description=__doc__)
    parser.add_argument("maps", nargs="*", help="others than the largest")
    parser.add_argument("--set", action="append", default=[], metavar="CVAR=VALUE")
    options = parser.parse_args()
    # The game's own bot library takes 25 ms of a large map's first frame.
    cvars = {"bot_enable": "0"} | dict(setting.split("=", 1) for setting in options.set)
    games: list[tuple[str, Callable[..., TroupeConsole], int]] = []
    games.append(("OpenArena", start_openarena, 60))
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
