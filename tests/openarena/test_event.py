"""A live event, as an admin and a player see it in their clients.

With `TROUPE_PICTURES` naming a folder, the clients draw, and leave their screenshots there.
"""

import math
import os
import re
from pathlib import Path

from harness import WITH_CLIENTS, Client, GameTest, Point
from harness.live import FOR_ADMINS, LiveTest, come_to_rest
from harness.stages import EAST, MIDDLE, WEST

PICTURES = os.environ.get("TROUPE_PICTURES")
CVARS = {"troupe_rank_director": "npc", "sv_floodProtect": 0}
# The hall's north wall, and a teleporter in the cellar with its exit.
NORTH_WALL = 1456
BEFORE_THE_TELEPORTER = Point(310, 1600, -104)
TELEPORTER_EXIT = Point(448, 1024, 40)
BALLOON = 0x1000


def flags_sent_to(client: Client) -> list[int]:
    return [int(flags) for flags in re.findall(r"#\d+ .*eFlags:(\d+)", client.whole_snapshot())]


class Event(GameTest, LiveTest):
    """One test, since starting two clients takes longer than all its parts."""

    def test_an_event(self) -> None:
        speed = 1 if PICTURES else WITH_CLIENTS
        self.server = self.start_server(cvars=CVARS, speed=speed, cheats=True)
        size = (800, 600) if PICTURES else None
        self.admin = self.start_client(self.server, "Mara", size=size)
        self.player = self.start_client(self.server, "Alice", size=size)
        self.server.npc("grant 0 director", f"spawn key barman name Wuher at {EAST} yaw 180")
        self.admin.go_to(WEST.moved(y=-100), yaw=20)
        self.alice = self.player.go_to(WEST)
        for part in (
            self.the_barman_answers, self.each_manner_keeps_any_text, self.sounds_reach_a_client,
            self.a_player_can_do_none_of_it, self.the_barman_goes_where_the_admin_aims,
            self.three_surround_a_player, self.one_follows_through_a_teleporter,
        ):
            with self.subTest(part.__name__):
                part()

    def picture(self, client: Client, name: str) -> None:
        if PICTURES:
            self.server.run_for(0.6)
            client.screenshot(Path(PICTURES, f"{name}.png"))

    def the_barman_answers(self) -> None:
        self.admin.ask("npc as barman", "speaks your chat")
        since = self.admin.mark()
        self.player.send("say A drink, please")
        self.admin.wait_for("Near .* Alice says: A drink, please", since)
        heard = self.player.mark()
        self.admin.type_in_chat('"Droids" must wait outside, and you pay before you drink')
        self.player.wait_for("^Wuher: 'Droids' must wait outside", heard)
        self.picture(self.player, "answer")
        self.server.npc("say barman " + "And no blasters. " * 20)
        self.assertTrue(any(flags & BALLOON for flags in flags_sent_to(self.player)))
        self.server.npc("say barman Right.")
        self.admin.send("say *wipes a glass*", "wait 4", "say /mistyped", "wait 4", "tell 1 Psst")
        self.player.wait_for(r"Mara.*Psst", heard)
        self.assertIn("* Wuher wipes a glass", self.player.text(heard))
        self.assertNotRegex(self.player.text(heard), "mistyped|Mara: ")
        self.assertNotRegex(self.server.text(), "say: Mara|mistyped")
        self.admin.ask("npc as off", "as yourself")
        self.server.run_for(2.5)
        self.assertFalse(any(flags & BALLOON for flags in flags_sent_to(self.player)))

    def each_manner_keeps_any_text(self) -> None:
        # The console would take the quotes and the semicolons for its own.
        self.server.write_scene("odd", f'spawn key odd name "^5O\\"d%n;d^" at {MIDDLE.moved(y=60)}')
        self.server.npc("scene merge odd")
        self.server.wait_for_bodies(2)
        since = self.player.mark()
        for manner in "say odd", "me odd", "shout odd", "whisper odd Alice", "narrate":
            self.server.npc(f'{manner} "100%s;disconnect; ^7white"')
        self.player.wait_for("^100", since)
        self.player.send("toggleconsole")
        self.picture(self.player, "manners")
        self.player.send("toggleconsole")
        # The network turns each percent sign into a dot.
        shown = [line for line in self.player.text(since).splitlines() if "100" in line]
        starts = ["O'd.n;d^: ", "* O'd.n;d^ ", "O'd.n;d^ shouts: ", "O'd.n;d^ whispers: ", ""]
        self.assertEqual(shown, [f"{start}100.s;disconnect; white" for start in starts])
        self.assertNotIn("whispers", self.admin.text())
        self.server.npc("remove odd")

    def sounds_reach_a_client(self) -> None:
        self.player.command("cg_debugEvents 1")
        names = [f"world/growl{number}" for number in (1, 2, 3)]
        names += [f"player/footsteps/{kind}{n}" for kind in ("boot", "step") for n in (1, 2, 3, 4)]
        for name in names:
            since = self.player.mark()
            self.admin.send(f"npc sound {name} barman")
            self.player.wait_for(r"ent:10\d\d .*EV_GENERAL_SOUND", since)
        self.assertIn(f"sound/{names[-1]}.wav", self.player.command("configstrings"))
        self.admin.send("npc sound world/growl1")
        self.player.wait_for(r"ent:10\d\d .*EV_GLOBAL_SOUND", since)
        self.admin.ask("npc sound world/nothing", "no such sound")
        self.player.command("cg_debugEvents 0")

    def a_player_can_do_none_of_it(self) -> None:
        before = come_to_rest(self.server)[1].position
        for line in FOR_ADMINS:
            self.assertIn("/npc login", self.player.ask(f"npc {line}", r"\+\+\+"), line)
        self.assertEqual(come_to_rest(self.server)[1].position, before)

    def the_barman_goes_where_the_admin_aims(self) -> None:
        mara = self.admin.go_to(MIDDLE, yaw=90)
        self.admin.ask("npc goto barman there", "goes to")
        self.assert_near(come_to_rest(self.server)[1].position, Point(mara.x, NORTH_WALL - 16, 24))
        self.admin.ask("npc face barman Alice", r"\+\+\+")
        self.assert_faces(come_to_rest(self.server)[1], self.alice)
        self.picture(self.admin, "aimed-on-foot")

        self.admin.command("team spectator", "wait 10", f"setviewpos {EAST.moved(z=100)} 0")
        self.admin.command("+lookdown", "wait 30", "-lookdown", "wait 10")
        camera = self.admin.slot().position
        self.admin.ask("npc goto barman there", "goes to")
        self.assert_near(come_to_rest(self.server)[1].position, camera._replace(z=24))
        self.picture(self.admin, "aimed-as-a-spectator")

    def three_surround_a_player(self) -> None:
        alice = self.player.go_to(MIDDLE)
        self.server.npc(f"spawn count 2 key thug model smarine at {WEST.moved(y=200)}")
        self.server.wait_for_bodies(3)
        self.admin.ask("npc surround all Alice", r"\+\+\+")
        self.assert_surrounded(come_to_rest(self.server).values(), alice)
        self.admin.command(f"setviewpos {alice.moved(y=-260, z=130)} 90")
        self.admin.command("+lookdown; wait 2; -lookdown")
        self.picture(self.admin, "surround")
        self.server.npc("remove thug1", "remove thug2")

    def one_follows_through_a_teleporter(self) -> None:
        self.player.go_to(BEFORE_THE_TELEPORTER)
        self.server.npc("appear barman Alice", "follow barman Alice")
        come_to_rest(self.server)
        self.player.send("+back")
        self.server.until(lambda: self.player.slot().position.z > 0, "she had been teleported")
        self.player.send("-back")
        # The way on foot takes several times as long.
        self.server.run_for(5)
        barman, alice = self.server.bodies()[1].position, self.player.slot().position
        self.assertLess(math.dist(barman, alice), 128)
        self.assert_apart([barman, alice])
        self.admin.command(f"setviewpos {TELEPORTER_EXIT.moved(y=330, z=30)} 270")
        self.picture(self.admin, "followed")
        self.assertNotIn("Kill:", self.server.text(self.server.wait_for("follow barman")))
