"""What a player sees of bodies, and can do to them. These hold where bodies are entities."""

import re

from academy.encounter import ATTACK, ATTACKS, BOW, MEDITATE, MEDITATE_END, SABER, PlayerTest
from academy.server import farthest_moved, torsos_in


class Damage(PlayerTest):
    def test_no_attack_hurts_or_moves_a_body(self) -> None:
        for name in ATTACKS:
            with self.subTest(name):
                server = self.meet()
                since = server.watch(1)
                self.attack(server, name)
                server.kill()
                frames = server.film(since)
                self.assertEqual({each.health for each in frames}, {100})
                self.assertLess(farthest_moved(frames), 1)

    def test_a_vulnerable_body_is_hurt_and_comes_back(self) -> None:
        for name in "blaster", "rocket", "grip":
            with self.subTest(name):
                server = self.meet(troupe_vulnerable=1)
                since = server.watch(1)
                self.attack(server, name)
                least = min(each.health for each in server.film(since))
                self.assertLessEqual(least, 99 if name == "grip" else 1)
                server.command("probe watch 0")
                server.until(
                    lambda: any(body.health > 0 for body in server.bodies().values()), "it lived"
                )
                server.kill()

    def test_killing_a_body_gives_no_frag_unless_the_doctor_says_so(self) -> None:
        server = self.meet(troupe_vulnerable=1, fraglimit=1)
        is_promised = "no frag" not in server.npc("doctor")
        self.attack(server, "rocket")
        self.assertIn("body died", server.text())
        if is_promised:
            self.assertNotRegex(server.text(), "Kill: 0 [1-9]|Exit: ")

    def test_an_armed_enemy_attacks_nobody(self) -> None:
        server = self.meet()
        server.hold(1, ATTACK, SABER)
        server.run_for(20)
        self.assertGreaterEqual(server.players()[0].health, 100)


class Acting(PlayerTest):
    def test_a_held_emote_lasts_until_its_exit_animation(self) -> None:
        server = self.meet()
        since = server.watch(1)
        server.run_for(0.1)
        server.route("56 -400 24 emote meditate dwell 5s exit", "200 -400 24 emote bow")
        server.npc("edit 1 route 1")
        server.wait_for_event(waypoint=2)
        server.run_for(4)
        frames = server.film(since)
        torsos = [each.torso for each in frames]
        shown = [each for each in torsos_in(frames) if BOW <= each <= MEDITATE_END]
        self.assertEqual(shown, [MEDITATE, MEDITATE_END, BOW])
        self.assertAlmostEqual([each.legs for each in frames].count(MEDITATE), 200, delta=8)
        self.assertAlmostEqual(torsos.count(MEDITATE_END), 40, delta=4)
        self.assertEqual(torsos[-1], torsos[0])

    def test_every_emote_has_an_animation_that_the_game_knows(self) -> None:
        server = self.meet()
        held = "atease beg dance hips kneel sit sleep surrender wait crouch guard craft".split()
        timed = "cower hello nod shake victory talk taunt salute wave point cheer gesture".split()
        for name in held + timed:
            with self.subTest(name):
                since = server.watch(1)
                server.run_for(0.1)
                server.npc(f"emote 1 {name}")
                server.run_for(2)
                server.npc("emote 1 none")
                server.run_for(2)
                shown = torsos_in(server.film(since))
                has_exit = name in held and name != "dance"
                self.assertEqual(len(shown), 4 if has_exit else 3, shown)

    def test_speech_is_split_to_fit_the_chat_line(self) -> None:
        server = self.meet()
        words = [f"word{number}" for number in range(34)]
        server.route(f'56 -400 24 say "{" ".join(words)}"', "200 -400 24")
        server.npc("edit 1 route 1")
        server.wait_for("word33\"", server.wait_for("troupe-event"))
        lines = re.findall(r'probe-heard chat "(Guard.*)"', "\n".join(server.lines))
        self.assertEqual(re.findall(r"word\d+", " ".join(lines)), words)
        self.assertEqual(len(lines), 2)
        self.assertLessEqual(max(map(len, lines)), 149)


class Commands(PlayerTest):
    def test_directing_needs_a_login(self) -> None:
        server = self.meet()
        self.assertIn("Wrong rank or password", server.type("npc login director guess"))
        self.assertNotIn("Guard", server.type("npc list"))
        answer = server.type('say "/npc login director sesame"')
        self.assertIn("logged in", answer)
        self.assertNotIn("sesame", answer)
        self.assertIn("Guard", server.type("npc list"))
