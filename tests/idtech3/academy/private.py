"""The part of an entity or a client that is the mod's own, and a watch on who writes to it."""

import ctypes
import struct

from layouts import Value
from memory import allocate
from mods import Mod

# What Troupe may write to, once it has proven where that is, and how many bytes.
WRITABLE = {"in_use": 4, "next_thought": 4, "takes_damage": 4, "command": 28, "side": 4}


class Private:
    def __init__(self, mod: Mod, start: int, size: int, names: tuple[str, ...]) -> None:
        self.mod, self.start, self.size = mod, start, size
        self.offsets: dict[str, int | None] = {name: getattr(mod, name) for name in names}
        self.places = {name: allocate(32) if offset is None else start + offset
                       for name, offset in self.offsets.items()}
        self.expected = bytearray(size)

    def __getitem__(self, name: str) -> int:
        return int(Value(self.places[name]).number)

    def __setitem__(self, name: str, value: int) -> None:
        Value(self.places[name]).number = value
        if (offset := self.offsets[name]) is not None:
            struct.pack_into("i", self.expected, offset, value)

    def set_decoy(self, name: str, value: int) -> None:
        if (offset := self.mod.decoys.get(name)) is not None:
            Value(self.start + offset).number = value
            struct.pack_into("i", self.expected, offset, value)

    def assert_untouched(self) -> None:
        found = bytearray(ctypes.string_at(self.start, self.size))
        for name, offset in self.offsets.items():
            if offset is not None and name in WRITABLE:
                end = offset + WRITABLE[name]
                found[offset:end] = self.expected[offset:end]
        assert found == self.expected, "Troupe wrote at " + str(
            [at for at in range(self.size) if found[at] != self.expected[at]])

    def clear(self) -> None:
        self.assert_untouched()
        self.expected = bytearray(self.size)
        ctypes.memset(self.start, 0, self.size)
        for place in self.places.values():
            Value(place).number = 0
