"""What Troupe makes of mods that it has never met. Each test also fails for any stray write."""

from dataclasses import replace

from calls import Call
from memory import BITS, by_word_size
from mods import ALIEN, SHUFFLED, STOCK
from server import AcademyTest

SLOT = 3


class UsableNpcs(AcademyTest):
    def test_the_probe_leaves_nothing_and_is_over_before_the_first_command(self) -> None:
        self.start()
        for kind in ("NPC", "NPC_goal", "NPC_spawner"):
            self.assertEqual(self.game.of_kind(kind), [])
        self.assertIn("Spawned NPC 1", self.server.npc("spawn at 64 0 24"))
        self.assertNotIn("Off:", self.engine.console)

    def test_shuffled_fields_are_told_from_their_decoys(self) -> None:
        self.start(SHUFFLED)
        self.assert_walks()
        (body,) = self.game.of_kind("NPC")
        self.assertEqual(self.game.own[body.number]["takes_damage"], 0)
        report = self.server.npc("doctor")
        self.assertIn("Bodies: NPC entities", report)
        self.assertNotIn("Off: S", report)

        number = body.number
        self.server.npc("remove 1")
        self.server.run(63)
        self.assertEqual(self.game.own[number]["in_use"], 1)
        self.assertEqual(self.spawn().number, number)

    def test_each_map_is_checked_anew(self) -> None:
        self.start()
        self.assert_walks()
        self.server.mod = SHUFFLED
        self.server.change_map()
        self.assert_walks()

    def test_mods_that_hide_spawners_get_bodies(self) -> None:
        for name in ("japro", "^5L^7ugormod ^5v3", "Some closed mod"):
            with self.subTest(name):
                self.start(replace(STOCK, name=name, hides_spawners=True))
                self.spawn()

    def test_lugormods_ban_on_a_maps_npcs_spares_bodies_and_stays(self) -> None:
        self.start(replace(STOCK, name="Lugormod", bans_spawners=True))
        self.spawn()
        self.assertEqual(self.game.ban.number, 1)

    def test_a_body_stays_shielded_where_each_move_undoes_that(self) -> None:
        self.start(replace(STOCK, hurts_after_each_move=True))
        self.assertEqual(self.game.own[self.spawn().number]["takes_damage"], 0)

    def test_a_field_in_doubt_is_done_without(self) -> None:
        self.start(replace(SHUFFLED, health=200, in_use=None))
        body = self.spawn()
        report = self.server.npc("doctor")
        self.assertRegex(report, "Off: Shielding NPCs from hits. Troupe cannot tell where")
        self.assertRegex(report, "Off: Spawning without end.*start the map again")
        self.assertFalse(self.game.hurt(body, 500))
        self.server.run(1)
        self.assertNotIn("died", self.engine.console)

    def test_no_flag_is_taken_for_the_damage_switch_by_its_place_alone(self) -> None:
        for mod in (
            replace(STOCK, takes_damage=540, decoys={"takes_damage": 536}),
            replace(STOCK, takes_damage=None, decoys={"health": 60, "takes_damage": 64}),
        ):
            for bodies in ("entities", "slots"):
                with self.subTest(mod=mod, bodies=bodies):
                    self.start(mod, troupe_bodies=bodies)
                    self.assert_walks()
                    self.assertIn("Off: Shielding NPCs", self.server.npc("doctor"))

    def test_a_mod_that_lets_bodies_die_is_not_said_to_spare_them(self) -> None:
        self.start(replace(STOCK, undying=None, takes_damage=None))
        report = self.server.npc("doctor")
        self.assertIn("Off: Deaths that give no frag", report)
        self.assertIn("Keep them away from fights", report)


class UnusableNpcs(AcademyTest):
    def test_slots_take_over_and_the_cause_is_given(self) -> None:
        for mod, cvars, cause in (
            (ALIEN, {}, "cannot tell where the mod keeps an NPC's keys"),
            (replace(ALIEN, renews_old_commands=False), {}, "where the mod keeps an NPC's keys"),
            (replace(SHUFFLED, next_thought=None), {}, "the time of an NPC's next thought"),
            (replace(STOCK, hides_spawners=True), {}, "makes no NPC_spawner"),
            (replace(STOCK, has_scripts=False), {}, "takes no script commands"),
            (replace(STOCK, removes_npcs=False), {}, "does not remove an NPC"),
            (STOCK, {"g_allowNPC": 0}, "g_allowNPC is 0. Set it to 1"),
        ):
            with self.subTest(cause):
                self.start(mod, **cvars)
                report = self.server.npc("doctor")
                self.assertIn("Bodies: player slots, at most 28", report)
                self.assertRegex(report, f"Off: NPC entities as bodies.*{cause}")
                self.assert_walks()
                self.assertEqual(list(self.game.userinfo), [31])

    def test_without_any_bodies_spawn_says_why_once(self) -> None:
        for mod, cvars, cause in (
            (ALIEN, {"troupe_bodies": "entities"}, "NPC's keys.*With troupe_bodies auto"),
            (replace(ALIEN, lets_bodies_join=False), {}, "NPC's keys.*join: Members only"),
            (ALIEN, {"sv_maxclients": 4}, "NPC's keys.*Raise sv_maxclients"),
            (STOCK, {"troupe_bodies": "slots", "g_gametype": 3}, "g_gametype 3"),
        ):
            with self.subTest(cause):
                self.start(mod, troupe_rank_director="npc", **cvars)
                self.assertRegex(self.engine.console, f"NPCs can have no bodies here.*{cause}")
                self.server.join(SLOT)
                self.server.npc(f"grant {SLOT} director")
                self.server.heard(SLOT)
                self.server.send(SLOT, "npc", "spawn", seconds=5)
                answer = self.server.read(SLOT)
                self.assertRegex(answer, f"NPCs can have no bodies here.*{cause}")
                self.assertEqual(answer.count("+++"), 1, answer)
                self.assertRegex(self.server.npc("doctor"), f"Bodies: none.*{cause}")


