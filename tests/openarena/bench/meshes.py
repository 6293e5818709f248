"""The stub builds a mesh for each of OpenArena's maps, and walks the tour as the game does."""

import argparse
import json
import subprocess
import sys
import tempfile
import time

from harness import paths
from harness.maps import map_names

from .tour import LEG_SECONDS, MAPS, Leg, tour

TARGET = 0.85


def run_stub(data: str, map_name: str, script: str) -> subprocess.CompletedProcess[str]:
    game = paths.required(paths.SERVER_DATA) / "baseoa"
    flags = ["--json", "--script", "-", "--data", data, "--game-dir", str(game), "--map", map_name]
    return subprocess.run(
        [paths.required(paths.STUB), *flags],
        input=script, capture_output=True, text=True, timeout=600, check=False,
    )


def build_all(data: str) -> bool:
    seconds = {}
    for map_name in map_names():
        started = time.monotonic()
        outcome = run_stub(data, map_name, "")
        if outcome.returncode == 0:
            seconds[map_name] = time.monotonic() - started
        else:
            print(outcome.stderr.splitlines()[-1:], flush=True)
    ranked = sorted(seconds, key=seconds.__getitem__)
    median, slowest = ranked[len(ranked) // 2], ranked[-1]
    print(
        f"Built {len(seconds)} of {len(map_names())} meshes: the median in "
        f"{seconds[median]:.1f} s, and {slowest} in {seconds[slowest]:.1f} s."
    )
    return len(seconds) == len(map_names())


def arrives_in_stub(data: str, map_name: str, leg: Leg) -> bool:
    script = (
        f"/npc route 1 1 at {leg.start}\n/npc route 1 2 at {leg.end}\n/npc route 1 once\n"
        f"/npc spawn at {leg.start} route 1\n@wait {LEG_SECONDS * 1000}\n"
    )
    events = map(json.loads, run_stub(data, map_name, script).stdout.splitlines())
    return any(event["event"] == "arrive" and event["waypoint"] == 2 for event in events)


def compare(data: str, maps: list[str]) -> bool:
    legs = agreed = arrived = 0
    for map_name in maps:
        for leg in tour(map_name, "walk"):
            in_stub = arrives_in_stub(data, map_name, leg)
            legs += 1
            arrived += in_stub
            if in_stub == (leg.outcome == "arrived"):
                agreed += 1
            else:
                print(f"{map_name}: {leg.outcome} only in the game, {leg.start} to {leg.end}")
    print(f"The stub arrives on {arrived} of {legs} legs, and agrees with the game on {agreed}.")
    return agreed >= TARGET * legs


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench meshes", description=__doc__)
    parser.add_argument("maps", nargs="*", help="only compare the tour on these")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as data:
        built = bool(options.maps) or build_all(data)
        return int(not (compare(data, options.maps or MAPS) and built))


if __name__ == "__main__":
    sys.exit(main())
