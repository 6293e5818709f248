"""An engine and a game with Jedi Academy's numbers, and the real shim between them.

The map is an endless floor at height 0. Time passes only in `Server.run`.
"""

import ctypes
import math
import os
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path

from layouts import Command, Entity, Player, Trace, Value

Word = ctypes.c_ssize_t
Syscall = ctypes.CFUNCTYPE(Word, *[Word] * 13)
GameMain = ctypes.CFUNCTYPE(Word, ctypes.c_int, ctypes.POINTER(Word))

SLOTS, WORLD, NOTHING = 32, 1022, 1023
FRAME = 25
NPC = 13
STANDING = 915
ANIMATIONS = {"BOTH_BOW": 1188, "BOTH_MEDITATE": 1189, "BOTH_MEDITATE_END": 1190}
FILES = {
    "ext_data/NPCs/cast.npc":
        b"rebel { playerModel rebel } jawa { playerModel jawa } blob { playerModel blob }",
    "models/players/blob/model.glm": bytes(72) + b"models/players/blob/blob",
}


def text_at(address: int) -> str:
    return ctypes.string_at(address).decode("latin-1") if address else ""


def put_text(text: str, address: int, size: int) -> None:
    data = text.encode("latin-1")[:as_int(size) - 1] + b"\0"
    ctypes.memmove(address, data, len(data))


def as_int(word: int) -> int:
    return ctypes.c_int(word).value


# The shim never unloads, and may call back as long as the process lives.
forever: list[object] = []


def allocate(size: int) -> int:
    forever.append(memory := ctypes.create_string_buffer(size))
    return ctypes.addressof(memory)


def lasting(text: str) -> int:
    put_text(text, address := allocate(len(text) + 1), len(text) + 1)
    return address


class Engine:
    def __init__(self, home: Path) -> None:
        self.cvars = {"fs_homepath": str(home), "mapname": "yard", "g_allownpc": "1",
                      "sv_maxclients": "32", "troupe_events": "1"}
        self.configstrings: dict[int, str] = {}
        self.words: Sequence[str] = []
        self.console = ""
        self.sent: list[tuple[int, str]] = []
        self.time = 1000
        self.buttons = 0
        self.open_file = b""

    def syscall(self, number: int, a: int, b: int, c: int, d: int, e: int, *rest: int) -> int:
        match number:
            case 0:
                self.console += text_at(a)
            case 5:
                self.cvars.setdefault(text_at(b).lower(), text_at(c))
            case 7:
                self.cvars[text_at(a).lower()] = text_at(b)
            case 9:
                put_text(self.cvars.get(text_at(a).lower(), ""), b, c)
            case 10:
                return len(self.words)
            case 11:
                put_text(self.words[as_int(a)], b, c)
            case 12:
                self.open_file = FILES.get(text_at(a), b"")
                Value(b).number = 1 if self.open_file else 0
                return len(self.open_file) or -1
            case 13:
                ctypes.memmove(a, self.open_file, as_int(b))
            case 15:
                self.open_file = b""
            case 17 | 36 | 78:  # 36 finds no doors or lifts.
                pass
            case 19:
                self.sent.append((as_int(a), text_at(b)))
            case 20:
                self.configstrings[as_int(a)] = text_at(b)
            case 21:
                put_text(self.configstrings.get(as_int(a), ""), b, c)
            case 22:
                put_text("\\name\\Kyle\\ip\\127.0.0.1:29071", b, c)
            case 27:
                self.trace(Trace(a), Value(b).point, Value(c).point[2], Value(e).point)
            case 29:
                assert as_int(b) == -1
            case 34 | 35:
                Entity(a).linked = number == 34
            case 40:
                Command(b).time, Command(b).buttons = self.time, self.buttons
            case 44:
                assert (text_at(a), text_at(b)) == ("ext_data/NPCs", ".npc")
                put_text("cast.npc", c, d)
                return 1
            case _:
                raise AssertionError(f"Unexpected syscall {number}")
        return 0

    @staticmethod
    def trace(result: Trace, start: Sequence[float], feet: float, end: Sequence[float]) -> None:
        above, below = start[2] + feet, end[2] + feet
        hits = below < 0 <= above
        fraction = above / (above - below) if hits else 1
        result.start_solid, result.fraction = above < 0, fraction
        result.end = tuple(one + (other - one) * fraction for one, other in zip(start, end))
        result.normal, result.entity = (0, 0, hits), WORLD if hits else NOTHING


