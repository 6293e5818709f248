"""The server console: rcon, settings, event lines and hostile text."""

from harness import GameTest, wait_line
from harness.stages import EAST, NOWHERE, WEST, crowd, patrol


class Commands(GameTest):
    def test_rcon_is_permitted_and_gets_the_reply(self) -> None:
        server = self.start_server(cvars={"rconPassword": "remote"})
        answer = server.rcon("remote", f'npc spawn name "Gate Guard" at {WEST}', "Spawned")
        self.assertIn('Spawned NPC 1: name "Gate Guard"', answer)
        self.assert_near(server.wait_for_bodies(1)[1].position, WEST)

    def test_rcon_gets_all_of_a_long_reply(self) -> None:
        server = self.start_server(cvars={"rconPassword": "remote"})
        server.npc(*crowd(50))
        answer = server.rcon("remote", "npc list", "NPC 50")
        self.assertEqual(answer.count("of the crowd"), 50)

    def test_rcon_with_a_wrong_password_does_nothing(self) -> None:
        server = self.start_server(cvars={"rconPassword": "remote"})
        server.rcon("guess", f"npc spawn at {WEST}", "Bad rconpassword")
        self.assertNotIn("NPC 1", server.npc("list"))

    def test_the_console_stands_nowhere(self) -> None:
        self.assertRegex(self.start_server().npc("route 1 1"), r"at <x> <y> <z>")

    def test_help_lists_the_games_own_commands(self) -> None:
        listing = self.start_server().npc("help server")
        for verb in ("login", "logout", "grant", "revoke", "slots"):
            self.assertIn(f"npc {verb}", listing)


class Settings(GameTest):
    def test_each_has_a_cvar_with_its_default(self) -> None:
        server = self.start_server()
        defaults = {"max_routes": "10", "speech_range": "1024", "reserved_slots": "4"}
        self.assertEqual({name: server.cvar(f"troupe_{name}") for name in defaults}, defaults)

    def test_one_from_the_configuration_holds_and_a_change_applies_at_once(self) -> None:
        server = self.start_server(cvars={"troupe_max_routes": 2})
        self.assertNotIn("Recorded", server.npc(f"route 3 1 at {WEST}"))
        self.assertIn(
            "Recorded", server.command("set troupe_max_routes 3", f"npc route 3 1 at {WEST}")
        )

    def test_a_bad_value_is_explained_and_set_back(self) -> None:
        server = self.start_server(cvars={"troupe_max_routes": "many"})
        server.wait_for("troupe_max_routes stays 10: .*1 to 1000")
        self.assertEqual(server.cvar("troupe_max_routes"), "10")


class Events(GameTest):
    def test_they_are_the_stubs_json(self) -> None:
        server = self.start_server()
        server.npc(f"route 4 1 at {EAST}", f"route 4 2 at {NOWHERE}")
        server.npc(f"spawn id 7 at {WEST} route 4")
        arrival, stall = server.wait_for_events(2)
        self.assertLess(arrival.pop("t"), stall.pop("t"))
        self.assertEqual(arrival, {"event": "arrive", "npc": 7, "route": 4, "waypoint": 1})
        self.assertIn(stall.pop("reason"), ("no path", "no progress"))
        self.assertEqual(stall, {"event": "stall", "npc": 7})

    def test_they_are_printed_only_on_request(self) -> None:
        server = self.start_server(cvars={"troupe_events": 0})
        server.npc(*patrol("once"), f"spawn at {WEST} route 1")
        server.run_for(10)
        self.assert_near(server.bodies()[1].position, EAST)
        self.assertEqual(server.events(), [])


class HostileText(GameTest):
    NAMES = (
        "a; quit",
        "\\rcon\\x\\ip\\1.2.3.4",
        "100% sure %s%n {}",
        'say "hi"; quit',
        "// nothing /* at all",
        "^0^8^^^",
        " ",
        "Zoë «Ωμέγα» 😀",
        "x" * 255,
    )

    def test_names_and_lines_stay_text(self) -> None:
        server = self.start_server()
        lines = []
        for number, name in enumerate(self.NAMES, 1):
            quoted = '"' + name.replace("\\", "\\\\").replace('"', '\\"') + '"'
            mark = WEST.moved(x=number % 5 * 40, y=number // 5 * 64)
            lines.append(f"route {number} 1 at {mark} say {quoted}")
            lines.append(f"route {number} 2 at {mark} dwell 1m")
            lines.append(f"spawn id {number} name {quoted} at {mark} route {number}")
        server.write_scene("hostile", "\n".join(lines))
        self.assertIn("Loaded", server.npc("scene load hostile"))
        bodies = server.wait_for_bodies(len(self.NAMES))
        server.wait_for_events(len(self.NAMES), waypoint=2)

        keys = set()
        for body in bodies.values():
            rows = server.command(f"dumpuser {body.slot}").splitlines()[2:]
            keys.add(tuple(row.split()[0] for row in rows))
            self.assertIn("ip localhost", [" ".join(row.split()) for row in rows])
        self.assertEqual(len(keys), 1, "No name adds a key to the userinfo")
        self.assertIn("100% sure %s%n {}", server.npc("list"))

        server.npc("scene save again")
        saved = (server.data_folder / "scenes/again.scene").read_text(encoding="utf-8")
        self.assertEqual(saved.count("Zoë «Ωμέγα» 😀"), 2)

    def test_a_command_after_a_scene_line_is_a_bad_line(self) -> None:
        server = self.start_server()
        server.write_scene("smuggler", f"spawn at {WEST}; quit\nquit\n")
        answer = server.command("npc scene load smuggler", wait_line(1))
        self.assertIn("smuggler.scene:1", answer)
        self.assertIn("smuggler.scene:2", answer)
        self.assertEqual(server.occupants(), {})

    def test_a_model_is_only_one_that_the_game_has(self) -> None:
        server = self.start_server()
        server.write_scene("models", f'spawn at {WEST} model "../x\\ip"\n')
        server.npc("scene load models", f"spawn at {EAST} model major")
        server.until(lambda: len(server.occupants()) == len(server.bodies()) > 0, "all had joined")
        server.wait_for(r"ClientUserinfoChanged: .*\\model\\major\\")
        self.assertNotRegex(server.text(), r"ClientUserinfoChanged: .*\.\./")
