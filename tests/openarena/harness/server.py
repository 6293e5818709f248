"""A dedicated server with the shim."""

import json
import math
import re
import shutil
import socket
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from . import paths
from .engine import Console, Cvars, Engine
from .maps import Point
from .program import DEADLINE, without_colours

Event = dict[str, Any]
Result = TypeVar("Result")

EVENT_PREFIX = "troupe-event "
FRAME_MILLISECONDS = 50
# Real seconds, for the largest map on a busy machine.
MESH_DEADLINE = 10 * DEADLINE
# The highest speed at which a client keeps up, even on a busy machine.
WITH_CLIENTS = 5
STATUS_LINE = re.compile(r"^ ?(\d+) +-?\d+ +\w+ (.*?) +\^7\S+ +\d+$", re.MULTILINE)
SLOT_LINE = re.compile(
    r"(?:Slot|Entity) (\d+): at (\S+) (\S+) (\S+) yaw (\S+) health (\S+), "
    r"(?:NPC (\d+)|(?:no rank|rank (\S+)), player (.*))\.$",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Slot:
    """One line of `npc slots`: a body has `npc`, a player has `name`."""

    slot: int
    position: Point
    yaw: float
    health: int
    npc: int | None
    rank: str | None
    name: str | None


class TroupeConsole(Console):
    """A server of either game, with Troupe's commands and events."""

    map_command: str
    data_folder: Path

    def npc(self, *lines: str) -> str:
        """Runs `npc <line>` for each, all in one frame."""
        return self.command(*(f"npc {line}" for line in lines))

    def change_map(self, name: str) -> str:
        return self.command(f"{self.map_command} {name}")

    def wait_for_mesh(self, since: int = 0) -> bool:
        """False if the map can have none."""
        line = self.lines[self.wait_for("mesh is ready|has no mesh", since, MESH_DEADLINE)]
        return "mesh is ready" in line

    def write_scene(self, name: str, text: str) -> Path:
        path = self.data_folder / "scenes" / f"{name}.scene"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def run_for(self, seconds: float) -> str:
        """Lets at least that much game time pass, and returns what was printed."""
        return self.command(wait_line(seconds), deadline=DEADLINE + seconds)

    def until(self, probe: Callable[[], Result | None], what: str, every: float = 0.1) -> Result:
        """Asks `probe` each `every` game seconds, and returns its first true answer."""
        end = time.monotonic() + DEADLINE
        while not (answer := probe()):
            if time.monotonic() >= end:
                raise AssertionError(f"The time was up before {what}:\n{self.text(-25)}")
            self.run_for(every)
        return answer

    def events(self, since: int = 0, **fields: object) -> list[Event]:
        """The `troupe-event` lines so far that have those fields."""
        parsed = (_event(line) for line in self.lines[since:] if line.startswith(EVENT_PREFIX))
        return [event for event in parsed if fields.items() <= event.items()]

    def wait_for_events(self, count: int, since: int = 0, **fields: object) -> list[Event]:
        """The first `count` events from line `since` on that have those fields."""
        end = time.monotonic() + DEADLINE
        found: list[Event] = []
        while len(found) < count:
            since = self.wait_for(f"^{EVENT_PREFIX}", since, end - time.monotonic()) + 1
            event = _event(self.lines[since - 1])
            if fields.items() <= event.items():
                found.append(event)
        return found

    def wait_for_event(self, since: int = 0, **fields: object) -> Event:
        return self.wait_for_events(1, since, **fields)[0]

    def slots(self) -> list[Slot]:
        return parse_slots(self.npc("slots"))

    def bodies(self) -> dict[int, Slot]:
        """By the NPCs' numbers."""
        return {slot.npc: slot for slot in self.slots() if slot.npc is not None}

    def players(self) -> list[Slot]:
        return [slot for slot in self.slots() if slot.npc is None]

    def wait_for_bodies(self, count: int) -> dict[int, Slot]:
        def counted() -> list[dict[int, Slot]]:
            return [bodies] if len(bodies := self.bodies()) == count else []

        return self.until(counted, f"there were {count} bodies")[0]


class Server(Engine, TroupeConsole):
    """Starts in `home`, which may be that of an earlier server. A context manager.

    With `speed` above 1 its clock runs that much faster, as far as the machine keeps up. Above
    `WITH_CLIENTS` it cannot have clients. With `shim=None` nothing is installed in `home`.

    It waits for each map's mesh, or a fast clock would run for minutes while NPCs cannot walk.
    It keeps them in `meshes`, or else where all other servers do, so that each is built once.
    """

    faketime = paths.SERVER_FAKETIME

    def __init__(
        self,
        home: Path,
        map_name: str = "oa_dm1",
        cvars: Cvars | None = None,
        *,
        speed: int = 1,
        cheats: bool = False,
        shim: Path | None = paths.SHIM,
        data: Path = paths.SERVER_DATA,
        meshes: Path | None = None,
        lifetime: int = 600,
        wait: bool = True,
    ) -> None:
        (home / "baseoa").mkdir(parents=True, exist_ok=True)
        if shim is not None:
            shutil.copy(paths.required(shim), home / "baseoa" / paths.REAL_GAME.name)
        self.data_folder = home / "baseoa/troupe"
        if not self.data_folder.is_file():
            share_meshes(self.data_folder, meshes or paths.shared_meshes())
        settings: dict[str, object] = {
            "vm_game": 0,
            "sv_maxclients": 64,
            "fraglimit": 0,
            "timelimit": 0,
            "troupe_events": 1,
        }
        if speed > WITH_CLIENTS:
            # One frame at a time, so that a busy machine does not make the game leap ahead.
            settings["fixedtime"] = FRAME_MILLISECONDS
        settings.update(cvars or {})
        # Loading a map switches cheats off, and `fixedtime` with them.
        self.map_command = "devmap" if cheats or speed > WITH_CLIENTS else "map"
        commands = ["set dedicated 1", f"{self.map_command} {map_name}", "echo harness-ready"]
        super().__init__(paths.SERVER, data, home, settings, commands, {}, lifetime, speed)
        self.port = 0
        if wait:
            try:
                self.wait_for("^harness-ready")
                # The engine tries the next ports if ours was taken in the meantime.
                self.port = int(self.cvar("net_port"))
                if shim is not None:
                    self.wait_for_mesh()
            except BaseException:
                self.kill()
                raise

    def __enter__(self) -> "Server":
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def change_map(self, name: str) -> str:
        since = self.mark()
        text = super().change_map(name)
        if "InitGame:" in text:
            self.wait_for_mesh(since)
        return text

    def quit(self) -> int:
        self.send("quit")
        return self.wait_for_exit()

    def rcon(self, password: str, line: str, last: str) -> str:
        """The answer to a remote command, up to the packet in which `last` stands."""
        start = b"\xff" * 4
        answer = ""
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as remote:
            remote.settimeout(DEADLINE)
            remote.connect(("127.0.0.1", self.port))
            remote.send(start + f"rcon {password} {line}".encode())
            while last not in answer:
                answer += remote.recv(4096).removeprefix(start + b"print\n").decode()
        return answer

    def occupants(self) -> dict[int, str]:
        """The engine's own list of used slots, with their names."""
        rows = STATUS_LINE.findall(self.command("status"))
        return {int(slot): without_colours(name) for slot, name in rows}


def behind_stopwatch(home: Path) -> Path:
    """Puts the shim where the stopwatch looks for it, and returns the module to load instead."""
    home.mkdir(parents=True, exist_ok=True)
    shutil.copy(paths.required(paths.SHIM), home / "timed.so")
    shutil.copy(paths.required(paths.REAL_GAME), home / "timed.game.so")
    return paths.STOPWATCH


def share_meshes(data_folder: Path, meshes: Path) -> None:
    """Has the server or stub with that data folder keep its meshes in `meshes`."""
    meshes.mkdir(parents=True, exist_ok=True)
    data_folder.mkdir(parents=True, exist_ok=True)
    if not (data_folder / "meshes").exists():
        (data_folder / "meshes").symlink_to(meshes.resolve())


def wait_line(seconds: float) -> str:
    """A console line that holds up those after it."""
    return f"wait {math.ceil(seconds * 1000 / FRAME_MILLISECONDS)}"


def parse_slots(text: str) -> list[Slot]:
    return [
        Slot(
            slot=int(found[1]),
            position=Point(float(found[2]), float(found[3]), float(found[4])),
            yaw=float(found[5]),
            health=int(found[6]),
            npc=int(found[7]) if found[7] else None,
            rank=found[8],
            name=found[9],
        )
        for found in SLOT_LINE.finditer(text)
    ]


def _event(line: str) -> Event:
    event: Event = json.loads(line.removeprefix(EVENT_PREFIX))
    return event
