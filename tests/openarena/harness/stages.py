"""Places on oa_dm1, and scenes that several tests use."""

from .maps import Point
from .paths import SOURCE

# A line across a hall with a level floor.
WEST = Point(592, 1152, 24)
MIDDLE = Point(688, 1152, 24)
EAST = Point(784, 1152, 24)
# Outside the map, where no path leads.
NOWHERE = Point(-192, 5000, 24)


def example(name: str) -> str:
    return (SOURCE / f"examples/scenes/{name}.scene").read_text(encoding="utf-8")


def patrol(mode: str = "pingpong") -> list[str]:
    """Commands for route 1, across the hall."""
    points = enumerate((WEST, MIDDLE, EAST), 1)
    return [f"route 1 {number} at {point}" for number, point in points] + [f"route 1 {mode}"]


def crowd(count: int) -> list[str]:
    """Commands for that many NPCs with long names. Every fifth one walks."""
    lines = patrol()
    for index in range(count):
        row = (-72, 72, -104, 104, -136, 136)[index // 7 % 6]
        mark = WEST.moved(x=index % 7 * 32, y=row)
        route = " route 1" if index % 5 == 0 else ""
        lines.append(f'spawn name "Extra number {index + 1} of the crowd" at {mark}{route}')
    return lines
