"""A live event, by the state that clients are sent."""

import math

from academy.server import Academy, AcademyTest
from harness import Point
from harness.live import FOR_ADMINS, LiveTest, come_to_rest

TALK, BALLOON = 966, 0x2000
# The yard's door is between the first two and the cell.
BEYOND_THE_WALL = Point(-100, 864, 24)
BEFORE_THE_DOOR = Point(-400, 864, 24)
CELL = Point(-970, 864, 24)
ALICE = Point(0, -400, 24)


class Event(AcademyTest, LiveTest):
    def direct(self, map_name: str = "yard") -> Academy:
        server = self.start(map_name, sv_floodProtect=0)
        server.join()
        server.npc("grant 0 director")
        server.cast("key barman name Wuher at 100 -300 24")
        return server

    def test_five_pass_a_door_turn_about_and_halt_in_rank(self) -> None:
        self.assert_marches(self.start(), BEYOND_THE_WALL, BEFORE_THE_DOOR, CELL, BEFORE_THE_DOOR)

    def test_the_barman_answers_and_shows_it(self) -> None:
        server = self.direct()
        server.type("npc as barman")
        since = server.watch(1)
        self.assertRegex(server.type("say We do not serve droids"), "chat .Wuher.*serve droids")
        self.assertRegex(server.type("say *wipes a glass*"), r"chat .\* Wuher wipes a glass")
        server.run_for(1)
        self.assertNotRegex(server.text(since), "say: Alice|chat .Alice")
        talks = [each.torso == TALK or bool(each.flags & BALLOON) for each in server.film(since)]
        self.assertGreater(sum(talks), 70)
        self.assertFalse(talks[-1])
        self.assertNotIn("Wuher", server.type("say_team Psst"))

    def test_the_barman_goes_where_the_admin_aims_and_starts_within_150_ms(self) -> None:
        server = self.direct()
        for up, eyes in (0, 60), (-127, 36):
            server.move(1, pitch=15, up=up)
            since = server.watch(1)
            server.command("probe type npc goto barman there")
            goal = ALICE.moved(x=eyes / math.tan(math.radians(15)))
            self.assert_near(come_to_rest(server)[1].position, goal, 6)
            first, *film = server.film(since)
            moved = next(each for each in film if math.dist(each.position, first.position) >= 1)
            print(f"It moved after {moved.time - first.time} ms")
            self.assertLessEqual(moved.time - first.time, 150)
        server.type("npc face barman me")
        self.assert_faces(come_to_rest(server)[1], ALICE)

        server.move(0, pitch=0)
        server.type("team spectator")
        server.command("probe put 300 -600 264")
        server.move(1, pitch=45)
        camera = server.players()[0]
        server.type("npc goto barman there")
        barman = come_to_rest(server)[1].position
        self.assertAlmostEqual(math.dist(barman, camera.position._replace(z=24)), 300, delta=12)

    def test_three_surround_a_player(self) -> None:
        server = self.direct()
        server.npc("spawn at 300 -400 24", "spawn at 300 -300 24")
        server.wait_for_bodies(3)
        server.npc("surround all Alice")
        self.assert_surrounded(come_to_rest(server).values(), ALICE)

    def test_one_follows_a_player_through_a_teleporter(self) -> None:
        server = self.direct()
        server.command("probe put -650 -918 24")
        server.npc("appear barman at -640 -800 24", "follow barman Alice")
        come_to_rest(server)
        server.move(0.8, forward=127)
        server.run_for(6)
        barman, alice = server.bodies()[1].position, server.players()[0].position
        self.assertLess(alice.x, -716)
        self.assertLess(barman.x, -716)
        self.assert_apart([barman, alice])
        self.assertGreater(server.players()[0].health, 0)

    def test_sounds_leave_no_entity_behind(self) -> None:
        server = self.direct()
        before = server.census().entities
        for number in range(20):
            server.npc(f"sound bell{number} Alice")
            self.assertIn(f"sound/bell{number}.mp3 at 0 -400 24", server.command("probe sounds"))
            server.run_for(0.2)
        server.npc("sound bell3.wav")
        self.assertIn("sound/bell3.mp3 everywhere", server.command("probe sounds"))
        self.assertIn("no such sound", server.npc("sound gong"))
        server.run_for(1)
        self.assertNotIn("probe-sound", server.command("probe sounds"))
        self.assertLessEqual(server.census().entities, before)

    def test_fire_opens_a_locked_door(self) -> None:
        server = self.start("locked")
        server.cast(f"key guard at {BEFORE_THE_DOOR}")
        server.npc(f"goto guard at {CELL}")
        server.wait_for_event(event="stall")
        self.assertIn("It has gate", server.npc("fire door"))
        server.npc("fire gate")
        server.run_for(1)
        server.npc(f"goto guard at {CELL}")
        self.assert_near(come_to_rest(server)[1].position, CELL)

    def test_a_player_without_the_rank_can_do_none_of_it(self) -> None:
        server = self.direct()
        server.npc("revoke 0")
        before = server.bodies()[1].position
        since = server.mark()
        for line in FOR_ADMINS:
            server.type(f"npc {line}")
            server.type(f"say /npc {line}")
        self.assertNotRegex(server.text(since), "troupe: Alice ran|chat .Wuher")
        self.assertEqual(server.bodies()[1].position, before)
