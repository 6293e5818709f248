"""Where a player gets to and back from, by the .aas file that a map brings for the stock bots.

Troupe has no part in that file, so it can judge Troupe's path finder.
"""

import heapq
import math
import random
import struct
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from harness import Point
from harness.maps import read_packed

from .places import spawn_drops

# Walking, crouching, two jumps, dropping, swimming, climbing out, teleporters, lifts, jump pads and
# swinging platforms. The others need a weapon, a trick or a ladder.
PLAIN_TRAVEL = {2, 3, 4, 5, 7, 8, 9, 10, 11, 18, 19}
TELEPORT = 10
# Lava, which also stands for triggers that hurt, and slime.
HARMFUL = 2 | 4
# Also water, teleporters, jump pads, what bots must keep out of, and movers.
NO_PLACE_TO_STAND = HARMFUL | 1 | 64 | 128 | 256 | 1024
UPRIGHT, GROUNDED = 2, 1


class Link(NamedTuple):
    area: int
    start: Point
    end: Point
    length: float


class Spot(NamedTuple):
    """The floor beneath the middle of an area, where a body's origin would be."""

    area: int
    position: Point
    size: float


class Reachable:
    """Raises `FileNotFoundError` if the map has no such file."""

    def __init__(self, map_name: str) -> None:
        self._file = read_packed(f"maps/{map_name}.aas")
        self._planes, self._nodes = self._lump(2, "4fi"), self._lump(10, "3i")
        self._links: dict[int, list[Link]] = defaultdict(list)
        settings, links = self._lump(8, "7i"), self._lump(9, "3i6fiHxx")
        for area, (contents, *_, count, first) in enumerate(settings):
            for target, _, _, *ends, travel, _ in links[first : first + count]:
                start, end, kind = Point(*ends[:3]), Point(*ends[3:]), travel & 0xFFFFFF
                if kind in PLAIN_TRAVEL and not contents & HARMFUL:
                    length = 0 if kind == TELEPORT else math.dist(start, end)
                    self._links[area].append(Link(target, start, end, length))
        floors = [
            spot
            for spot in self._floors()
            if not settings[spot.area][0] & NO_PLACE_TO_STAND and settings[spot.area][2] & UPRIGHT
        ]
        areas = self._main_part(map_name, floors)
        self.spots = [spot for spot in floors if spot.area in areas]

    def draw(self, chance: random.Random) -> Spot:
        """Evenly over the floor."""
        return chance.choices(self.spots, [spot.size for spot in self.spots])[0]

    def length(self, start: Spot, end: Spot) -> float:
        """Of a way from link to link, which is a little longer than the shortest."""
        queue = [(0.0, start.area, start.position)]
        seen = set()
        while True:
            length, area, position = heapq.heappop(queue)
            if area == end.area:
                return length + math.dist(position, end.position)
            if area not in seen:
                seen.add(area)
                for link in self._links[area]:
                    further = length + math.dist(position, link.start) + link.length
                    heapq.heappush(queue, (further, link.area, link.end))

    def _lump(self, number: int, layout: str) -> list[tuple[Any, ...]]:
        header = self._file[8:124]
        if self._file[4] == 5:  # That version scrambles its header.
            header = bytes(byte ^ (index * 119 & 255) for index, byte in enumerate(header))
        start, size = struct.unpack_from("<2i", header, 4 + 8 * number)
        return list(struct.iter_unpack(f"<{layout}", self._file[start : start + size]))

    def _floors(self) -> Iterator[Spot]:
        """Most files have been stripped of their faces, so this goes by the areas' boxes."""
        settings = self._lump(8, "7i")
        for area, (_, _, _, *box) in enumerate(self._lump(7, "3i9f")):
            low, high, middle = Point(*box[:3]), Point(*box[3:6]), Point(*box[6:])
            width, depth = high.x - low.x, high.y - low.y
            # A sliver is a ledge or a trim, and no place that anyone would be sent to.
            if settings[area][1] & GROUNDED and min(width, depth) >= 16:
                yield Spot(area, self._bottom(area, middle, low.z), width * depth)

    def _bottom(self, area: int, inside: Point, lowest: float) -> Point:
        while inside.z - lowest > 0.5:
            tried = inside._replace(z=(inside.z + lowest) / 2)
            if self._area_at(tried) == area:
                inside = tried
            else:
                lowest = tried.z
        return Point(round(inside.x), round(inside.y), round(inside.z))

    def _main_part(self, map_name: str, floors: list[Spot]) -> set[int]:
        """The most areas that all lead to each other, and to which a spawn point leads."""
        forward = {area: [link.area for link in links] for area, links in self._links.items()}
        backward = defaultdict(list)
        for area, targets in forward.items():
            for target in targets:
                backward[target].append(area)
        starts = {self._area_beneath(drop) for drop in spawn_drops(map_name)}
        left = _spread(starts, forward) & {spot.area for spot in floors}
        largest: set[int] = set()
        while len(left) > len(largest):
            first = {min(left)}
            part = _spread(first, forward) & _spread(first, backward) & left
            left -= part
            largest = max(largest, part, key=len)
        return largest

    def _area_beneath(self, point: Point) -> int:
        """The first from which a link leads on. Those in mid-air have none."""
        areas = (self._area_at(point.moved(z=-depth)) for depth in range(0, 1024, 8))
        return next((area for area in areas if area == 0 or self._links.get(area)), 0)

    def _area_at(self, point: Point) -> int:
        node = 1
        while node > 0:
            plane, front, back = self._nodes[node]
            x, y, z, distance, _ = self._planes[plane]
            node = front if x * point.x + y * point.y + z * point.z > distance else back
        return -node


def _spread(starts: set[int], neighbours: Mapping[int, list[int]]) -> set[int]:
    reached, queue = set(starts), list(starts)
    while queue:
        for area in neighbours.get(queue.pop(), []):
            if area not in reached:
                reached.add(area)
                queue.append(area)
    return reached
