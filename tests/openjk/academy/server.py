"""The server, with the probe between it and the shim, and the base of the tests."""

import itertools
import math
import os
import re
import shutil
import time
import unittest
from pathlib import Path
from typing import NamedTuple

from harness import Point
from harness.case import FolderTest
from harness.engine import Cvars
from harness.program import DEADLINE, without_colours
from harness.server import TroupeConsole

from .files import write_game, write_mod_folders
from .subject import IS_CHOSEN, Subject, chosen_subject

FRAME_MILLISECONDS = 25


class Frame(NamedTuple):
    """A watched entity, after one frame."""

    time: int
    position: Point
    legs: int
    torso: int
    health: int
    flags: int


class Figure(NamedTuple):
    """A player or a body."""

    server_flags: int
    contents: int
    weapon: int
    weapons: int


class Census(NamedTuple):
    entities: int
    highest_entity: int
    frames: int


def farthest_moved(film: list[Frame]) -> float:
    return max(math.dist(each.position, film[0].position) for each in film)


def torsos_in(film: list[Frame]) -> list[int]:
    """The animations, in the order in which they were shown."""
    return [torso for torso, _ in itertools.groupby(each.torso for each in film)]


def install(subject: Subject, folder: Path) -> Path:
    """As an admin does: renames the game's module, and puts the shim in its place."""
    module = folder / subject.platform.module
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(subject.game, module.with_suffix(f".game{module.suffix}"))
    shutil.copy(subject.shim, module)
    return module


