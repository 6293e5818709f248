"""Jedi Academy's structures as the engine shares them, in this process's word size."""

import ctypes
import struct
from typing import Any

from memory import as_address, by_word_size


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
        self.address = as_address(address)


class Entity(Record):
    SHARED = by_word_size(864, 976)
    SIZE = SHARED + 864
    number = Field(0)
    type = Field(4)
    flags = Field(8)
    shown_position = Field(28, "3f")
    model = Field(224)
    sound = Field(276)
    weapon = Field(296)
    legs = Field(300)
    torso = Field(304)
    legs_flip = Field(308)
    torso_flip = Field(312)
    player = Field(by_word_size(532, 536), "P")
    linked = Field(by_word_size(560, 576))
    server_flags = Field(by_word_size(568, 584))
    lowest = Field(by_word_size(580, 596), "3f")
    highest = Field(by_word_size(592, 608), "3f")
    contents = Field(by_word_size(604, 620))
    box = Field(by_word_size(608, 624), "6f")
    position = Field(by_word_size(632, 648), "3f")
    owner = Field(by_word_size(660, 676))
    name = Field(by_word_size(796, 896), "P")
    kind = Field(by_word_size(800, 904), "P")


class Player(Record):
    SHARED = 1552
    SIZE = 2560
    command_time = Field(0)
    movement_type = Field(4)
    origin = Field(20, "3f")
    velocity = Field(32, "3f")
    gravity = Field(68)
    speed = Field(72, "f")
    top_speed = Field(76)
    ground = Field(100)
    legs_timer = Field(104)
    legs = Field(108)
    flags = Field(132)
    more_flags = Field(136)
    event_count = Field(140)
    events = Field(144, "2i")
    weapon = Field(176)
    view = Field(184, "3f")
    view_height = Field(196)
    health = Field(244)
    team = Field(320)
    cloak = Field(416)
    saber_in_flight = Field(544)
    saber_move = Field(548)
    forced_pose = Field(1272)
    forced_movement = Field(1312)
    standing_height = Field(1428)


class Command(Record):
    SIZE = 28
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
    surface = Field(40)
    contents = Field(44, "I")


class Value(Record):
    number = Field(0)
    second_number = Field(4)
    point = Field(0, "3f")
    pointer = Field(0, "P")
