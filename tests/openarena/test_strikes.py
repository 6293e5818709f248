"""Which attacks count as a `hurt`."""

import re

from harness import WITH_CLIENTS, GameTest
from harness.stages import EAST, WEST

GAUNTLET, SHOTGUN, ROCKETS = 1, 3, 5
GUNS = {
    "machine gun": 2, "shotgun": SHOTGUN, "grenades": 4, "rockets": ROCKETS, "railgun": 7,
    "plasma": 8, "BFG": 9, "nailgun": 11, "chain gun": 13,
}


class Strikes(GameTest):
    """One test, since starting a client takes longer than all its parts."""

    def test_strikes(self) -> None:
        cvars = {"g_knockback": 0, "sv_floodProtect": 0}
        self.server = self.start_server(cvars=cvars, speed=WITH_CLIENTS, cheats=True)
        self.client = self.start_client(self.server)
        self.client.command("god", "cg_debugEvents 1")
        self.alice = self.client.go_to(WEST)
        self.server.npc(f"spawn at {self.alice.moved(x=40)}")
        self.server.wait_for_bodies(1)
        for part in self.each_shot_strikes_once, self.a_gauntlet_strikes, self.a_blast_strikes:
            with self.subTest(part.__name__):
                part()

    def attack(self, weapon: int, until: str) -> tuple[int, list[int]]:
        """Holds the key until that event. Returns how many shots fell, and whom they struck."""
        self.client.command("give all", "wait 4", f"weapon {weapon}", "wait 30")
        seen, since = self.client.mark(), self.server.mark()
        self.client.send("+attack")
        if until == "hurt":
            self.server.wait_for_events(3, since, event="hurt")
        else:
            self.client.wait_for(until, seen)
        self.client.command("-attack")
        # A grenade's fuse.
        self.server.run_for(3)
        shots = len(re.findall("EV_FIRE_WEAPON", self.client.text(seen)))
        return shots, [event["npc"] for event in self.server.events(since, event="hurt", slot=0)]

    def each_shot_strikes_once(self) -> None:
        for name, weapon in GUNS.items():
            shots, struck = self.attack(weapon, "EV_FIRE_WEAPON")
            self.assertEqual(struck, [1] * shots, name)
        self.assertGreaterEqual(self.server.bodies()[1].health, 100)

    def a_gauntlet_strikes(self) -> None:
        since = self.server.mark()
        self.attack(GAUNTLET, "hurt")
        times = [event["t"] for event in self.server.events(since, event="hurt")]
        self.assertGreaterEqual(min(b - a for a, b in zip(times, times[1:])), 350)

    def a_blast_strikes(self) -> None:
        self.server.npc(f"spawn at {self.alice.moved(y=60)}", f"spawn at {EAST.moved(y=200)}")
        self.server.wait_for_bodies(3)
        self.client.command("+lookdown", "wait 30", "-lookdown")
        self.assertEqual(self.attack(SHOTGUN, "EV_FIRE_WEAPON")[1], [])
        shots, struck = self.attack(ROCKETS, "EV_FIRE_WEAPON")
        self.assertCountEqual(struck, [1, 2] * shots)
