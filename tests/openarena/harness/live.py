"""What a live event must do in either game."""

import itertools
import math
from collections.abc import Iterable

from .case import FolderTest
from .film import BODY_WIDTH, box_distance
from .maps import Point
from .server import Slot, TroupeConsole

SPACING = 48
DIAGONAL = SPACING / math.sqrt(2)
# How far each of four followers is ahead of its leader, and to its side.
RANKS: dict[str, list[tuple[float, float]]] = {
    "fan": [(-48, 0), (-26, 40), (-26, -40), (-96, 0)],
    "line": [(0, 48), (0, -48), (0, 96), (0, -96)],
    "column": [(-48, 0), (-96, 0), (-144, 0), (-192, 0)],
    "wedge": [(-DIAGONAL * row, DIAGONAL * row * side) for row in (1, 2) for side in (1, -1)],
}
# For NPC 1, with Alice on the server.
FOR_ADMINS = (
    "goto 1 me", "face 1 me", "follow 1 me", "surround 1 me", "stop 1", "release 1", "vanish 1",
    "appear 1 here", "say 1 a", "me 1 a", "shout 1 a", "whisper 1 Alice a", "narrate a", "as 1",
    "listen 1", "backstage on", "sound a", "fire a", "add a 1", "roll a 1d6", "copy 1",
)


def turn_from(yaw: float, other: float) -> float:
    return abs((other - yaw + 180) % 360 - 180)


def bearing(origin: Point, target: Point) -> float:
    return math.degrees(math.atan2(target.y - origin.y, target.x - origin.x))


def come_to_rest(server: TroupeConsole) -> dict[int, Slot]:
    """Returns the bodies once none has moved or turned for a second."""
    seen: list[dict[int, Slot]] = []

    def rests() -> bool:
        seen.append(server.bodies())
        places = [[(body.position, body.yaw) for body in look.values()] for look in seen[-3:]]
        return len(places) == 3 and places[0] == places[1] == places[2]

    server.until(rests, "all stood still", every=0.5)
    return seen[-1]


def muster(server: TroupeConsole, formation: str, place: Point) -> None:
    """NPC 1, `lead`, and four who follow it."""
    follower = f"spawn at {place} follow lead distance {SPACING}"
    server.npc(f"spawn key lead at {place}", f"edit lead formation {formation}", *[follower] * 4)
    server.wait_for_bodies(5)


class LiveTest(FolderTest):
    def assert_faces(self, body: Slot, target: Point) -> None:
        self.assertLess(turn_from(body.yaw, bearing(body.position, target)), 6, body)

    def assert_apart(self, places: Iterable[Point]) -> None:
        for one, other in itertools.combinations(places, 2):
            self.assertGreaterEqual(box_distance(one, other), BODY_WIDTH, (one, other))

    def assert_in_rank(self, bodies: dict[int, Slot], formation: str) -> None:
        leader, *followers = (bodies[npc] for npc in sorted(bodies))
        cosine, sine = math.cos(math.radians(leader.yaw)), math.sin(math.radians(leader.yaw))
        # Only a fan is loose.
        within = 30 if formation == "fan" else 12
        for ahead, side in RANKS[formation]:
            east, north = ahead * cosine - side * sine, ahead * sine + side * cosine
            station = leader.position.moved(east, north)
            nearest = min(math.dist(station, each.position) for each in followers)
            self.assertLessEqual(nearest, within, f"Nobody is at {station}: {bodies}")
        for follower in followers:
            self.assertLess(turn_from(follower.yaw, leader.yaw), 6, bodies)
        self.assert_apart(body.position for body in bodies.values())

    def assert_marches(self, server: TroupeConsole, start: Point, *goals: Point) -> None:
        """In each formation, which must halt in rank at each goal."""
        for formation in RANKS:
            with self.subTest(formation):
                server.npc("remove all", "scene clear")
                server.wait_for_bodies(0)
                muster(server, formation, start)
                for origin, goal in itertools.pairwise([start, *goals]):
                    # A last swerve would otherwise turn the rank into a wall.
                    server.npc(f"goto lead at {goal} yaw {bearing(origin, goal):.0f}")
                    bodies = come_to_rest(server)
                    self.assert_near(bodies[min(bodies)].position, goal)
                    self.assert_in_rank(bodies, formation)
        self.assertEqual(server.events(event="stall"), [])

    def assert_surrounded(self, bodies: Iterable[Slot], player: Point) -> None:
        ring = list(bodies)
        for body in ring:
            self.assertAlmostEqual(math.dist(body.position, player), 96, delta=12)
            self.assert_faces(body, player)
        for one, other in itertools.combinations(ring, 2):
            apart = turn_from(bearing(player, one.position), bearing(player, other.position))
            self.assertAlmostEqual(apart, 360 / len(ring), delta=12)
