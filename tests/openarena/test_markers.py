"""Markers, as the real client receives them."""

import re

from harness import WITH_CLIENTS, Client, GameTest, Point, Server, map_entities, write_map
from harness.stages import EAST, MIDDLE, WEST, patrol

CVARS = {"troupe_rank_director": "npc", "sv_floodProtect": 0, "troupe_max_waypoints": 100}
# The game's own entities have lower numbers, or a type.
FLAG = re.compile(
    r"baseline: (?:9\d\d|10\d\d)\n.*#\d+ +pos.trBase\[0\]:(\S+) pos.trBase\[1\]:(\S+) "
    r"pos.trBase\[2\]:(\S+) modelindex:\d+  \("
)
HIGHEST_ENTITY = 1021
KEPT_FOR_SOUNDS = 8


def flags_sent_to(client: Client) -> list[Point]:
    """From a whole snapshot, which a client asks for when it starts to record."""
    client.catch_up()
    since = client.mark()
    client.ask("cl_shownet 3; record flags", "delta:-1")
    client.command("stoprecord", "cl_shownet 0")
    # The server sends it again until it hears that it has arrived.
    found = FLAG.findall("\n".join(client.lines[since:]))
    return sorted({Point(*map(float, flag)) for flag in found})


class Markers(GameTest):
    def start(self) -> tuple[Server, Client]:
        server = self.start_server(cvars=CVARS, speed=WITH_CLIENTS, cheats=True)
        client = self.start_client(server)
        server.npc("grant 0 director", *patrol())
        return server, client

    def assert_sees(self, client: Client, flags: list[Point]) -> None:
        # They wait for a client that is behind.
        client.server.until(lambda: flags_sent_to(client) == flags, f"{client.name} saw {flags}")

    def test_they_are_one_admins_own_and_last_as_long_as_the_admin_and_the_map(self) -> None:
        server, alice = self.start()
        bob = self.start_client(server, "Bob")
        server.npc("grant 1 director")
        alice.ask("npc route 1 markers on", "You now see")
        self.assert_sees(alice, [WEST, MIDDLE, EAST])
        server.until(lambda: "flags/n_flag" in alice.command("modellist"), "she had the model")
        self.assert_sees(bob, [])
        # One who comes later loads the models with the map.
        bob.join()
        self.assertIn("flags/n_flag", bob.command("modellist"))
        server.command("kick Bob")
        bob.kill()

        # Neither a body nor the admin is stopped by one, or takes it.
        server.npc(f"spawn at {WEST} route 1")
        server.wait_for_event(waypoint=3)
        server.npc("remove 1", "route 1 delete 2")
        self.assert_near(alice.go_to(WEST), WEST, within=64)
        server.command("map_restart 0")
        self.assert_sees(alice, [WEST, EAST])

        server.npc("revoke 0")
        self.assert_sees(alice, [])
        server.npc("grant 0 director")
        alice.ask("npc route 1 markers off", "You no longer see")
        self.assert_sees(alice, [])

        alice.ask("npc route 1 markers on", "You now see")
        alice.command("disconnect")
        server.until(lambda: not server.players(), "she had left")
        alice.join()
        server.npc("grant 0 director")
        self.assert_sees(alice, [])

        alice.ask("npc route 1 markers on", "You now see")
        since = alice.mark()
        server.change_map("oa_dm1")
        alice.wait_until_in_game(since)
        server.npc(*patrol())
        self.assert_sees(alice, [])

    def test_the_nearest_hundred_are_shown_and_give_way_to_the_games_entities(self) -> None:
        server, alice = self.start()
        row = [WEST.moved(y=index * 4) for index in range(1, 101)]
        server.write_scene("row", "\n".join(f"route 2 {n} at {at}" for n, at in enumerate(row, 1)))
        server.npc("scene merge row", "route 1 clear", "route 1 1 at 5000 5000 24")
        show = "npc route 1 markers on; npc route 2 markers on", "see the waypoints of route 2"
        alice.ask(*show)
        self.assert_sees(alice, row)

        def entities_used() -> int:
            return 1 + max(map(int, re.findall(r"^ *(\d+):", server.command("entitylist"), re.M)))

        spare = 40
        filler = [{"classname": "target_position", "origin": "0 0 0"}]
        entities = map_entities("oa_dm1") + filler * (HIGHEST_ENTITY + 1 - spare - entities_used())
        for folder in (server.game_home, alice.game_home):
            write_map(folder / "maps/full.bsp", "oa_dm1", entities)
        since = alice.mark()
        server.command("set sv_pure 0", "devmap full")
        alice.wait_until_in_game(since)
        server.npc("scene load row")
        alice.ask(*show)
        before = len(server.until(lambda: flags_sent_to(alice), "she saw flags"))
        self.assertAlmostEqual(before, spare - KEPT_FOR_SOUNDS, delta=5)
        # Each bolt of the plasma gun is an entity.
        alice.command("god", "give all", "wait 10", "weapon 8", "wait 10", "+attack")
        server.until(lambda: 0 < len(flags_sent_to(alice)) < before - 3, "flags had given way")
