"""Crowds and the game's limits. These hold only where bodies are entities."""

from academy.files import TYPES
from academy.server import AcademyTest
from harness import Point


def mark(index: int) -> Point:
    return Point(-600 + index % 20 * 64, -600 + index // 20 * 64, 24)


class Crowds(AcademyTest):
    def test_a_hundred_walk_at_once(self) -> None:
        server = self.start()
        server.route("-600 100 24", "600 100 24", "600 -800 24", mode="loop")
        server.cast(*(f"at {mark(index)}" for index in range(100)))
        server.npc(*(f"edit {number} route 1" for number in range(1, 101)))
        server.until(
            lambda: len({each["npc"] for each in server.events(waypoint=3)}) == 100
            or server.events(event="stall"),
            "all had walked a lap",
            every=5,
        )
        self.assertEqual(server.events(event="stall"), [])

    def test_spawns_are_refused_before_the_entities_run_out(self) -> None:
        server = self.start("cluttered")
        replies = server.npc(*(f"spawn at {mark(index)}" for index in range(128)))
        self.assertIn("this server has bodies for", replies)
        server.run_for(20)
        self.assertTrue(20 < len(server.bodies()) < 128)
        self.assertLess(server.census().highest_entity, 1022 - 150)

    def test_models_are_refused_before_the_games_list_is_full(self) -> None:
        server = self.start()
        server.join()
        server.npc("grant 0 director")
        server.cast("at 0 0 24")
        for model in TYPES:
            server.npc(f"edit 1 model {model}")
            server.run_for(0.3)
            if "cannot be shown until the next map" in server.text(-50):
                break
        self.assertIn("cannot be shown until the next map", server.text())
        self.assertEqual(list(server.wait_for_bodies(1)), [1])
