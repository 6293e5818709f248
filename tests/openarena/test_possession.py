"""A possession and each way out of it, as the admin's client and another player's see it.

With `TROUPE_PICTURES` naming a folder, the clients draw, and leave their screenshots there.
"""

import math
import os
import re
from collections.abc import Callable
from pathlib import Path

from harness import WITH_CLIENTS, Client, GameTest, Point, Slot
from harness.live import turn_from
from harness.stages import EAST, MIDDLE, WEST

PICTURES = os.environ.get("TROUPE_PICTURES")
CVARS = {"troupe_rank_director": "npc", "sv_floodProtect": 0}
ROCKET_LAUNCHER = Point(894, 1217, 24)
BEFORE_THE_TELEPORTER = Point(310, 1600, -120)
PLAYER, DEAD = 1, 1
WALKING, RUNNING, CROUCHING, JUMPING = 14, 15, 23, 18


def figure(client: Client, slot: int) -> dict[str, float] | None:
    """What that client is sent of the player or body in the slot, but for fields that are 0."""
    for line in re.findall(r"\d+: #\d+ (.*)", client.whole_snapshot()):
        fields = {name: float(value) for name, value in re.findall(r"(\S+):(\S+)", line)}
        is_alive = fields.get("eType") == PLAYER and not int(fields.get("eFlags", 0)) & DEAD
        if is_alive and fields.get("clientNum", 0) == slot:
            return fields
    return None