class Game:
    def __init__(self, syscall: Callable[..., int]) -> None:
        self.syscall = syscall
        memory, self.script = allocate(1024 * Entity.SIZE), allocate(8192)
        self.entities = [Entity(memory + number * Entity.SIZE) for number in range(1024)]
        self.players = allocate(SLOTS * Player.SIZE)
        self.used = SLOTS
        self.time = 0
        self.spawned_types: dict[int, str] = {}
        self.calls: list[list[int]] = []
        self.body_name = ""
        self.keys = (0, 0, 0)
        self.first_health = 100

    def main(self, command: int, arguments: list[int]) -> int:
        self.calls.append([command, *arguments])
        first = as_int(arguments[0])
        match command:
            case 0:
                self.time = first
                self.syscall(78, self.script)
                self.add("bodyque")
            case 7 if first >= SLOTS:
                self.move(self.entities[first])
            case 8:
                self.time = first
                for body in self.of_kind("NPC"):
                    if 0 < body.next_thought <= self.time:
                        self.begin(body)
            case 12:
                self.read_spawner()
            case 14:
                self.set(self.entities[Value(self.script).second_number],
                         text_at(self.script + 8), text_at(self.script + 2056))
            case 21:
                self.spawn(text_at(self.script + 4))
            case 23:
                assert text_at(self.script + 4) == "self"
                self.free(self.entities[Value(self.script).number])
            case 31:
                return arguments[1]
            case _:
                assert command <= 10, f"Unexpected call {command}"
        return 0

    def of_kind(self, kind: str) -> list[Entity]:
        return [each for each in self.entities[SLOTS:self.used] if text_at(each.kind) == kind]

    def add(self, kind: str, name: str = "") -> Entity:
        number = next(each for each in range(SLOTS, WORLD) if not self.entities[each].in_use)
        self.used = max(self.used, number + 1)
        self.syscall(17, self.entities[0].address, self.used, Entity.SIZE, self.players,
                     Player.SIZE)
        entity = self.entities[number]
        entity.number, entity.in_use = number, 1
        entity.kind, entity.name = lasting(kind), lasting(name)
        return entity

    @staticmethod
    def free(entity: Entity) -> None:
        ctypes.memset(entity.address, 0, Entity.SIZE)
        entity.kind = lasting("freed")

    def read_spawner(self) -> None:
        tokens, buffer = [""], allocate(256)
        while tokens[-1] != "}":
            assert self.syscall(41, buffer, 256) == 1
            tokens.append(text_at(buffer))
        keys = dict(zip(tokens[2::2], tokens[3::2]))
        self.body_name = keys["NPC_targetname"]
        spawner = self.add(keys["classname"], keys["targetname"])
        self.spawned_types[spawner.number] = keys["NPC_type"]

    def spawn(self, name: str) -> None:
        (spawner,) = [each for each in self.of_kind("NPC_spawner") if text_at(each.name) == name]
        body = self.add("NPC", self.body_name)
        self.add("NPC_goal")
        body.type, body.player, body.next_thought = NPC, allocate(Player.SIZE), self.time + 100
        Player(body.player).origin = spawner.spawn_origin
        self.spawned_types[body.number] = self.spawned_types[spawner.number]

    def begin(self, body: Entity) -> None:
        """As a small, armed, flying droid, of which the shim has to make a person."""
        state = Player(body.player)
        assert state.command_time == 0, "The NPC's own AI ran"
        body.health = state.health = self.first_health
        body.takes_damage, body.next_thought = 1, self.time + 100
        state.weapon, state.more_flags, state.speed, state.legs = 3, 16, 1, STANDING
        state.command_time = Command(body.player + Player.COMMAND).time = self.time
        self.syscall(34, body.address)

    def set(self, body: Entity, key: str, value: str) -> None:
        assert body.type == NPC and Value(self.script).number == -1
        if key == "SET_ANIM_LOWER":
            Player(body.player).legs, Player(body.player).legs_timer = ANIMATIONS[value], 1000
        else:
            assert key in ("SET_WALKSPEED", "SET_RUNSPEED", "SET_NOTARGET")

    def move(self, body: Entity) -> None:
        state, command = Player(body.player), Command(body.player + Player.COMMAND)
        assert command.time - state.command_time == FRAME
        state.command_time = command.time
        (x, y, z), (east, north, _) = state.origin, state.velocity
        state.origin = body.position = x, y, z = x + east / 40, y + north / 40, z
        body.box = x - 16, y - 16, z - 25, x + 16, y + 16, z + 41
        state.view, state.ground = (0, command.angles[1] * 360 / 65536 % 360, 0), WORLD
        body.legs = body.torso = state.legs
        self.keys = command.keys
        self.syscall(34, body.address)


