"""A mod's own commands and files, with Troupe on the same server. These hold for every mod."""

import re

from academy.files import write_saved_entities
from academy.server import AcademyTest
from harness import Point


class BesideTheMod(AcademyTest):
    def answer(self, line: str, **cvars: object) -> list[str]:
        server = self.start(**cvars)
        server.join()
        since = server.mark()
        server.command(f"probe type {line}")
        server.kill()
        return re.findall("probe-heard.*|SCORE LIST", server.text(since))

    def test_a_player_without_a_rank_keeps_the_mods_own_npc(self) -> None:
        the_mods = self.answer("npc score", troupe_command="troupe")
        self.assertNotEqual(the_mods, [])
        self.assertEqual(self.answer("npc score"), the_mods)

    def test_a_mistyped_login_reaches_nobody(self) -> None:
        server = self.start()
        server.join()
        for chat in "say", "say_team":
            for start in "/npc login", "/npc logni", "npc login":
                server.type(f'{chat} "{start} director sesami"')
        server.type('say "Good morning"')
        self.assertRegex(server.text(), "probe-heard chat.*Good morning")
        self.assertEqual(re.findall(".*sesami.*", server.text()), [])

    def test_npcs_walk_where_the_mod_has_replaced_the_maps_entities(self) -> None:
        write_saved_entities(self.folder)
        server = self.start()
        server.run_for(2)
        server.route("-200 200 24", "-200 500 24")
        server.cast("at -200 200 24 route 1")
        server.wait_for_event(event="arrive", waypoint=2)
        self.assert_near(server.bodies()[1].position, Point(-200, 500, 24), 32)
