"""From where a player can talk to an NPC, and what the NPC does meanwhile."""

from academy.encounter import PlayerTest
from harness import Point
from harness.live import bearing, turn_from


class Talk(PlayerTest):
    def test_it_takes_sight(self) -> None:
        cases = {
            "a wall": (Point(-50, 0, 24), Point(40, 0, 24), False),
            "a counter": (Point(150, 0, 24), Point(240, 0, 24), True),
            "a post": (Point(350, 0, 24), Point(440, 0, 24), True),
            "a window": (Point(550, 0, 24), Point(640, 0, 24), True),
            "a loft": (Point(780, 0, 24), Point(820, 0, 112), False),
        }
        server = self.start("house")
        server.join()
        server.cast("at 0 500 24 name Guard")
        server.npc("interact 1 default say Halt")
        for name, (player, npc, answers) in cases.items():
            with self.subTest(name):
                server.npc(f"edit 1 at {npc}")
                server.type(f"setviewpos {player} 0")
                self.assert_near(server.players()[0].position, npc, within=120)
                self.assertEqual("Halt" in server.type("talk"), answers)

    def test_a_walker_stops_and_faces_the_player_until_the_talk_is_over(self) -> None:
        server = self.meet()
        server.route("70 -450 24", "70 -350 24", mode="loop")
        server.npc("edit 1 route 1", "menu 1 add News say None")
        server.wait_for_event(waypoint=2)
        self.assertIn("News", server.type("talk"))
        stood, since = server.bodies()[1], server.mark()
        server.run_for(10)
        self.assert_near(server.bodies()[1].position, stood.position, within=2)
        player = server.players()[0].position
        self.assertLessEqual(turn_from(stood.yaw, bearing(stood.position, player)), 5)
        server.wait_for_events(2, since, event="arrive")
