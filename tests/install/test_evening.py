"""A whole evening, on a server that has only Troupe's archive, installed as the guide says."""

import re
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

from harness import WITH_CLIENTS, Client, GameTest, Server, paths
from harness.desk import Desk, free_page_port
from harness.evening import EXAMPLES, MAP, Evening
from harness.venue import Arena


def output_of(*command: object, folder: Path) -> str:
    return subprocess.check_output(list(map(str, command)), cwd=folder, text=True, timeout=300)


class FromTheArchive(GameTest):
    def install(self) -> dict[str, object]:
        """Returns the cvars that the installer asks for."""
        output_of("cpack", "-G", "TGZ", "--config", paths.BUILD / "CPackConfig.cmake", "-B", ".",
                  folder=self.folder)
        (archive,) = self.folder.glob("troupe-*.tar.gz")
        output_of("tar", "-xzf", archive, folder=self.folder)
        unpacked = self.folder / archive.name.removesuffix(".tar.gz")
        scenes = self.folder / "server/baseoa/troupe/scenes"
        scenes.mkdir(parents=True)
        advice = output_of(unpacked / "bin/troupe-install", "server", folder=self.folder)
        for name in EXAMPLES:
            shutil.copy(unpacked / f"share/troupe/examples/scenes/{name}.scene", scenes)
        return dict(re.findall(r'(?m)^ *set (\w+) "?([^"\s]+)', advice))

    def test_two_admins_direct_it_and_the_next_evening_remembers_it(self) -> None:
        # The guests type faster than people do.
        cvars = self.install() | {"sv_floodProtect": 0}

        def start() -> Server:
            page = {"troupe_web_port": free_page_port()}
            server = self.start_server(
                MAP, cvars | page, speed=WITH_CLIENTS, cheats=True, shim=None
            )
            self.addCleanup(lambda: self.assertNotRegex(server.text(), "died|skipped"))
            server.wait_for_mesh()
            return server

        with ExitStack() as running:
            spies = [
                running.enter_context(patch.object(owner, name, autospec=True, side_effect=method))
                for owner, name, method in ((Client, "ask", Client.ask), (Desk, "type", Desk.type))
            ]
            arena = running.enter_context(Arena(self.folder, start))
            evening = Evening(arena, str(cvars["troupe_password_director"]), lambda: None)
            for act in evening.acts():
                if act == "a standing town":
                    arena.guests["Otto"].wait_for("Mara ran /npc scene load")
                    arena.guests["Alice"].ask("npc remove all", "permission")
        typed = {call.args[1].removeprefix("/") for spy in spies for call in spy.call_args_list}
        guide = (paths.SOURCE / "docs/guide/evening.md").read_text(encoding="utf-8")
        shown = set(re.findall(r"(?m)^/(npc .*)", guide))
        self.assertTrue(shown)
        self.assertEqual(shown - typed, set())
