"""Which of the game's questions to the engine are a player's strike."""

import re
from collections.abc import Sequence

from calls import Ask
from engine import NOTHING, Slab
from layouts import Entity, Value
from memory import allocate
from mods import ALIEN, SHUFFLED, STOCK, Mod
from server import FRAME, AcademyTest

ALICE, BOB = 3, 5
SOLID, MOVE, SHOT, BLADE = 1, 0x1111, 0x1301, 0x40100
FIRE, FOOTSTEP, MISSILE, ROCKETS = 27, 2, 3, 11
READY, SLASH, OTHER_SLASH, WIND_UP = 1, 4, 8, 62


def point(*coordinates: float) -> int:
    value = Value(allocate(12))
    value.point = coordinates
    return value.address


class Strikes(AcademyTest):
    def begin(self, mod: Mod = STOCK) -> None:
        server = self.start(mod)
        self.alice, self.bob = server.join(ALICE), server.join(BOB)
        server.npc("spawn at 64 0 24")
        server.run(1)
        slots = [self.game.entities[slot] for slot in self.game.userinfo if slot > BOB]
        self.body = (self.game.of_kind("NPC") if mod is not ALIEN else slots)[-1].number

    def strikers(self) -> list[int]:
        """After one more frame, their slots since it was last asked."""
        self.server.run(FRAME / 1000)
        printed, self.engine.console = self.engine.console, ""
        return [int(slot) for slot in re.findall(r'"hurt","npc":1,"slot":(\d+)', printed)]

    def hit(self, passed: int, mask: int = SHOT, start: int = 0, call: int = Ask.TRACE) -> None:
        self.engine.in_any_line = self.body
        line = start or point(0, 0, 40), point(0, 0, 0), point(0, 0, 0), point(64, 0, 40)
        self.game.syscall(call, self.game.buffer, *line, passed, mask)
        self.engine.in_any_line = None

    def add_event(self, event: int) -> None:
        events = list(self.alice.events)
        events[self.alice.event_count % 2] = event
        self.alice.events = tuple(events)
        self.alice.event_count += 1

    def missile(self, owner: int, *position: float) -> Entity:
        entity = self.game.add("missile")
        entity.type, entity.weapon = MISSILE, ROCKETS
        entity.owner, entity.position = owner, position
        return entity

    def blast(self, centre: Sequence[float], radius: float, *others: int) -> None:
        self.engine.in_any_box = [self.body, *others]
        corners = (point(*(each + way * radius for each in centre)) for way in (-1, 1))
        self.game.syscall(Ask.ENTITIES_IN_BOX, *corners, self.game.buffer, 1024)
        self.engine.in_any_box = []

    def test_a_shot_strikes_once_whatever_the_mod_keeps_where(self) -> None:
        for mod in STOCK, SHUFFLED, ALIEN:
            self.begin(mod)
            for call in Ask.TRACE, Ask.TRACE_MODELS:
                self.add_event(FIRE)
                self.add_event(FOOTSTEP)
                for _ in range(5):
                    self.hit(ALICE, call=call)
                self.assertEqual(self.strikers(), [ALICE])

    def test_looking_and_bumping_are_no_strikes(self) -> None:
        self.begin()
        self.add_event(FIRE)
        self.hit(ALICE, MOVE)
        self.hit(BOB)
        self.hit(NOTHING)
        self.hit(-1)
        self.assertEqual(self.strikers(), [])
        self.add_event(FOOTSTEP)
        self.hit(ALICE)
        self.assertEqual(self.strikers(), [])

    def test_a_saber_strikes_once_a_swing_or_throw(self) -> None:
        self.begin()
        for move, thrown, strikes in (
            (READY, 0, 0), (WIND_UP, 0, 0), (SLASH, 0, 1), (OTHER_SLASH, 0, 1), (READY, 1, 1)
        ):
            self.alice.saber_move, self.alice.saber_in_flight = move, thrown
            strikers = []
            for _ in range(20):
                self.hit(ALICE, BLADE)
                strikers += self.strikers()
            self.assertEqual(strikers, [ALICE] * strikes, move)

    def test_a_missile_that_bounces_off_and_bursts_strikes_once(self) -> None:
        self.begin()
        for _ in range(2):
            missile = self.missile(BOB, 40, 0, 24)
            self.hit(BOB, start=missile.address + vars(Entity)["position"].offset)
            self.assertEqual(self.strikers(), [BOB])
            self.server.run(3)
            self.blast(missile.position, 100)
            self.game.free(missile)
            self.assertEqual(self.strikers(), [])

    def test_a_blast_needs_a_player_and_an_open_way_within_its_radius(self) -> None:
        self.begin()
        for owner, place, walls, strikers in (
            (BOB, (0, 0, 24), [], [BOB]),
            (NOTHING, (0, 0, 24), [], []),
            (9, (0, 0, 24), [], []),
            (BOB, (-40, 100, 24), [], []),
            (BOB, (0, 0, 24), [Slab(20, 24, SOLID)], []),
        ):
            self.engine.slabs = walls
            missile = self.missile(owner, *place)
            self.blast(place, 100)
            self.game.free(missile)
            self.assertEqual(self.strikers(), strikers, (owner, place, walls))

    def test_a_question_about_who_is_round_a_player_is_no_blast(self) -> None:
        self.begin()
        self.game.entities[BOB].position = self.missile(BOB, 0, 0, 24).position
        self.blast((0, 0, 24), 256, BOB)
        self.assertEqual(self.strikers(), [])
