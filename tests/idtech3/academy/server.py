"""The real shim between the fake engine and a fake game. Time passes only in `Server.run`."""

import ctypes
import math
import os
import re
import shutil
import tempfile
import unittest
from collections.abc import Callable
from pathlib import Path

from calls import Call
from engine import Engine
from game import Game
from layouts import Entity, Player, Value
from memory import Function, Word, as_int, caller_of, forever
from mods import STOCK, Mod

GameMain = ctypes.CFUNCTYPE(Word, ctypes.c_int, ctypes.POINTER(Word))
SHIM, GAME = Path(os.environ["TROUPE_SHIM"]), Path(os.environ["TROUPE_GAME"])
FRAME = 25
INTRODUCE = 9000


def address_of(function: object) -> int:
    forever.append(function)
    return int(ctypes.cast(function, ctypes.c_void_p).value or 0)  # type: ignore[arg-type]


def install(source: Path, target: Path) -> Path:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, target)
    return target


class Server:
    def __init__(self, home: Path, shim: Path, mod: Mod = STOCK) -> None:
        """`shim` must be a copy, so that each server has globals of its own."""
        self.mod = mod
        self.faults: list[Exception] = []
        self.engine = Engine(home, self.call)
        library = ctypes.CDLL(str(shim))
        self.main = caller_of(address_of(library.vmMain))
        caller_of(address_of(library.dllEntry))(address_of(Function(
            lambda number, *rest: self.guarded(lambda: self.syscall(as_int(number), *rest)))))

    def syscall(self, number: int, *words: int) -> int:
        if number != INTRODUCE:
            return self.engine.syscall(number, *words)
        self.game = Game(self.mod, caller_of(words[0]))
        Value(words[1]).pointer = address_of(GameMain(
            lambda command, rest: self.guarded(lambda: self.game.main(command, rest[:12]))))
        return 0

    def guarded(self, work: Callable[[], int]) -> int:
        """An exception cannot pass through the shim, so `call` raises it afterwards."""
        try:
            return work()
        except Exception as fault:
            self.faults.append(fault)
            return 0

    def call(self, command: int, *words: int) -> int:
        result = self.main(command, *words)
        if self.faults:
            raise self.faults[0]
        assert "Internal error" not in self.engine.console, self.engine.console
        return result

    def start_map(self, restart: bool = False) -> None:
        """With the four long frames that an engine runs before it takes any command."""
        self.call(Call.INIT, self.engine.time, 0, restart)
        for step in (0, 100, 100, 100):
            self.engine.time += step
            self.call(Call.FRAME, self.engine.time)

    def change_map(self, restart: bool = False) -> None:
        self.game.assert_untouched()
        self.engine.words = []
        self.call(Call.SHUTDOWN, restart)
        self.start_map(restart)

    def run(self, seconds: float) -> None:
        for _ in range(math.ceil(seconds * 1000 / FRAME)):
            self.engine.time += FRAME
            self.call(Call.FRAME, self.engine.time)
            for slot, info in self.engine.userinfo.items():
                if "127.0.0.1" in info:
                    self.engine.command_of(slot).time = self.engine.time

    def npc(self, *lines: str) -> str:
        """Runs commands at the console, and then a quarter of a second. Returns what it printed."""
        since = len(self.engine.console)
        for line in lines:
            self.engine.words = ["npc", *line.split()]
            assert self.call(Call.CONSOLE_COMMAND) == 1
        self.run(0.25)
        return self.engine.console[since:]

    def join(self, slot: int, name: str = "Kyle") -> Player:
        """At the map's origin, looking east."""
        self.engine.userinfo[slot] = f"\\name\\{name}\\ip\\127.0.0.1:{29071 + slot}"
        self.call(Call.CONNECT, slot, 1, 0)
        self.call(Call.BEGIN, slot)
        state = Player(self.game.entities[slot].player)
        state.origin, state.health, state.view_height, state.movement_type = (0, 0, 24), 100, 36, 0
        self.heard(slot)
        return state

    def send(self, slot: int, *words: str, seconds: float = 0.25) -> list[str] | None:
        """Runs a client's command, and then some time. Returns what the game got, if anything."""
        self.engine.words = words
        self.game.commands.clear()
        self.call(Call.CLIENT_COMMAND, slot)
        got = next(iter(self.game.commands), None)
        self.run(seconds)
        return got

    def heard(self, slot: int) -> str:
        """Since it was last asked."""
        sent, self.engine.sent = self.engine.sent, []
        return "\n".join(text for to, text in sent if to in (slot, -1))

    def read(self, slot: int) -> str:
        """The same, without colours."""
        return re.sub(r"\^\d", "", self.heard(slot))


class AcademyTest(unittest.TestCase):
    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def start(self, mod: Mod = STOCK, **cvars: object) -> Server:
        home = Path(tempfile.mkdtemp(dir=self.home))
        shim = install(SHIM, home / "base" / SHIM.name)
        install(GAME, shim.with_suffix(".game.so"))
        server = self.server = Server(home, shim, mod)
        self.engine = server.engine
        self.engine.cvars |= {name.lower(): str(value) for name, value in cvars.items()}
        server.start_map()
        self.addCleanup(lambda: server.game.assert_untouched())
        return server

    @property
    def game(self) -> Game:
        return self.server.game

    def spawn(self, options: str = "") -> Entity:
        """Returns its NPC entity."""
        self.server.npc(f"spawn at 64 0 24 {options}")
        self.assertTrue(self.game.of_kind("NPC"), self.engine.console)
        return self.game.of_kind("NPC")[-1]

    def assert_walks(self) -> None:
        self.server.npc("route 1 1 at 64 200 24 dwell 60s", "route 1 2 at 64 400 24",
                        "spawn at 64 0 24 route 1")
        since = len(self.engine.console)
        self.server.run(4)
        self.assertIn('"event":"arrive"', self.engine.console[since:], self.engine.console)
