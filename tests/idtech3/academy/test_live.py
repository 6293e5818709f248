"""What a live event asks of the game: aim, public chat, manners, talk, sounds and firing."""

import math
from dataclasses import replace

from calls import Ask
from engine import SLOTS, WORLD, Slab
from game import ANIMATIONS, SPECTATOR
from layouts import Entity, Player
from mods import STOCK, Mod
from server import FRAME, AcademyTest

ADMIN, PLAYER = 4, 3
SOLID, SKY, BALLOON = 1, 0x2000, 0x2000
TALK, MEDITATE = ANIMATIONS["BOTH_TALK1"], ANIMATIONS["BOTH_MEDITATE"]
LOCAL_SOUND, GLOBAL_SOUND, FIRST_SOUND, SOUND_PLACES = 94, 95, 811, 256


class LiveTest(AcademyTest):
    def begin(self, mod: Mod = STOCK, **cvars: object) -> None:
        """The admin is at the origin, with Jan before them and a player behind."""
        server = self.start(mod, troupe_rank_director="npc", **cvars)
        self.admin = server.join(ADMIN, "Mara")
        server.join(PLAYER).origin = (-100, 0, 24)
        server.npc(f"grant {ADMIN} director", "spawn key jan name Jan at 64 0 24")
        server.heard(ADMIN)

    @property
    def jan(self) -> Entity:
        return (self.game.of_kind("NPC") or [self.game.entities[SLOTS - 1]])[-1]

    def type(self, line: str) -> str:
        self.server.send(ADMIN, "npc", *line.split())
        return self.server.read(ADMIN)

    def assert_jan_at(self, *wanted: float) -> None:
        found = Player(self.jan.player).origin
        self.assertLess(math.dist(found, wanted), 1, found)


class Aim(LiveTest):
    def test_it_goes_by_the_eyes_of_one_who_stands_crouches_or_flies(self) -> None:
        self.begin()
        self.admin.view = (20, 90, 0)
        for kind, height, eyes in (0, 24, 36), (0, 24, 12), (SPECTATOR, 300, 36):
            self.admin.movement_type, self.admin.view_height = kind, eyes
            self.admin.origin = (0, 0, height)
            self.type("appear jan there")
            self.assert_jan_at(0, (height + eyes) / math.tan(math.radians(20)), 24)

    def test_it_stops_short_of_a_wall_and_refuses_the_sky(self) -> None:
        self.begin()
        self.engine.slabs = [Slab(300, 310, SOLID, surface=SKY)]
        self.type("appear jan there")
        self.assert_jan_at(64, 0, 24)
        self.engine.slabs = [Slab(300, 310, SOLID)]
        self.type("appear jan there")
        self.assertAlmostEqual(Player(self.jan.player).origin[0], 290, delta=10)

    def test_a_body_is_not_put_inside_a_player_who_has_stepped_onto_its_place(self) -> None:
        self.begin()
        self.server.send(ADMIN, "npc", "appear", "jan", "at", "400", "0", "24", seconds=0)
        player = self.game.entities[PLAYER]
        player.position = Player(player.player).origin = (400, 0, 24)
        player.linked, player.contents = 1, 0x100
        for _ in range(40):
            self.server.run(FRAME / 1000)
            x, y, _ = Player(self.jan.player).origin
            self.assertTrue(30 < max(abs(x - 400), abs(y)) < 70, (x, y))


class Chat(LiveTest):
    def is_overheard(self, *words: str) -> bool:
        self.assertEqual(self.server.send(PLAYER, *words), list(words))
        return "secret" in self.server.heard(ADMIN)

    def test_only_say_is_spoken_by_an_npc_and_the_game_never_gets_it(self) -> None:
        self.begin()
        self.type("as jan")
        self.assertIsNone(self.server.send(ADMIN, "say", "Good evening"))
        self.assertEqual(self.server.heard(PLAYER), 'chat "Jan^7\x19: ^2Good evening"')
        self.assertIsNone(self.server.send(ADMIN, "say", "", "Old", "Ben", " is my name"))
        self.assertIn("Jan\x19: 'Old Ben' is my name", self.server.read(PLAYER))
        for words in ["say_team", "a b"], ["tell", "3", "a b"], ["amsay", "a b"], ["vsay", "hi"]:
            self.assertEqual(self.server.send(ADMIN, *words), words)
        for line in "/npx list", "npc lgoin director hunter2":
            self.assertIsNone(self.server.send(ADMIN, "say", line))
        self.assertEqual(self.server.heard(PLAYER), "")

    def test_only_say_is_overheard_and_no_mistyped_login(self) -> None:
        self.begin()
        self.type("listen jan")
        self.assertTrue(self.is_overheard("say", "a secret"))
        self.assertFalse(self.is_overheard("say_team", "a secret"))
        self.assertFalse(self.is_overheard("tell", "5", "a secret"))
        self.assertIsNone(self.server.send(PLAYER, "say", "npc director secret"))
        self.assertNotIn("secret", self.server.heard(ADMIN))

    def test_a_chat_mode_makes_say_private(self) -> None:
        self.begin(replace(STOCK, name="^5L^7ugormod ^5v3"))
        self.type("listen jan")
        for mode, public in ("team close", True), ("s bud", False), ("say A", True), ("say", False):
            self.server.send(PLAYER, "chatmode", *mode.split())
            self.assertEqual(self.is_overheard("say", "a secret"), public, mode)

    def test_so_does_the_servers_usual_mode(self) -> None:
        self.begin(replace(STOCK, name="^5L^7ugormod ^5v3"), lmd_chatPrimary=4)
        self.type("listen jan")
        self.assertFalse(self.is_overheard("say", "a secret"))

    def test_each_manner_looks_its_own_and_any_text_stays_inside_the_quotes(self) -> None:
        self.begin()
        self.server.npc("edit jan name ^1J%s;n")
        for command, start in (
            ("say jan", "^1J%s;n^7\x19: ^2"), ("me jan", "^3* ^1J%s;n^3 "),
            ("shout jan", "^1J%s;n^7 shouts\x19: ^1"), ("narrate", "^5"),
            (f"whisper jan @{PLAYER}", "^1J%s;n^7 whispers\x19: ^6"),
        ):
            self.server.npc(f'{command} 5%n;quit ^4a"b')
            self.assertEqual(self.server.heard(PLAYER), f"chat \"{start}5%n;quit ^4a'b\"")


