"""The server's CPU time with nobody, with stock bots and with walking NPCs."""

import argparse
import math
import re
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from harness import Point, Server
from harness.program import without_colours

from .places import floor_points

MAP = "czest1dm"
CROWD = 24
ROUTES = 8
FRAMES_A_SECOND = 20
WARM_UP_SECONDS = 10
SPELLS = 4
TARGET = 0.25


def cpu_seconds(server: Server) -> float:
    """As the scheduler counts it, to the nanosecond."""
    return int(Path(f"/proc/{server.pid}/schedstat").read_text().split()[0]) / 1e9


def add_bots(server: Server) -> None:
    for number in range(CROWD):
        server.command(f"addbot sarge 3 free 0 Bot{number}", "wait 4")


def add_npcs(server: Server, points: list[Point]) -> None:
    """Each route joins four spawn points, and its NPCs start from different ones."""
    for route in range(ROUTES):
        stops = [points[(route + 3 * stop) % len(points)] for stop in range(4)]
        server.npc(*(f"route {route + 1} {n + 1} at {stop}" for n, stop in enumerate(stops)))
    for npc in range(CROWD):
        server.npc(f"spawn at {points[(npc * 5 + 1) % len(points)]} route {npc % ROUTES + 1}")
    server.wait_for_bodies(CROWD)


def count_moving(server: Server) -> int:
    """The live bodies that change their place within two seconds."""
    before = server.bodies()
    server.run_for(2)
    return sum(
        body.health > 0 and npc in before and math.dist(body.position, before[npc].position) > 16
        for npc, body in server.bodies().items()
    )


def count_bots(server: Server) -> int:
    return len(re.findall(r"\bBot\d+", without_colours(server.command("status"))))


def microseconds_a_frame(servers: list[Server], seconds: float, speed: int) -> list[float]:
    before = [cpu_seconds(server) for server in servers]
    time.sleep(seconds / speed)
    spent = [cpu_seconds(server) - start for server, start in zip(servers, before)]
    return [each * 1e6 / (seconds * FRAMES_A_SECOND) for each in spent]


def added_share(nobody: float, bots: float, npcs: float) -> float:
    return (npcs - nobody) / (bots - nobody)


def compare(folder: Path, points: list[Point], seconds: float, speed: int) -> bool:
    """Runs the three servers side by side, and tells whether the target was met."""
    with ExitStack() as stack:
        # With `fixedtime` the engine would send fewer snapshots.
        servers = [
            stack.enter_context(Server(folder / f"{speed}-{n}", MAP, {"fixedtime": 0}, speed=speed))
            for n in range(3)
        ]
        _, with_bots, with_npcs = servers
        add_bots(with_bots)
        add_npcs(with_npcs, points)
        time.sleep(WARM_UP_SECONDS / speed)
        spells = [microseconds_a_frame(servers, seconds / SPELLS, speed) for _ in range(SPELLS)]
        playing, moving = count_bots(with_bots), count_moving(with_npcs)
        stalls = len(with_npcs.events(event="stall"))
    nobody, bots, npcs = map(statistics.fmean, zip(*spells))
    ratio = added_share(nobody, bots, npcs)
    ratios = [added_share(*spell) for spell in spells]
    print("In real time:" if speed == 1 else f"With the clock {speed} times as fast:")
    print(f"{nobody:8.0f} µs a frame with nobody")
    print(f"{bots:8.0f} µs with {playing} stock bots")
    print(f"{npcs:8.0f} µs with {CROWD} NPCs ({moving} moving at the end, {stalls} stalled)")
    print(f"{ratio:8.2f} is the NPCs' share of what the bots add (target: {TARGET})")
    print(f"{min(ratios):8.2f} to {max(ratios):.2f} over {SPELLS} parts of the run", flush=True)
    return ratio <= TARGET and playing == CROWD and moving >= CROWD - 2


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench cpu", description=__doc__)
    parser.add_argument("--seconds", type=float, default=40, help="game time to measure")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with Server(folder / "survey", MAP, speed=100) as survey:
            points = floor_points(survey, MAP, CROWD)
        # The engine spins through the last millisecond before each frame, and work can hide in
        # that time. A faster clock shortens the spin.
        met = [compare(folder, points, options.seconds, speed) for speed in (1, 10)]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
