"""Player slots as bodies in Jedi Academy."""

from calls import Call
from game import ANIMATIONS, STANDING
from layouts import Entity, Player
from server import AcademyTest

SLOT = 3


class Slots(AcademyTest):
    def setUp(self) -> None:
        super().setUp()
        self.start(troupe_bodies="slots")

    def spawn(self, options: str = "") -> Entity:
        self.server.npc(f"spawn at 64 0 24 {options}")
        return self.game.entities[min(slot for slot in self.game.userinfo if slot != SLOT)]

    def test_the_probe_is_unseen_and_gives_its_slot_back(self) -> None:
        self.assertEqual((self.engine.userinfo, self.game.userinfo, self.engine.sent), ({}, {}, []))
        self.assertIn([Call.CONNECT, 31, 1], [call[:3] for call in self.game.calls])
        self.assertNotIn("Client", self.engine.console)
        self.assertEqual(self.game.spawners, {})

    def test_a_body_joins_unannounced_unarmed_and_unhurt(self) -> None:
        self.server.join(SLOT)
        body = self.spawn("name Jan")
        state = Player(body.player)
        self.assertEqual((state.origin, state.movement_type, state.weapon), ((64, 0, 24), 0, 0))
        self.assertEqual(self.game.own[body.number]["takes_damage"], 0)
        self.assertEqual(self.game.userinfo[body.number]["name"], "Jan")
        self.assertNotIn("connected", self.server.heard(SLOT))

    def test_a_model_is_a_players_or_that_of_an_npc_type(self) -> None:
        for asked, shown in (("luke", "luke"), ("cook", "jawa")):
            with self.subTest(asked):
                body = self.spawn(f"model {asked}")
                self.assertEqual(self.game.userinfo[body.number]["model"], shown)

    def test_an_emote_outlasts_the_games_frame(self) -> None:
        body = self.spawn()
        self.server.npc("emote 1 meditate")
        self.assertEqual((body.legs, body.torso), (ANIMATIONS["BOTH_MEDITATE"],) * 2)
        self.server.npc("emote 1 none")
        self.server.run(1.5)
        self.assertEqual((body.legs, body.torso), (STANDING, STANDING))

    def test_the_kind_of_body_can_change_with_a_restart(self) -> None:
        self.spawn()
        self.engine.configstrings[1131 + 31] = "n\\NPC 1"
        self.engine.cvars["troupe_bodies"] = "Entities"
        self.server.change_map(restart=True)
        self.server.run(0.5)
        self.assertEqual((self.engine.userinfo, self.engine.configstrings[1131 + 31]), ({}, ""))
        self.assertEqual(len(self.game.of_kind("NPC")), 1)