class PassingThrough(AcademyTest):
    def test_pointers_pass_through_whole(self) -> None:
        self.start()
        words = [by_word_size(0x7F12_8000, 0x7F12_8000_0000) + each for each in range(12)]
        self.assertEqual(self.server.call(Call.WITH_POINTERS, *words), words[1])
        self.assertEqual(self.game.calls[-1], [Call.WITH_POINTERS, *words])

    def test_a_mod_that_cannot_be_served_runs_as_without_troupe(self) -> None:
        for mod, cause in (
            (replace(STOCK, name="Jedi Knight Galaxies v1.3"), "Jedi Knight Galaxies changes"),
            (replace(STOCK, shift=16), "does not lay out its entities"),
        ):
            with self.subTest(cause):
                self.start(mod, sv_floodProtect=1, troupe_rank_director="npc")
                self.assertRegex(self.engine.console, f"Troupe is off.*{cause}")
                calls = [call[0] for call in self.game.calls]
                self.assertEqual(calls, [Call.INIT, *[Call.FRAME] * 4])
                self.assertEqual(self.engine.cvars["sv_floodprotect"], "1")
                self.server.join(SLOT)
                for words in (["npc", "spawn"], ["talk"], ["say", "/npc Hello"], ["kill"]):
                    self.assertEqual(self.server.send(SLOT, *words, seconds=0), words)
                self.assertIsNone(self.server.send(SLOT, "say", "/npc login director secret"))
                self.assertRegex(self.server.read(SLOT), f"Troupe is off.*{cause}")
                self.assertRegex(self.server.npc("doctor"), f"(?s)Engine: Fake.*{cause}")


class Doctor(AcademyTest):
    def test_it_names_the_server(self) -> None:
        self.start(sv_floodProtect=1)
        self.assertRegex(
            self.server.npc("doctor"),
            rf"(?s)on Linux, {BITS}-bit.*Engine: Fake engine 1.0.*Mod: OpenJK's own.*"
            r"Its module: /.*\.game\.so.*Bodies: NPC entities, at most 128")

    def test_it_tells_mods_apart(self) -> None:
        for game_name, cvars, name in (
            ("japro", {}, "jaPRO"),
            ("JA+ Mod v2.6 B1", {"japp_maxConnPerIP": 3}, r"JA\+\+"),
            ("JA+ Mod v2.6 B1", {}, "Not one that Troupe knows"),
            ("(debug)GalaxyRP Mod v3.6", {}, "GalaxyRP"),
            ("^5L^7ugormod ^5v3", {}, "Lugormod"),
        ):
            with self.subTest(name):
                self.start(replace(STOCK, name=game_name), **cvars)
                self.assertRegex(self.server.npc("doctor"), f"Mod: {name}, which calls itself")

    def test_it_warns_of_each_harmful_setting(self) -> None:
        self.start(sv_floodProtect=1, troupe_bodies="slots")
        self.assertNotIn("Warning", self.server.npc("doctor"))
        for cvar, value in (
            ("sv_floodProtect", "0"), ("developer", "1"), ("troupe_bodies", "npcs"),
            ("troupe_command", "say"), ("g_synchronousClients", "1"), ("bot_minplayers", "4"),
            ("g_inactivity", "60"), ("troupe_password_director", "change-me"),
        ):
            with self.subTest(cvar):
                before = dict(self.engine.cvars)
                self.engine.cvars[cvar.lower()] = value
                report = self.server.npc("doctor")
                self.assertRegex(report, f"Warning: .*{cvar.removesuffix('_director')}")
                self.assertEqual(report.count("Warning"), 1)
                self.engine.cvars = before

    def test_it_warns_of_a_published_password_without_showing_it(self) -> None:
        self.start()
        self.engine.configstrings[0] = "\\mapname\\yard\\troupe_password_gm\\hunter2"
        report = self.server.npc("doctor")
        self.assertIn("shown in every server browser", report)
        self.assertNotIn("hunter2", report)

    def test_it_is_for_admins(self) -> None:
        self.start()
        self.server.join(SLOT)
        self.server.send(SLOT, "say", "/npc doctor")
        self.assertIn("You need the npc permission", self.server.read(SLOT))
