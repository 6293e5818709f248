"""What players type: who gets it, in which letters, and how fast."""

from dataclasses import replace

from calls import Call
from mods import STOCK
from server import AcademyTest, Server

PLAYER, ADMIN = 3, 4
GALAXY = replace(STOCK, name="GalaxyRP Mod v3.6")


class PlayersTest(AcademyTest):
    def start_with_players(self, **cvars: object) -> Server:
        server = self.start(GALAXY, troupe_rank_director="npc", troupe_password_director="hunter2",
                            **cvars)
        server.join(PLAYER)
        server.join(ADMIN)
        server.npc(f"grant {ADMIN} director")
        server.heard(ADMIN)
        return server


class SharingTheWord(PlayersTest):
    def test_a_player_keeps_the_mods_npc(self) -> None:
        server = self.start_with_players()
        for words in (
            ["npc"], ["npc", "spawn", "jawa"], ["NPC", "list"], ["say", "/npc The door creaks"],
            ["say", "/npclow Psst"], ["say", "/npc", "Who", "goes"], ["tell", "4", "/npc Halt"],
            ["say", "/npc Logan walks in and orders a drink"], ["say", "/npc Logic"],
        ):
            with self.subTest(words):
                self.assertEqual(server.send(PLAYER, *words), words)
                self.assertEqual(server.heard(PLAYER), "")

    def test_chat_that_the_mod_has_no_use_for_says_how_to_log_in(self) -> None:
        server = self.start()
        server.join(PLAYER)
        self.assertIsNone(server.send(PLAYER, "say", "/npc spawn"))
        self.assertIn("/npc login", server.read(PLAYER))

    def test_a_login_is_troupes(self) -> None:
        server = self.start_with_players()
        self.assertIsNone(server.send(PLAYER, "say", "/npc login director hunter2"))
        self.assertIn("You are logged in", server.read(PLAYER))
        self.assertIsNone(server.send(PLAYER, "npc", "list"))
        self.assertIsNone(server.send(PLAYER, "npc", "logout"))
        self.assertIsNotNone(server.send(PLAYER, "npc", "list"))

    def test_a_mistyped_login_reaches_nobody(self) -> None:
        for word in ("npc", "cast"):
            server = self.start_with_players(troupe_command=word)
            for line in (
                "/npc lgoin director hunter2", "/npc logn boss hunter2", "/npc loginn boss hunter2",
                "/npc logon hunter2", "/npc log in boss hunter2", "/npc director hunter2",
                "/npc signin Director hunter2", "/npc lgn hunter2 director", "npc login a hunter2",
                "/npclogin director hunter2", "/npc logindirector hunter2", "/npc login hunter2",
                "//npc LOGIN director hunter2 and more words", "^2/npc lgn director hunter2",
                "/npc lgoindirector hunter2", "/npc ^3logindirector hunter2", "/npc lgn a hunter2",
                "/npc lgoin director hunter2 horse battery",
            ):
                for words in (["say", line], ["allychat", line], line.lstrip("/^2").split()):
                    if words[0] == "npclogin":
                        continue  # The game only names a command that it does not know.
                    with self.subTest(word=word, words=words):
                        self.assertIsNone(server.send(PLAYER, *words))
                        self.assertRegex(server.read(PLAYER), "login|password|logged in")
                        server.npc(f"revoke {PLAYER}")
            self.assertNotIn("hunter2", self.engine.console)

    def test_an_admin_reaches_all_of_the_mods_npc(self) -> None:
        server = self.start_with_players()
        self.assertIsNone(server.send(ADMIN, "npc", "spawn"))
        cyrillic = "Привет".encode().decode("latin-1")
        for typed, got in (
            (["npc", "KILL", "all"], ["npc", "KILL", "all"]),
            (["npc", "game", "spawn", "vehicle", "swoop"], ["npc", "spawn", "vehicle", "swoop"]),
            (["npc", "game"], ["npc"]),
            (["say", "/npc game José's door creaks"], ["say", "/npc José's door creaks"]),
            (["npc", "game", cyrillic], ["npc", cyrillic]),
            (["tell", "3", "/npc game Halt"], ["tell", "3", "/npc Halt"]),
            (["say", "/npclow Psst"], ["say", "/npclow Psst"]),
        ):
            with self.subTest(typed):
                self.assertEqual(server.send(ADMIN, *typed), got)
        server.npc("game kill all")
        self.assertEqual(self.game.commands[-1], ["npc", "kill", "all"])

    def test_another_command_word_leaves_npc_to_the_game(self) -> None:
        server = self.start_with_players(troupe_command="Cast")
        for words in (["npc", "spawn", "jawa"], ["say", "/npc The door creaks"]):
            self.assertEqual(server.send(ADMIN, *words), words)
        self.assertIsNone(server.send(PLAYER, "cast", "login"))
        self.assertIn("/cast login", server.heard(PLAYER))
        self.assertIsNone(server.send(ADMIN, "say", "/cast list"))


