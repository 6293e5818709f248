"""Acting a part by keys, and measuring how closely its playback follows it."""

import math
import re
import time
from collections.abc import Callable, Iterable
from typing import NamedTuple

from .client import Client
from .maps import Point
from .program import DEADLINE, without_colours
from .server import Slot, TroupeConsole, parse_slots

# The manual's promise.
MOST_UNITS, MOST_SECONDS = 32, 1.0


class Moment(NamedTuple):
    seconds: float
    position: Point


Track = list[Moment]


class Likeness(NamedTuple):
    """How far two tracks ever are apart: within `MOST_SECONDS`, and within `MOST_UNITS`."""

    units: float
    seconds: float


def likeness(one: Track, other: Track) -> Likeness:
    units = seconds = 0.0
    for track, model in (one, other), (other, one):
        dense = _filled_in(model)
        for moment in track:
            gaps = [
                (abs(each.seconds - moment.seconds), math.dist(each.position, moment.position))
                for each in dense
                if abs(each.seconds - moment.seconds) <= 3 * MOST_SECONDS
            ]
            in_time = (far for late, far in gaps if late <= MOST_SECONDS)
            in_reach = (late for late, far in gaps if far <= MOST_UNITS)
            units = max(units, min(in_time, default=math.inf))
            seconds = max(seconds, min(in_reach, default=math.inf))
    return Likeness(units, seconds)


def _filled_in(track: Track) -> Track:
    dense = track[:1]
    for (began, start), (ended, end) in zip(track, track[1:]):
        parts = int(math.dist(start, end) / 4) + 1
        for share in (part / parts for part in range(1, parts + 1)):
            between = Point(*(a + (b - a) * share for a, b in zip(start, end)))
            dense.append(Moment(began + (ended - began) * share, between))
    return dense


def steps_of(server: TroupeConsole, script: str) -> list[str]:
    listing = without_colours(server.npc(f"script {script} show"))
    return re.findall(r"^\+\+\+ +\d+: (.*)$", listing, re.MULTILINE)


class Tracker:
    """Notes where one NPC is, by the clock of a server that runs with clients."""

    def __init__(self, server: TroupeConsole, npc: int) -> None:
        self.track: Track = []
        self._server = server
        self._npc = npc
        self._began = time.monotonic()

    def now(self) -> float:
        return (time.monotonic() - self._began) * self._server.speed

    def look(self) -> Slot:
        """In the next frame."""
        (body,) = (
            slot
            for slot in parse_slots(without_colours(self._server.command("wait 1", "npc slots")))
            if slot.npc == self._npc
        )
        self.track.append(Moment(self.now(), body.position))
        return body

    def watch(self, seconds: float) -> Track:
        end = self.now() + seconds
        while self.now() < end:
            self.look()
        return self.track


class Actor(Tracker):
    """An admin who possesses that NPC, and steers it by the keys of their client."""

    def __init__(self, client: Client, npc: int) -> None:
        client.command("cl_yawspeed 0", "cl_anglespeedkey 1")
        super().__init__(client.server, npc)
        self._client = client

    def go(self, *goals: tuple[float, float], keys: Iterable[str] = ()) -> None:
        """Runs through the goals without a halt, holding further keys such as `speed`."""
        self.face(goals[0])
        held = ["forward", *keys]
        self._client.send(*(f"+{key}" for key in held))
        for goal in goals:
            self._steer(goal, lambda far, turn: far < 72)
        self._client.send(*(f"-{key}" for key in held))

    def face(self, goal: tuple[float, float]) -> None:
        self._steer(goal, lambda far, turn: abs(turn) < 10)

    def type(self, line: str) -> None:
        self._client.send(line)

    def _steer(self, goal: tuple[float, float], done: Callable[[float, float], bool]) -> None:
        end = time.monotonic() + DEADLINE
        self._client.send("+left")
        while True:
            body = self.look()
            east, north = goal[0] - body.position.x, goal[1] - body.position.y
            turn = (math.degrees(math.atan2(north, east)) - body.yaw + 180) % 360 - 180
            if done(math.hypot(east, north), turn):
                break
            if time.monotonic() > end:
                raise AssertionError(f"The actor is at {body.position}, short of {goal}")
            self._client.send(f"cl_yawspeed {3 * turn:.0f}")
        self._client.send("-left", "cl_yawspeed 0")


def play_back(server: TroupeConsole, script: str, npc: int, acted: Track) -> Track:
    """For as long as the acting took."""
    server.npc(f"appear {npc} at {acted[0].position}")
    server.run_for(1)
    tracker = Tracker(server, npc)
    tracker.look()
    server.npc(f"play {script}")
    return tracker.watch(acted[-1].seconds)
