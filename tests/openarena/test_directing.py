"""Followers, wanderers, cues, undo and `check`, with real bodies on real maps."""

import itertools
import math
import re

from harness import GameTest, Point, Server, map_entities, write_map
from harness.film import BODY_WIDTH, FRAME, box_distance, film, set_route
from harness.stages import EAST, MIDDLE, NOWHERE, WEST, patrol

# The ends of the long corridor in the south of oa_dm1.
CORRIDOR = Point(80, 600, 24), Point(600, 600, 24)
GALLERY = Point(1090, 1100, 72)
# The way from here to the hall leads over a stairwell, which bodies jump.
WEST_WING = Point(-520, 1420, 24)
ROOF = Point(700, 1152, 344)
# A ledge with a drop of 144 along its north side.
LEDGE = Point(-150, 780, 24)


class DirectingTest(GameTest):
    """Fails if anyone stalls or dies."""

    server: Server

    def tearDown(self) -> None:
        self.assertEqual(self.server.events(event="stall"), [])
        self.assertNotIn("died", self.server.text())

    def stage(self, *lines: str, bodies: int = 0) -> Server:
        self.server = self.start_server()
        self.assertNotRegex(self.server.npc(*lines), "Unknown|stopped here")
        self.server.wait_for_bodies(bodies)
        return self.server