class Server:
    def __init__(self, home: Path) -> None:
        # Copies, so that each server has globals of its own.
        (home / "base").mkdir()
        shim = shutil.copy(os.environ["TROUPE_SHIM"], home / "base/jampgamex86_64.so")
        game = shutil.copy(os.environ["TROUPE_GAME"], home / "base/jampgamex86_64.game.so")
        self.shim, module = ctypes.CDLL(str(shim)), ctypes.CDLL(str(game))
        self.shim.vmMain.restype = Word
        self.faults: list[Exception] = []
        self.engine = Engine(home)
        self.game = Game(lambda *words: int(
            Syscall(Word.in_dll(module, "fake_syscall").value)(*words, *[0] * (13 - len(words)))))
        syscall = Syscall(lambda number, *rest: self.guarded(
            lambda: self.engine.syscall(as_int(number), *rest)))
        main = GameMain(lambda command, words: self.guarded(
            lambda: self.game.main(command, words[:12])))
        forever.extend((syscall, main))
        ctypes.c_void_p.in_dll(module, "fake_main").value = ctypes.cast(main, ctypes.c_void_p).value
        self.shim.dllEntry(syscall)
        self.call(0, self.engine.time)
        self.run(0.25)

    def guarded(self, work: Callable[[], int]) -> int:
        """An exception cannot pass through the shim, so `call` raises it afterwards."""
        try:
            return work()
        except Exception as fault:
            self.faults.append(fault)
            return 0

    def call(self, command: int, *words: int) -> int:
        result = self.shim.vmMain(command, *map(Word, (*words, *[0] * (12 - len(words)))))
        if self.faults:
            raise self.faults[0]
        assert "Internal error" not in self.engine.console, self.engine.console
        return int(result)

    def run(self, seconds: float) -> None:
        for _ in range(math.ceil(seconds * 1000 / FRAME)):
            self.engine.time += FRAME
            self.call(8, self.engine.time)

    def npc(self, *lines: str) -> None:
        """Runs commands at the console, and then a quarter of a second."""
        for line in lines:
            self.engine.words = ["npc", *line.split()]
            assert self.call(9) == 1
        self.run(0.25)

    def join(self, slot: int) -> Player:
        """At the map's origin, looking east."""
        state = Player(self.game.players + slot * Player.SIZE)
        state.origin, state.health, state.view_height = (0, 0, 24), 100, 36
        self.call(2, slot, 1, 0)
        self.call(3, slot)
        return state

    def reaches_game(self, slot: int, *words: str) -> bool:
        """Runs a client's command, and then a quarter of a second."""
        self.engine.words = words
        self.game.calls.clear()
        self.call(6, slot)
        reached = bool(self.game.calls)
        self.run(0.25)
        return reached

    def heard(self, slot: int) -> str:
        """Since it was last asked."""
        sent, self.engine.sent = self.engine.sent, []
        return "\n".join(text for to, text in sent if to == slot)
