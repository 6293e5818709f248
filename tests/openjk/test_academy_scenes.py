"""Scenes, routines, crowds and the game's limits."""

from academy.files import TYPES
from academy.server import AcademyTest
from harness import Point


def mark(index: int) -> Point:
    return Point(-600 + index % 20 * 64, -600 + index // 20 * 64, 24)


class Scenes(AcademyTest):
    def test_a_scene_returns_with_its_map_and_survives_a_restart(self) -> None:
        server = self.start()
        server.route("-100 450 24", "100 450 24", mode="loop")
        server.cast("at 0 0 24 model jedi route 1")
        server.npc("scene save gate", "scene auto gate")
        server.change_map("cluttered")
        server.run_for(2)
        self.assertEqual(server.bodies(), {})
        for line in "devmap yard", "map_restart 0":
            server.command(line)
            self.assertEqual(server.wait_for_event(server.mark(), waypoint=2)["npc"], 1)
            self.assertEqual(list(server.bodies()), [1])

    def test_a_routine_takes_its_npc_from_place_to_place(self) -> None:
        server = self.start()
        server.join()
        server.npc(
            "time set 10:00",
            "place bakery at -100 450 24",
            "place park at 800 900 120",
            "spawn key maya at 0 0 24",
            "rule maya add daypart morning place bakery",
            "rule maya add profile fired place park",
        )
        server.until(
            lambda: any(body.position.y > 400 for body in server.bodies().values()), "she was there"
        )
        server.npc("routine maya fired")
        server.wait_for_event(event="arrive", place="park")
        self.assert_near(server.bodies()[1].position, Point(800, 900, 120), 128)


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

    def test_two_thousand_spawns_and_removals_leak_no_entity(self) -> None:
        server = self.start(speed=500)
        counts = []
        for turn in range(20):
            # By the time that a type comes again, its bodies have had to make room.
            model = TYPES[turn % 4]
            server.cast(*(f"at {mark(index)} model {model}" for index in range(100)))
            server.npc("remove all")
            server.wait_for_bodies(0)
            counts.append(server.census())
        print("entities:", *(each.entities for each in counts))
        for column in "entities", "highest_entity":
            numbers = [getattr(each, column) for each in counts]
            self.assertLessEqual(max(numbers[10:]), max(numbers[:10]) + 8, numbers)

    def test_spawns_are_refused_before_the_entities_run_out(self) -> None:
        server = self.start("cluttered")
        replies = server.npc(*(f"spawn at {mark(index)}" for index in range(128)))
        self.assertIn("this server has bodies for", replies)
        server.run_for(20)
        self.assertTrue(20 < len(server.bodies()) < 128)
        self.assertLess(server.census().highest_entity, 1022 - 150)

    def test_models_are_refused_before_the_games_list_is_full(self) -> None:
        server = self.start(speed=500)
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
