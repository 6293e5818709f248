"""NPC entities as bodies, in a fake with Jedi Academy's numbers and layouts."""

from calls import Call
from game import ANIMATIONS, STANDING
from layouts import Player
from server import AcademyTest

SLOT = 3


class Entities(AcademyTest):
    def setUp(self) -> None:
        super().setUp()
        self.start()

    def test_a_body_is_an_unarmed_person_in_its_place(self) -> None:
        body = self.spawn("model jawa yaw 90")
        state = Player(body.player)
        self.assertEqual(self.game.spawned_types[body.number], "jawa")
        self.assertEqual((state.origin, state.view), ((64, 0, 24), (0, 90, 0)))
        self.assertEqual((body.lowest, body.highest), ((-15, -15, -24), (15, 15, 40)))
        self.assertEqual((body.server_flags, body.contents), (0, 256))
        self.assertEqual(self.game.own[body.number]["takes_damage"], 0)
        self.assertEqual((state.cloak, state.team), (0, 0))
        self.assertEqual((state.weapon, state.more_flags, state.flags), (0, 0, 8))
        self.assertEqual((state.standing_height, state.gravity), (40, 800))
        state.forced_pose = state.forced_movement = 1
        self.server.run(0.1)
        self.assertEqual((state.forced_pose, state.forced_movement), (0, 0))

    def test_it_walks_its_route(self) -> None:
        self.server.npc("route 1 1 at 64 200 24 dwell 60s", "route 1 2 at 64 400 24")
        body = self.spawn("route 1")
        self.server.run(0.5)
        self.assertGreater(self.game.keys[0], 0)
        self.assertEqual(self.game.keys[1:], (0, 0))
        self.server.run(5)
        self.assertRegex(self.engine.console, '"event":"arrive"')
        self.assertAlmostEqual(body.position[1], 200, delta=16)

    def test_a_held_emote_ends_with_its_exit_animation(self) -> None:
        body = self.spawn()
        self.server.npc("emote 1 meditate")
        self.assertEqual((body.legs_flip, body.torso_flip), (1, 1))
        self.server.run(3)
        self.assertEqual((body.legs, body.torso), (ANIMATIONS["BOTH_MEDITATE"],) * 2)
        self.server.npc("emote 1 none")
        self.assertEqual((body.legs, body.torso), (ANIMATIONS["BOTH_MEDITATE_END"],) * 2)
        self.server.run(1)
        self.assertEqual((body.legs, body.torso), (STANDING, STANDING))

    def test_speech_fits_the_chat_line_and_names_no_string_of_the_game(self) -> None:
        self.server.join(SLOT)
        self.spawn("name Jan")
        self.server.npc("say 1 @@@HELLO " + "word " * 32)
        lines = self.server.heard(SLOT).splitlines()
        self.assertEqual(len(lines), 2)
        self.assertIn("@@ @HELLO", lines[0])
        for line in lines:
            self.assertRegex(line, r'^chat "(?=Jan\^7\x19: \^2)[^"]{1,149}"')

    def test_the_use_key_talks_to_a_body_in_sight(self) -> None:
        state = self.server.join(SLOT)
        self.spawn("name Jan")
        self.server.npc("interact 1 default say Hello")

        def press(buttons: int) -> str:
            for self.engine.command_of(SLOT).buttons in (buttons, 0):
                self.server.call(Call.THINK, SLOT)
                self.server.run(0.5)
            return self.server.heard(SLOT)

        self.assertEqual(press(~32), "")
        state.view = (0, 180, 0)
        self.assertEqual(press(32), "")
        state.view, state.movement_type = (0, 0, 0), 4
        self.assertEqual(press(32), "")
        state.movement_type = 0
        self.assertIn("Hello", press(32), self.engine.console)

    def test_removal_hides_a_body_and_then_frees_it_with_its_goal(self) -> None:
        body = self.spawn()
        self.server.npc("remove 1")
        self.assertEqual((body.linked, body.server_flags, body.contents), (0, 1, 0))
        self.assertEqual(len(self.game.of_kind("NPC_goal")), 1)
        self.server.run(61)
        self.assertEqual(self.game.of_kind("NPC") + self.game.of_kind("NPC_goal"), [])

    def test_a_new_body_gets_the_number_of_an_old_one(self) -> None:
        lower = self.game.add("missile")
        number = self.spawn().number
        self.server.npc("remove 1")
        self.server.run(63)
        self.game.free(lower)
        self.assertEqual(self.spawn().number, number)

    def test_a_goal_that_the_game_has_freed_and_given_away_is_left_alone(self) -> None:
        self.spawn()
        self.game.free(self.game.of_kind("NPC_goal")[0])
        self.server.npc("remove 1")
        others = self.game.add("NPC_goal")
        self.server.run(61)
        self.assertEqual([each.number for each in self.game.of_kind("NPC_goal")], [others.number])

    def test_a_type_outlasts_an_early_death_and_a_ban_on_npcs(self) -> None:
        self.game.first_health = 0
        self.server.npc("spawn at 64 0 24 model jawa")
        self.game.first_health = 100
        self.engine.cvars["g_allownpc"] = "0"
        self.server.npc("remove 1", "spawn at 64 0 24 model jawa")
        self.assertIn("g_allowNPC is 0", self.engine.console)
        self.engine.cvars["g_allownpc"] = "1"
        self.assertEqual(self.game.spawned_types[self.spawn("model jawa").number], "jawa")

    def test_a_skeleton_without_animations_is_refused(self) -> None:
        self.spawn("model rebel")
        body = self.spawn("model blob")
        self.assertIn("animation.cfg is missing", self.engine.console)
        self.assertEqual(self.game.spawned_types[body.number], "rebel")

    def test_entities_are_left_for_the_game(self) -> None:
        while self.game.used < 815:
            self.game.add("misc_model")
        self.server.npc(*[f"spawn at {100 * each} 0 24" for each in range(12)])
        self.server.run(1)
        self.assertIn(len(self.game.of_kind("NPC")), range(1, 12))
        self.assertLessEqual(self.game.used, 1022 - 192)

    def assert_refuses_a_model(self, first: int, count: int, table: str) -> None:
        self.spawn("model rebel")
        self.engine.configstrings |= {first + each: "x" for each in range(1, count)}
        body = self.spawn("model jawa")
        self.assertIn(f"list of {table} is nearly full", self.engine.console)
        self.assertEqual(self.game.spawned_types[body.number], "rebel")

    def test_a_model_is_refused_before_the_list_of_models_is_full(self) -> None:
        self.assert_refuses_a_model(298, 512 - 32, "models")

    def test_a_model_is_refused_before_the_list_of_sounds_is_full(self) -> None:
        self.assert_refuses_a_model(811, 256 - 48, "sounds")

    def test_a_body_touches_triggers_but_takes_no_prize(self) -> None:
        item, saber, holocron, trigger = (
            self.game.add(kind) for kind in ("item", "saber", "holocron", "trigger_multiple"))
        item.type, saber.type, holocron.type = 2, 3, 5
        self.engine.in_any_box = [each.number for each in (item, saber, holocron, trigger)]
        self.spawn()
        self.assertEqual(self.game.touched, [trigger.number])

        self.server.join(SLOT)
        self.server.call(Call.THINK, SLOT)
        self.assertEqual(self.game.touched, self.engine.in_any_box)

    def test_in_siege_a_body_joins_no_side_and_fires_no_objective(self) -> None:
        self.start(g_gametype=7)
        kinds = ("trigger_multiple", "Trigger_Once", "trigger_door", "trigger_teleport")
        self.engine.in_any_box = [self.game.add(kind).number for kind in kinds]
        body = self.spawn()
        self.assertEqual(self.game.clients[body.number]["side"], 0)
        self.assertEqual(self.game.touched, self.engine.in_any_box[2:])

    def test_a_vulnerable_body_dies_and_comes_back_without_giving_a_frag(self) -> None:
        self.engine.cvars["troupe_vulnerable"] = "1"
        body = self.spawn()
        self.assertFalse(self.game.hurt(body, 60))
        self.server.run(0.5)
        self.assertNotIn("died", self.engine.console)
        self.assertFalse(self.game.hurt(body, 60))
        self.server.run(10)
        self.assertEqual(self.engine.console.count("NPC 1's body died"), 1)
        (successor,) = self.game.of_kind("NPC")
        self.assertEqual((Player(successor.player).health, successor.contents), (100, 256))

    def test_markers_take_the_next_free_models_and_leave_the_last_to_the_game(self) -> None:
        self.engine.configstrings |= {299: "door", 300: "models/flags/b_flag.md3"}
        self.engine.cvars["troupe_rank_director"] = "npc"
        self.server.join(SLOT)
        self.server.npc(f"grant {SLOT} director", "route 1 1 at 0 0 24", "route 1 2 at 90 0 24")
        self.server.send(SLOT, "npc", "route", "1", "markers", "on")
        self.assertEqual(self.engine.configstrings[301], "models/flags/r_flag.md3")
        self.assertEqual([self.game.entities[each].model for each in (1013, 1012)], [3, 2])

        self.engine.configstrings = {298 + each: "x" for each in range(1, 500)}
        self.assertIn("Off: Markers", self.server.npc("doctor"))
        self.assertEqual(set(self.engine.configstrings.values()), {"x"})

    def test_markers_without_room_read_the_list_of_models_once_in_twenty_frames(self) -> None:
        names = 500
        self.engine.configstrings = {298 + each: "x" for each in range(1, names)}
        self.engine.cvars["troupe_rank_director"] = "npc"
        self.server.join(SLOT)
        self.server.npc(f"grant {SLOT} director", "route 1 1 at 0 0 24", "route 1 2 at 90 0 24")
        self.server.send(SLOT, "npc", "route", "1", "markers", "on")
        self.engine.configstring_reads = 0
        self.server.run(0.5)
        # For its end, for the flag's name, and for the room that is left.
        self.assertLessEqual(self.engine.configstring_reads, 3 * names)

        self.engine.configstrings = {}
        self.server.run(1)
        self.assertEqual(self.engine.configstrings[299], "models/flags/r_flag.md3")
