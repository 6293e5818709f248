"""One NPC walks from each spawn point of a map to the next. `check` and the stub foretell it."""

import argparse
import json
import os
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from harness import Server, spawn_points
from harness.maps import map_names
from harness.server import share_meshes

from .legs import Leg, random_legs, spawn_legs
from .places import spawn_drops
from .walks import Walk, check, walk_in_game, walk_in_stub

ARRIVALS = {"spawn": 460 / 471, "random": 0.98}
FORETOLD = 0.99
HOUR = 3600


class Result(NamedTuple):
    map_name: str
    leg: Leg
    check: str
    game: Walk
    stub: Walk

    def arrived(self) -> bool:
        return self.game.outcome == "arrived"

    def check_foretold(self) -> bool:
        return self.check == ("path" if self.arrived() else "no path")

    def stub_foretold(self) -> bool:
        return (self.stub.outcome == "arrived") == self.arrived()

    def record(self) -> dict[str, object]:
        return {
            "map": self.map_name,
            **vars(self.leg),
            "outcome": self.game.outcome,
            "ended": self.game.position,
            "check": self.check,
            "stub_outcome": self.stub.outcome,
            "stub_ended": self.stub.position,
        }


def tour(map_name: str, options: argparse.Namespace) -> list[Result]:
    if len(spawn_points(map_name)) < 2 and options.seed is None:
        return []
    with tempfile.TemporaryDirectory(prefix="troupe-tour-") as name:
        home, data = Path(name, "server"), Path(name, "stub")
        meshes = options.meshes or Path(name, "meshes")
        cvars = dict(setting.split("=", 1) for setting in options.set)
        with Server(home, map_name, cvars, speed=200, meshes=meshes, lifetime=HOUR) as server:
            if not server.wait_for_mesh():
                raise AssertionError("It has no mesh")
            legs = spawn_legs(server, map_name)
            if options.seed is not None:
                legs += random_legs(server, map_name, options.seed)
            server.npc(f"spawn id 1 at {spawn_drops(map_name)[0]}")
            played = [
                (leg, check(server, leg), walk_in_game(server, leg, options.speed)) for leg in legs
            ]
        share_meshes(data, meshes)
        rehearsed = walk_in_stub(data, map_name, legs, options.speed)
    return [Result(map_name, *game, stub) for game, stub in zip(played, rehearsed)]


def print_map(map_name: str, results: list[Result]) -> None:
    print(f"{map_name}: {sum(each.arrived() for each in results)} of {len(results)}")
    for each in results:
        if not (each.arrived() and each.check_foretold() and each.stub_foretold()):
            print(
                f"    {each.leg.kind} leg from {each.leg.start} to {each.leg.end}: "
                f"{each.game.outcome} at {each.game.position} "
                f"(check: {each.check}, stub: {each.stub.outcome})"
            )
    sys.stdout.flush()


def meets(what: str, count: int, total: int, target: float) -> bool:
    print(f"{what} {count} of {total} legs, {count / total:.1%} (target: {target:.1%})")
    return count / total >= target


def judge(results: list[Result]) -> bool:
    met = []
    for kind, target in ARRIVALS.items():
        if outcomes := Counter(each.game.outcome for each in results if each.leg.kind == kind):
            what = f"Between {kind} points, arrived on"
            met.append(meets(what, outcomes["arrived"], outcomes.total(), target))
            misses = (f"{outcomes[miss]} {miss}" for miss in ("died", "stalled", "late", "astray"))
            print(f"    {', '.join(misses)}")
            met.append(outcomes["died"] == 0)
    for who, foretold in ("`check`", Result.check_foretold), ("The stub", Result.stub_foretold):
        met.append(meets(f"{who} foretold", sum(map(foretold, results)), len(results), FORETOLD))
    return all(met)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/bench tour", description=__doc__)
    add = parser.add_argument
    add("maps", nargs="*", default=map_names(), help="only these")
    add("--speed", default="walk", help="as `/npc edit` takes it")
    add("--seed", type=int, metavar="N", help="add legs between random reachable points")
    add("--jobs", type=int, default=os.cpu_count(), metavar="N", help="maps at a time")
    add("--meshes", type=Path, metavar="FOLDER", help="keep the meshes there, for the next run")
    add("--record", type=Path, metavar="FILE", help="write each leg and its outcome, as JSON")
    add("--set", action="append", default=[], metavar="CVAR=VALUE", help="on the game's server")
    return parser.parse_args()


def main() -> int:
    options = parse_options()
    results: list[Result] = []
    broken = []
    pool = ThreadPoolExecutor(options.jobs)
    try:
        for map_name, job in [(each, pool.submit(tour, each, options)) for each in options.maps]:
            try:
                print_map(map_name, job.result())
                results += job.result()
            except (AssertionError, OSError) as error:
                print(f"{map_name} could not be toured: {error}", flush=True)
                broken.append(map_name)
    finally:
        pool.shutdown(cancel_futures=True)
    if options.record:
        rows = ",\n".join(json.dumps(each.record()) for each in results)
        options.record.write_text(f"[\n{rows}\n]\n")
    met = bool(results) and judge(results)
    if broken:
        print(f"Not counted, since they could not be toured: {', '.join(broken)}")
    return int(bool(broken) or not met)


if __name__ == "__main__":
    sys.exit(main())
