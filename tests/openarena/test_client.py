"""An admin at work in the unmodified client."""

import re

from harness import WITH_CLIENTS, Client, GameTest, Point, Server
from harness.stages import EAST, MIDDLE, WEST

CVARS = {"troupe_rank_director": "npc", "troupe_password_director": "sesame"}


class Admin(GameTest):
    def start(self, **cvars: object) -> tuple[Server, Client]:
        server = self.start_server(
            cvars={**CVARS, "sv_floodProtect": 0, **cvars}, speed=WITH_CLIENTS, cheats=True
        )
        return server, self.start_client(server)

    def test_is_refused_logs_in_records_a_route_and_hears_its_lines(self) -> None:
        server, client = self.start()
        client.ask("npc route 1 1", "You need the npc permission")
        client.chat("/npc route 1 1", "You need the npc permission")
        client.chat("/npc login director sesame", "You are logged in")

        first = client.go_to(WEST, yaw=90)
        client.ask('npc route 1 1 say "Halt, who goes there?" dwell 500', "Recorded")
        second = client.go_to(EAST, yaw=270)
        client.chat('/npc route 1 2 say "All is well !" emote sit dwell 500 exit', "Recorded")
        client.go_to(MIDDLE.moved(y=100), yaw=270)
        client.chat('/npc spawn name "Gate Guard" route 1', "Spawned")
        client.wait_for("Gate Guard: Halt, who goes there[?]$")
        client.wait_for("Gate Guard: All is well !$")

        listing = server.npc("route 1")
        recorded = re.findall(r"at (\S+ \S+ \S+) yaw (\d+)", listing)
        self.assertEqual([yaw for _, yaw in recorded], ["90", "270"])
        for (place, _), stood in zip(recorded, (first, second)):
            self.assert_near(Point.parse(place), stood, within=4)
        self.assertRegex(listing, 'emote sit say "All is well !" exit')
        self.assertNotRegex(server.text(), "say: Alice")
        self.assertNotRegex("\n".join(client.lines), r"\^[08]", "Black cannot be read")

    def test_the_chat_box_says_what_it_lost(self) -> None:
        server, client = self.start()
        server.npc("grant 0 director")
        client.chat('/npc route 1 1 say "see http://x" exit', "The chat box dropped the end")
        client.ask('npc route 1 1 say "see http://x; or ask" exit', "Replaced.*see http://x.*exit")

    def test_flood_protection_spares_only_admins(self) -> None:
        server, client = self.start(sv_floodProtect=1)
        server.run_for(1.5)
        client.ask("; ".join(f"say flood {each}" for each in range(4)), "Alice: flood 0")
        server.npc("grant 0 director")
        client.ask("; ".join(f"npc route 1 {each}" for each in range(1, 5)), "waypoint 4")
        self.assertEqual(re.findall(r"say: Alice: flood (\d)", server.text()), ["0"])
        self.assertIn("4 waypoints", server.npc("route 1"))

    def test_the_doctor_knows_the_server(self) -> None:
        server, client = self.start(sv_floodProtect=1)
        server.npc("grant 0 director")
        client.chat("/npc doctor", "All is well")
        self.assertRegex(
            server.npc("doctor"), "(?s)Engine: ioq3.*Mod: OpenArena's own.*Bodies: player slots"
        )

    def test_hears_hostile_text_as_text_and_only_within_range(self) -> None:
        server, client = self.start(troupe_speech_range=300)
        client.go_to(MIDDLE)
        lines = {
            '\\"; disconnect; \\"': "'; disconnect; '",
            "100% sure %s%n {}": "100. sure .s.n {}",
            "\\\\rcon\\\\x // y": "\\rcon\\x // y",
            "^0Zoë ^8«ok»": "Zoe 'ok'",
        }
        scene = [f'spawn name "a\\";quit\\\\b" at {WEST} route 1', "route 1 once"]
        scene += [f'route 1 {n} at {WEST} say "{line}"' for n, line in enumerate(lines, 1)]
        scene += [f'route 1 5 at {WEST} say "{"long " * 49}end"']
        scene += ["spawn id 9 name Far at -560 768 24"]
        server.write_scene("hostile", "\n".join(scene))
        server.npc("scene load hostile", "say 9 out of earshot")
        client.wait_for("long end$")
        heard = re.findall(r"^a';quit\\b: (.*)$", client.text(), re.MULTILINE)
        self.assertEqual(heard[:4], list(lines.values()))
        self.assertEqual(" ".join(heard[4:]), "long " * 49 + "end")
        self.assertNotIn("earshot", client.text())
        self.assertEqual(client.slot().name, "Alice")

    def test_gets_into_a_server_that_npcs_fill_and_takes_a_bodys_place(self) -> None:
        cvars = {"sv_maxclients": 3, "troupe_reserved_slots": 1}
        server = self.start_server(cvars=cvars, speed=WITH_CLIENTS)
        server.npc(f"spawn at {WEST}", f"spawn at {EAST}")
        server.wait_for_bodies(2)
        alice = self.start_client(server)
        self.assertEqual(len(server.bodies()), 1)
        self.start_client(server, "Bob")
        self.assertEqual(len(server.bodies()), 0)
        alice.send("disconnect")
        server.wait_for_bodies(1)
