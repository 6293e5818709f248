"""Sharing the server's slots. Stock bots stand in for the players who join."""

from harness import GameTest, Server
from harness.stages import WEST, crowd, patrol


def bots(server: Server) -> list[int]:
    return [slot for slot, name in server.occupants().items() if not name.startswith("Extra")]


class Sharing(GameTest):
    def test_four_slots_stay_free(self) -> None:
        server = self.start_server(cvars={"sv_maxclients": 10})
        server.npc(*crowd(6))
        server.wait_for_bodies(6)
        self.assertNotIn("Spawned", server.npc(f"spawn at {WEST}"))
        self.assertEqual(len(server.occupants()), 6)

    def test_a_scene_with_too_many_npcs_changes_nothing(self) -> None:
        server = self.start_server(cvars={"sv_maxclients": 10})
        server.write_scene("big", "\n".join(crowd(7)))
        self.assertNotIn("Loaded", server.npc(f"spawn name Guard at {WEST}", "scene load big"))
        server.wait_for_bodies(1)
        self.assertEqual(list(server.occupants().values()), ["Guard"])

    def test_bodies_give_way_until_the_server_is_full_and_then_come_back(self) -> None:
        server = self.start_server(cvars={"sv_maxclients": 10})
        server.npc(*crowd(6))
        server.wait_for_bodies(6)
        for joined in range(1, 11):
            server.command("addbot sarge 1")
            self.assertEqual(len(bots(server)), joined)
            server.wait_for_bodies(max(6 - joined, 0))
        server.until(lambda: server.npc("list").count("waiting for a body") == 6, "all waited")
        server.wait_for("Some NPCs wait for a body")

        server.command(*(f"clientkick {slot}" for slot in bots(server)))
        since = server.mark()
        server.wait_for_bodies(6)
        server.wait_for_event(since, event="arrive", npc=1)

    def test_the_reserve_can_be_changed_at_any_time(self) -> None:
        server = self.start_server(cvars={"sv_maxclients": 16, "troupe_reserved_slots": 0})
        server.npc(*crowd(16))
        server.wait_for_bodies(16)
        server.command("set troupe_reserved_slots 11")
        server.wait_for_bodies(5)
        server.run_for(10)
        self.assertEqual(len(server.occupants()), 5)
        server.command("set troupe_reserved_slots 0")
        server.wait_for_bodies(16)

    def test_private_slots_are_neither_taken_nor_counted_as_the_reserve(self) -> None:
        server = self.start_server(cvars={"sv_maxclients": 10, "sv_privateClients": 3})
        server.npc(*crowd(4))
        server.wait_for_bodies(3)
        server.run_for(5)
        self.assertEqual(sorted(server.occupants()), [7, 8, 9])

    def test_all_64_slots_can_hold_bodies(self) -> None:
        server = self.start_server(cvars={"troupe_reserved_slots": 0})
        server.npc(*crowd(64))
        server.wait_for_bodies(64)
        server.run_for(5)
        self.assertEqual(len(server.occupants()), 64)
        self.assertNotIn("ClientDisconnect", server.text())

    def test_a_server_without_room_says_so(self) -> None:
        self.start_server(cvars={"sv_maxclients": 4}).wait_for("NPCs can have no bodies here")


class Kicks(GameTest):
    def test_a_kicked_body_comes_back_and_walks_on(self) -> None:
        server = self.start_server()
        server.npc(*patrol(), f"spawn name Guard at {WEST} route 1")
        for kick in ("clientkick 63", "kick Guard", "kick allbots", "kick all"):
            with self.subTest(kick):
                server.wait_for_bodies(1)
                since = server.mark()
                self.assertIn("was kicked", server.command(kick))
                server.wait_for_event(server.wait_for("ClientBegin", since), event="arrive")
                self.assertEqual(server.occupants(), {63: "Guard"})

    def test_a_bot_that_takes_a_kicked_bodys_slot_is_left_alone(self) -> None:
        server = self.start_server(cvars={"sv_maxclients": 2, "troupe_reserved_slots": 0})
        server.npc(*crowd(2))
        server.wait_for_bodies(2)
        server.command("clientkick 0", "addbot sarge 1")
        server.run_for(10)
        self.assertEqual(bots(server), [0])
        self.assertEqual(len(server.bodies()), 1)

    def test_bot_minplayers_counts_bodies_and_kicks_none(self) -> None:
        server = self.start_server()
        server.npc(*crowd(3))
        server.wait_for_bodies(3)
        server.command("bot_minplayers 2")
        server.run_for(35)
        self.assertNotIn("ClientDisconnect", server.text())
        self.assertEqual(bots(server), [])

    def test_a_password_and_an_idle_limit_do_not_keep_bodies_out(self) -> None:
        server = self.start_server(cvars={"g_password": "friends", "g_inactivity": 11})
        server.npc(f"spawn at {WEST}")
        server.wait_for_bodies(1)
        server.run_for(30)
        self.assertNotIn("ClientDisconnect", server.text())

    def test_the_reserve_is_kept_within_the_games_own_limit_on_players(self) -> None:
        server = self.start_server(cvars={"g_maxGameClients": 4, "troupe_reserved_slots": 2})
        server.npc(*crowd(2))
        self.assertNotIn("Spawned", server.npc(f"spawn at {WEST}"))
        server.wait_for_bodies(2)
        for joined in (1, 2):
            server.command("addbot sarge 1")
            server.wait_for_bodies(2 - joined)
        self.assertNotIn("\\t\\3", server.text(), "Nobody is made a spectator")
