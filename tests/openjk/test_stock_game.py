"""The game's own /npc. Mods change who may use it, so these hold only for the stock game."""

import re

from academy.encounter import PlayerTest
from academy.server import farthest_moved


class StockGame(PlayerTest):
    def test_the_games_own_subcommands_are_passed_on(self) -> None:
        server = self.meet()
        server.npc("grant 0 director")
        since = server.mark()
        server.type("npc score")
        self.assertIn("SCORE LIST", server.text(since))
        server.type("npc kill all")
        server.wait_for("NPC 1's body died", since)
        server.run_for(20)
        self.assertEqual(server.wait_for_bodies(1)[1].health, 100)

    def test_another_command_word_leaves_npc_to_the_game(self) -> None:
        server = self.meet(troupe_command="troupe")
        server.npc("grant 0 director")
        self.assertIn("Guard", server.type("troupe list"))
        before = server.census().entities
        server.type("npc spawn jedi")
        self.assertGreater(server.census().entities, before)
        self.assertEqual(list(server.bodies()), [1])

    def test_the_same_push_and_pull_move_the_games_own_npc(self) -> None:
        for name in "push", "pull":
            with self.subTest(name):
                server = self.start(troupe_command="troupe")
                server.join()
                server.type("god")
                server.type("npc spawn rebel")
                (number,) = re.findall(r"(\d+):ET_NPC", server.command("entitylist"))
                server.command(f"probe watch {number}")
                since = server.mark()
                self.attack(server, name)
                server.kill()
                self.assertGreater(farthest_moved(server.film(since)), 16)
