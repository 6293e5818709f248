"""The legs that the tour has on a map."""

import math
import random
from dataclasses import dataclass

from harness import Point, Server

from .places import floor_points, plumb, resting_place
from .reachable import Reachable, Spot

MOST_SPAWN_LEGS = 10
RANDOM_LEGS = 5
SECONDS = 60
WALKING_SPEED = 150
# A long leg gets this many times what the stock bots' way takes at a walk.
ALLOWANCE = 1.5
MOST_DRAWS = 100


@dataclass(frozen=True)
class Leg:
    kind: str  # `spawn` or `random`
    start: Point
    end: Point
    seconds: int = SECONDS

    def route(self) -> list[str]:
        """The commands that make it route 1."""
        ends = f"route 1 1 at {self.start}", f"route 1 2 at {self.end}"
        return ["route 1 clear", *ends, "route 1 once"]


def spawn_legs(server: Server, map_name: str) -> list[Leg]:
    """From each spawn point to the next."""
    points = floor_points(server, map_name, MOST_SPAWN_LEGS + 1)
    pairs = zip(points, points[1:] + points[:1]) if len(points) > 1 else []
    return [Leg("spawn", start, end) for start, end in pairs][:MOST_SPAWN_LEGS]


def random_legs(server: Server, map_name: str, seed: int) -> list[Leg]:
    """Between places that the stock bots' routes join both ways. None on a map without those."""
    try:
        reachable = Reachable(map_name)
    except FileNotFoundError:
        return []
    chance = random.Random(f"{seed} {map_name}")
    spots: list[Spot] = []
    with plumb(server, map_name):
        for _ in range(MOST_DRAWS if reachable.spots else 0):
            spot = reachable.draw(chance)
            # The file knows nothing of what stands on a floor in this type of game.
            rest = resting_place(server, spot.position.moved(z=1))
            if rest and math.dist(rest, spot.position) <= 4:
                spots.append(spot)
            if len(spots) == 2 * RANDOM_LEGS:
                break
    return [
        Leg("random", start.position, end.position, _seconds_for(reachable.length(start, end)))
        for start, end in zip(spots[::2], spots[1::2])
    ]


def _seconds_for(length: float) -> int:
    return max(SECONDS, math.ceil(ALLOWANCE * length / WALKING_SPEED))
