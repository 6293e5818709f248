"""What a map change, a restart and the server's end do to the stage."""

import signal

from harness import GameTest, Server, parse_slots, spawn_points, wait_line
from harness.stages import EAST, WEST, crowd, patrol


def recovered(server: Server) -> str:
    return (server.data_folder / "scenes/recovery-oa_dm1.scene").read_text()


class MapChange(GameTest):
    def test_it_wipes_the_stage_and_a_saved_scene_brings_it_back(self) -> None:
        server = self.start_server()
        server.npc(*patrol(), f"spawn name Guard at {WEST} route 1", "scene save gate")
        self.assertTrue((server.home / "baseoa/troupe/scenes/gate.scene").is_file())
        server.wait_for_bodies(1)
        for name in ("oa_dm2", "oa_dm1"):
            server.change_map(name)
            server.run_for(1)
            self.assertEqual(server.occupants(), {})
            self.assertNotIn("Guard", server.npc("list"))
        since = server.mark()
        server.npc("scene load gate")
        server.wait_for_event(since, waypoint=3)
        self.assertEqual(list(server.occupants().values()), ["Guard"])

    def test_loading_the_same_map_wipes_it_too_and_keeps_unsaved_work(self) -> None:
        server = self.start_server()
        server.npc(f"spawn name Guard at {WEST}")
        server.change_map("oa_dm1")
        self.assertNotIn("Guard", server.npc("list"))
        self.assertIn("Guard", recovered(server))

    def test_an_auto_scene_starts_with_its_map_and_with_the_server(self) -> None:
        server = self.start_server()
        server.npc(*crowd(3), "scene save extras", "scene auto extras")
        server.change_map("oa_dm2")
        self.assertNotIn("Extra", server.npc("list"))
        server.change_map("OA_DM1")
        server.wait_for_bodies(3)
        server.quit()
        self.start_server().wait_for_event(npc=1, waypoint=3)

    def test_twenty_changes_and_restarts_leave_no_ghosts(self) -> None:
        server = self.start_server()
        maps = ("oa_dm2", "oa_dm1")
        for name in maps:
            marks = [point.position for point in spawn_points(name)[:6]]
            lines = [f"route 1 {number} at {mark}" for number, mark in enumerate(marks, 1)]
            lines += [f"spawn name Actor at {mark} route 1" for mark in marks]
            server.write_scene(name, "\n".join(lines))
            server.change_map(name)
            server.npc(f"scene auto {name}", f"scene load {name}")
        for turn in range(20):
            server.change_map(maps[turn % 2])
            # Some restarts come while the bodies are still joining.
            server.command(wait_line(0.1 + turn % 5 * 0.2), "map_restart 0")
            slots = {body.slot for body in server.wait_for_bodies(6).values()}
            self.assertEqual(server.occupants(), dict.fromkeys(slots, "Actor"), f"turn {turn}")
        self.assertEqual(server.text().count("InitGame:"), 43)
        server.npc("remove all")
        server.until(lambda: not server.occupants(), "all slots were free")
        self.assertEqual(server.quit(), 0)


class Restart(GameTest):
    def assert_keeps_the_stage(self, *commands: str) -> None:
        server = self.start_server()
        server.npc(*patrol("once"), f"route 1 1 at {WEST} dwell 5s", f"spawn at {WEST} route 1")
        server.wait_for_event(waypoint=3)
        since = server.mark()
        server.command(*commands)
        since = server.wait_for("InitGame:", since)
        first = server.wait_for_event(since)
        self.assertEqual(first["waypoint"], 1)
        server.wait_for_event(since, waypoint=3)
        self.assert_near(server.bodies()[1].position, EAST)
        self.assertEqual(len(server.occupants()), 1)

    def test_npcs_start_again_from_their_marks(self) -> None:
        server = self.start_server()
        server.npc(*patrol("once"), f"route 1 1 at {WEST} dwell 5s", f"spawn at {WEST} route 1")
        server.wait_for_event(waypoint=3)
        (body,) = parse_slots(server.command("map_restart 0", wait_line(0.5), "npc slots"))
        self.assert_near(body.position, WEST)

    def test_at_once(self) -> None:
        self.assert_keeps_the_stage("map_restart 0")

    def test_after_a_countdown(self) -> None:
        self.assert_keeps_the_stage("map_restart 2")

    def test_after_a_change_of_game_type(self) -> None:
        self.assert_keeps_the_stage("g_gametype 3", "map_restart 0")

    def test_after_a_change_of_game_type_and_a_countdown(self) -> None:
        self.assert_keeps_the_stage("g_gametype 3", "map_restart")

    def test_after_a_change_of_the_number_of_slots(self) -> None:
        self.assert_keeps_the_stage("sv_maxclients 8", "map_restart 0")

    def test_at_the_end_of_a_match(self) -> None:
        self.assert_keeps_the_stage(
            'set nextmap "map_restart 0"', "timelimit 1", wait_line(62), "timelimit 0"
        )


class Ending(GameTest):
    def test_quit_keeps_unsaved_work(self) -> None:
        server = self.start_server(speed=1)
        server.npc(f"spawn name Guard at {WEST}")
        self.assertEqual(server.quit(), 0)
        self.assertIn("Guard", recovered(server))

    def test_sigterm_after_a_restart_keeps_it_too(self) -> None:
        server = self.start_server(speed=1)
        server.npc(*patrol(), f"route 1 1 at {WEST} dwell 1m")
        server.npc(f"spawn name Guard at {WEST} route 1")
        server.wait_for_event(waypoint=1)
        since = server.mark()
        # No command may follow, so that the end looks like another restart.
        server.send("map_restart 0")
        server.wait_for_event(since, waypoint=1)
        server.signal(signal.SIGTERM)
        self.assertEqual(server.wait_for_exit(), 1)
        self.assertNotIn("DOUBLE SIGNAL", server.text())
        self.assertRegex(recovered(server), '(?s)dwell 60000.*name "Guard"')

    def test_sigterm_keeps_unsaved_work_even_in_the_middle_of_a_command(self) -> None:
        for attempt in range(4):
            server = self.start_server(speed=1)
            server.npc(*crowd(50), f"spawn name Guard{attempt} at {WEST}")
            since = server.mark()
            server.send(*["npc list"] * 500)
            server.wait_for("NPC 20", since)
            server.signal(signal.SIGTERM)
            self.assertEqual(server.wait_for_exit(), 1)
            self.assertNotIn("DOUBLE SIGNAL", server.text())
            self.assertIn(f"Guard{attempt}", recovered(server))

    def test_a_map_that_is_missing_leaves_the_stage_alone(self) -> None:
        server = self.start_server()
        server.npc(f"spawn at {WEST}")
        server.change_map("no_such_map")
        server.wait_for_bodies(1)

    def test_killserver_keeps_unsaved_work_and_a_new_map_starts_clean(self) -> None:
        server = self.start_server()
        server.npc(f"spawn name Guard at {WEST}")
        server.wait_for_bodies(1)
        server.command("killserver", f"{server.map_command} oa_dm1")
        self.assertIn("Guard", recovered(server))
        self.assertEqual(server.occupants(), {})
