"""A scene from the page, on the real server."""

import subprocess
from pathlib import Path

from harness import GameTest


class FromThePage(GameTest):
    def test_a_route_that_was_clicked_on_oa_dm1_is_walked(self) -> None:
        recorder = Path(__file__).with_name("record_on_oa_dm1.js")
        scene = subprocess.check_output(["node", recorder], text=True, timeout=300)
        self.assertIn("map oa_dm1", scene)
        server = self.start_server()
        server.write_scene("clicked", scene)
        server.run_for(0.5)
        self.assertIn("Nothing wrong was found", server.npc("scene load clicked", "route 1 check"))
        arrivals = server.wait_for_events(4, event="arrive")
        self.assertEqual([event["waypoint"] for event in arrivals], [1, 2, 3, 1])
        self.assertNotIn('"stall"', server.text())
