"""What a player sees of a body, and can do to it."""

from harness import WITH_CLIENTS, Client, GameTest, Server
from harness.stages import EAST, MIDDLE, WEST, crowd

# The game's numbers for the animations that its client reports.
TORSO = {
    "gesture": 6,
    "getflag": 25,
    "guardbase": 26,
    "patrol": 27,
    "followme": 28,
    "affirmative": 29,
    "negative": 30,
    "salute": 29,
    "wave": 28,
}
LEGS_CROUCHED_WALK = 13
LEGS_WALK = 14
LEGS_CROUCHED = 23


def animation(number: int) -> str:
    return f"^Anim: {number}$"


class Encounters(GameTest):
    server: Server
    client: Client

    def setUp(self) -> None:
        cvars = {"sv_floodProtect": 0}
        self.server = self.start_server(cvars=cvars, speed=WITH_CLIENTS, cheats=True)
        self.client = self.start_client(self.server, cvars={"cg_deferPlayers": 1})
        self.client.go_to(WEST)

    def spawn(self) -> None:
        self.server.npc(f"spawn name Guard at {MIDDLE} yaw 180")
        self.server.wait_for_bodies(1)

    def test_it_plays_each_emote(self) -> None:
        self.spawn()
        self.client.command("cg_debugAnim 1")
        for name, number in {**TORSO, "sit": LEGS_CROUCHED}.items():
            with self.subTest(name):
                since = self.client.mark()
                self.server.npc(f"emote 1 {name}")
                self.client.wait_for(animation(number), since)

    def test_a_held_emote_is_carried_on_unless_the_waypoint_says_exit(self) -> None:
        self.client.command("cg_debugAnim 1")
        for ending, gait, other in (
            ("exit", LEGS_WALK, LEGS_CROUCHED_WALK),
            ("", LEGS_CROUCHED_WALK, LEGS_WALK),
        ):
            with self.subTest(ending):
                since, logged = self.client.mark(), self.server.mark()
                self.server.npc(
                    f"route 1 1 at {MIDDLE} emote sit dwell 1s {ending}",
                    f"route 1 2 at {EAST.moved(y=100)} remove",
                    f"spawn at {MIDDLE} route 1",
                )
                crouched = self.client.wait_for(animation(LEGS_CROUCHED), since)
                self.client.wait_for(animation(gait), crouched)
                self.server.wait_for_event(logged, waypoint=2)
                self.assertNotIn(f"Anim: {other}", self.client.lines[crouched:])
                self.client.catch_up()

    def test_its_real_model_is_loaded_and_nothing_announces_it(self) -> None:
        self.client.command("cg_debugEvents 1")
        self.server.run_for(0.5)
        since = self.client.mark()
        self.server.npc(f"spawn name Guard model major at {MIDDLE}")
        self.server.until(lambda: "players/major/" in self.client.command("modellist"), "it loaded")
        self.server.npc("remove 1")
        self.server.until(lambda: len(self.server.occupants()) == 1, "it had left")
        self.client.catch_up()
        self.assertNotRegex(self.client.text(since), "Guard|EV_PLAYER_TELEPORT|EV_OBITUARY")

    def test_it_cannot_be_hurt_and_hurts_nobody(self) -> None:
        self.spawn()
        self.client.command("god", "give all", "wait 10", "weapon 7", "cg_debugEvents 1", "wait 10")
        self.client.ask("+attack", "EV_RAILTRAIL")
        self.client.command("-attack", "god")
        self.client.go_to(MIDDLE)
        self.server.npc(f"spawn at {MIDDLE}")
        bodies = self.server.wait_for_bodies(2)
        self.assertGreaterEqual(min(body.health for body in bodies.values()), 100)
        self.assertNotIn("Kill:", self.server.text())

    def test_a_vulnerable_one_dies_comes_back_and_walks_on(self) -> None:
        self.server.command("set troupe_vulnerable 1")
        self.server.npc(f"route 1 1 at {MIDDLE}", f"route 1 2 at {EAST}")
        self.server.npc(f"spawn at {MIDDLE} route 1")
        self.server.wait_for_event(waypoint=1)
        self.client.send("+attack")
        death = self.server.wait_for("Kill: 0 63 ")
        self.client.send("-attack")
        self.server.wait_for("NPC 1's body died", death)
        self.server.wait_for_events(2, self.server.wait_for("ClientBegin: 63", death), npc=1)

    def test_they_do_not_sway_a_vote(self) -> None:
        self.server.npc(*crowd(6))
        self.server.wait_for_bodies(6)
        self.client.ask("callvote fraglimit 7", "Vote passed")
