"""Places on a map where a body can stand."""

from harness import Point, Server, parse_slots, spawn_points, wait_line

# The game lifts a player this far above a spawn point.
SPAWN_LIFT = 9


def floor_points(server: Server, map_name: str, most: int) -> list[Point]:
    """The first spawn points, each where a body comes to rest that is dropped there."""
    drops = [point.position.moved(z=SPAWN_LIFT) for point in spawn_points(map_name)[:most]]
    server.npc(f"spawn id 1 at {drops[0]}")
    server.wait_for_bodies(1)
    points = []
    for drop in drops:
        text = server.command(f"npc edit 1 at {drop}", wait_line(1.5), "npc slots")
        rest = [slot.position for slot in parse_slots(text) if slot.npc == 1]
        # A pad or a teleporter under the point takes the body elsewhere.
        fell_straight = rest and abs(rest[0].x - drop.x) + abs(rest[0].y - drop.y) < 32
        points.append(rest[0] if fell_straight else drop)
    server.npc("remove 1")
    server.wait_for_bodies(0)
    return points