class Company(DirectingTest):
    def test_two_pass_in_a_corridor_again_and_again(self) -> None:
        server = self.stage(*(f"spawn at {end}" for end in CORRIDOR), bodies=2)
        set_route(server, 1, *CORRIDOR, mode="pingpong")
        frames = film(server, 12, "edit 1 route 1", "edit 2 route 1 start 2", every=0.1)
        pairs = [(frame[1].position, frame[2].position) for frame in frames]
        sides = [side for side, _ in itertools.groupby(one.x < other.x for one, other in pairs)]
        self.assertGreaterEqual(len(sides), 4, "They have passed three times")
        self.assertGreaterEqual(min(box_distance(*pair) for pair in pairs), BODY_WIDTH)

    def test_a_leader_takes_three_followers_round_a_lap(self) -> None:
        party = [f"spawn at {EAST.moved(y=40 * rank)} follow 1" for rank in (1, 2, 3)]
        server = self.stage(f"spawn at {EAST}", *party, bodies=4)
        set_route(server, 1, GALLERY, CORRIDOR[0], WEST_WING, WEST, EAST)
        frames = film(server, 45, "edit 1 route 1", every=0.5)
        self.assertEqual([event.get("waypoint") for event in server.events()], [1, 2, 3, 4, 5])
        for follower in (2, 3, 4):
            gaps = [math.dist(frame[1].position, frame[follower].position) for frame in frames]
            self.assertLess(max(gaps), 600)
            self.assertLess(sorted(gaps)[len(gaps) // 2], 150)
            self.assertLess(gaps[-1], 110)
        for one, other in itertools.combinations(frames[-1].values(), 2):
            self.assertGreater(math.dist(one.position, other.position), 8)

    def test_a_follower_keeps_an_even_pace_whatever_its_own_speed(self) -> None:
        start = CORRIDOR[0].moved(x=64)
        server = self.stage(f"spawn at {start}", f"spawn at {CORRIDOR[0]}", bodies=2)
        set_route(server, 1, CORRIDOR[1], start)
        for leading, own in ((150, "walk"), (150, "run"), (60, "walk")):
            with self.subTest(leading=leading, own=own):
                frames = film(
                    server,
                    2.8,
                    f"edit 2 at {CORRIDOR[0]} yaw 0 speed {own} follow 1",
                    f"edit 1 at {start} yaw 0 speed {leading} route 1",
                )
                way = [frame[2].position.x for frame in frames[-20:]]
                speeds = [(after - before) / FRAME for before, after in itertools.pairwise(way)]
                # Positions are listed in whole units, which alone is 20 units a second.
                self.assertLessEqual(max(abs(speed - leading) for speed in speeds), 40, speeds)

    def test_a_wanderer_keeps_to_its_ledge_after_a_map_restart(self) -> None:
        server = self.stage(f"spawn at {LEDGE} wander 200", bodies=1)
        server.command("map_restart 0")
        server.wait_for_bodies(1)
        places = [frame[1].position for frame in film(server, 120, every=1)]
        self.assertLess(max(math.dist(place, LEDGE) for place in places), 216)
        self.assertGreater(min(place.z for place in places), 0)
        self.assertGreater(len(set(places)), 8)


class Posts(DirectingTest):
    def test_a_guard_that_a_door_pushes_away_walks_back(self) -> None:
        # Every 20 seconds, a copy of the map's secret door slides through the middle of the hall.
        door = {"classname": "func_door", "model": "*8", "origin": "152 476 -6", "lip": "-60"}
        timer = {"classname": "func_timer", "spawnflags": "1", "wait": "20", "random": "0"}
        entities = map_entities("oa_dm1") + [door | {"targetname": "a"}, timer | {"target": "a"}]
        write_map(self.folder / "server/baseoa/maps/ram.bsp", "oa_dm1", entities)
        server = self.server = self.start_server("ram")
        server.npc(f"spawn at {MIDDLE} yaw 90 pose sit")
        server.wait_for_bodies(1)
        bodies = [frame[1] for frame in film(server, 45, every=0.25)]
        pushed = itertools.dropwhile(lambda body: math.dist(body.position, MIDDLE) < 48, bodies)
        back = [body for body in pushed if math.dist(body.position, MIDDLE) < 17]
        self.assertIn(90, [round(body.yaw) for body in back])

    def test_waypoints_in_mid_air_are_reached_on_the_floor_beneath(self) -> None:
        server = self.stage(f"spawn at {WEST}", bodies=1)
        set_route(server, 1, EAST.moved(z=56), MIDDLE.moved(z=150))
        server.npc("edit 1 route 1")
        events = server.wait_for_events(2)
        self.assertEqual([event.get("waypoint") for event in events], [1, 2])
        self.assert_near(server.bodies()[1].position, MIDDLE, within=17)


class Cues(DirectingTest):
    def test_an_entrance_releases_a_waiter_and_plays_again_after_a_map_restart(self) -> None:
        server = self.stage(
            f"route 1 1 at {WEST} await news",
            f"route 1 2 at {MIDDLE}",
            "route 1 once",
            f"route 2 1 at {GALLERY}",
            f"route 2 2 at {EAST} signal news dwell 1s remove",
            f"spawn at {WEST} route 1",
            f"spawn at {GALLERY} speed run route 2 enter alarm",
            bodies=1,
        )
        for _ in range(2):
            server.run_for(5)
            self.assert_near(server.wait_for_bodies(1)[1].position, WEST)
            since = server.mark()
            self.assertIn("released NPC 2", server.npc("signal alarm"))
            events = server.wait_for_events(3, since)
            visits = [(event["npc"], event["waypoint"]) for event in events]
            self.assertEqual(visits, [(2, 1), (2, 2), (1, 2)])
            server.wait_for_bodies(1)
            # Nor may a cue from before the restart count after it.
            server.command("npc signal news", "map_restart 0")

    def test_a_pause_holds_until_a_map_restart(self) -> None:
        server = self.stage(*patrol(), f"spawn at {WEST} route 1", bodies=1)
        frames = film(server, 3, "pause all", every=0.5)
        self.assertEqual(len({frame[1].position for frame in frames}), 1)
        since = server.mark()
        server.command("map_restart 0")
        server.wait_for_event(since, waypoint=3)


class Undo(DirectingTest):
    def test_it_brings_back_a_body_and_its_route_across_a_map_restart(self) -> None:
        server = self.stage(*patrol(), f"spawn key ann at {WEST} route 1", bodies=1)
        server.npc("route 1 clear", "remove ann")
        server.wait_for_bodies(0)
        server.command("map_restart 0")
        since = server.mark()
        self.assertRegex(server.npc("undo", "undo"), r"(?s)Undid /npc remove.*Undid /npc route")
        server.wait_for_event(since, npc=1, waypoint=3)
        server.npc("redo", "redo")
        server.wait_for_bodies(0)
        server.change_map("oa_dm1")
        self.assertIn("nothing to undo", server.npc("undo"))


class Check(GameTest):
    def check(self, server: Server, *waypoints: Point) -> str:
        server.npc("route 1 clear")
        set_route(server, 1, *waypoints)
        # The game reads the map's navigation in its first frames.
        server.run_for(0.5)
        return server.npc("route 1 check")

    def test_it_finds_each_fault(self) -> None:
        server = self.start_server()
        for fault, findings in {
            EAST.moved(z=100): ["2 is in mid-air, 100 units", "the floor beneath"],
            EAST.moved(z=-900): ["Waypoint 2 ", "no path from waypoint 1 to"],
            Point(530, 1152, 24): ["2 is in a wall"],
            NOWHERE: ["2 has no safe floor", "no path from waypoint 1 to"],
        }.items():
            with self.subTest(fault):
                report = self.check(server, WEST, fault)
                for finding in findings:
                    self.assertIn(finding, report)
                self.assertNotIn("Waypoint 1 ", report)

    def test_it_finds_a_floor_to_which_no_path_leads(self) -> None:
        report = self.check(self.start_server(), WEST, ROOF)
        self.assertIn("no path from waypoint 1 to waypoint 2", report)
        self.assertNotIn("Waypoint", report)

    def test_it_measures_a_lap_as_it_is_then_walked(self) -> None:
        server = self.start_server()
        report = self.check(server, WEST, GALLERY, CORRIDOR[0], LEDGE.moved(z=-24))
        self.assertIn("Nothing wrong", report)
        self.assertNotIn("cannot tell", report)
        (seconds,) = re.findall(r"takes about ([\d.]+) s", report)
        server.npc(f"spawn at {WEST} route 1")
        first, *_, last = server.wait_for_events(4, event="arrive")
        self.assertAlmostEqual((last["t"] - first["t"]) / 1000 / float(seconds), 1, delta=0.15)

    def test_without_navigation_it_vouches_only_for_straight_legs(self) -> None:
        server = self.start_server_without_navigation()
        self.assertNotIn("cannot tell", self.check(server, WEST, EAST))
        self.assertIn("cannot tell", self.check(server, WEST, WEST_WING))
