"""The example scenes that use cues, followers and players."""

import math

from harness import WITH_CLIENTS, Client, GameTest, Point, Server
from harness.film import film
from harness.live import bearing, turn_from
from harness.stages import example

POST = Point(600, 1380, 24)
REST = Point(1090, 1000, 72)
PORTER = Point(700, 1250, 24)


class Scenes(GameTest):
    def load(self, server: Server, text: str) -> None:
        server.write_scene("example", text)
        server.run_for(0.5)
        report = server.npc("scene load example", "route 1 check", "route 2 check")
        self.assertEqual(report.count("Nothing wrong was found"), 2, report)
        self.assertNotIn("cannot tell", report)
        self.addCleanup(lambda: self.assertNotRegex(server.text(), '"stall"|died'))

    def assert_porter_greets(self, server: Server, client: Client) -> None:
        server.until(lambda: 5 in server.bodies(), "the porter was on")
        towards = bearing(PORTER, client.go_to(PORTER.moved(y=-60)))

        def greets() -> bool:
            if turn_from(server.bodies()[5].yaw, towards) < 15:
                return True
            # On a busy machine, the greeting may be over before it is seen.
            server.npc("edit porter greet none", "edit porter greet 96")
            return False

        server.until(greets, "the porter faced the player", every=1)

    def test_the_guard_changes_by_the_clock_and_by_hand(self) -> None:
        server = self.start_server(speed=200)
        self.load(server, example("oa_dm1_guard"))
        changes = server.wait_for_events(3, route=1, waypoint=4)
        self.assertEqual([event["npc"] for event in changes], [2, 1, 2])
        self.assertGreater(changes[2]["t"] - changes[1]["t"], 90_000)
        # Nobody leaves the door before the relief has come.
        handovers = [event for event in server.events(route=1) if event["waypoint"] in (3, 5)]
        visits = [(event["npc"], event["waypoint"]) for event in handovers[:4]]
        self.assertEqual(visits, [(2, 5), (1, 3), (1, 5), (2, 3)])

        server.command("npc restart all", "npc pause sergeant")
        for on_duty, resting in ((2, 1), (1, 2), (2, 1)):
            (bodies,) = film(server, 30, "signal bell", every=30)
            self.assert_near(bodies[on_duty].position, POST)
            self.assert_near(bodies[resting].position, REST)

    def test_the_tour_goes_round_with_its_visitors_and_its_ghost(self) -> None:
        server = self.start_server(speed=200)
        self.load(server, example("oa_dm1_tour").replace(" await player", ""))
        stops = [event["waypoint"] for event in server.wait_for_events(19, route=1)]
        self.assertEqual(stops, [*range(1, 10), *range(1, 10), 1])
        self.assertGreaterEqual(len(server.events(route=2, waypoint=2)), 2)

        def are_with_her() -> bool:
            bodies = server.bodies()
            return all(math.dist(bodies[npc].position, bodies[1].position) < 200 for npc in (2, 3))

        # At a sharp corner the two now and then queue behind each other for some seconds.
        server.npc("pause guide")
        server.until(are_with_her, "the visitors had caught up", every=1)
        self.assertEqual(server.events(event="stall"), [])

    def test_both_play_on_one_stage(self) -> None:
        server = self.start_server(speed=200)
        self.load(server, example("oa_dm1_guard"))
        server.write_scene("tour", example("oa_dm1_tour"))
        self.assertIn("Merged", server.npc("scene merge tour", "signal bell"))
        server.wait_for_event(npc=1, route=1, waypoint=4)
        server.wait_for_bodies(7)

    def test_the_guide_waits_for_a_player_and_the_porter_greets_one(self) -> None:
        server = self.start_server(cvars={"sv_floodProtect": 0}, speed=WITH_CLIENTS, cheats=True)
        client = self.start_client(server)
        client.go_to(Point(-520, 1420, 24))
        self.load(server, example("oa_dm1_tour"))
        server.wait_for_event(route=1, waypoint=1)

        # Where it would have wandered to is chance, so it is made to stand.
        server.npc(f"edit porter wander none at {PORTER} yaw 90")
        self.assert_porter_greets(server, client)
        self.assertEqual(server.events(route=1, waypoint=2), [])

        client.go_to(Point(680, 960, 24), yaw=270)
        client.wait_for("Guide: Welcome to the keep")
        server.wait_for_event(route=1, waypoint=3)
        server.run_for(1)
        self.assertEqual(server.events(route=1, waypoint=4), [])
        client.go_to(Point(240, 1080, 24))
        client.wait_for("Ghost: Who disturbs my rest", client.wait_for("Guide: The shrine"))

        server.command("map_restart 0")
        client.catch_up()
        self.assert_porter_greets(server, client)
