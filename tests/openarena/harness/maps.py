"""Facts from the maps that the server has installed."""

import functools
import re
import struct
import zipfile
from pathlib import Path
from typing import NamedTuple

from . import paths
from .boxes import entity_text


class Point(NamedTuple):
    x: float
    y: float
    z: float

    def __str__(self) -> str:
        """As a command takes it, after `at`."""
        return f"{self.x:g} {self.y:g} {self.z:g}"

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Point":
        return Point(self.x + x, self.y + y, self.z + z)

    @staticmethod
    def parse(text: str) -> "Point":
        return Point(*map(float, text.split()))


class SpawnPoint(NamedTuple):
    position: Point
    yaw: float


@functools.cache
def map_entities(map_name: str) -> list[dict[str, str]]:
    """The keys and values of each entity, in file order."""
    level = read_packed(f"maps/{map_name}.bsp")
    start, length = struct.unpack_from("<ii", level, 8)
    text = level[start : start + length].decode("latin-1")
    return [
        dict(re.findall(r'"([^"]*)" "([^"]*)"', block)) for block in re.findall(r"\{[^}]*\}", text)
    ]


def spawn_points(map_name: str) -> list[SpawnPoint]:
    """Each `info_player_deathmatch`, in file order. Some hang above the floor."""
    return [
        SpawnPoint(Point.parse(entity["origin"]), float(entity.get("angle", 0)))
        for entity in map_entities(map_name)
        if entity.get("classname") == "info_player_deathmatch"
    ]


def write_map(path: Path, map_name: str, entities: list[dict[str, str]]) -> None:
    """A copy of that map with other entities."""
    text = entity_text(entities).encode("latin-1") + b"\0"
    level = bytearray(read_packed(f"maps/{map_name}.bsp"))
    struct.pack_into("<ii", level, 8, len(level), len(text))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(level + text)


def write_glass_map(path: Path, map_name: str) -> None:
    """A copy of that map in which everything is marked as translucent."""
    level = bytearray(read_packed(f"maps/{map_name}.bsp"))
    start, length = struct.unpack_from("<ii", level, 16)
    for shader in range(start, start + length, 72):
        level[shader + 71] |= 0x20
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(level)


@functools.cache
def map_names() -> list[str]:
    members: set[str] = set()
    for path in paths.required(paths.SERVER_DATA).glob("baseoa/*.pk3"):
        with zipfile.ZipFile(path) as pack:
            members.update(member.lower() for member in pack.namelist())
    return sorted(name[5:-4] for name in members if re.fullmatch(r"maps/.*\.bsp", name))


def read_packed(name: str) -> bytes:
    # The game prefers the pack whose name sorts last.
    for path in sorted(paths.required(paths.SERVER_DATA).glob("baseoa/*.pk3"), reverse=True):
        with zipfile.ZipFile(path) as pack:
            for member in pack.namelist():
                if member.lower() == name.lower():
                    return pack.read(member)
    raise FileNotFoundError(f"No pack has {name}")
