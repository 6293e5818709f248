"""What the manual and the examples give to the owners of OpenArena servers, in the real game."""

import re
from pathlib import Path

from harness import WITH_CLIENTS, GameTest

ROOT = Path(__file__).resolve().parents[2]


def page(name: str) -> str:
    return (ROOT / f"docs/{name}.md").read_text(encoding="utf-8")


def block(language: str) -> str:
    (text,) = re.findall(f"(?ms)^```{language}\n(.*?)^```", page("guide/install"))
    return text


def section(heading: str) -> str:
    pages = page("reference/openarena") + page("reference/servers")
    return pages.split(f"# {heading}\n")[1].split("\n#")[0]


class Manual(GameTest):
    def test_its_settings_and_first_commands_make_a_patrol(self) -> None:
        cvars = {"vm_game": 2, "rconPassword": "remote"}
        server = self.start_server(cvars=cvars, speed=WITH_CLIENTS)
        (server.game_home / "server.cfg").write_text(block("cfg") + "map oa_dm1\n")
        self.assertNotRegex(server.command("exec server.cfg"), "(?i)unknown command")
        # Debian's engine would load the shim without it.
        self.assertEqual(server.cvar("vm_game"), "0")
        client = self.start_client(server)
        for line in block("game").splitlines():
            client.chat(line, r"\+\+\+")
        server.wait_for_event(event="arrive", waypoint=2)
        client.wait_for(r"Gate Guard.*Who goes there\?", 0)

        server.change_map("oa_dm1")
        server.wait_for_bodies(1)
        client.send("set rconPassword remote")
        client.ask("rcon npc list", "Gate Guard")

    def test_it_lists_the_cvars_with_their_defaults(self) -> None:
        server = self.start_server()
        found = re.findall(r"(troupe_\w+) \"", server.command("cvarlist troupe_*"))
        defaults = {}
        for name in found:
            server.command(f"reset {name}")
            defaults[name] = server.cvar(name)
        promised = re.findall(r"\| `(troupe_\w+)` \| ?`?([^`|]*)`? \|", section("Settings"))
        self.assertEqual(dict(promised), defaults)

    def test_it_lists_the_emotes(self) -> None:
        lists = re.findall(r"^\+\+\+ .*: (.*)", self.start_server().npc("emotes"), re.MULTILINE)
        promised = set(re.findall(r"`(\w+)`", section("Emotes"))) - {"exit"}
        self.assertEqual(promised, set(re.findall(r"\w+", " ".join(lists))) - {"and"})


class ExampleScene(GameTest):
    def test_the_page_on_the_guard_builds_the_example(self) -> None:
        guide = page("guide/guard")
        scene = (ROOT / "examples/scenes/oa_dm1_guard.scene").read_text(encoding="utf-8")
        commands = re.findall(r"^((?:route|spawn) .*)", scene, re.MULTILINE)
        self.assertGreater(len(commands), 10)
        self.assertEqual(re.findall(r"^> /npc ((?:route|spawn) .*)", guide, re.MULTILINE), commands)

    def test_the_page_on_scripts_builds_its_examples(self) -> None:
        building = r"((?:spawn|place|menu|interact|on|script \w+ add) .*)"
        commands = []
        for name in "cantina", "ambush", "escort":
            scene = (ROOT / f"examples/scenes/oa_dm1_{name}.scene").read_text(encoding="utf-8")
            commands += re.findall(r"(?m)^(?!#|version |map )(.+)", scene)
        self.assertGreater(len(commands), 30)
        self.assertEqual(re.findall(f"(?m)^> /npc {building}", page("guide/scripts")), commands)

    def test_every_leg_is_walked_round_after_round(self) -> None:
        scene = (ROOT / "examples/scenes/oa_dm1.scene").read_text(encoding="utf-8")
        waypoints = re.findall(r"^route (\d+) (\d+) ", scene, re.MULTILINE)
        self.assertGreater(len(waypoints), 6)
        server = self.start_server("oa_dm1")
        server.write_scene("oa_dm1", scene)
        self.assertNotRegex(server.npc("scene load oa_dm1"), "(?i)warning")

        def walked(route: str, waypoint: str) -> int:
            return len(server.events(event="arrive", route=int(route), waypoint=int(waypoint)))

        server.until(
            lambda: server.events(event="stall") or all(walked(*each) >= 5 for each in waypoints),
            "each waypoint was reached five times",
            every=10,
        )
        self.assertEqual(server.events(event="stall"), [])
        self.assertNotRegex(server.text(), r"(?i)\bdied\b|Kill: ")
        self.assertEqual(len(server.bodies()), scene.count("\nspawn "))
