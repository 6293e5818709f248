"""The longest frame of each act of the evening, on a stage that is as full as the game allows."""

import argparse
import math
import random
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from academy.subject import IS_CHOSEN
from academy.venue import Temple
from harness.desk import free_page_port
from harness.engine import Cvars
from harness.evening import BAR, EXAMPLES, MAP, OTHER_MAP, STAGE_DOOR, TRAP, WINGS, Evening, Venue
from harness.server import TroupeConsole
from harness.stages import example
from harness.venue import Arena

from .reachable import Reachable
from .stopwatch import Stopwatch, add_converted_map, report, start_academy, start_openarena

Started = TypeVar("Started", bound=TroupeConsole)

PASSWORD = "sesame"
CVARS: Cvars = {
    "troupe_rank_director": "npc",
    "troupe_password_director": PASSWORD,
    "troupe_presence_range": 0,
    "troupe_reserved_slots": 1,
    "sv_floodProtect": 0,
    # The game's own bot library takes 25 ms of a map's first frame.
    "bot_enable": 0,
}
WANDER_RADIUS = 150


class Timekeeper:
    """Times an evening over all its servers."""

    def __init__(self, home: Path, bodies: int) -> None:
        self._home = home
        self._bodies = bodies
        self._stopwatches: list[Stopwatch] = []

    def start(self, start: Callable[[Path, str, Cvars], Started]) -> Started:
        server = start(self._home, MAP, {**CVARS, "troupe_web_port": free_page_port()})
        server.wait_for_mesh()
        self._stopwatches.append(Stopwatch(server))
        for name in EXAMPLES:
            server.write_scene(name, example(name))
        return server

    def _fill(self, server: TroupeConsole) -> None:
        """With extras who wander about, clear of where the acts are played."""
        reachable, chance = Reachable(MAP), random.Random(1)
        server.run_for(3)
        for _ in range(self._bodies - len(server.bodies())):
            place = BAR
            while any(math.dist(place, each) < 400 for each in (BAR, STAGE_DOOR, TRAP, WINGS)):
                place = reachable.draw(chance).position
            server.npc(f"spawn at {place.moved(z=1)} wander {WANDER_RADIUS}")
        server.wait_for_bodies(self._bodies)

    def play(self, venue: Venue) -> bool:
        met = []
        for act in Evening(venue, PASSWORD, lambda: self._fill(venue.server)).acts():
            frames = sorted(frame for each in self._stopwatches for frame in each.frames())
            median = frames[len(frames) // 2] / 1000
            if act == "other loads":
                print(f"{frames[-1] / 1000:8.2f} ms a load over a full stage, which has no budget")
            else:
                met.append(report(f"{act} (median {median:.2f} ms)", frames[-1]))
        venue.server.run_for(10)
        bodies = len(venue.server.bodies())
        print(f"{bodies:8} bodies at the end")
        return all(met) and bodies >= self._bodies


def on_openarena(home: Path) -> bool:
    timekeeper = Timekeeper(home, 60)
    with Arena(home, lambda: timekeeper.start(start_openarena)) as arena:
        return timekeeper.play(arena)


def on_openjk(home: Path) -> bool:
    timekeeper = Timekeeper(home, 128)
    add_converted_map(home, OTHER_MAP)
    with Temple(lambda: timekeeper.start(start_academy)) as temple:
        return timekeeper.play(temple)


def main() -> int:
    games = {"openarena": on_openarena} | ({"openjk": on_openjk} if IS_CHOSEN else {})
    parser = argparse.ArgumentParser(prog="scripts/bench evening", description=__doc__)
    parser.add_argument("--only", choices=games)
    only = parser.parse_args().only
    met = []
    for game in [only] if only else games:
        print(f"The longest frame on {game}:", flush=True)
        with tempfile.TemporaryDirectory(prefix="troupe-evening-") as home:
            met.append(games[game](Path(home)))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
