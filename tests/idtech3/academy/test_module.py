"""How the shim finds the real game module."""

import tempfile
import zipfile
from pathlib import Path

from server import GAME, SHIM, AcademyTest, Server, install

NAME = SHIM.name
ASIDE = SHIM.with_suffix(".game.so").name


class FindingTheGame(AcademyTest):
    def lay_out(self, *files: str, shim: str = f"home/mod/{NAME}", **cvars: str) -> Server:
        """Each of `files` is the game, or with `.pk3` a pack that holds it."""
        self.root = Path(tempfile.mkdtemp(prefix="my server ", dir=self.home))
        for file in files:
            if file.endswith(".pk3"):
                self.pack(file, {NAME.upper(): GAME.read_bytes()})
            else:
                install(GAME, self.root / file)
        server = Server(self.root / "home", install(SHIM, self.root / shim))
        roots = {"fs_basepath": "install", "fs_cdpath": "disc"}
        server.engine.cvars |= {name: str(self.root / folder) for name, folder in roots.items()}
        server.engine.cvars |= {"fs_game": "mod", "com_unpacklibraries": "0", **cvars}
        return server

    def pack(self, path: str, members: dict[str, bytes]) -> None:
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        with zipfile.ZipFile(self.root / path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as pack:
            for name, data in members.items():
                pack.writestr(name, data)

    def assert_runs(self, server: Server, file: str) -> None:
        server.start_map()
        self.assertEqual(server.engine.error, "")
        self.assertRegex(server.engine.console, f"runs the game .*{self.root / file}\n")

    def test_the_engines_order_holds(self) -> None:
        order = [f"home/mod/{ASIDE}", f"install/mod/{ASIDE}", f"install/mod/{NAME}",
                 f"disc/mod/{NAME}", f"home/base/{NAME}", f"install/base/{NAME}",
                 f"disc/base/{NAME}", "install/mod/b.pk3", "install/mod/A.pk3", "disc/base/z.pk3"]
        for first, file in enumerate(order):
            with self.subTest(file):
                self.assert_runs(self.lay_out(*order[first:]), file)

    def test_an_engine_that_unpacks_takes_a_pack_first_and_troupe_may_be_in_one(self) -> None:
        server = self.lay_out("install/mod/mod.pk3", f"install/mod/{NAME}", shim="temp/OJK12.tmp",
                              com_unpacklibraries="1")
        self.pack("install/mod/zzz_troupe.pk3", {NAME: SHIM.read_bytes()})
        self.assert_runs(server, "install/mod/mod.pk3")
        server.change_map()
        server.npc("spawn at 0 0 24", "scene save gate")
        self.assertEqual(len(list(self.root.glob("home/mod/troupe/modules/*"))), 1)
        self.assertTrue((self.root / "home/mod/troupe/scenes/gate.scene").exists())

    def test_a_home_may_be_named_as_current_ioquake3_does(self) -> None:
        server = self.lay_out("install/mod/jampgame.so", fs_homepath="")
        server.engine.cvars["fs_homedatapath"] = str(self.root / "home")
        self.assert_runs(server, "install/mod/jampgame.so")
        server.npc("spawn at 0 0 24", "scene save gate")
        self.assertTrue((self.root / "home/mod/troupe/scenes/gate.scene").exists())

    def test_an_engines_own_folder_holds_the_module_and_the_scenes(self) -> None:
        server = self.lay_out(f"install/taystjk/{NAME}", f"install/base/{NAME}",
                              shim=f"home/taystjk/{NAME}", fs_game="")
        self.assert_runs(server, f"install/taystjk/{NAME}")
        server.npc("spawn at 0 0 24", "scene save gate")
        self.assertTrue((self.root / "home/taystjk/troupe/scenes/gate.scene").exists())

    def test_a_mod_that_cannot_be_run_does_not_give_way_to_the_base_game(self) -> None:
        for file, cause in ((f"install/mod/{NAME}", "invalid ELF header"),
                            ("install/mod/vm/jampgame.qvm", "only as a .qvm")):
            with self.subTest(file):
                server = self.lay_out(f"install/base/{NAME}", file)
                (self.root / file).write_text("Not a library, though it is long enough. " * 9)
                server.start_map()
                self.assertRegex(server.engine.error, f"cannot find the real game module.*{cause}")

    def test_a_module_with_only_the_newer_interface_is_refused_by_name(self) -> None:
        server = self.lay_out(f"install/base/{NAME}")
        install(GAME.with_name("newer_game.so"), self.root / "home/mod" / ASIDE)
        server.start_map()
        self.assertIn("like Jedi Knight Galaxies. Troupe cannot serve", server.engine.error)
