"""Watching bodies frame by frame."""

from .maps import Point
from .server import FRAME_MILLISECONDS, Server, Slot, parse_slots, wait_line

BODY_WIDTH = 30
FRAME = FRAME_MILLISECONDS / 1000

Frames = list[dict[int, Slot]]


def set_route(server: Server, route: int, *waypoints: object, mode: str = "once") -> None:
    lines = [f"route {route} {n} at {waypoint}" for n, waypoint in enumerate(waypoints, 1)]
    server.npc(*lines, f"route {route} {mode}")


def film(server: Server, seconds: float, *lines: str, every: float = FRAME) -> Frames:
    """Runs the `npc` lines, and then notes the bodies at that interval."""
    shot = [wait_line(every), "npc slots", "echo end-of-frame"] * round(seconds / every)
    text = server.command(*(f"npc {line}" for line in lines), *shot)
    return [
        {slot.npc: slot for slot in parse_slots(frame) if slot.npc is not None}
        for frame in text.split("end-of-frame")[:-1]
    ]


def box_distance(one: Point, other: Point) -> float:
    return max(abs(one.x - other.x), abs(one.y - other.y))
