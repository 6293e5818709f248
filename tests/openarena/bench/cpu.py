"""The server's CPU time with nobody, with stock bots and with walking NPCs, in real time."""

import argparse
import math
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from harness import Point, Server

from .places import floor_points

MAP = "czest1dm"
CROWD = 24
ROUTES = 8
FRAMES_A_SECOND = 20
WARM_UP_SECONDS = 10
TARGET = 0.7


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


def microseconds_a_frame(servers: list[Server], seconds: float) -> list[float]:
    before = [cpu_seconds(server) for server in servers]
    time.sleep(seconds)
    spent = [cpu_seconds(server) - start for server, start in zip(servers, before)]
    return [each * 1e6 / (seconds * FRAMES_A_SECOND) for each in spent]


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench cpu", description=__doc__)
    parser.add_argument("--seconds", type=float, default=40, help="how long to measure")
    options = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        with Server(folder / "survey", MAP, speed=100) as survey:
            points = floor_points(survey, MAP, CROWD)
        servers = [stack.enter_context(Server(folder / str(n), MAP)) for n in range(3)]
        _, with_bots, with_npcs = servers
        add_bots(with_bots)
        add_npcs(with_npcs, points)
        time.sleep(WARM_UP_SECONDS)
        nobody, bots, npcs = microseconds_a_frame(servers, options.seconds)
        playing, moving = len(with_bots.players()), count_moving(with_npcs)
        stalls = len(with_npcs.events(event="stall"))
    ratio = (npcs - nobody) / (bots - nobody)
    print(f"Nobody: {nobody:.0f} µs a frame")
    print(f"{playing} stock bots: {bots:.0f} µs a frame")
    print(f"{CROWD} NPCs, {moving} moving at the end and {stalls} stalled: {npcs:.0f} µs a frame")
    print(f"The NPCs add {ratio:.2f} of what the bots add. The target is at most {TARGET}.")
    return int(ratio > TARGET or playing != CROWD or moving < CROWD - 2)


if __name__ == "__main__":
    sys.exit(main())
