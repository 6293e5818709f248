"""What 100 walking bodies cost OpenJK, against 100 of the game's own NPCs on the same lanes."""

import argparse
import math
import statistics
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from academy.files import level, write_files
from academy.server import Academy
from academy.subject import IS_CHOSEN
from harness import Point

from .stopwatch import Stopwatch, timed

STARTS = [Point(-1500 + 300 * (lane % 5), -1000 + 100 * (lane // 5), 25) for lane in range(100)]
LENGTH = 3000
SECONDS = 20
TARGET = 0.5


def lanes(with_own_npcs: bool) -> bytes:
    entities = '{ "classname" "worldspawn" }\n'
    entities += '{ "classname" "info_player_deathmatch" "origin" "0 -3000 25" }\n'
    for lane, start in enumerate(STARTS):
        entities += (
            f'{{ "classname" "target_position" "targetname" "end{lane}" '
            f'"origin" "{start.moved(x=LENGTH)}" }}\n'
        )
        if with_own_npcs:
            entities += f'{{ "classname" "NPC_spawner" "NPC_type" "rebel" "origin" "{start}" }}\n'
    return level([(-4000, -4000, -16, 4000, 4000, 0)], entities)


def send_own_npcs(server: Academy) -> None:
    """As a map's script does."""
    for entity, place in server.npc_entities().items():
        lane = min(range(len(STARTS)), key=lambda each: math.dist(STARTS[each], place))
        orders = "SET_BEHAVIOR_STATE BS_CINEMATIC", "SET_WALKING true", f"SET_NAVGOAL end{lane}"
        server.command(*(f"probe script {entity} {order}" for order in orders))


def send_bodies(server: Academy, speed: float) -> None:
    for npc, start in enumerate(STARTS, 1):
        server.npc(f"goto {npc} at {start.moved(x=LENGTH)} speed {speed:.0f}")


def speeds_in(server: Academy, seconds: float) -> list[float]:
    before = server.npc_entities()
    server.run_for(seconds)
    after = server.npc_entities()
    return [math.dist(place, after[entity]) / seconds for entity, place in before.items()]


def compare(nobody: Academy, rivals: Academy, troupe: Academy) -> bool:
    troupe.wait_for_mesh()
    troupe.cast(*(f"at {start}" for start in STARTS))
    rivals.run_for(2)
    send_own_npcs(rivals)
    rivals.run_for(2)
    send_bodies(troupe, statistics.median(speeds_in(rivals, 2)))
    troupe.run_for(2)
    servers = nobody, rivals, troupe
    stopwatches = [Stopwatch(server) for server in servers]
    frames: list[list[int]] = [[], [], []]
    for _ in range(SECONDS):
        for server, stopwatch, own in zip(servers, stopwatches, frames):
            stopwatch.frames()
            server.run_for(1)
            own += stopwatch.frames()
    empty, theirs, ours = map(statistics.fmean, frames)
    print(f"{empty:8.0f} µs a frame with nobody")
    all_walk = True
    for name, server, cost in ("of the game's own NPCs", rivals, theirs), ("bodies", troupe, ours):
        speeds = [speed for speed in speeds_in(server, 2) if speed > 10]
        speed = statistics.median(speeds)
        print(f"{cost:8.0f} µs with {len(speeds)} {name}, at {speed:.0f} units a second")
        all_walk = all_walk and len(speeds) == len(STARTS)
    ratio = (ours - empty) / (theirs - empty)
    print(f"{ratio:8.2f} is the bodies' share of what the game's NPCs add (target: {TARGET})")
    return all_walk and ratio <= TARGET


def measure(frames_a_second: int) -> bool:
    print(f"At {frames_a_second} frames a second:")
    cvars = {"troupe_events": 0, "sv_fps": frames_a_second, "fixedtime": 1000 // frames_a_second}
    with tempfile.TemporaryDirectory(prefix="troupe-rivals-") as folder, ExitStack() as running:
        servers = []
        for name in "nobody", "rivals", "troupe":
            home = Path(folder, name)
            write_files(home, {"base/maps/lanes.bsp": lanes(name == "rivals")})
            server = Academy(home, "lanes", cvars, bare=name != "troupe")
            running.callback(server.kill)
            servers.append(timed(server))
        met = compare(*servers)
    return met


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench rivals", description=__doc__)
    parser.parse_args()
    if not IS_CHOSEN:
        parser.error("TROUPE_OPENJK_DIR must name OpenJK's server")
    # The game moves its own NPCs 20 times a second, and a body moves in every frame.
    return int(not all([measure(20), measure(40)]))


if __name__ == "__main__":
    sys.exit(main())
