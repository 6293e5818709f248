"""What may be between a player at x = 0 and an NPC at x = 64 who talk."""

from engine import Slab
from server import AcademyTest

SLOT = 3
SOLID, WATER, PLAYER_CLIP, TERRAIN, GLASS = 0x1, 0x4, 0x10, 0x1000, 0x80000001


class Sight(AcademyTest):
    def setUp(self) -> None:
        super().setUp()
        self.start().join(SLOT)
        self.spawn("name Jan")
        self.server.npc("interact 1 default say Hello")

    def answers_across(self, *slabs: Slab) -> bool:
        self.engine.slabs = list(slabs)
        self.server.send(SLOT, "talk", seconds=2)
        return "Hello" in self.server.heard(SLOT)

    def test_walls_and_hills_are_in_the_way(self) -> None:
        self.assertFalse(self.answers_across(Slab(30, 31, SOLID)))
        self.assertFalse(self.answers_across(Slab(30, 31, TERRAIN)))
        self.assertTrue(self.answers_across())

    def test_a_counter_water_a_barrier_and_glass_are_not(self) -> None:
        self.assertTrue(self.answers_across(Slab(20, 44, SOLID, height=56)))
        self.assertTrue(self.answers_across(Slab(20, 44, WATER)))
        self.assertTrue(self.answers_across(Slab(20, 44, PLAYER_CLIP)))
        self.assertTrue(self.answers_across(Slab(20, 21, GLASS), Slab(40, 44, GLASS)))

    def test_glass_does_not_open_a_wall_that_is_behind_it_or_flush_with_it(self) -> None:
        self.assertFalse(self.answers_across(Slab(20, 21, GLASS), Slab(30, 40, SOLID)))
        self.assertFalse(self.answers_across(Slab(20, 21, GLASS), Slab(20, 40, SOLID)))
        self.assertFalse(self.answers_across(Slab(39, 40, GLASS), Slab(20, 40, SOLID)))