class Possession(GameTest):
    """One test, since starting two clients takes longer than all its parts."""

    def test_a_possession(self) -> None:
        speed = 1 if PICTURES else WITH_CLIENTS
        self.server = self.start_server(cvars=CVARS, speed=speed, cheats=True)
        size = (640, 480) if PICTURES else None
        self.admin = self.start_client(self.server, "Mara", {"cg_drawGun": 1}, size=size)
        self.player = self.start_client(self.server, "Alice", size=size)
        self.player.go_to(WEST.moved(y=-110), yaw=35)
        self.admin.go_to(MIDDLE.moved(y=110), yaw=250)
        for part in (
            self.one_figure_is_seen, self.it_has_its_own_animations, self.nothing_is_picked_up,
            self.nobody_is_harmed, self.it_passes_a_teleporter, self.off, self.a_logout,
            self.a_removal, self.a_load, self.a_lost_body, self.synchronous_clients,
            self.a_death, self.a_change_of_team, self.a_disconnect, self.a_map_restart,
            self.a_map_change,
        ):
            with self.subTest(part.__name__):
                part()

    def picture(self, name: str) -> None:
        if PICTURES:
            self.server.run_for(0.6)
            for client in self.admin, self.player:
                client.screenshot(Path(PICTURES, f"{name}-{client.name}.png"))

    def possess(self, place: Point = EAST, yaw: int = 180) -> None:
        self.server.npc("remove all", "scene clear", "grant 0 director")
        self.server.wait_for_bodies(0)
        self.server.npc(f"spawn id 1 name Han model smarine at {place} yaw {yaw}")
        self.server.wait_for_bodies(1)
        self.before = self.admin.slot()
        self.picture_before()
        self.admin.ask("npc possess 1", "You move and speak")
        self.assert_near(self.admin.slot().position, place)
        self.assertIsNone(figure(self.player, 0))

    def picture_before(self) -> None:
        if PICTURES and not Path(PICTURES, "before-Mara.png").exists():
            self.picture("before")

    def body(self) -> Slot:
        return self.server.bodies()[1]

    def hold(self, key: str, until: Callable[[], object]) -> None:
        self.admin.send(f"+{key}")
        self.server.until(until, f"the key {key} had its effect", every=0.05)
        self.admin.command(f"-{key}")

    def draw_rockets(self, client: Client) -> None:
        def holds_them() -> object:
            client.command("give all", "weapon 5", "wait 10")
            return re.search("playerstate .* weapon:5", client.whole_snapshot())

        self.server.until(holds_them, f"{client.name} held the rocket launcher")

    def walk_away(self) -> None:
        start = self.admin.slot().position
        self.hold("forward; +speed", lambda: math.dist(self.admin.slot().position, start) > 16)
        self.admin.command("-speed", "wait 10")

    def assert_whole(self) -> None:
        """The admin is seen, solid and armed, and can move."""
        self.server.until(lambda: figure(self.player, 0), "Alice saw Mara")
        seen = figure(self.player, 0) or {}
        self.assertLessEqual({"solid", "weapon"}, seen.keys(), seen)
        self.walk_away()
        self.admin.go_to(MIDDLE.moved(y=110), yaw=250)

    def assert_back(self) -> None:
        self.server.until(
            lambda: math.dist(self.admin.slot().position, self.before.position) < 2, "Mara was back"
        )
        self.assertLess(turn_from(self.admin.slot().yaw, self.before.yaw), 2)
        self.assert_whole()

    def assert_whole_after_a_spawn(self) -> None:
        self.admin.go_to(MIDDLE.moved(y=110), yaw=250)
        self.assert_whole()
        self.admin.ask("npc possess off", "You possess nobody")

    def one_figure_is_seen(self) -> None:
        self.possess()
        self.assertLess(turn_from(self.admin.slot().yaw, 180), 2)
        self.assertIn("solid", figure(self.player, self.body().slot) or {})
        self.assertIsNone(figure(self.admin, self.body().slot))
        since = self.admin.mark()
        self.admin.command("cg_showmiss 1", "cg_debugEvents 1")
        self.walk_away()
        self.admin.command("cg_showmiss 0", "cg_debugEvents 0")
        # Her client has foreseen every move, and so shown each at once.
        self.assertNotRegex(self.admin.text(since), "Prediction miss|EV_CHANGE_WEAPON")
        self.assertGreater(math.dist(self.body().position, EAST), 16)
        self.assert_near(self.body().position, self.admin.slot().position, within=1)
        heard = self.player.mark()
        self.admin.type_in_chat("I have a bad feeling about this")
        self.player.wait_for("^Han: I have a bad feeling", heard)
        self.picture("possessed")

    def it_has_its_own_animations(self) -> None:
        slot = self.body().slot

        def shows(animation: int) -> Callable[[], bool]:
            return lambda: (figure(self.player, slot) or {}).get("legsAnim", 0) % 128 == animation

        # It goes round in small circles.
        self.admin.command("cl_yawspeed 1200", "+left", "+speed")
        self.hold("forward", shows(WALKING))
        self.admin.command("-speed")
        self.hold("forward", shows(RUNNING))
        self.admin.command("-left")
        self.hold("movedown", shows(CROUCHING))

        def hops() -> bool:
            self.admin.command("+moveup", "wait 2", "-moveup")
            return shows(JUMPING)()

        self.server.until(hops, "it jumped")

    def nothing_is_picked_up(self) -> None:
        since = self.server.mark()
        self.possess(ROCKET_LAUNCHER)
        self.walk_away()
        self.assertNotIn("Item: 0", self.server.text(since))

    def nobody_is_harmed(self) -> None:
        alice = self.player.slot()
        self.possess(alice.position.moved(x=100))
        self.admin.command("+attack", "wait 30", "-attack")
        self.assertGreaterEqual(self.player.slot().health, 100)
        self.player.command("god")
        self.draw_rockets(self.player)
        self.player.go_to(WEST.moved(y=-110))
        since = self.server.mark()
        self.player.send("+attack")
        self.server.wait_for_event(since, event="hurt", npc=1)
        self.player.command("-attack", "wait 20")
        self.assertGreaterEqual(self.admin.slot().health, 100)
        self.player.go_to(WEST.moved(y=-110), yaw=35)

    def it_passes_a_teleporter(self) -> None:
        self.possess(BEFORE_THE_TELEPORTER)
        self.hold("forward", lambda: self.body().position.z > 0)
        self.server.run_for(1.5)
        self.assert_near(self.body().position, self.admin.slot().position, within=1)

    def off(self) -> None:
        self.possess()
        self.walk_away()
        left_at = self.body().position
        self.admin.ask("npc possess off", "yourself again")
        self.picture("off")
        self.assert_back()
        self.assert_near(self.body().position, left_at, within=2)
        self.assertIsNotNone(figure(self.admin, self.body().slot))
        # She can be hurt again.
        self.draw_rockets(self.admin)
        self.admin.command("+lookdown", "wait 30", "-lookdown")
        self.hold("attack", lambda: self.admin.slot().health < 100)
        self.admin.command("give health")
        self.admin.go_to(MIDDLE.moved(y=110), yaw=250)

    def a_logout(self) -> None:
        self.possess()
        self.admin.ask("npc logout", "logged out")
        self.assert_back()

    def a_removal(self) -> None:
        self.possess()
        self.server.npc("remove 1")
        self.assert_back()

    def a_load(self) -> None:
        self.server.write_scene("other", f"spawn at {EAST.moved(y=-100)}")
        self.possess()
        self.server.npc("scene save before", "scene load other")
        self.assert_back()

    def a_lost_body(self) -> None:
        self.possess()
        self.server.command(f"clientkick {self.body().slot}")
        self.assert_back()

    def synchronous_clients(self) -> None:
        self.possess()
        self.server.command("g_synchronousClients 1", "wait 2")
        self.admin.ask("npc possess 1", "g_synchronousClients")
        self.assertIn("Off: Possessing NPCs", self.server.npc("doctor"))
        self.server.command("g_synchronousClients 0")
        self.assert_back()

    def a_death(self) -> None:
        self.possess()
        self.admin.send("kill")
        self.server.until(lambda: self.admin.slot().health <= 0, "she had died")
        self.hold("attack", lambda: self.admin.slot().health > 0)
        self.assert_whole_after_a_spawn()

    def a_change_of_team(self) -> None:
        self.possess()
        self.admin.ask("team spectator", "possession has ended")
        self.admin.ask("npc possess 1", "spectator cannot")
        # The game allows one change in five seconds.
        self.server.run_for(5.5)
        self.admin.command("team free", "wait 10")
        self.assert_whole_after_a_spawn()

    def a_disconnect(self) -> None:
        self.possess()
        self.admin.command("disconnect")
        self.server.until(lambda: len(self.server.players()) == 1, "she had left")
        self.assertIsNotNone(figure(self.player, self.body().slot))
        self.admin.join()
        self.server.npc("grant 0 director")
        self.assert_whole_after_a_spawn()
        self.assertIsNotNone(figure(self.admin, self.body().slot))

    def a_map_restart(self) -> None:
        self.possess()
        self.server.command("map_restart 0")
        self.admin.catch_up()
        self.player.go_to(WEST.moved(y=-110), yaw=35)
        self.assert_whole_after_a_spawn()

    def a_map_change(self) -> None:
        self.possess()
        marks = {client: client.mark() for client in (self.admin, self.player)}
        self.server.change_map("oa_dm1")
        for client, since in marks.items():
            client.wait_until_in_game(since)
        self.player.go_to(WEST.moved(y=-110), yaw=35)
        self.assert_whole_after_a_spawn()
