"""Bodies move like actors."""

import math

from harness import GameTest, Point, Server
from harness.film import BODY_WIDTH, FRAME, box_distance, film, set_route
from harness.live import turn_from

# Spawn points of oa_dm1, on the floor.
CELLAR = Point(280, 1416, -120)
GALLERY = Point(1128, 1424, 72)
LANDING = Point(104, 1392, 24)
CORNER = Point(-432, 1596, 24)
# A straight, level stretch there.
NORTH = Point(-560, 976, 24)
SOUTH = Point(-560, 768, 24)
# A floor to which no path leads.
ROOF = Point(700, 1152, 344)
MIDDLE = Point(-560, 872, 24)


class MovementTest(GameTest):
    def cast(self, server: Server, *marks: object) -> None:
        server.npc(*(f"spawn at {mark}" for mark in marks))
        server.wait_for_bodies(len(marks))
        server.run_for(0.5)

    def assert_arrives(self, server: Server, count: int, since: int = 0) -> None:
        """That many events follow, and none is a stall."""
        events = server.wait_for_events(count, since)
        self.assertEqual([event for event in events if event["event"] != "arrive"], [])

    def assert_walks(self, server: Server, start: Point, end: Point) -> None:
        self.cast(server, start)
        set_route(server, 1, start, end)
        server.npc("edit 1 route 1")
        self.assert_arrives(server, 2)
        server.run_for(1)
        self.assert_near(server.bodies()[1].position, end)


class Paths(MovementTest):
    def test_it_finds_its_way_between_rooms_and_floors(self) -> None:
        server = self.start_server()
        self.cast(server, CELLAR, CELLAR)
        set_route(server, 1, CELLAR, GALLERY, LANDING, CORNER, SOUTH, mode="loop")
        server.npc("edit 1 route 1", "edit 2 speed run route 1")
        server.wait_for_events(6, npc=1)
        self.assertEqual(server.events(event="stall"), [])

    def test_it_takes_a_lift(self) -> None:
        server = self.start_server("kaos2")
        self.assert_walks(server, Point(-352, -648, -392), Point(-672, -512, 24))

    def test_it_gets_off_a_jump_pad_that_it_has_fallen_onto(self) -> None:
        server = self.start_server("oa_dm7")
        set_route(server, 1, Point(448, -672, 160), Point(24, -24, 352))
        server.npc("spawn at -102 -670 -300 route 1")
        self.assert_arrives(server, 1)

    def test_a_goal_may_be_off_the_floor(self) -> None:
        server = self.start_server()
        self.cast(server, NORTH)
        set_route(server, 1, SOUTH.moved(z=40), CORNER.moved(z=-24))
        server.npc("edit 1 route 1")
        self.assert_arrives(server, 2)

    def test_it_walks_straight_without_any_navigation(self) -> None:
        server = self.start_server_without_navigation()
        self.assert_walks(server, NORTH, SOUTH)

    def test_a_goal_out_of_reach_stalls_it_at_once(self) -> None:
        server = self.start_server()
        self.cast(server, NORTH)
        goals = {"on a roof": ROOF, "in rock": SOUTH.moved(z=-900)}
        for where, goal in goals.items():
            with self.subTest(where):
                set_route(server, 1, NORTH, goal)
                since = server.mark()
                server.npc("edit 1 route 1")
                start, stall = server.wait_for_events(2, since)
                self.assertEqual((stall["event"], stall["reason"]), ("stall", "no path"))
                self.assertLess(stall["t"] - start["t"], 1000)
                self.assert_near(server.bodies()[1].position, NORTH)
                server.npc("edit 1 route none")


