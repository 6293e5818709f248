"""A possession and each way out of it. These hold on every mod, with either kind of body."""

import math

from academy.encounter import ATTACK, ATTACKS, BLASTER, SABER, PlayerTest
from academy.server import Academy
from harness import Point
from harness.live import turn_from
from harness.performance import MOST_UNITS, Moment, likeness, steps_of

MARK = Point(300, 900, 24)
HIDDEN, FROM_ONE_VIEWER = 0x1, 0x800
FULL_KEY = 127


class Possession(PlayerTest):
    def possess(self, place: Point = MARK, yaw: int = 0, **cvars: object) -> Academy:
        server = self.start("yard", **cvars)
        server.join()
        server.cast(f"at {place} yaw {yaw} name Guard")
        server.npc("grant 0 director")
        server.command("probe arm")
        server.hold(2, weapon=BLASTER)
        self.home, self.before = server.players()[0], server.figure()
        self.assertIn("You move and speak", server.type("npc possess 1"))
        self.assert_near(server.players()[0].position, place, within=2)
        self.assertEqual(server.figure(), (self.before.server_flags | HIDDEN, 0, 0, 0))
        return server

    def assert_whole(self, server: Academy) -> None:
        """Alice is seen, solid and armed, and can move."""
        server.run_for(1)
        now, start = server.figure(), server.players()[0].position
        self.assertEqual((now.server_flags & HIDDEN, now.contents), (0, self.before.contents))
        self.assertTrue(now.weapons & 1 << now.weapon and now.weapon, now)
        server.move(0.3, forward=FULL_KEY)
        self.assertGreater(math.dist(server.players()[0].position, start), 16)
        for body in server.bodies().values():
            self.assertFalse(server.figure(body.slot).server_flags & FROM_ONE_VIEWER)
        server.npc("grant 0 director")
        self.assertIn("You possess nobody", server.type("npc possess off"))

    def assert_back(self, server: Academy) -> None:
        server.run_for(0.5)
        self.assert_near(server.players()[0].position, self.home.position, within=1)
        self.assertLess(turn_from(server.players()[0].yaw, self.home.yaw), 1)
        self.assertEqual(server.figure(), self.before)
        self.assert_whole(server)

    def test_the_body_mirrors_her_with_its_own_legs(self) -> None:
        server = self.possess()
        self.assertTrue(server.figure(server.bodies()[1].slot).server_flags & FROM_ONE_VIEWER)
        since = server.watch(1)
        server.run_for(0.2)
        server.move(1.5, forward=FULL_KEY)
        server.command("probe turn 90")
        server.run_for(1)
        body, alice = server.bodies()[1], server.players()[0]
        self.assertGreater(body.position.z, MARK.z + 64)
        self.assertEqual(body.position, alice.position)
        self.assertLess(turn_from(body.yaw, 90), 2)
        self.assertGreater(len({frame.legs for frame in server.film(since)}), 1)

    def test_she_harms_nobody(self) -> None:
        server = self.possess(Point(0, 0, 24), troupe_vulnerable=1)
        server.npc("spawn at 48 0 24")
        before = server.wait_for_bodies(2)[2]
        for attack in *ATTACKS.values(), (ATTACK, SABER, 0):
            server.hold(2, *attack)
        server.move(1, forward=FULL_KEY, up=FULL_KEY)
        self.assertGreaterEqual(server.bodies()[2].health, min(before.health, 100))
        self.assertEqual(server.events(event="hurt"), [])

    def test_the_playback_follows_her_in_a_force_jump_and_down_stairs(self) -> None:
        server = self.possess(Point(515, 460, 24), yaw=90)
        server.type("npc script take record")
        since = server.watch(1)
        server.move(0.8, forward=FULL_KEY)
        server.move(0.5, forward=FULL_KEY, up=FULL_KEY)
        server.move(0)
        server.run_for(1)
        for turn in 90, 180, 270:
            server.command(f"probe turn {turn}")
            server.move(1.2, forward=FULL_KEY)
        server.run_for(1)
        acted = server.film(since)
        server.type("npc end")
        server.type("npc possess off")
        server.npc("play take")
        # Typing `record` took two seconds.
        server.run_for(2)
        since = server.mark()
        server.run_for((acted[-1].time - acted[0].time) / 1000)
        one, other = (
            [Moment((frame.time - film[0].time) / 1000, frame.position) for frame in film]
            for film in (acted, server.film(since))
        )
        steps = steps_of(server, "take")
        self.assertIn("jump", [step.split()[0] for step in steps], steps)
        self.assertLessEqual(likeness(one, other).units, MOST_UNITS, steps)

    def test_off(self) -> None:
        server = self.possess()
        server.move(0.3, forward=FULL_KEY)
        server.type("npc possess off")
        self.assert_back(server)

    def test_a_logout(self) -> None:
        server = self.possess()
        server.type("npc logout")
        self.assert_back(server)

    def test_a_removal(self) -> None:
        server = self.possess()
        server.npc("remove 1")
        self.assert_back(server)

    def test_a_load(self) -> None:
        server = self.possess()
        server.npc("scene save one", "scene load one")
        self.assert_back(server)

    def test_a_death(self) -> None:
        server = self.possess()
        server.type("kill")
        server.run_for(5)
        self.assertLessEqual(server.players()[0].health, 0)
        server.hold(0, ATTACK)
        self.assert_whole(server)

    def test_spectating(self) -> None:
        server = self.possess()
        server.type("team spectator")
        server.run_for(6)
        server.type("team free")
        self.assert_whole(server)

    def test_a_change_of_sides(self) -> None:
        server = self.possess(g_gametype=6)
        for side in "red", "blue":
            server.type(f"team {side}")
            server.run_for(6)
        self.assert_whole(server)

    def test_a_disconnect(self) -> None:
        server = self.possess()
        server.command("probe leave")
        server.run_for(1)
        server.join()
        self.assert_whole(server)

    def test_a_map_restart(self) -> None:
        server = self.possess()
        server.command("map_restart 0")
        server.join()
        self.assert_whole(server)

    def test_a_map_change(self) -> None:
        server = self.possess()
        server.change_map("house")
        server.join()
        self.assert_whole(server)
