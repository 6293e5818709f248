"""A day on the real server with a full cast and guests, and weeks until its clock starts anew."""

import argparse
import re
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from harness import WITH_CLIENTS, Client, Server
from harness.desk import Desk, free_page_port
from harness.evening import BAR
from harness.stages import example

SCENES = {"oa_bases3": ["oa_bases3_town"], "oa_dm1": ["oa_dm1_baker", "oa_dm1_cantina"]}
# Every scene also has these.
ROUNDS = [
    "time speed 30",
    "script rounds add meanwhile goto 1 2 run",
    "script rounds add add laps 1",
    "script rounds add say 1 Lap {var:laps}",
    "script rounds add wait 10s-20s",
    "script rounds add release 1",
    "on timer 1m do play rounds",
]
PAGES = 8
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
    """Goes by Troupe's own clock. Each pass of the engine then runs five seconds of frames."""
    end = hours_of_the_story(server) + 30 * seconds / HOUR
    before = server.cvar("fixedtime")
    server.command("fixedtime 5000")
    while hours_of_the_story(server) < end:
        server.command(f"wait {min(1200, round(seconds / 50))}")
    server.command(f"fixedtime {before}")


def make_automatic(server: Server, map_name: str) -> None:
    server.change_map(map_name)
    for name in SCENES[map_name]:
        server.write_scene(name, example(name))
    first, *others = SCENES[map_name]
    server.npc(f"scene load {first}", *(f"scene merge {name}" for name in others), *ROUNDS)
    server.npc(f"scene save {map_name}", f"scene auto {map_name}")


def visit(guest: Client, name: str) -> None:
    """A stranger is greeted, talks, and leaves in the middle of a possession."""
    guest.name = name
    guest.command(f"name {name}")
    guest.join()
    since = guest.mark()
    guest.go_to(BAR)
    guest.wait_for("A new face", since)
    guest.ask("talk", "A drink, please")
    guest.server.npc(f"grant {guest.slot().slot} director")
    guest.ask("npc possess han", "You move and speak")
    guest.stride(0.5)
    guest.command("disconnect")
    guest.server.until(lambda: not guest.server.players(), f"{name} had left")


def play_an_hour(server: Server, hour: int) -> tuple[float, bool]:
    """Five minutes are on the other map, and the town's map restarts once."""
    since = server.mark()
    play(server, 300)
    server.change_map("oa_bases3")
    play(server, 1650)
    server.command("map_restart 0")
    play(server, 1650)
    size, bodies = resident_megabytes(server), len(server.bodies())
    arrivals, stalls = (len(server.events(since, event=it)) for it in ("arrive", "stall"))
    laps = int(re.findall(r"laps = (\d+)", server.npc("get laps"))[0])
    print(f"{hour:4} {size:5.1f} MB {bodies:5} {arrivals:9} {stalls:7} {laps:5}", flush=True)
    server.change_map("oa_dm1")
    return size, bodies == BODIES and arrivals > BODIES and laps >= 40 * hour


def soak(folder: Path, hours: int) -> bool:
    cvars = {
        "troupe_presence_range": 0,
        "troupe_rank_director": "npc",
        "troupe_web_port": free_page_port(),
        "sv_floodProtect": 0,
    }
    sizes = []
    sound = True
    with ExitStack() as running:
        server = running.enter_context(
            Server(folder, "oa_dm1", cvars, speed=WITH_CLIENTS, cheats=True, lifetime=3 * HOUR)
        )
        for map_name in SCENES:
            make_automatic(server, map_name)
        guest = Client(folder / "guest", server, "Guest", connect=False, lifetime=3 * HOUR)
        running.callback(guest.kill)
        desk = running.enter_context(Desk(server, server.npc("web"), PAGES))
        print("Hour  Memory  Bodies  Arrivals  Stalls  Laps")
        for hour in range(1, hours + 1):
            visit(guest, f"Guest{hour}")
            desk.type(f"/npc set hour {hour}")
            size, was_sound = play_an_hour(server, hour)
            sizes.append(size)
            sound = sound and was_sound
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
