"""The engine drops a client that is 64 commands behind. None of this may get it there."""

import re
import signal

from harness import WITH_CLIENTS, Client, GameTest, Server
from harness.stages import WEST, crowd

# An ordinary line, not the loopback's.
CVARS = {
    "troupe_rank_director": "npc",
    "sv_floodProtect": 0,
    "sv_lanForceRate": 0,
    "g_teamAutoJoin": 1,
}


def bodies_known_to(client: Client) -> int:
    return client.command("configstrings").count("n\\Extra number")


class Crowds(GameTest):
    server: Server
    client: Client

    def setUp(self) -> None:
        self.server = self.start_server(cvars=CVARS, speed=WITH_CLIENTS)
        self.server.write_scene("crowd", "\n".join(crowd(50)))
        self.client = self.start_client(self.server, cvars={"rate": 25000}, connect=False)

    def join(self) -> None:
        self.client.join()
        self.server.npc("grant 0 director")

    def assert_sees(self, count: int) -> None:
        self.server.wait_for_bodies(count)
        self.server.until(lambda: bodies_known_to(self.client) == count, f"it knew of {count}")
        self.client.catch_up()
        self.assertNotRegex(self.server.text(), "overflow|ClientDisconnect: 0$")
        self.assertNotRegex(self.client.text(), "ERROR|cycled out|Extra.* (connected|entered)")
        self.assertEqual(self.client.slot().rank, "director")

    def test_a_listing_of_ten_full_routes_arrives_whole(self) -> None:
        options = f'yaw 90 dwell 3s emote salute say "{"word " * 50}end" exit remove'
        lines = [f"route {r} {w} at {WEST} {options}" for r in range(1, 11) for w in range(1, 11)]
        self.server.write_scene("routes", "\n".join(lines))
        self.join()
        self.client.ask("npc scene load routes", "Loaded")
        since = self.client.mark()
        self.client.ask("npc route; npc slots", "NPCs with a body")
        self.assertEqual(len(re.findall("end' exit remove", self.client.text(since))), 100)
        self.assert_sees(0)

    def test_loading_wiping_and_kicking_fifty(self) -> None:
        self.join()
        self.client.ask("npc scene load crowd", "Loaded")
        self.assert_sees(50)
        self.client.ask("npc scene load crowd", "Loaded")
        self.assert_sees(50)
        self.server.command("kick allbots")
        self.assert_sees(50)
        self.client.ask("npc remove all", "Removed")
        self.assert_sees(0)

    def test_restarts_and_map_changes_with_fifty_on(self) -> None:
        self.server.npc("scene load crowd", "scene auto crowd")
        self.server.wait_for_bodies(50)
        self.join()
        self.server.command("map_restart 0")
        self.assert_sees(50)
        self.server.command("map_restart 0", "npc remove all")
        self.assert_sees(0)
        for commands, count in (
            (("map oa_dm1",), 50),
            (("g_gametype 3", "map_restart 0"), 50),
            (("map_restart 0",), 50),
            (("map oa_dm2",), 0),
        ):
            with self.subTest(commands):
                since = self.client.mark()
                if "Server Initialization" in self.server.command(*commands):
                    self.client.wait_until_in_game(since)
                self.assert_sees(count)

    def test_joining_while_fifty_are_spawned(self) -> None:
        self.client.connect()
        self.server.wait_for("ClientConnect: 0$")
        self.server.npc("scene load crowd", "grant 0 director")
        self.client.wait_until_in_game(0)
        self.assert_sees(50)

    def test_a_client_that_freezes_while_fifty_are_spawned_and_talk(self) -> None:
        self.join()
        self.server.command("set troupe_speech_range 0")
        self.client.signal(signal.SIGSTOP)
        self.server.npc("scene load crowd", *(f"say 1 Line {number}" for number in range(90)))
        self.server.run_for(4)
        self.client.signal(signal.SIGCONT)
        self.client.wait_for("Line 89")
        self.assert_sees(50)
