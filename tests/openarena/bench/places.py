"""Places on a map where a body can stand."""

from collections.abc import Iterator
from contextlib import contextmanager

from harness import Point, Server, map_entities, parse_slots, spawn_points, wait_line

# The game lifts a player this far above a spawn point.
SPAWN_LIFT = 9


def spawn_drops(map_name: str) -> list[Point]:
    """Wherever the game lets a player begin a free-for-all. Every map has such a place."""
    return [
        Point.parse(entity["origin"]).moved(z=SPAWN_LIFT)
        for entity in map_entities(map_name)
        if entity.get("classname") in ("info_player_deathmatch", "info_player_start")
    ]


@contextmanager
def plumb(server: Server, map_name: str) -> Iterator[None]:
    """NPC 1 is there for `resting_place`."""
    server.npc(f"spawn id 1 at {spawn_drops(map_name)[0]}")
    server.wait_for_bodies(1)
    yield
    server.npc("remove 1")
    server.wait_for_bodies(0)


def resting_place(server: Server, drop: Point) -> Point | None:
    """Of a body that is dropped there. None if a pad or a teleporter takes it elsewhere."""
    text = server.command(f"npc edit 1 at {drop}", wait_line(1.5), "npc slots")
    rest = [slot.position for slot in parse_slots(text) if slot.npc == 1]
    return rest[0] if rest and abs(rest[0].x - drop.x) + abs(rest[0].y - drop.y) < 32 else None


def floor_points(server: Server, map_name: str, most: int) -> list[Point]:
    """The first spawn points, each where a body comes to rest that is dropped there."""
    drops = [point.position.moved(z=SPAWN_LIFT) for point in spawn_points(map_name)[:most]]
    with plumb(server, map_name):
        return [resting_place(server, drop) or drop for drop in drops]
