"""A day on the real server with a full cast, and then three weeks until its clock starts anew."""

import argparse
import re
import sys
import tempfile
from pathlib import Path

from harness import Server, paths

SCENES = {"oa_bases3": "oa_bases3_town", "oa_dm1": "oa_dm1_baker"}
BODIES = 60
HOUR = 3600
# After the first visit to each map, which fills the engine's caches.
WARM_HOURS = 4
MOST_GROWTH = 1.05
TROUBLE = re.compile("(?i)internal error|overflow|habit failed|cannot keep|ERROR:")


def resident_megabytes(server: Server) -> float:
    status = Path(f"/proc/{server.pid}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1024


def hours_of_the_story(server: Server) -> float:
    day, hour, minute = re.findall(r"day (\d+),.* (\d+):(\d+)", server.npc("time"))[0]
    return 24 * int(day) + int(hour) + int(minute) / 60


def play(server: Server, seconds: float) -> None:
    """Goes by Troupe's own clock, which must be at speed 30."""
    end = hours_of_the_story(server) + 30 * seconds / HOUR
    while hours_of_the_story(server) < end:
        server.run_for(60)


def make_automatic(server: Server, map_name: str) -> None:
    server.change_map(map_name)
    scene = paths.SOURCE / f"examples/scenes/{SCENES[map_name]}.scene"
    server.write_scene(map_name, scene.read_text(encoding="utf-8") + "time speed 30\n")
    server.npc(f"scene load {map_name}", f"scene auto {map_name}")


def soak(folder: Path, hours: int) -> bool:
    """Of each hour, five minutes are on the other map, and the town's map restarts once."""
    sizes = []
    sound = True
    cvars = {"troupe_presence_range": 0}
    with Server(folder, "oa_dm1", cvars, speed=1000, lifetime=2 * HOUR) as server:
        for map_name in SCENES:
            make_automatic(server, map_name)
        print("Hour  Memory  Bodies  Arrivals  Stalls")
        for hour in range(1, hours + 1):
            since = server.mark()
            play(server, 300)
            server.change_map("oa_bases3")
            play(server, 1650)
            server.command("map_restart 0")
            play(server, 1650)
            sizes.append(resident_megabytes(server))
            arrivals, stalls = (len(server.events(since, event=it)) for it in ("arrive", "stall"))
            bodies = len(server.bodies())
            print(f"{hour:4} {sizes[-1]:5.1f} MB {bodies:5} {arrivals:9} {stalls:7}", flush=True)
            sound = sound and bodies == BODIES and arrivals > BODIES
            server.change_map("oa_dm1")
        trouble = TROUBLE.findall(server.text())
    growth = max(sizes[WARM_HOURS - 1:]) / sizes[WARM_HOURS - 1]
    print(f"{growth:.3f} times the memory of hour {WARM_HOURS} (target: {MOST_GROWTH})")
    print(f"{len(trouble)} errors in the log", flush=True)
    return sound and growth <= MOST_GROWTH and not trouble


def outlast_the_clock(folder: Path) -> bool:
    """The engine loads its map anew before its clock would wrap. Long frames get there soon."""
    cvars = {"sv_fps": 1, "fixedtime": 5000, "troupe_events": 0}
    with Server(folder, "oa_dm1", cvars, speed=10_000, lifetime=HOUR) as server:
        make_automatic(server, "oa_dm1")
        sizes = []
        for _ in range(2):
            play(server, 10 * 24 * HOUR)
            sizes.append(resident_megabytes(server))
        since = server.wait_for("due to time wrapping", server.mark(), HOUR)
        server.command("set sv_fps 20", "set troupe_events 1")
        days = hours_of_the_story(server) / 24
        server.wait_for_event(since, event="arrive")
        trouble = TROUBLE.findall(server.text())
    print(f"{sizes[0]:.1f} MB after ten days on one map, and {sizes[1]:.1f} MB after twenty")
    print(f"The engine's clock started anew on the story's day {days:.0f}, and NPCs walk on")
    return not trouble and days > 600 and sizes[1] <= sizes[0] * MOST_GROWTH


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench soak", description=__doc__)
    parser.add_argument("--hours", type=int, default=24, choices=range(5, 49), metavar="N")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        passed = [outlast_the_clock(Path(name, "clock")), soak(Path(name, "day"), options.hours)]
    return int(not all(passed))


if __name__ == "__main__":
    sys.exit(main())