class Manner(MovementTest):
    def test_it_turns_smoothly_and_stops_on_the_mark(self) -> None:
        server = self.start_server()
        self.cast(server, f"{NORTH} yaw 90")
        set_route(server, 1, NORTH, f"{SOUTH} yaw 45")
        shots = [frame[1] for frame in film(server, 4, "edit 1 route 1")]
        turns = [turn_from(before.yaw, after.yaw) for before, after in zip(shots, shots[1:])]
        self.assertLess(max(turns), 25)
        self.assertLess(turn_from(shots[20].yaw, 270), 2, "It looks where it goes")
        self.assertEqual(len({(shot.position, shot.yaw) for shot in shots[-20:]}), 1)
        self.assert_near(shots[-1].position, SOUTH, within=2)
        self.assertLess(turn_from(shots[-1].yaw, 45), 1)

    def test_it_keeps_the_speed_that_it_is_given(self) -> None:
        server = self.start_server()
        self.cast(server, f"{NORTH} yaw 270")
        set_route(server, 1, SOUTH, NORTH)
        for word, speed in {"walk": 150, "run": 300, "20": 20, "55": 55, "400": 400}.items():
            with self.subTest(word):
                server.npc(f"edit 1 route none at {NORTH} yaw 270 speed {word}")
                server.run_for(0.5)
                frames = film(server, 0.4, "edit 1 route 1")
                walked = math.dist(frames[2][1].position, frames[7][1].position)
                self.assertAlmostEqual(walked / (5 * FRAME), speed, delta=2 + speed / 50)


class Company(MovementTest):
    def test_two_who_meet_head_on_step_round_each_other(self) -> None:
        server = self.start_server()
        self.cast(server, NORTH, SOUTH)
        set_route(server, 1, NORTH, SOUTH)
        set_route(server, 2, SOUTH, NORTH)
        frames = film(server, 4, "edit 1 route 1", "edit 2 route 2")
        nearest = min(box_distance(frame[1].position, frame[2].position) for frame in frames)
        self.assertGreaterEqual(nearest, BODY_WIDTH)
        self.assert_near(frames[-1][1].position, SOUTH)
        self.assert_near(frames[-1][2].position, NORTH)

    def test_it_goes_round_one_who_stands_in_its_way(self) -> None:
        server = self.start_server()
        self.cast(server, NORTH, MIDDLE)
        set_route(server, 1, NORTH, SOUTH)
        frames = film(server, 4, "edit 1 route 1")
        nearest = min(box_distance(frame[1].position, MIDDLE) for frame in frames)
        self.assertGreaterEqual(nearest, BODY_WIDTH)
        self.assert_near(frames[-1][1].position, SOUTH)
        self.assert_near(frames[-1][2].position, MIDDLE, within=1)

    def test_all_reach_a_waypoint_on_which_one_dwells(self) -> None:
        server = self.start_server()
        self.cast(server, *[NORTH] * 5, LANDING)
        set_route(server, 1, f"{SOUTH} dwell 10m", NORTH)
        server.npc(*(f"edit {npc} route 1" for npc in range(1, 7)))
        self.assert_arrives(server, 6)

    def test_two_crowds_pass_in_doorways_and_on_stairs(self) -> None:
        server = self.start_server()
        self.cast(server, *[CELLAR] * 8, *[SOUTH] * 8)
        set_route(server, 1, GALLERY, CORNER, SOUTH)
        set_route(server, 2, CORNER, GALLERY, CELLAR)
        server.npc(*(f"edit {npc} route {1 + (npc > 8)}" for npc in range(1, 17)))
        self.assert_arrives(server, 16 * 3)

    def test_it_waits_for_a_player_who_stands_on_its_waypoint(self) -> None:
        server = self.start_server(cvars={"sv_floodProtect": 0}, speed=1, cheats=True)
        player = self.start_client(server)
        # The command throws the player some way forwards.
        player.command(f"setviewpos {NORTH} 270")
        server.until(lambda: math.dist(player.slot().position, NORTH) < 200, "the player was there")
        server.run_for(1.5)
        taken = player.slot().position
        self.cast(server, NORTH)
        set_route(server, 1, taken, NORTH)
        server.npc("edit 1 route 1")
        server.run_for(10)
        self.assertEqual(server.events(), [])
        self.assertTrue(BODY_WIDTH <= box_distance(server.bodies()[1].position, taken) < 48)
        player.send("team spectator")
        self.assert_arrives(server, 2)
