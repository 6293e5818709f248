"""Maps that are made of boxes, for either game."""

import struct
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

Box = tuple[int, int, int, int, int, int]
Entity = Mapping[str, object]


class Format(NamedTuple):
    heading: bytes
    lumps: int
    # What follows the plane and the shader in a brush's side.
    side_ending: bytes
    trigger: int
    glass: int


OPENARENA = Format(b"IBSP" + struct.pack("<i", 46), 17, b"", 0x40000000, 0x20000001)
ACADEMY = Format(b"RBSP" + struct.pack("<i", 1), 18, struct.pack("<i", -1), 0x400, 0x80000001)


def entity_text(entities: Iterable[Entity]) -> str:
    blocks = ("".join(f'"{key}" "{value}"\n' for key, value in each.items()) for each in entities)
    return "".join(f"{{\n{block}}}\n" for block in blocks)


def box_map(
    game: Format,
    entities: str,
    solids: Sequence[Box],
    machines: Sequence[Box] = (),
    triggers: Sequence[Box] = (),
    glass: Sequence[Box] = (),
) -> bytes:
    """One leaf holds all solids, of which some may be glass. Machines and triggers are models."""
    boxes = [*solids, *machines, *triggers]
    lumps = [b""] * game.lumps
    lumps[0] = entities.encode() + b"\0"
    for name, contents in (b"solid", 1), (b"trigger", game.trigger), (b"glass", game.glass):
        lumps[1] += struct.pack("<64siI", name, 0, contents)
    for index, box in enumerate(boxes):
        shader = 1 if box in triggers else 2 if box in glass else 0
        lumps[8] += struct.pack("<3i", 6 * index, 6, shader)
        for side in range(6):
            axis, high = divmod(side, 2)
            sign = 1 if high else -1
            normal = [sign * (axis == each) for each in range(3)]
            lumps[2] += struct.pack("<4f", *normal, sign * box[axis + 3 * high])
            lumps[9] += struct.pack("<2i", 6 * index + side, shader) + game.side_ending
    world = (-4096, -4096, -1024, 4096, 4096, 1024)
    count = len(solids)
    lumps[3] = struct.pack("<9i", 1, -1, -1, *world)
    lumps[4] = struct.pack("<12i", 0, 0, *world, 0, 0, 0, count)
    lumps[6] = struct.pack(f"<{count}i", *range(count))
    lumps[7] = struct.pack("<6f4i", *world, 0, 0, 0, count)
    for index in range(count, len(boxes)):
        lumps[7] += struct.pack("<6f4i", *boxes[index], 0, 0, index, 1)
    return packed(game, lumps)


def packed(game: Format, lumps: Sequence[bytes]) -> bytes:
    header, body = game.heading, b""
    for lump in lumps:
        header += struct.pack("<2i", 8 + 8 * len(lumps) + len(body), len(lump))
        body += lump + bytes(-len(lump) % 4)
    return header + body
