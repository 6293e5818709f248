"""Small maps, on each of which one machine is the only way from `START` to a goal."""

from typing import NamedTuple

from harness import Point
from harness.boxes import ACADEMY, Box, Entity, box_map, entity_text

START = Point(-200, 0, 24)
BEHIND_DOOR = Point(200, 0, 24)
ON_LEDGE = Point(200, 0, 184)

FLOOR: Box = (-320, -256, -16, 320, 256, 0)
# A wall along x = 0, with a doorway in its middle.
ROOMS: list[Box] = [FLOOR, (-8, -256, 0, 8, -48, 256), (-8, 48, 0, 8, 256, 256)]
DOOR: Box = (-4, -48, 0, 4, 48, 128)
BUTTON: Box = (-16, 128, 32, -8, 160, 64)
BEFORE_DOOR: Box = (-72, -48, 0, -8, 48, 96)
# The eastern half is too high for a jump.
LEDGE: list[Box] = [FLOOR, (0, -256, 0, 320, 256, 160)]
# At its upper stop, as a map has it.
LIFT: Box = (-96, -48, 152, 0, 48, 160)
PAD: Box = (-160, 96, 0, -96, 160, 16)

PLAYER_USE = 64
# Of a trigger.
PLAYERS_ONLY, USE_KEY = 1, 4


class Works(NamedTuple):
    level: bytes
    goal: Point


def _level(solids: list[Box], machines: list[Box], triggers: list[Box], *entities: Entity) -> bytes:
    """The entities have the machines and then the triggers as their models, as far as those go."""
    models = range(1, len(machines) + len(triggers) + 1)
    listed: list[Entity] = [
        {"classname": "worldspawn"},
        {"classname": "info_player_deathmatch", "origin": "-280 -200 25"},
        *(dict(keys, model=f"*{model}") for keys, model in zip(entities, models)),
        *entities[len(models) :],
    ]
    return box_map(ACADEMY, entity_text(listed), solids, machines, triggers)


def door(**keys: object) -> Works:
    return Works(_level(ROOMS, [DOOR], [], _door(**keys)), BEHIND_DOOR)


def door_with_button(**keys: object) -> Works:
    button = {"classname": "func_button", "angle": 0, "target": "gate", **keys}
    return Works(_level(ROOMS, [DOOR, BUTTON], [], _door(targetname="gate"), button), BEHIND_DOOR)


def door_with_trigger(**keys: object) -> Works:
    trigger = {"classname": "trigger_multiple", "target": "gate", "wait": 1, **keys}
    entities = _door(targetname="gate"), trigger
    return Works(_level(ROOMS, [DOOR], [BEFORE_DOOR], *entities), BEHIND_DOOR)


def lift() -> Works:
    return Works(_level(LEDGE, [LIFT], [], {"classname": "func_plat", "height": 152}), ON_LEDGE)


def jump_pad() -> Works:
    pad = {"classname": "trigger_push", "target": "top"}
    top = {"classname": "target_position", "targetname": "top", "origin": "0 128 280"}
    return Works(_level(LEDGE, [], [PAD], pad, top), ON_LEDGE)


def _door(**keys: object) -> Entity:
    return {"classname": "func_door", "angle": -1, "wait": 4, **keys}
