"""Doors, lifts and jump pads, with either kind of body."""

from academy import machinery
from academy.files import write_files
from academy.machinery import PLAYER_USE, PLAYERS_ONLY, START, USE_KEY, Works
from academy.server import Academy, AcademyTest
from academy.subject import chosen_subject


class WithEntities(AcademyTest):
    bodies = "entities"

    def set_out(self, works: Works) -> Academy:
        write_files(self.folder / chosen_subject().mod, {"maps/works.bsp": works.level})
        server = self.start("works", troupe_bodies=self.bodies)
        server.route(START, works.goal)
        server.cast(f"at {START} route 1")
        return server

    def assert_passes(self, works: Works) -> None:
        server = self.set_out(works)
        self.assert_arrives(server, works.goal)
        self.assertNotIn("body died", server.text())
        self.assertEqual(server.figure(server.bodies()[1].slot).weapon, 0)
        self.assertNotIn("no path", server.npc("route 1 check"))

    def test_a_door_that_opens_by_itself(self) -> None:
        self.assert_passes(machinery.door())

    def test_a_door_for_the_use_key(self) -> None:
        self.assert_passes(machinery.door(spawnflags=PLAYER_USE))

    def test_a_door_that_is_shot_open(self) -> None:
        self.assert_passes(machinery.door(health=1))

    def test_a_door_with_a_button(self) -> None:
        self.assert_passes(machinery.door_with_button())

    def test_a_door_with_a_trigger_for_the_use_key_of_players(self) -> None:
        self.assert_passes(machinery.door_with_trigger(spawnflags=USE_KEY | PLAYERS_ONLY))

    def test_a_lift(self) -> None:
        self.assert_passes(machinery.lift())

    def test_a_jump_pad(self) -> None:
        self.assert_passes(machinery.jump_pad())

    def test_a_locked_door_is_a_wall_until_an_admin_opens_it(self) -> None:
        works = machinery.door(targetname="gate", wait=-1)
        server = self.set_out(works)
        self.assertEqual(server.wait_for_events(2)[1].get("reason"), "no path")
        self.assertLess(server.bodies()[1].position.x, 0)
        report = server.npc("route 1 check")
        self.assertIn("no path", report)
        self.assertIn("locked door", report)

        server.npc("fire gate")
        server.run_for(2)
        server.npc("resume 1")
        server.wait_for_event(event="arrive", waypoint=2)
        self.assert_near(server.bodies()[1].position, works.goal)
        self.assertNotIn("no path", server.npc("route 1 check"))


class WithSlots(WithEntities):
    bodies = "slots"
