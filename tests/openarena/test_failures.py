"""Whatever goes wrong inside Troupe, the game goes on."""

import re
import resource
from pathlib import Path

from harness import GameTest, Server
from harness.case import FAST
from harness.stages import WEST, patrol


class Failures(GameTest):
    def test_a_lack_of_memory_is_logged_and_loses_nothing(self) -> None:
        with Server(self.folder, speed=FAST) as server:
            server.npc(*patrol(), f"spawn name Guard at {WEST} route 1")
            server.write_scene("huge", f'spawn name "{"x" * 200}" at {WEST}\n' * 15_000)
            status = Path(f"/proc/{server.pid}/status").read_text()
            (kilobytes,) = re.findall(r"VmData:\s+(\d+)", status)
            limits = resource.prlimit(server.pid, resource.RLIMIT_DATA)

            resource.prlimit(server.pid, resource.RLIMIT_DATA, (int(kilobytes) * 1024, limits[1]))
            self.assertRegex(server.npc("scene load huge"), "troupe: .*Internal error: .*bad_alloc")
            resource.prlimit(server.pid, resource.RLIMIT_DATA, limits)

            server.wait_for_event(server.mark(), waypoint=3)
            self.assertEqual(list(server.occupants().values()), ["Guard"])

    def test_a_data_folder_that_cannot_be_made_is_named(self) -> None:
        (self.folder / "server/baseoa").mkdir(parents=True)
        (self.folder / "server/baseoa/troupe").write_text("A file is in the way.")
        server = self.start_server()
        answer = server.npc(f"spawn at {WEST}", "scene save gate")
        self.assertNotIn("Saved", answer)
        self.assertIn(str(server.data_folder), answer)
        server.wait_for_bodies(1)
        server.change_map("oa_dm2")
        self.assertEqual(server.quit(), 0)
