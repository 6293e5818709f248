"""How an NPC behaves towards a player in the same room, and towards one behind a wall."""

from harness import WITH_CLIENTS, Client, GameTest, Point, Server
from harness.film import film, set_route
from harness.live import bearing, turn_from
from harness.maps import write_glass_map
from harness.stages import EAST, MIDDLE

# The hall's west wall is between these two, which are near enough to talk.
INSIDE = Point(568, 1152, 24)
OUTSIDE = Point(450, 1152, 24)


class WithAPlayer(GameTest):
    def start(self) -> tuple[Server, Client]:
        cvars = {"troupe_rank_director": "npc", "sv_floodProtect": 0, "sv_pure": 0}
        server = self.start_server(cvars=cvars, speed=WITH_CLIENTS, cheats=True)
        client = self.start_client(server)
        server.npc("grant 0 director")
        client.catch_up()
        return server, client

    def test_a_wall_keeps_out_talk_await_and_this(self) -> None:
        server, client = self.start()
        self.assert_near(client.go_to(OUTSIDE), INSIDE, within=120)
        set_route(server, 1, f"{INSIDE} await player", f"{INSIDE} dwell 1h")
        server.npc(f"spawn name Guard at {INSIDE} route 1", "interact 1 default say Halt")
        server.wait_for_event(waypoint=1)
        client.ask("talk", "Nobody near you")
        client.ask("npc remove this", "There is no NPC")
        server.run_for(1)
        self.assertEqual(list(server.bodies()), [1])
        self.assertEqual(server.events(waypoint=2), [])

        client.go_to(MIDDLE, yaw=180)
        server.wait_for_event(waypoint=2)
        client.ask("talk", "Guard: Halt")
        client.ask("npc remove this", "Removed")

    def test_talk_passes_through_glass(self) -> None:
        write_glass_map(self.folder / "server/baseoa/maps/oa_dm1.bsp", "oa_dm1")
        server, client = self.start()
        client.go_to(OUTSIDE)
        server.npc(f"spawn name Guard at {INSIDE}", "interact 1 default say Halt")
        server.wait_for_bodies(1)
        client.ask("talk", "Guard: Halt")

    def test_a_walker_stops_and_faces_whoever_opens_its_menu(self) -> None:
        server, client = self.start()
        player = client.go_to(MIDDLE.moved(y=100), yaw=270)
        set_route(server, 1, f"{MIDDLE.moved(x=-50)} speed 40", MIDDLE.moved(x=50), mode="loop")
        server.npc(f"spawn name Guard at {MIDDLE} route 1", "menu 1 add News say None")
        server.wait_for_event(waypoint=1)
        client.ask("talk", "1: .*News")
        frames = [frame[1] for frame in film(server, 6, every=1)]
        for body in frames:
            self.assert_near(body.position, frames[0].position, within=2)
        self.assertLess(turn_from(frames[-1].yaw, bearing(frames[-1].position, player)), 5)

        since = server.mark()
        client.go_to(EAST.moved(y=250))
        server.wait_for_events(2, since, event="arrive")
