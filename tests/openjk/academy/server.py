"""The server, with `probe.c` between it and the shim, and the base of the tests."""

import os
import shutil
import unittest
from pathlib import Path
from typing import NamedTuple

from harness import Point
from harness.case import FolderTest
from harness.engine import Cvars
from harness.paths import SOURCE, required
from harness.server import TroupeConsole, link_navigation

from .files import write_game

OPENJK = os.environ.get("TROUPE_OPENJK_DIR", "")
BUILD = Path(os.environ.get("TROUPE_BUILD", SOURCE / "build"))
MODULE = "jampgamex86_64.so"
FRAME_MILLISECONDS = 25


class Frame(NamedTuple):
    """A watched entity, after one frame."""

    time: int
    position: Point
    legs: int
    torso: int
    health: int


class Census(NamedTuple):
    entities: int
    highest_entity: int
    frames: int
    longest_frame_microseconds: int


class Academy(TroupeConsole):
    def __init__(self, home: Path, map_name: str, cvars: Cvars, speed: int) -> None:
        base = home / "base"
        write_game(base)
        shim = required(BUILD / "jedi-academy" / MODULE)
        shutil.copy(shim, base / "shim.so")
        shutil.copy(required(BUILD / "probe.so"), base / MODULE)
        link_navigation(shim, base)
        folder = Path(OPENJK).resolve()
        game = folder / MODULE if (folder / MODULE).exists() else folder / "codemp/game" / MODULE
        settings = {
            "troupe_game": required(game),
            "troupe_events": 1,
            "troupe_rank_director": "npc",
            "troupe_password_director": "sesame",
            # There are no models, so missiles must hit boxes.
            "d_projectileGhoul2Collision": 0,
            "fraglimit": 0,
            "timelimit": 0,
            # One frame at a time, so that a busy machine does not make the game leap ahead.
            "fixedtime": FRAME_MILLISECONDS,
            **cvars,
        }
        self.map_command = "devmap"
        self.data_folder = base / "troupe"
        super().__init__(
            folder / "openjkded.x86_64",
            home,
            base.name,
            {"dedicated": 1, "com_timestamps": 0, "fs_basepath": home},
            settings,
            [f"devmap {map_name}", "echo harness-ready"],
            {"PROBE_SHIM": str(base / "shim.so"), "PROBE_PIPE": str(base / "pipe")},
            600,
            speed,
        )

    def run_for(self, seconds: float) -> str:
        since = self.mark()
        self.send(f"probe alarm {round(seconds * 1000)}")
        self.wait_for("probe-alarm", since)
        return self.text(since)

    def census(self) -> Census:
        return Census(*map(int, self.command("probe census").split("probe-census")[1].split()[:4]))

    def join(self) -> None:
        """Alice enters the game at 0 -400, and looks along +X."""
        self.command("probe join")
        for _ in range(2):
            # The game first sends a newcomer to choose Force powers, and limits changes of team.
            if "Alice" in self.npc("slots"):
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

    def watch(self, npc: int) -> int:
        """Returns the mark to pass to `film`."""
        self.command(f"probe watch {self.bodies()[npc].slot}")
        return self.mark()

    def film(self, since: int) -> list[Frame]:
        rows = (line.split()[1:] for line in self.lines[since:] if line.startswith("probe-frame"))
        return [
            Frame(int(time), Point(float(x), float(y), float(z)), int(legs), int(torso), int(life))
            for time, x, y, z, legs, torso, life in rows
        ]

    def cast(self, *options: str) -> None:
        self.npc(*(f"spawn {each}" for each in options))
        self.wait_for_bodies(len(options))
        self.run_for(0.5)

    def route(self, *waypoints: object, mode: str = "once") -> None:
        lines = (f"route 1 {number} at {each}" for number, each in enumerate(waypoints, 1))
        self.npc(*lines, f"route 1 {mode}")


@unittest.skipUnless(OPENJK, "The Jedi Academy suite was not run: TROUPE_OPENJK_DIR is not set.")
class AcademyTest(FolderTest):
    def start(self, map_name: str = "yard", speed: int = 50, **cvars: object) -> Academy:
        """Always in the same home folder. Returns when the mesh is ready."""
        server = Academy(self.folder, map_name, cvars, speed)
        self.addCleanup(lambda: self.assertNotRegex(server.text(), "(?i)internal error"))
        self.addCleanup(server.kill)
        server.wait_for("harness-ready")
        server.wait_for("mesh is ready")
        return server
