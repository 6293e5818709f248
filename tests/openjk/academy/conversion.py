"""One of OpenArena's maps in Jedi Academy's format, as far as a server reads it."""

import struct

from harness.boxes import ACADEMY, packed
from harness.maps import read_packed

# Solid, lava, slime, water, player clip, trigger and no-drop, as each game numbers them.
CONTENTS = {1: 0x8001, 8: 2, 16: 0x20000, 32: 4, 0x10000: 0x30, 0x40000000: 0x400, 1 << 31: 0x800}


def converted(map_name: str) -> bytes:
    level = read_packed(f"maps/{map_name}.bsp")
    lumps = [level[at : at + size] for at, size in struct.iter_unpack("<2i", level[8:144])]

    def records(lump: int, size: int) -> list[bytes]:
        return [lumps[lump][at : at + size] for at in range(0, len(lumps[lump]), size)]

    lumps[1] = b"".join(
        struct.pack("<64s2I", name, 0, sum(new for old, new in CONTENTS.items() if contents & old))
        for name, _, contents in struct.iter_unpack("<64s2I", lumps[1])
    )
    # A brush's side names a surface, and vertices and surfaces have four lightmaps for one.
    lumps[9] = b"".join(side + struct.pack("<i", -1) for side in records(9, 8))
    lumps[10] = b"".join(vertex[:12] + bytes(68) for vertex in records(10, 44))
    lumps[13] = b"".join(surface[:28] + bytes(112) + surface[96:] for surface in records(13, 104))
    lumps[14] = lumps[15] = b""
    return packed(ACADEMY, [*lumps, b""])
