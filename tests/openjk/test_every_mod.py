"""What must work on every mod, with either kind of body."""

import re

from academy.encounter import BOW, MEDITATE, USE, PlayerTest
from academy.files import TYPES
from academy.server import torsos_in
from harness import Point

BEHIND_THE_WALL = Point(100, 450, 24)


class EveryMod(PlayerTest):
    def test_a_player_joins_and_directs(self) -> None:
        server = self.start()
        server.join()
        self.assert_near(server.players()[0].position, Point(0, -400, 24))
        self.assertIn("logged in", server.type("npc login director sesame"))
        self.assertIn("Spawned", server.type("npc spawn at 0 0 24"))
        self.assert_near(server.wait_for_bodies(1)[1].position, Point(0, 0, 24))

    def test_the_doctor_finds_bodies(self) -> None:
        report = self.start().npc("doctor")
        print(report)
        self.assertRegex(report, "Bodies: (NPC entities|player slots)")

    def test_walking(self) -> None:
        server = self.start()
        server.route("-100 450 24", BEHIND_THE_WALL)
        server.cast("at -100 450 24 route 1")
        self.assert_arrives(server, BEHIND_THE_WALL)

    def test_speech(self) -> None:
        server = self.meet()
        since = server.mark()
        server.route('56 -400 24 say "Who goes there"', "200 -400 24")
        server.npc("edit 1 route 1")
        server.wait_for_event(since, waypoint=2)
        self.assertRegex(server.text(since), "probe-heard chat .Guard.*Who goes there")

    def test_emotes(self) -> None:
        server = self.meet()
        since = server.watch(1)
        for name in "bow", "meditate", "none":
            server.npc(f"emote 1 {name}")
            server.run_for(4)
        shown = torsos_in(server.film(since))
        self.assertEqual([each for each in shown if each in (BOW, MEDITATE)], [BOW, MEDITATE])
        self.assertNotEqual(shown[-1], MEDITATE)

    def test_talk_by_key_and_by_command(self) -> None:
        server = self.meet()
        server.npc('interact 1 default say "Move along"')
        since = server.mark()
        server.hold(3, USE)
        server.run_for(10)
        self.assertEqual(len(re.findall("chat .Guard.*Move along", server.text(since))), 1)
        self.assertRegex(server.type("talk"), "chat .Guard.*Move along")

    def test_a_scene_returns_with_its_map_and_survives_a_restart(self) -> None:
        server = self.start()
        server.route("-100 450 24", BEHIND_THE_WALL, mode="loop")
        server.cast("at 0 0 24 model jedi route 1")
        server.npc("scene save gate", "scene auto gate")
        server.change_map("plain")
        server.run_for(2)
        self.assertEqual(server.bodies(), {})
        for line in "devmap yard", "map_restart 0":
            server.command(line)
            self.assertEqual(server.wait_for_event(server.mark(), waypoint=2)["npc"], 1)
            self.assertEqual(list(server.bodies()), [1])

    def test_two_thousand_spawns_leave_the_entity_count_flat(self) -> None:
        server = self.start()
        counts = []
        for turn in range(100):
            # By the time that a type comes again, its bodies have had to make room.
            model = TYPES[turn % 10]
            server.cast(*(f"at {index * 64 - 600} -600 24 model {model}" for index in range(20)))
            server.npc("remove all")
            server.wait_for_bodies(0)
            counts.append(server.census())
        print("entities:", *(each.entities for each in counts[::10]))
        for column in "entities", "highest_entity":
            numbers = [getattr(each, column) for each in counts]
            self.assertLessEqual(max(numbers[50:]), max(numbers[:50]) + 8, numbers)