class Academy(TroupeConsole):
    """The game's time passes only within this object's methods. If `bare`, it lacks Troupe."""

    def __init__(self, home: Path, map_name: str, cvars: Cvars, *, bare: bool = False) -> None:
        subject = chosen_subject()
        platform = subject.platform
        installation = home / "Game Data"
        write_game(installation / "base")
        write_mod_folders(home)
        shim = subject.game if bare else install(subject, installation / subject.mod)
        # The engine looks in its home first, and so finds the probe.
        game_home = home / subject.mod
        game_home.mkdir(exist_ok=True)
        (game_home / platform.module).write_bytes(platform.probe())
        pipe = game_home / "pipe"
        pipe.unlink(missing_ok=True)
        os.mkfifo(pipe)
        # While this is open, the probe waits for more instead of meeting the pipe's end.
        self._pipe_holder = open(pipe, "r+b", buffering=0)
        early = {
            "dedicated": 1,
            "com_timestamps": 0,
            "fs_basepath": platform.spell(installation),
            "fs_game": "" if subject.mod == "base" else subject.mod,
        }
        settings = {
            "troupe_bodies": subject.bodies,
            "troupe_events": 1,
            "troupe_rank_director": "npc",
            "troupe_password_director": "sesame",
            # There are no models, so missiles must hit boxes.
            "d_projectileGhoul2Collision": 0,
            "fraglimit": 0,
            "timelimit": 0,
            "sv_maxclients": 32,
            # One frame at a time, and no pause between two.
            "sv_fps": 1000 // FRAME_MILLISECONDS,
            "fixedtime": FRAME_MILLISECONDS,
            "timedemo": 1,
            **cvars,
        }
        self.map_command = "devmap"
        self.data_folder = game_home / "troupe"
        super().__init__(
            platform.launcher(subject.server, home),
            home,
            subject.mod,
            early,
            settings,
            [f"devmap {map_name}", "probe run 0"],
            {"PROBE_SHIM": platform.spell(shim), "PROBE_PIPE": platform.spell(pipe)},
            lifetime=900,
            speed=1,
        )

    def kill(self) -> None:
        super().kill()
        self._pipe_holder.close()

    def wait_until_idle(self, since: int = 0, deadline: float = DEADLINE) -> None:
        last = super().wait_for("probe-waiting", since, deadline)
        # Lines from Windows end so.
        self.lines[since:last] = [line.removesuffix("\r") for line in self.lines[since:last]]

    def send(self, *lines: str, then_seconds: float = 0) -> None:
        """Returns when the lines have run, and after them at least one frame."""
        since = self.mark()
        super().send(*lines, f"probe run {round(then_seconds * 1000)}")
        self.wait_until_idle(since)

    def run_for(self, seconds: float) -> str:
        since = self.mark()
        self.send(then_seconds=seconds)
        return self.text(since)

    def wait_for(self, pattern: str, since: int = 0, deadline: float = DEADLINE) -> int:
        """Lets the game run until the line is there."""
        end = time.monotonic() + deadline
        while time.monotonic() < end:
            if any(re.search(pattern, without_colours(line)) for line in self.lines[since:]):
                break
            since = self.mark()
            self.run_for(0.1)
        return super().wait_for(pattern, since, 0)

    def _ask_probe(self, request: str, *words: object) -> list[int]:
        printed = self.command(" ".join(map(str, ("probe", request, *words))))
        (answer,) = re.findall(f"probe-{request} (.*)", printed)
        return [int(word) for word in answer.split()]

    def census(self) -> Census:
        return Census(*self._ask_probe("census"))

    def npc_entities(self) -> dict[int, Point]:
        """Bodies and the game's own NPCs alike."""
        found = re.findall(r"probe-npc (.*)", self.command("probe npcs"))
        return {int(number): Point(*map(float, place)) for number, *place in map(str.split, found)}

    def figure(self, entity: int = 0) -> Figure:
        """Alice is entity 0."""
        return Figure(*self._ask_probe("figure", entity))

    def join(self) -> None:
        """Alice enters the game at 0 -400, and looks along +X."""
        self.command("probe join")
        assert "Alice" in self.npc("slots"), "The game has refused Alice"
        for _ in range(2):
            # The game first sends a newcomer to choose Force powers, and limits changes of team.
            self.command("probe type team free")
            self.run_for(6)

    def type(self, line: str) -> str:
        """What Alice is sent in the two seconds after she types that in her console."""
        since = self.mark()
        self.command(f"probe type {line}")
        self.run_for(2)
        return self.text(since).partition("probe-heard")[2]

    def hold(self, seconds: float, buttons: int = 0, weapon: int = 0, action: int = 0) -> None:
        self.command(f"probe keys {buttons} {weapon} {action}")
        self.run_for(seconds)
        self.command(f"probe keys 0 {weapon} 0")

    def move(self, seconds: float, pitch: int = 0, forward: int = 0, up: int = 0) -> None:
        """Alice goes on looking down by `pitch` degrees, and on holding `up`."""
        self.command(f"probe move {pitch} {forward} {up}")
        self.run_for(seconds)
        self.command(f"probe move {pitch} 0 {up}")

    def watch(self, npc: int) -> int:
        """Returns the mark to pass to `film`."""
        self.command(f"probe watch {self.bodies()[npc].slot}")
        return self.mark()

    def film(self, since: int) -> list[Frame]:
        rows = (line.split()[1:] for line in self.lines[since:] if line.startswith("probe-frame"))
        return [
            Frame(int(time), Point(float(x), float(y), float(z)), *map(int, rest))
            for time, x, y, z, *rest in rows
        ]

    def cast(self, *options: str) -> None:
        self.npc(*(f"spawn {each}" for each in options))
        self.wait_for_bodies(len(options))
        self.run_for(0.5)

    def route(self, *waypoints: object, mode: str = "once") -> None:
        lines = (f"route 1 {number} at {each}" for number, each in enumerate(waypoints, 1))
        self.npc(*lines, f"route 1 {mode}")


@unittest.skipUnless(IS_CHOSEN, "The Jedi Academy suite was not run: no server is named.")
class AcademyTest(FolderTest):
    def start(self, map_name: str = "yard", **cvars: object) -> Academy:
        """Always in the same home folder. Returns when the mesh is ready."""
        server = Academy(self.folder, map_name, cvars)
        self.addCleanup(lambda: self.assertNotRegex(server.text(), "(?i)internal error"))
        self.addCleanup(server.kill)
        server.wait_until_idle()
        server.wait_for("mesh is ready")
        return server

    def assert_arrives(self, server: Academy, goal: Point) -> None:
        """NPC 1 reaches the second waypoint of its route, and stands there."""
        self.assertEqual(server.wait_for_events(2)[1]["event"], "arrive")
        server.run_for(1)
        self.assert_near(server.bodies()[1].position, goal)
