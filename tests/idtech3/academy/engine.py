"""An engine with Jedi Academy's numbers. Its map is an endless floor at height 0, and `slabs`."""

import ctypes
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from calls import Ask, Call
from layouts import Command, Entity, Trace, Value
from memory import as_address, as_int, put_text, text_at

SLOTS, WORLD, NOTHING = 32, 1022, 1023
FILES = {
    "ext_data/NPCs/cast.npc":
        b"rebel { playerModel rebel } jawa { playerModel jawa } blob { playerModel blob }"
        b" cook { playerModel jawa }",
    "models/players/blob/model.glm": bytes(72) + b"models/players/blob/blob",
    "models/players/jawa/model_default.skin": b"head",
    "models/players/luke/model_default.skin": b"head",
    "sound/alarm.mp3": b"noise",
    f"sound/{'long' * 14}.wav": b"noise",
    **{f"sound/bell{number}.wav": b"noise" for number in range(300)},
}


class Slab(NamedTuple):
    """An endless wall, which only stops lines."""

    west: float
    east: float
    contents: int
    height: float = 1000
    surface: int = 0


class Engine:
    def __init__(self, home: Path, call_game: Callable[..., int]) -> None:
        self.call_game = call_game
        self.cvars = {"fs_homepath": str(home), "mapname": "yard", "g_allownpc": "1",
                      "version": "Fake engine 1.0", "sv_maxclients": "32", "troupe_events": "1"}
        self.configstrings: dict[int, str] = {}
        self.configstring_reads = 0
        self.userinfo: dict[int, str] = {}  # Of each slot that is taken.
        self.commands = {slot: ctypes.create_string_buffer(Command.SIZE) for slot in range(SLOTS)}
        self.words: Sequence[str] = []
        self.console = ""
        self.error = ""
        self.sent: list[tuple[int, str]] = []
        self.in_any_box: list[int] = []
        self.in_any_line: int | None = None
        self.slabs: list[Slab] = []
        self.map_tokens: list[str] = []  # What the game has yet to read of the map's entities.
        self.time = 1000
        self.open_file = b""

    def command_of(self, slot: int) -> Command:
        return Command(ctypes.addressof(self.commands[slot]))

    def syscall(self, number: int, a: int, b: int, c: int, d: int, e: int, *rest: int) -> int:
        match number:
            case Ask.PRINT:
                self.console += text_at(a)
            case Ask.ERROR:
                self.error = text_at(a)
            case Ask.REGISTER_CVAR:
                self.cvars.setdefault(text_at(b).lower(), text_at(c))
            case Ask.SET_CVAR:
                self.cvars[text_at(a).lower()] = text_at(b)
            case Ask.CVAR:
                put_text(self.cvars.get(text_at(a).lower(), ""), b, c)
            case Ask.WORD_COUNT:
                return len(self.words)
            case Ask.WORD:
                put_text(self.words[as_int(a)], b, c)
            case Ask.OPEN_FILE:
                self.open_file = FILES.get(text_at(a), b"")
                Value(b).number = 1 if self.open_file else 0
                return len(self.open_file) or -1
            case Ask.READ_FILE:
                ctypes.memmove(as_address(a), self.open_file, as_int(b))
            case Ask.CLOSE_FILE:
                self.open_file = b""
            case Ask.LOCATE_GAME_DATA | Ask.SHARE_BUFFER | Ask.TAKE_BOT_MESSAGE:
                pass  # No message ever waits for a body.
            case Ask.SEND_COMMAND:
                self.sent.append((as_int(a), text_at(b)))
            case Ask.SET_CONFIGSTRING:
                self.configstrings[as_int(a)] = text_at(b)
            case Ask.CONFIGSTRING:
                self.configstring_reads += 1
                put_text(self.configstrings.get(as_int(a), ""), b, c)
            case Ask.USERINFO:
                put_text(self.userinfo.get(as_int(a), ""), b, c)
            case Ask.SET_USERINFO:
                self.userinfo[as_int(a)] = text_at(b)
            case Ask.TRACE | Ask.TRACE_MODELS if self.in_any_line is not None:
                Trace(a).fraction, Trace(a).entity = 0.5, self.in_any_line
            case Ask.TRACE:
                self.trace(Trace(a), Value(b).point, Value(c).point[2], Value(e).point)
                if not any(Value(c).point):
                    self.stop_at_slabs(Trace(a), Value(b).point, Value(e).point, as_int(rest[1]))
            case Ask.POINT_CONTENTS:
                assert as_int(b) == -1
            case Ask.LINK | Ask.UNLINK:
                Entity(a).linked = number == Ask.LINK
            case Ask.ENTITIES_IN_BOX:
                for index, entity in enumerate(self.in_any_box):
                    Value(c + 4 * index).number = entity
                return len(self.in_any_box)
            case Ask.ALLOCATE_SLOT:
                return self.allocate_slot()
            case Ask.FREE_SLOT:
                del self.userinfo[as_int(a)]
            case Ask.USER_COMMAND:
                ctypes.memmove(as_address(b), self.commands[as_int(a)], Command.SIZE)
            case Ask.ENTITY_TOKEN:
                if self.map_tokens:
                    put_text(self.map_tokens.pop(0), a, b)
                    return 1
            case Ask.LIST_FILES:
                assert (text_at(a), text_at(b)) == ("ext_data/NPCs", ".npc")
                put_text("cast.npc", c, d)
                return 1
            case Ask.RUN_BOT_COMMAND:
                ctypes.memmove(self.commands[as_int(a)], as_address(b), Command.SIZE)
                self.call_game(Call.THINK, as_int(a))
            case _:
                raise AssertionError(f"Unexpected syscall {number}")
        return 0

    def allocate_slot(self) -> int:
        for slot in range(int(self.cvars["sv_maxclients"])):
            if slot not in self.userinfo:
                self.userinfo[slot] = ""
                return slot
        return -1

    @staticmethod
    def trace(result: Trace, start: Sequence[float], feet: float, end: Sequence[float]) -> None:
        above, below = start[2] + feet, end[2] + feet
        hits = below < 0 <= above
        fraction = above / (above - below) if hits else 1
        result.start_solid, result.fraction = above < 0, fraction
        result.end = tuple(one + (other - one) * fraction for one, other in zip(start, end))
        result.normal, result.entity = (0, 0, hits), WORLD if hits else NOTHING

    def stop_at_slabs(
        self, result: Trace, start: Sequence[float], end: Sequence[float], mask: int
    ) -> None:
        """As in the engine, a line stops a little short, and ignores a slab that it starts in."""
        way = 1 if end[0] > start[0] else -1
        for slab in self.slabs:
            face = slab.west if way > 0 else slab.east
            if slab.contents & mask and start[0] * way < face * way < end[0] * way:
                fraction = (face - way * 0.125 - start[0]) / (end[0] - start[0])
                point = tuple(one + (other - one) * fraction for one, other in zip(start, end))
                if fraction < result.fraction and point[2] < slab.height:
                    result.fraction, result.end, result.normal = fraction, point, (-way, 0, 0)
                    result.entity, result.contents = WORLD, slab.contents
                    result.surface = slab.surface
