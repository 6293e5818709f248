"""One NPC walks a leg, in the game or in the stub."""

import json
import math
import re
import subprocess
from pathlib import Path
from typing import NamedTuple

from harness import Event, Point, Server, parse_slots, paths, wait_line
from harness.server import MESH_DEADLINE

from .legs import Leg

# A goal counts as reached within 16 units across and 48 in height.
FARTHEST_ARRIVAL = math.hypot(16, 48)
MOST_CHECKS = 20


class Walk(NamedTuple):
    # `arrived`, `stalled`, `died`, `late`: still walking when the time was up, or `astray`: said
    # to have arrived, but then found elsewhere.
    outcome: str
    # Where the body ended. For one that died in the game, where it was up to a second before.
    position: Point


def check(server: Server, leg: Leg) -> str:
    """What `route check` says: `path`, `no path` or `unsure`."""
    server.npc(*leg.route())
    for _ in range(MOST_CHECKS):
        reply = server.command(wait_line(0.1), "npc route 1 check")
        if "cannot tell" not in reply:
            return "no path" if "no path" in reply.lower() else "path"
    return "unsure"


def walk_in_game(server: Server, leg: Leg, speed: str) -> Walk:
    """With NPC 1, which must be there."""
    server.npc("edit 1 route none", *leg.route(), f"edit 1 at {leg.start} speed {speed}")
    position = server.wait_for_bodies(1)[1].position
    since = server.mark()
    server.npc("edit 1 route 1")
    outcome = None
    for _ in range(leg.seconds):
        outcome = _outcome(server.events(since), leg)
        bodies = parse_slots(server.command(wait_line(0.05 if outcome else 1), "npc slots"))
        if re.search("ClientBegin|body died", server.text(since)):
            return Walk("died", position)
        position = bodies[0].position if bodies else position
        if outcome:
            break
    outcome = outcome or _outcome(server.events(since), leg) or "late"
    astray = outcome == "arrived" and math.dist(position, leg.end) > FARTHEST_ARRIVAL
    return Walk("astray" if astray else outcome, position)


def walk_in_stub(data: Path, map_name: str, legs: list[Leg], speed: str) -> list[Walk]:
    # On foot, the admin would stand on the first spawn point.
    script = ["@spectate 0 0 0"]
    for leg in legs:
        commands = ["remove all", *leg.route(), f"spawn at {leg.start} speed {speed} route 1"]
        script += [*(f"/npc {each}" for each in commands), f"@wait {leg.seconds * 1000}", "@bodies"]
    game = paths.required(paths.SERVER_DATA) / "baseoa"
    flags = ["--data", str(data), "--game-dir", str(game), "--map", map_name]
    stub = subprocess.run(
        [paths.required(paths.STUB), "--json", "--script", "-", *flags],
        input="\n".join(script), capture_output=True, text=True, timeout=MESH_DEADLINE, check=False,
    )
    if stub.returncode != 0:
        raise AssertionError(f"The stub ended with {stub.returncode}: {stub.stderr[-500:]}")
    parts: list[list[Event]] = [[]]
    for event in map(json.loads, stub.stdout.splitlines()):
        if event["event"] != "input":
            parts[-1].append(event)
        elif event["text"].startswith(("@wait", "/npc remove")):
            parts.append([])
    return [_told_by_stub(events, leg) for events, leg in zip(parts[2::2], legs, strict=True)]


def _told_by_stub(events: list[Event], leg: Leg) -> Walk:
    places = [Point(*event["pos"]) for event in events if event["event"] == "body"]
    died = any(event["event"] == "despawn" for event in events)
    outcome = "died" if died else _outcome(events, leg) or "late"
    return Walk(outcome, places[-1] if places else leg.start)


def _outcome(events: list[Event], leg: Leg) -> str | None:
    """By the first stall, or the arrival at the leg's end."""
    for event in events:
        if event["event"] == "stall":
            return "stalled"
        if event.get("waypoint") == 2:
            return "arrived" if event["t"] - events[0]["t"] <= leg.seconds * 1000 else "late"
    return None
