"""Orders and firing, with no player on the server."""

import math

from harness import GameTest, Point, map_entities, write_map
from harness.film import FRAME, film
from harness.live import LiveTest, come_to_rest
from harness.stages import EAST, WEST

# On oa_koth1, a hall runs from west to east, and a door in its south wall leads into a room.
HALL_WEST = Point(-350, -752, 120)
HALL = Point(8, -752, 120)
ROOM = Point(8, -1130, 120)
BEFORE_THE_DOOR = Point(8, -690, 120)
# On oa_dm5, the door t4 is between these two.
SOUTH_OF_THE_GATE = Point(504, 560, 120)
NORTH_OF_THE_GATE = Point(504, 720, 120)


class Orders(GameTest, LiveTest):
    def test_five_pass_a_door_turn_about_and_halt_in_rank(self) -> None:
        self.assert_marches(self.start_server("oa_koth1"), HALL_WEST, HALL, ROOM, BEFORE_THE_DOOR)

    def test_one_that_is_sent_moves_within_150_ms_even_if_it_has_to_turn(self) -> None:
        server = self.start_server()
        server.npc(f"spawn key guard at {WEST} yaw 180")
        server.wait_for_bodies(1)
        before = come_to_rest(server)[1].position
        frames = film(server, 1, f"goto guard at {EAST}")
        moved = [math.dist(frame[1].position, before) >= 1 for frame in frames]
        print(f"It moved after {(moved.index(True) + 1) * FRAME * 1000:.0f} ms")
        self.assertLessEqual(moved.index(True) + 1, round(0.15 / FRAME))

    def test_fire_opens_a_door_that_has_no_button_and_nothing_else_does(self) -> None:
        entities = [each for each in map_entities("oa_dm5") if each.get("target") != "t4"]
        write_map(self.folder / "server/baseoa/maps/gated.bsp", "oa_dm5", entities)
        server = self.start_server("gated")
        self.assertNotIn("Firing", server.npc("doctor"))
        self.assertRegex(server.npc("fire gate"), "nothing of that name.*t4")
        for restart in [], ["map_restart 0", "wait 20"]:
            spawn = f"npc spawn key guard at {SOUTH_OF_THE_GATE}"
            server.command(*restart, "npc remove all", spawn)
            server.wait_for_bodies(1)
            since = server.mark()
            server.npc(f"goto guard at {NORTH_OF_THE_GATE}")
            server.wait_for_event(since, event="stall")
            film(server, 1, "fire T4")
            server.npc(f"goto guard at {NORTH_OF_THE_GATE}")
            (guard,) = come_to_rest(server).values()
            self.assert_near(guard.position, NORTH_OF_THE_GATE)

    def test_fire_is_off_where_no_timer_can_be_added_and_the_doctor_says_so(self) -> None:
        filler = [{"classname": "target_position", "origin": "0 0 0"}] * 700
        path = self.folder / "server/baseoa/maps/full.bsp"
        write_map(path, "oa_dm5", map_entities("oa_dm5") + filler)
        server = self.start_server("full")
        self.assertIn("could not add a timer", server.npc("fire t4"))
        self.assertIn("Off: Firing the map's entities", server.npc("doctor"))
