"""Jedi Academy's structures on x86-64, as the compiler lays out OpenJK's."""

import ctypes
import struct
from typing import Any


class Field:
    def __init__(self, offset: int, form: str = "i") -> None:
        self.offset, self.form = offset, struct.Struct(form)

    def __get__(self, record: "Record", _: type) -> Any:
        values = self.form.unpack(ctypes.string_at(record.address + self.offset, self.form.size))
        return values if len(values) > 1 else values[0]

    def __set__(self, record: "Record", value: Any) -> None:
        data = self.form.pack(*value) if isinstance(value, tuple) else self.form.pack(value)
        ctypes.memmove(record.address + self.offset, data, len(data))


class Record:
    def __init__(self, address: int) -> None:
        self.address = address


class Entity(Record):
    SIZE = 1840
    number = Field(0)
    type = Field(4)
    spawn_origin = Field(96, "3f")
    legs = Field(300)
    torso = Field(304)
    legs_flip = Field(308)
    torso_flip = Field(312)
    player = Field(536, "P")
    linked = Field(576)
    server_flags = Field(584)
    lowest = Field(596, "3f")
    highest = Field(608, "3f")
    contents = Field(620)
    box = Field(624, "6f")
    position = Field(648, "3f")
    name = Field(896, "P")
    kind = Field(904, "P")
    in_use = Field(1000)
    next_thought = Field(1432)
    health = Field(1508)
    takes_damage = Field(1512)


class Player(Record):
    SIZE = 2048  # With what the game keeps after the state.
    COMMAND = 1556
    command_time = Field(0)
    movement_type = Field(4)
    origin = Field(20, "3f")
    velocity = Field(32, "3f")
    gravity = Field(68)
    speed = Field(72, "f")
    ground = Field(100)
    legs_timer = Field(104)
    legs = Field(108)
    flags = Field(132)
    more_flags = Field(136)
    weapon = Field(176)
    view = Field(184, "3f")
    view_height = Field(196)
    health = Field(244)
    ping = Field(524)
    forced_pose = Field(1272)
    forced_movement = Field(1312)
    standing_height = Field(1428)


class Command(Record):
    time = Field(0)
    angles = Field(4, "3i")
    buttons = Field(16)
    keys = Field(24, "3b")


class Trace(Record):
    start_solid = Field(1, "b")
    entity = Field(2, "h")
    fraction = Field(4, "f")
    end = Field(8, "3f")
    normal = Field(20, "3f")


class Value(Record):
    number = Field(0)
    second_number = Field(4)
    point = Field(0, "3f")
