"""Modes, waypoint options and stalls, with real bodies. test_encounters.py sees and hears them."""

from harness import GameTest, Server, parse_slots, wait_line
from harness.stages import EAST, MIDDLE, NOWHERE, WEST, patrol


def visits(server: Server, count: int, since: int = 0) -> list[int]:
    return [event["waypoint"] for event in server.wait_for_events(count, since, event="arrive")]


class Modes(GameTest):
    def walk(self, mode: str) -> Server:
        server = self.start_server()
        server.npc(*patrol(mode), f"spawn at {WEST} route 1")
        return server

    def test_loop(self) -> None:
        self.assertEqual(visits(self.walk("loop"), 7), [1, 2, 3, 1, 2, 3, 1])

    def test_pingpong(self) -> None:
        self.assertEqual(visits(self.walk("pingpong"), 7), [1, 2, 3, 2, 1, 2, 3])

    def test_once(self) -> None:
        server = self.walk("once")
        self.assertEqual(visits(server, 3), [1, 2, 3])
        server.run_for(10)
        self.assertEqual(len(server.events()), 3)
        self.assert_near(server.bodies()[1].position, EAST)


class Options(GameTest):
    def test_yaw_and_dwell(self) -> None:
        server = self.start_server()
        shown = server.command(
            f"npc route 1 1 at {WEST} yaw 90 dwell 8s",
            f"npc route 1 2 at {MIDDLE}",
            f"npc spawn at {WEST} route 1",
            wait_line(4),
            "npc slots",
        )
        (waiting,) = parse_slots(shown)
        self.assert_near(waiting.position, WEST)
        self.assertAlmostEqual(waiting.yaw, 90, delta=2)
        first, second = server.wait_for_events(2)
        self.assertTrue(8000 < second["t"] - first["t"] < 12000, (first, second))

    def test_remove_frees_the_slot_and_restart_brings_it_back(self) -> None:
        server = self.start_server()
        server.npc(*patrol(), f"route 1 2 at {MIDDLE} remove", f"spawn at {WEST} route 1")
        self.assertEqual(visits(server, 2), [1, 2])
        server.until(lambda: not server.occupants(), "the slot was free")
        self.assertIn("offstage", server.npc("list"))
        since = server.mark()
        server.npc("restart 1")
        self.assertEqual(visits(server, 2, since), [1, 2])

    def test_all_six_survive_saving_and_loading(self) -> None:
        server = self.start_server()
        options = 'yaw 45 dwell 3000 emote salute say "Halt, you" exit remove'
        server.npc(f"route 1 1 at {WEST} {options}", "scene save a", "scene load a", "scene save b")
        first, second = ((server.data_folder / f"scenes/{name}.scene").read_text() for name in "ab")
        self.assertEqual(first, second)
        for option in ("yaw 45", "dwell 3", "emote salute", 'say "Halt, you"', "exit", "remove"):
            self.assertIn(option, second)

    def test_a_leg_of_no_length(self) -> None:
        server = self.start_server()
        server.npc(f"route 1 1 at {WEST}", f"route 1 2 at {WEST}", f"spawn at {WEST} route 1")
        times = [event["t"] for event in server.wait_for_events(10, event="arrive")]
        self.assertEqual(len(set(times)), 10)
        self.assert_near(server.bodies()[1].position, WEST)


class Stalls(GameTest):
    def test_it_stays_put_and_wakes_after_an_edit(self) -> None:
        server = self.start_server()
        server.npc(f"route 1 1 at {WEST}", f"route 1 2 at {NOWHERE}", f"spawn at {WEST} route 1")
        server.wait_for_event(event="stall", npc=1)
        self.assertIn("stalled", server.npc("list"))
        server.run_for(1)
        stalled_at = server.bodies()[1].position
        server.run_for(10)
        self.assert_near(server.bodies()[1].position, stalled_at, within=1)
        self.assertEqual(server.events(waypoint=2), [])

        server.npc(f"route 1 2 at {EAST}")
        server.wait_for_event(event="arrive", waypoint=2)
        self.assertEqual(len(server.events(event="stall")), 1)
