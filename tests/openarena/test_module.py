"""How the shim finds the real game module, and what it says when it cannot."""

import shutil
from pathlib import Path

from harness import GameTest, Server, paths

NAME = paths.REAL_GAME.name
ASIDE = paths.REAL_GAME.with_suffix(".game.so").name


class FindingTheGame(GameTest):
    def copy_game(self, to: Path) -> Path:
        to.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(paths.REAL_GAME, to)
        return to

    def packs_only(self) -> Path:
        data = self.folder / "data"
        (data / "baseoa").mkdir(parents=True)
        for pack in paths.SERVER_DATA.glob("baseoa/*.pk3"):
            (data / "baseoa" / pack.name).symlink_to(pack)
        return data

    def assert_runs(self, server: Server, module: Path) -> None:
        self.assertIn(f"runs the game {module}\n", server.text())
        self.assertIn("InitGame:", server.text())

    def assert_fails(self, server: Server, cause: str) -> None:
        line = server.lines[server.wait_for("Troupe cannot find the real game module")]
        self.assertIn(cause, line)
        self.assertIn("Set the cvar troupe_game", line)
        self.assertIn("Server is not running", server.command("status"))

    def test_the_installed_module_is_found(self) -> None:
        self.assert_runs(self.start_server(), paths.REAL_GAME)

    def test_a_module_that_was_moved_aside_comes_first(self) -> None:
        aside = self.copy_game(self.folder / "server/baseoa" / ASIDE)
        self.assert_runs(self.start_server(), aside)

    def test_troupe_game_names_a_full_path(self) -> None:
        module = self.copy_game(self.folder / "some where/mod.so")
        server = self.start_server(cvars={"troupe_game": module}, data=self.packs_only())
        self.assert_runs(server, module)

    def test_troupe_game_names_a_file_in_the_home_folder(self) -> None:
        module = self.copy_game(self.folder / "server/baseoa/mod.so")
        self.assert_runs(self.start_server(cvars={"troupe_game": "mod.so"}), module)

    def test_without_a_module_each_place_is_named(self) -> None:
        data = self.packs_only()
        server = self.start_server(data=data, wait=False)
        self.assert_fails(server, f"{data}/baseoa/{NAME}: no such file")

        server.command(f"set troupe_game {paths.REAL_GAME}", "map oa_dm1")
        self.assert_runs(server, paths.REAL_GAME)

    def test_a_wrong_troupe_game_is_explained(self) -> None:
        (self.folder / "text.so").write_text("Not a library, though it is long enough. " * 9)
        other_library = shutil.copy(paths.SERVER_FAKETIME, self.folder / "other.so")
        for named, cause in (
            ("missing.so", "missing.so: no such file"),
            ("qagame.qvm", "does not end in .so"),
            (NAME, "that is Troupe itself"),
            (other_library, "it is not a game module"),
            (self.folder / "text.so", "invalid ELF header"),
        ):
            with self.subTest(named):
                server = self.start_server(cvars={"troupe_game": named}, speed=1, wait=False)
                self.assert_fails(server, cause)
                server.quit()

    def test_the_games_own_commands_and_bots_still_work(self) -> None:
        server = self.start_server()
        self.assertIn("ET_ITEM", server.command("entitylist"))
        server.command("addbot sarge 5", "addbot grism 5")
        server.wait_for(r"Item: \d+ ")
        self.assertEqual(len(server.occupants()), 2)
        self.assertEqual(server.slots(), [])