class Talking(LiveTest):
    def test_a_slot_has_a_balloon_for_a_while_and_walks_on(self) -> None:
        self.begin(troupe_bodies="slots")
        self.server.npc("goto jan at 900 0 24", "say jan Hello")
        self.assertEqual(self.jan.flags, BALLOON)
        self.assertGreater(self.game.keys[0], 0)
        self.server.run(2)
        self.assertEqual(self.jan.flags, 0)

    def test_an_entity_gestures_for_a_while_but_keeps_a_held_emote(self) -> None:
        self.begin()
        self.server.npc("goto jan at 900 0 24", "say jan Hello")
        self.server.run(1.25)
        self.assertEqual(self.jan.torso, TALK)
        self.assertNotEqual(self.jan.legs, TALK)
        self.server.run(1)
        self.assertNotEqual(self.jan.torso, TALK)
        self.server.npc("stop jan", "emote jan meditate", "say jan Hello")
        self.assertEqual(self.jan.torso, MEDITATE)


class Sounds(LiveTest):
    def playing(self) -> list[tuple[int, str, tuple[float, ...]]]:
        return [
            (each.type, self.engine.configstrings[FIRST_SOUND + each.sound], each.shown_position)
            for each in self.game.entities[WORLD - 20:WORLD] if each.linked
        ]

    def fill(self, places: int) -> None:
        for place in range(1, places):
            self.engine.configstrings[FIRST_SOUND + place] = f"sound/bell{place}.wav"

    def test_from_a_place_and_for_everyone(self) -> None:
        self.begin()
        self.server.npc("sound bell1 at 10 20 24", "sound sound/alarm.wav")
        self.assertCountEqual(self.playing(), [(LOCAL_SOUND, "sound/bell1.wav", (10, 20, 24)),
                                               (GLOBAL_SOUND, "sound/alarm.mp3", (0, 0, 0))])
        self.server.run(0.25)
        self.assertEqual(self.playing(), [])

    def test_what_is_no_sound_is_refused(self) -> None:
        self.begin()
        for name in "gong", "*falling1", "../sound/bell1", "long" * 14, "ext_data/NPCs/cast.npc":
            self.assertIn("no such sound", self.server.npc(f"sound {name}"))
        self.assertEqual(self.engine.configstrings, {})

    def test_any_number_take_eight_places_which_the_game_may_still_have(self) -> None:
        self.begin()
        used = self.game.used
        for number in range(300):
            self.server.npc(f"sound bell{number}")
            self.assertIn(f"sound/bell{number}.wav", [name for _, name, _ in self.playing()])
        self.assertEqual((len(self.engine.configstrings), self.game.used), (8, used))
        for index in self.engine.configstrings:
            self.assertEqual(self.game.text_from(Ask.CONFIGSTRING, index), "")

    def test_a_burst_is_spread_out_and_then_refused(self) -> None:
        self.begin()
        self.assertIn("Too many", self.server.npc(*(f"sound bell{each}" for each in range(17))))
        first = {name for _, name, _ in self.playing()}
        self.server.run(0.5)
        self.assertEqual(len(first | {name for _, name, _ in self.playing()}), 16)

    def test_without_room_only_the_games_own_are_played(self) -> None:
        self.begin()
        self.fill(SOUND_PLACES - 8)
        self.assertIn("no room", self.server.npc("sound alarm", "sound bell7"))
        self.assertEqual([name for _, name, _ in self.playing()], ["sound/bell7.wav"])
        self.assertIn("Off: Further sounds", self.server.npc("doctor"))
        self.engine.configstrings = {index: "x" * 1000 for index in range(15)}
        self.assertIn("no room", self.server.npc("sound alarm"))


class Firing(LiveTest):
    def test_the_maps_names_are_fired_even_if_the_mod_hides_them(self) -> None:
        self.begin()
        self.assertIn("nothing that can be fired", self.server.npc("fire gate"))
        self.engine.map_tokens = ("{ classname target_relay targetname Alarm } "
                                  "{ targetname spot classname info_notnull }").split()
        self.server.change_map()
        self.game.add("func_door", "gate")
        self.server.npc("spawn at 0 99 24", "fire GATE", "fire alarm")
        for name in "spot", "troupe_body", "door":
            self.assertIn("It has alarm, gate", self.server.npc(f"fire {name}"))
        self.assertEqual(self.game.fired, ["alarm", "gate"])

    def test_it_is_off_in_a_mod_without_scripts(self) -> None:
        self.begin(replace(STOCK, has_scripts=False))
        self.game.add("func_door", "gate")
        self.assertIn("takes no script commands", self.server.npc("fire gate"))
        self.assertIn("Off: Firing the map's entities", self.server.npc("doctor"))