class Accents(PlayersTest):
    def test_latin_1_passes_both_ways_and_is_saved_as_utf_8(self) -> None:
        server = self.start_with_players()
        server.send(ADMIN, "npc", "spawn", "name", "José")
        server.send(ADMIN, "say", "/npc say 1 ¿Qué tal, señor?")
        self.assertIn('chat "José^7\x19: ^2¿Qué tal, señor?"', server.heard(PLAYER))
        server.npc("scene save plaza")
        (scene,) = self.home.glob("*/base/troupe/scenes/plaza.scene")
        self.assertIn("José", scene.read_text("utf-8"))

    def test_the_console_takes_rcons_latin_1_and_a_terminals_utf_8(self) -> None:
        server = self.start_with_players()
        self.spawn("name Jan")
        for encoding in ("latin-1", "utf-8"):
            server.npc("say 1 " + "Grüße".encode(encoding).decode("latin-1"))
            self.assertIn("^2Grüße", server.heard(PLAYER))
        server.npc("say 1 " + "“門”".encode().decode("latin-1"))
        self.assertIn("^2'?'", server.heard(PLAYER))

    def test_a_player_with_accents_can_log_in(self) -> None:
        server = self.start(troupe_rank_gm="npc",
                            troupe_password_gm="sésame".encode().decode("latin-1"))
        server.join(PLAYER, "Zoë")
        server.send(PLAYER, "npc", "login", "gm", "sésame")
        server.send(PLAYER, "npc", "slots")
        self.assertIn("rank gm, player Zoë", server.read(PLAYER))


class Flooding(PlayersTest):
    def passed(self, slot: int) -> int:
        """Of eight lines in two seconds."""
        return sum(self.server.send(slot, "say", "hello") is not None for _ in range(8))

    def test_admins_are_free_and_the_others_stay_limited(self) -> None:
        for number, allowed in ((1, 2), (500, 4), (0, 8)):
            with self.subTest(number):
                self.start_with_players(sv_floodProtect=number)
                self.assertRegex(self.engine.cvars["sv_floodprotect"], "^0( |$)")
                self.assertEqual((self.passed(PLAYER), self.passed(ADMIN)), (allowed, 8))

    def test_the_owners_number_survives_being_saved_and_can_be_changed(self) -> None:
        self.start_with_players(sv_floodProtect=500)
        self.start_with_players(sv_floodProtect=self.engine.cvars["sv_floodprotect"])
        self.assertEqual(self.passed(PLAYER), 4)
        for number, allowed in (("0", 8), ("1", 2)):
            self.engine.cvars["sv_floodprotect"] = number
            self.server.run(1)
            self.assertEqual(self.passed(PLAYER), allowed)
        self.server.call(Call.SHUTDOWN, 0)
        self.assertEqual(self.engine.cvars["sv_floodprotect"], "1")
