"""One map of a game with Jedi Academy's numbers, which treats NPCs and players as that does."""

import ctypes
from collections.abc import Callable

from calls import Ask, Call
from engine import SLOTS, WORLD
from layouts import Command, Entity, Player, Value
from memory import allocate, as_int, lasting, text_at
from mods import Mod
from private import Private

NPC, SPECTATOR, BOT = 13, 4, 8
STANDING = 915
ANIMATIONS = {"BOTH_TALK1": 966, "BOTH_BOW": 1188, "BOTH_MEDITATE": 1189,
              "BOTH_MEDITATE_END": 1190}
NEEDED_USERINFO = {"name", "rate", "snaps", "model", "forcepowers", "color1", "color2", "handicap",
                   "cg_predictItems", "saber1", "saber2", "char_color_red", "char_color_green",
                   "char_color_blue", "ip"}


class Game:
    def __init__(self, mod: Mod, syscall: Callable[..., int]) -> None:
        self.mod, self.syscall = mod, syscall
        memory, self.script = allocate(1025 * Entity.SIZE), allocate(8192)
        self.memory, self.buffer = memory, allocate(4096)
        self.entities = [Entity(memory + mod.shift + each * Entity.SIZE) for each in range(1024)]
        self.players = allocate(SLOTS * Player.SIZE)
        self.own: dict[int, Private] = {}
        self.clients: dict[int, Private] = {}
        self.thoughts: dict[int, Callable[[Entity], None]] = {}
        self.spawners: dict[str, dict[str, str]] = {}
        self.spawned_types: dict[int, str] = {}
        self.userinfo: dict[int, dict[str, str]] = {}
        self.ban = Value(allocate(272) + 12)  # The whole number in its copy of a cvar.
        self.used = SLOTS
        self.time = 0
        self.calls: list[list[int]] = []
        self.commands: list[list[str]] = []
        self.touched: list[int] = []
        self.fired: list[str] = []
        self.keys = (0, 0, 0)
        self.first_health = 100

    def main(self, command: int, arguments: list[int]) -> int:
        self.calls.append([command, *arguments])
        first = as_int(arguments[0])
        match command:
            case Call.INIT:
                self.start(first)
            case Call.CONNECT:
                return self.connect(first)
            case Call.BEGIN:
                self.enter(self.entities[first], plays=False)
            case Call.DISCONNECT:
                del self.userinfo[first]
                self.syscall(Ask.UNLINK, self.entities[first].address)
                self.syscall(Ask.PRINT, lasting("ClientDisconnect\n"))
            case Call.CLIENT_COMMAND | Call.CONSOLE_COMMAND:
                self.run_command(first)
            case Call.THINK:
                self.move(self.entities[first])
            case Call.FRAME:
                self.run_frame(first)
            case Call.SPAWN_ENTITY:
                self.read_spawner()
            case Call.SCRIPT_SET:
                self.set(self.entities[Value(self.script).second_number],
                         text_at(self.script + 8), text_at(self.script + 2056))
            case Call.SCRIPT_USE if text_at(self.script + 4) not in self.spawners:
                self.fired.append(text_at(self.script + 4))
            case Call.SCRIPT_USE:
                self.spawn(self.spawners[text_at(self.script + 4)])
            case Call.SCRIPT_REMOVE:
                assert text_at(self.script + 4) == "self"
                if self.mod.removes_npcs:
                    self.think_soon(self.entities[Value(self.script).number], self.free)
            case Call.WITH_POINTERS:
                return arguments[1]
            case _:
                assert command <= Call.BOT_FRAME, f"Unexpected call {command}"
        return 0

    def start(self, time: int) -> None:
        self.time = time
        self.syscall(Ask.SET_CVAR, lasting("gamename"), lasting(self.mod.name))
        if self.mod.bans_spawners:
            self.syscall(Ask.REGISTER_CVAR, self.ban.address - 12, lasting("g_dontLoadNPC"),
                         lasting("1"))
            self.ban.number = 1
        if self.mod.has_scripts:
            self.syscall(Ask.SHARE_BUFFER, self.script)
        self.add("bodyque")
        self.syscall(Ask.LINK, self.add("func_static").address)
        while self.syscall(Ask.ENTITY_TOKEN, self.buffer, 256):
            pass  # It hides them all from the engine.
        if self.mod.shift:
            Entity(self.entities[SLOTS + 1].address - self.mod.shift).linked = 99

    def run_frame(self, time: int) -> None:
        self.time = time
        for number, thought in list(self.thoughts.items()):
            if 0 < self.own[number]["next_thought"] <= time:
                thought(self.entities[number])
        for slot in self.userinfo:
            self.entities[slot].legs = self.entities[slot].torso = STANDING
            self.entities[slot].flags = 0

    def text_from(self, number: int, subject: int) -> str:
        self.syscall(number, subject, self.buffer, 1024)
        return text_at(self.buffer)

    def assert_untouched(self) -> None:
        for private in (*self.own.values(), *self.clients.values()):
            private.assert_untouched()

    def of_kind(self, kind: str) -> list[Entity]:
        return [each for each in self.entities[SLOTS:self.used] if text_at(each.kind) == kind]

    def private(self, number: int) -> Private:
        if number not in self.own:
            self.own[number] = Private(
                self.mod, self.entities[number].address + Entity.SHARED,
                Entity.SIZE - Entity.SHARED,
                ("in_use", "next_thought", "health", "takes_damage", "undying"))
        return self.own[number]

    def give_client(self, entity: Entity, address: int) -> None:
        entity.player = address
        self.clients[entity.number] = Private(self.mod, address + Player.SHARED,
                                              Player.SIZE - Player.SHARED, ("command", "side"))

    def add(self, kind: str, name: str = "") -> Entity:
        number = next(each for each in range(SLOTS, WORLD) if not self.private(each)["in_use"])
        self.used = max(self.used, number + 1)
        self.syscall(Ask.LOCATE_GAME_DATA, self.memory, self.used, Entity.SIZE, self.players,
                     Player.SIZE)
        entity = self.entities[number]
        entity.number, entity.kind, entity.name = number, lasting(kind), lasting(name)
        self.own[number]["in_use"] = 1
        self.own[number].set_decoy("in_use", 1)
        return entity

    def free(self, entity: Entity) -> None:
        own = self.own[entity.number]
        self.thoughts.pop(entity.number, None)
        own.clear()
        own.set_decoy("in_use", 1)
        ctypes.memset(entity.address, 0, Entity.SHARED)
        entity.kind = lasting("freed")

    def think_soon(self, entity: Entity, thought: Callable[[Entity], None]) -> None:
        self.thoughts[entity.number] = thought
        self.own[entity.number]["next_thought"] = self.time + 100

    def read_spawner(self) -> None:
        tokens = [""]
        while tokens[-1] != "}":
            assert self.syscall(Ask.ENTITY_TOKEN, self.buffer, 256) == 1
            tokens.append(text_at(self.buffer))
        keys = dict(zip(tokens[2::2], tokens[3::2]))
        self.spawners[keys["targetname"]] = keys
        if not self.ban.number and (not self.mod.hides_spawners or "script_targetname" in keys):
            self.add(keys["classname"], keys["targetname"])

    def spawn(self, keys: dict[str, str]) -> None:
        body = self.add("NPC", keys["NPC_targetname"])
        self.add("NPC_goal")
        body.type = NPC
        self.give_client(body, allocate(Player.SIZE))
        self.clients[body.number]["side"] = int(keys.get("team", 0))
        Player(body.player).origin = tuple(map(float, keys["origin"].split()))
        self.spawned_types[body.number] = keys["NPC_type"]
        self.think_soon(body, self.begin)
        self.own[body.number].set_decoy("next_thought", self.time + 100)

    def bring_to_life(self, entity: Entity) -> None:
        own, state = self.private(entity.number), Player(entity.player)
        own["health"] = state.health = self.first_health
        own["takes_damage"] = 1
        own.set_decoy("health", self.first_health)
        own.set_decoy("takes_damage", 1)
        state.weapon, state.legs, state.gravity = 3, STANDING, 800
        state.command_time = self.clients[entity.number]["command"] = self.time
        self.clients[entity.number].set_decoy("command", self.time)
        self.syscall(Ask.LINK, entity.address)

    def begin(self, body: Entity) -> None:
        """As a small, armed, cloaked, flying enemy, of which the shim has to make a person."""
        self.bring_to_life(body)
        state = Player(body.player)
        state.more_flags, state.speed, state.gravity, state.cloak, state.team = 16, 1, 0, 9999, 1
        if self.text_from(Ask.CVAR, lasting("g_gametype")) == "7":
            self.clients[body.number]["side"] = 1
        self.think_soon(body, self.run_ai)

    def run_ai(self, body: Entity) -> None:
        assert not self.mod.removes_npcs, "The NPC's own AI ran"

    def connect(self, slot: int) -> int:
        words = self.text_from(Ask.USERINFO, slot).split("\\")
        info = dict(zip(words[1::2], words[2::2]))
        entity = self.entities[slot]
        if entity.server_flags & BOT:
            assert NEEDED_USERINFO <= info.keys() and "cl_guid" not in info, info
            assert all(info["ip"] != other["ip"] for other in self.userinfo.values())
            if not self.mod.lets_bodies_join:
                return lasting("Members only")
        self.userinfo[slot], entity.number = info, slot
        self.give_client(entity, self.players + slot * Player.SIZE)
        ctypes.memset(entity.player, 0, Player.SIZE)
        self.syscall(Ask.PRINT, lasting("ClientConnect\n"))
        self.syscall(Ask.SEND_COMMAND, -1, lasting(f'print "{info["name"]} connected\n"'))
        return 0

    def enter(self, entity: Entity, plays: bool) -> None:
        self.private(entity.number)["in_use"] = 1
        state = Player(entity.player)
        state.movement_type, state.top_speed = 0 if plays else SPECTATOR, 250
        if plays:
            self.bring_to_life(entity)

    def run_command(self, slot: int) -> None:
        count = self.syscall(Ask.WORD_COUNT)
        self.commands.append([self.text_from(Ask.WORD, each) for each in range(count)])
        if self.commands[-1] == ["team", "free"]:
            self.enter(self.entities[slot], plays=True)

    def set(self, body: Entity, key: str, value: str) -> None:
        assert body.player and Value(self.script).number == -1
        if key == "SET_HEALTH":
            self.own[body.number]["health"] = Player(body.player).health = int(value)
        elif key == "SET_UNDYING":
            self.own[body.number]["undying"] = value == "true" and self.mod.undying is not None
        elif key != "SET_ANIM_LOWER":
            assert key in ("SET_WALKSPEED", "SET_RUNSPEED", "SET_NOTARGET")
        elif value in ANIMATIONS:
            Player(body.player).legs, Player(body.player).legs_timer = ANIMATIONS[value], 1000

    def hurt(self, body: Entity, damage: int) -> bool:
        """Whether that earned the attacker a frag."""
        own = self.own[body.number]
        if own["takes_damage"]:
            own["health"] = max(own["health"] - damage, own["undying"])
            Player(body.player).health = own["health"]
        return own["health"] == 0

    def move(self, body: Entity) -> None:
        state, command = Player(body.player), Command(self.clients[body.number].places["command"])
        if body.number < SLOTS:
            self.syscall(Ask.USER_COMMAND, body.number, command.address)
        elif command.time <= state.command_time:
            if not self.mod.renews_old_commands:
                return
            command.time = state.command_time + 100
        seconds = (command.time - state.command_time) / 1000
        state.command_time = command.time
        (x, y, z), (east, north, _) = state.origin, state.velocity
        state.origin = body.position = x, y, z = x + east * seconds, y + north * seconds, z
        body.box = x - 16, y - 16, z - 25, x + 16, y + 16, z + 41
        if body.number >= SLOTS or command.angles != (0, 0, 0):
            state.view = (0, command.angles[1] * 360 / 65536 % 360, 0)
        state.ground = WORLD
        if self.mod.hurts_after_each_move:
            self.own[body.number]["takes_damage"] = 1
        body.legs = body.torso = state.legs
        self.keys = command.keys
        lowest = body.address + vars(Entity)["box"].offset
        count = self.syscall(Ask.ENTITIES_IN_BOX, lowest, lowest + 12, self.buffer, 1024)
        self.touched = [Value(self.buffer + 4 * each).number for each in range(count)]
        self.syscall(Ask.LINK, body.address)
