"""One NPC walks from each spawn point of a map to the next."""

import argparse
import math
import re
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from harness import Point, Server, spawn_points

from .places import floor_points

MAPS = (
    "oa_dm1 oa_dm2 oa_dm3 oa_dm4 oa_dm5 oa_dm6 oa_dm7 aggressor kaos2 oa_rpg3dm2 oa_shine "
    "sleekgrinder ce1m7 czest1dm oa_pvomit oa_koth1"
).split()
MOST_LEGS = 10
LEG_SECONDS = 60
TARGET = 115
# A goal counts as reached within 16 units across and 48 in height.
FARTHEST_ARRIVAL = math.hypot(16, 48)


@dataclass(frozen=True)
class Leg:
    start: Point
    end: Point
    # `arrived`, `stalled`, `died`, `late`: still walking when the time was up, or `astray`: said
    # to have arrived, but then found elsewhere.
    outcome: str


def outcome_so_far(server: Server, since: int) -> str | None:
    if re.search("ClientBegin|body died", server.text(since)):
        return "died"
    events = server.events(since)
    if any(event["event"] == "stall" for event in events):
        return "stalled"
    if len(events) < 2:
        return None
    return "arrived" if events[1]["t"] - events[0]["t"] <= LEG_SECONDS * 1000 else "late"


def stands_at(server: Server, place: Point) -> bool:
    body = server.bodies().get(1)
    return body is not None and math.dist(body.position, place) <= FARTHEST_ARRIVAL


def walk_leg(server: Server, start: Point, end: Point, speed: str) -> Leg:
    server.npc("route 1 clear", f"route 1 1 at {start}", f"route 1 2 at {end}", "route 1 once")
    server.npc(f"edit 1 at {start} speed {speed}")
    server.wait_for_bodies(1)
    since = server.mark()
    server.npc("edit 1 route 1")
    for _ in range(LEG_SECONDS):
        server.run_for(1)
        if outcome := outcome_so_far(server, since):
            astray = outcome == "arrived" and not stands_at(server, end)
            return Leg(start, end, "astray" if astray else outcome)
    return Leg(start, end, "late")


def tour(map_name: str, speed: str, mesh: bool = False) -> list[Leg]:
    if len(spawn_points(map_name)) < 2:
        return []
    with (
        tempfile.TemporaryDirectory() as home,
        Server(Path(home), map_name, {"bot_enable": int(not mesh)}, speed=200) as server,
    ):
        if mesh:
            server.wait_for("mesh is ready")
        points = floor_points(server, map_name, MOST_LEGS + 1)
        server.npc(f"spawn id 1 at {points[0]}")
        pairs = list(zip(points, points[1:] + points[:1]))[:MOST_LEGS]
        return [walk_leg(server, start, end, speed) for start, end in pairs]


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench tour", description=__doc__)
    parser.add_argument("maps", nargs="*", default=MAPS, help="others than the usual sixteen")
    parser.add_argument("--speed", default="walk", help="as `/npc edit` takes it")
    parser.add_argument("--mesh", action="store_true", help="walk without the bot navigation")
    options = parser.parse_args()
    outcomes: Counter[str] = Counter()
    for map_name in options.maps:
        legs = tour(map_name, options.speed, options.mesh)
        outcomes.update(leg.outcome for leg in legs)
        misses = [leg for leg in legs if leg.outcome != "arrived"]
        print(f"{map_name}: {len(legs) - len(misses)} of {len(legs)}", flush=True)
        for leg in misses:
            print(f"    {leg.outcome} from {leg.start} to {leg.end}")
    print(
        f"Arrived on {outcomes['arrived']} of {outcomes.total()} legs: {outcomes['stalled']} "
        f"stalled, {outcomes['died']} died, {outcomes['late']} took over {LEG_SECONDS} s, "
        f"{outcomes['astray']} did not stay on the goal."
    )
    missed_target = outcomes["arrived"] < TARGET or outcomes["late"] + outcomes["astray"] > 0
    return int(options.maps == MAPS and missed_target)


if __name__ == "__main__":
    sys.exit(main())
