"""Which attacks count as a `hurt`. These hold on every mod, with either kind of body."""

from academy.encounter import ATTACK, ATTACKS, SABER, PlayerTest
from academy.models import write_player_model
from academy.server import Academy

OTHER_ATTACK = 128
WEAPONS = {
    "stun baton": 1, "fists": 2, "pistol": 4, "blaster": 5, "disruptor": 6, "bowcaster": 7,
    "repeater": 8, "demp": 9, "flechette": 10, "rocket": 11, "thermal": 12,
}
TRIP_MINE, PACK = 13, 14


class Strikes(PlayerTest):
    def armed(self, **cvars: object) -> Academy:
        server = self.meet(**cvars)
        server.command("probe type god")
        # GalaxyRP keeps that button to characters who have learnt its use.
        self.has_other_attack = "Mod: GalaxyRP" not in server.npc("doctor")
        return server

    def struck(self, server: Academy, weapon: int, *buttons: int, pitch: int = 0) -> list[int]:
        """The NPCs that Alice strikes with one short press of each button."""
        # Lugormod keeps `god` to its admins, so her own blast may have killed her.
        while server.players()[0].health <= 0:
            server.hold(0, ATTACK)
            server.run_for(1)
        server.command("probe put 16 -400 24", "probe arm")
        server.move(0, pitch)
        server.hold(2, weapon=weapon)
        since = server.mark()
        for button in buttons:
            server.hold(0, button, weapon)
            server.run_for(4)
        if weapon == TRIP_MINE:
            server.until(lambda: server.events(since, event="hurt"), "its fuse ran out", every=10)
        return [event["npc"] for event in server.events(since, event="hurt", slot=0)]

    def test_each_weapon_strikes_once_a_shot(self) -> None:
        server = self.armed()
        for name, weapon in WEAPONS.items():
            # The disruptor's other button only zooms.
            has_both = self.has_other_attack and name != "disruptor"
            for button in (ATTACK, OTHER_ATTACK) if has_both else (ATTACK,):
                with self.subTest(name, button=button):
                    self.assertEqual(self.struck(server, weapon, button, pitch=20), [1])
        self.assertGreaterEqual(server.bodies()[1].health, 100)

    def test_a_saber_strikes_once_a_swing_and_not_at_rest(self) -> None:
        write_player_model(self.folder)
        server = self.armed()
        self.assertEqual(self.struck(server, SABER, 0), [])
        self.assertEqual(self.struck(server, SABER, ATTACK, ATTACK), [1, 1])
        self.assertEqual(len(server.events(event="hurt")), 2)
        self.assertGreaterEqual(server.bodies()[1].health, 100)

    def test_a_shot_that_is_traced_against_models_strikes(self) -> None:
        server = self.armed(d_projectileGhoul2Collision=1)
        self.assertEqual(self.struck(server, WEAPONS["disruptor"], ATTACK), [1])
        self.assertEqual(self.struck(server, WEAPONS["blaster"], ATTACK), [1])

    def test_a_blast_strikes_all_in_its_reach(self) -> None:
        server = self.armed()
        server.npc("spawn at 16 -340 24", "spawn at 16 300 24")
        server.wait_for_bodies(3)
        blasts = {WEAPONS["rocket"]: [ATTACK]}
        if self.has_other_attack:
            blasts |= {TRIP_MINE: [OTHER_ATTACK], PACK: [ATTACK, OTHER_ATTACK]}
        for weapon, buttons in blasts.items():
            with self.subTest(weapon):
                self.assertCountEqual(self.struck(server, weapon, *buttons, pitch=85), [1, 2])

    def test_a_miss_and_the_force_strike_nobody(self) -> None:
        server = self.armed()
        self.assertEqual(self.struck(server, WEAPONS["blaster"], ATTACK, pitch=-80), [])
        server.move(0, pitch=0)
        for name in "push", "pull", "grip":
            server.hold(2, weapon=ATTACKS[name][1])
            server.hold(2, *ATTACKS[name])
        self.assertEqual(server.events(event="hurt"), [])

    def test_a_shot_that_kills_strikes_too(self) -> None:
        server = self.armed(troupe_vulnerable=1)
        self.assertEqual(self.struck(server, WEAPONS["rocket"], ATTACK), [1])
