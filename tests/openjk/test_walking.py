"""Routes, routines, paths and speeds."""

import math

from academy.server import Academy, AcademyTest
from harness import Point

LINE = [Point(x, 0, 24) for x in (-200, 0, 200)]


class Walking(AcademyTest):
    def visits(self, mode: str, count: int) -> tuple[Academy, list[int]]:
        server = self.start()
        server.route(*LINE, mode=mode)
        server.cast(f"at {LINE[0]} route 1")
        return server, [each["waypoint"] for each in server.wait_for_events(count, event="arrive")]

    def test_loop(self) -> None:
        self.assertEqual(self.visits("loop", 6)[1], [1, 2, 3, 1, 2, 3])

    def test_pingpong(self) -> None:
        self.assertEqual(self.visits("pingpong", 6)[1], [1, 2, 3, 2, 1, 2])

    def test_once(self) -> None:
        server, _ = self.visits("once", 3)
        server.run_for(10)
        self.assertEqual([each["waypoint"] for each in server.events()], [1, 2, 3])
        self.assert_near(server.bodies()[1].position, LINE[2])

    def test_yaw_dwell_and_remove(self) -> None:
        server = self.start()
        server.route(f"{LINE[0]} dwell 3000", f"{LINE[1]} yaw 90")
        server.cast(f"at {LINE[0]} route 1")
        first, second = server.wait_for_events(2, event="arrive")
        self.assertAlmostEqual(second["t"] - first["t"], 3000 + 200 / 0.150, delta=400)
        server.run_for(2)
        self.assertAlmostEqual(server.bodies()[1].yaw, 90, delta=2)
        server.npc(f"route 1 3 at {LINE[2]} remove")
        server.wait_for_event(waypoint=3)
        server.wait_for_bodies(0)
        self.assertIn("offstage", server.npc("list"))

    def test_speeds_mean_what_they_say(self) -> None:
        server = self.start()
        server.cast("at -900 0 24")
        for word, wanted in ("walk", 150), ("run", 300), ("60", 60), ("220", 220):
            with self.subTest(word):
                server.npc("edit 1 route none at -900 0 24")
                server.route("-900 0 24", f"900 0 24 speed {word}")
                since = server.watch(1)
                server.npc("edit 1 route 1")
                server.wait_for_event(since, waypoint=2)
                frames = server.film(since)
                start = max(index for index, each in enumerate(frames) if each.position.x < -600)
                first, *_, last = (each for each in frames[start:] if each.position.x < 600)
                speed = math.dist(first.position, last.position) * 1000 / (last.time - first.time)
                print(f"speed {word}: {speed:.1f} units a second")
                self.assertAlmostEqual(speed, wanted, delta=wanted * 0.02)

    def assert_walks(self, start: Point, end: Point) -> None:
        server = self.start()
        server.route(start, end)
        server.cast(f"at {start} route 1")
        self.assert_arrives(server, end)

    def test_up_stairs(self) -> None:
        self.assert_walks(Point(800, 600, 24), Point(800, 900, 120))

    def test_down_from_a_landing(self) -> None:
        self.assert_walks(Point(800, 900, 120), Point(800, 600, 24))

    def test_through_a_door(self) -> None:
        self.assert_walks(Point(-400, 600, 24), Point(-900, 860, 24))

    def test_through_a_teleporter(self) -> None:
        self.assert_walks(Point(-300, -800, 24), Point(-850, -800, 24))

    def test_it_stalls_and_a_new_waypoint_wakes_it(self) -> None:
        server = self.start()
        server.route(LINE[0], "0 3000 24")
        server.cast(f"at {LINE[0]} route 1")
        self.assertEqual(server.wait_for_events(2)[1].get("reason"), "no path")
        self.assert_near(server.bodies()[1].position, LINE[0])
        server.npc(f"route 1 2 at {LINE[2]}")
        server.wait_for_event(event="arrive", waypoint=2)
        self.assert_near(server.bodies()[1].position, LINE[2], 32)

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


class Meshes(AcademyTest):
    def test_a_damaged_cache_is_built_anew(self) -> None:
        server = self.start()
        server.kill()
        (cache,) = (server.data_folder / "meshes").iterdir()
        whole = cache.read_bytes()
        cache.write_bytes(whole[:-100] + b"\x55" * 100)
        server = self.start()
        self.assertNotEqual(cache.read_bytes()[-100:], b"\x55" * 100)
        server.route("-100 450 24", "100 450 24")
        server.cast("at -100 450 24 route 1")
        self.assertEqual(server.wait_for_events(2)[1]["event"], "arrive")

    def test_frames_run_while_the_mesh_is_built(self) -> None:
        server = self.start()
        before = server.census()
        since = server.mark()
        server.change_map("plain")
        server.wait_for("Building this map's mesh", since)
        server.run_for(0.1)
        during = server.census()
        self.assertNotIn("mesh is ready", server.text(since))
        self.assertGreater(during.frames, before.frames)
