"""The example scenes with scripts, and a long menu, as two players see them in their clients.

With `TROUPE_PICTURES` naming a folder, the clients draw, and leave their screenshots there.
"""

import math
import os
import re
from pathlib import Path

from harness import WITH_CLIENTS, Client, GameTest, Point
from harness.live import come_to_rest
from harness.stages import MIDDLE, example

PICTURES = os.environ.get("TROUPE_PICTURES")
OUT_OF_THE_WAY = Point(-520, 1420, 24)
BEFORE_THE_QUARREL = Point(680, 1220, 24)
BEFORE_THE_TRAP = Point(140, 620, 24)
TRAP = Point(300, 620, 24)
PILGRIM = Point(760, 1000, 24)
SHRINE = Point(280, 1160, 24)
ENTRIES = [
    "A drink, please", "Any news?", "I am looking for a pilot who can take us to Alderaan",
    '100%s; \\"quit\\"', "^1Red^7 or ^4blue^7?", "Who is that in the corner?", "A room",
    "Never mind", "The ninth",
]


def centre_prints(client: Client, since: int) -> list[str]:
    """With `developer 1`, a client prints the commands that it gets."""
    return re.findall(r'(?s)serverCommand: \d+ : cp "(.*?)"', client.text(since))


class Plays(GameTest):
    """One test, since starting two clients takes longer than all its parts."""

    def test_the_plays(self) -> None:
        speed = 1 if PICTURES else WITH_CLIENTS
        self.server = self.start_server(cvars={"sv_floodProtect": 0}, speed=speed, cheats=True)
        self.alice = self.start_client(self.server, "Alice", size=(800, 600) if PICTURES else None)
        self.bob = self.start_client(self.server, "Bob")
        for part in self.the_cantina, self.the_ambush, self.the_escort, self.a_long_menu:
            with self.subTest(part.__name__):
                self.alice.go_to(OUT_OF_THE_WAY, yaw=270)
                self.bob.go_to(OUT_OF_THE_WAY.moved(y=-150), yaw=270)
                part()
        self.assertNotRegex(self.server.text(), '"stall"|died|Skipped')

    def load(self, name: str, bodies: int) -> None:
        self.server.write_scene(name, example(f"oa_dm1_{name}"))
        self.assertNotIn(f"{name}.scene:", self.server.npc(f"scene load {name}"))
        self.server.wait_for_bodies(bodies)

    def picture(self, name: str) -> None:
        if PICTURES:
            self.server.run_for(0.6)
            self.alice.screenshot(Path(PICTURES, f"{name}.png"))

    def visit(self, client: Client, place: Point, yaw: int, line: str) -> None:
        since = client.mark()
        client.go_to(place, yaw)
        client.wait_for(line, since)

    def the_cantina(self) -> None:
        self.load("cantina", 3)
        since = self.alice.mark()
        self.visit(self.alice, BEFORE_THE_QUARREL, 90, "Greedo: It is too late")
        self.picture("cantina-quarrel")
        self.alice.wait_for("looking at, Alice", since)
        speakers = re.findall("(?m)^(Greedo|Han): ", self.alice.text(since))
        self.assertEqual(speakers, ["Greedo", "Han"] * 3)

        for client, line in (self.bob, "A new face"), (self.alice, "A new face"):
            self.visit(client, MIDDLE.moved(x=-20), 0, line)
            client.go_to(MIDDLE.moved(x=-150, y=60 if client is self.bob else 0), 180)
        self.visit(self.alice, MIDDLE.moved(x=-20), 0, "Alice! Good to see you again")
        self.alice.ask("+button2; wait 4; -button2", "A drink, please")
        self.alice.ask("talk 2", "Blue milk")
        self.picture("cantina-barman")
        self.alice.ask("talk 1", "You owe 2 credits")

    def the_ambush(self) -> None:
        self.load("ambush", 0)
        self.alice.go_to(BEFORE_THE_TRAP)
        self.picture("ambush-before")
        self.assertEqual(self.server.bodies(), {})
        self.visit(self.alice, TRAP.moved(x=-40), 0, "Boss shouts: Your credits, Alice!")
        self.server.wait_for_bodies(2)
        gang = come_to_rest(self.server)
        self.picture("ambush-sprung")
        for body in gang.values():
            self.assertLess(math.dist(body.position, self.alice.slot().position), 128)
        self.alice.send("+attack")
        struck = self.server.wait_for_event(event="hurt")["npc"]
        self.alice.send("-attack")
        self.assertEqual(self.server.wait_for_bodies(1).keys(), gang.keys() - {struck})

    def the_escort(self) -> None:
        self.load("escort", 1)
        for client in self.bob, self.alice:
            client.go_to(PILGRIM.moved(x=-100, y=100), 315)
            client.ask("talk", "I will take you")
            client.ask("talk 1", "You say")
            client.go_to(MIDDLE.moved(x=-140), 180)
            pilgrim = come_to_rest(self.server)[1].position
            self.assertLess(math.dist(pilgrim, client.slot().position), 128)
            # Not in the doorway, where she would wait for the player to move.
            self.visit(client, SHRINE.moved(y=-70), 180, f"Thank you, {client.name}!")
            if client is self.alice:
                self.picture("escort")
            self.server.until(
                lambda: math.dist(self.server.bodies()[1].position, PILGRIM) < 16, "she was back"
            )
            client.go_to(PILGRIM.moved(x=-100, y=100), 315)
            client.ask("talk", f"I will not forget your help, {client.name}")
            client.go_to(OUT_OF_THE_WAY.moved(y=-150 if client is self.bob else 0), 270)

    def a_long_menu(self) -> None:
        lines = [f"spawn key wuher name Wuher at {MIDDLE.moved(x=130)} yaw 180"]
        lines += [f'menu wuher add "{entry}" say Yes' for entry in ENTRIES]
        self.server.write_scene("menu", "\n".join(lines))
        self.server.npc("scene load menu")
        self.server.wait_for_bodies(1)
        self.alice.go_to(MIDDLE)
        self.alice.command("developer 1")
        since = self.alice.mark()
        self.alice.send("talk")
        self.server.until(lambda: len(centre_prints(self.alice, since)) > 5, "10 s had passed")
        self.picture("menu-after-10-seconds")
        (menu,) = set(centre_prints(self.alice, since))
        self.assertRegex(menu, r"(?s)^Wuher\n1 A drink.*\n4 100.s; 'quit'\n.*\n8 Never.*/talk 0")
        self.alice.ask("talk 0", "9 The ninth")
        self.alice.ask("talk 9", 'cp ""')
        since = self.alice.mark()
        self.server.run_for(5)
        self.assertEqual(centre_prints(self.alice, since), [])
