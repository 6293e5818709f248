"""Routines, the use key, and the commands that every player has."""

import math
import re

from harness import WITH_CLIENTS, Client, GameTest, Point, Server
from harness.stages import EAST, MIDDLE, NOWHERE, WEST, example

BAKER = example("oa_dm1_baker")
COUNTER = EAST
BENCH = Point(1090, 1000, 72)
MILL = Point(-480, 768, 24)


def press_use(client: Client, frames: int = 4) -> None:
    client.command("+button2", f"wait {frames}", "-button2", "wait 4")
    client.catch_up()


def models_shown(client: Client) -> list[str]:
    """Of the players named Extra, as the client has been told."""
    return re.findall(r"n\\Extra\\.*?\\model\\(\w+)", client.command("configstrings"))


class Routines(GameTest):
    def start_with_client(self) -> tuple[Server, Client]:
        cvars = {"sv_floodProtect": 0, "troupe_presence_range": 0}
        server = self.start_server(cvars=cvars, speed=WITH_CLIENTS, cheats=True)
        self.addCleanup(lambda: self.assertNotRegex(server.text(), '"stall"|died|overflow'))
        return server, self.start_client(server)

    def wait_until_at(self, server: Server, place: Point) -> None:
        def is_there() -> bool:
            return any(math.dist(body.position, place) < 16 for body in server.bodies().values())

        server.until(is_there, f"a body stood at {place}")

    def test_the_baker_walks_through_her_day(self) -> None:
        server = self.start_server(cvars={"troupe_presence_range": 0}, speed=200)
        server.write_scene("baker", BAKER)
        loaded = server.npc("scene load baker", "quest flour step mill", "time speed 120")
        self.assertNotIn("baker.scene:", loaded)
        arrivals = server.wait_for_events(4, event="arrive")
        self.assertEqual(
            [event["place"] for event in arrivals], ["bakery", "gallery", "mill", "gallery"]
        )
        # An hour is 30 seconds, and the evening begins 10 hours after the load.
        self.assertTrue(302_000 < arrivals[1]["t"] - arrivals[0]["t"] < 330_000, arrivals)
        self.assertNotRegex(server.text(), '"stall"|died')

        server.npc("time speed 0", "time set 19")
        self.wait_until_at(server, BENCH)
        server.npc("time set night walk")
        server.wait_for_bodies(0)
        server.npc(f"place gallery spot bench at {NOWHERE}", "time set evening walk")
        stall = server.wait_for_event(event="stall")
        self.assertEqual((stall["place"], stall["reason"]), ("gallery", "no path"))

    def test_a_player_does_the_bakers_quest_across_a_map_change(self) -> None:
        server, client = self.start_with_client()
        client.go_to(WEST)
        server.write_scene("baker", BAKER)
        server.npc("scene load baker", "scene auto baker")
        self.wait_until_at(server, COUNTER)
        press_use(client)
        self.assertNotIn("Maya:", client.text(), "She is too far away")

        client.ask("give Personal Teleporter; where", r"^\(-?\d")
        stood = client.go_to(MIDDLE)
        press_use(client, frames=30)
        client.wait_for("Maya: My flour has not come")
        self.assertEqual(client.text().count("Maya:"), 1, "One press is one talk")
        self.assert_near(client.slot().position, stood)
        # The teleporter was kept, and works for a player who looks the other way.
        stood = client.go_to(EAST.moved(x=-40), yaw=180)
        press_use(client)
        self.assertGreater(math.dist(client.slot().position, stood), 64)
        self.assertEqual(client.text().count("Maya:"), 1)

        client.ask("calendar maya week", "Tuesday: morning The Mill")
        client.chat("/calendar maya", "evening: The Gallery")
        client.chat("talk to me", "Alice: talk to me")

        server.npc("time set tue")
        since = client.mark()
        server.change_map("oa_dm1")
        client.wait_until_in_game(since)
        self.wait_until_at(server, MILL)
        client.go_to(MILL.moved(x=100), yaw=180)
        client.ask("talk", "1: .Here is your flour")
        client.chat("/talk 1", "Maya: Bless you!")
        self.assertIn("= completed", server.npc("get quest.flour.state"))
        self.assertEqual(re.findall("say: Alice: (.*)", server.text()), ["talk to me"])

    def test_a_client_sees_a_crowd_change_place_look_and_presence_at_once(self) -> None:
        count = 40
        server, client = self.start_with_client()
        client.go_to(MILL)
        lines = ["time speed 0", f"place hall at {MIDDLE}"]
        spots = {}
        for npc in range(1, count + 1):
            mark = WEST.moved(x=(npc - 1) % 7 * 32, y=(npc - 1) // 7 * 34 - 136)
            spots[npc] = mark.moved(y=102)
            lines += [
                f"spawn id {npc} name Extra model sarge at {mark}",
                f"rule {npc} add time 9-10 place hall at {spots[npc]} model major",
                f"rule {npc} add time 10-11 absent",
            ]
        server.write_scene("crowd", "\n".join(lines))

        def wait_for_models(models: list[str]) -> None:
            server.until(lambda: models_shown(client) == models, f"the client had {models}", 0.5)

        server.npc("scene load crowd")
        wait_for_models(["sarge"] * count)
        server.npc("time set 9")
        server.run_for(0.2)
        for npc, body in server.bodies().items():
            self.assert_near(body.position, spots[npc])
        wait_for_models(["major"] * count)
        server.npc("time set 10")
        wait_for_models([])
        server.npc("time set 9")
        wait_for_models(["major"] * count)

        # One who walks there changes only on arrival.
        server.npc("remove all", f"spawn id 1 name Extra model sarge at {WEST}")
        wait_for_models(["sarge"])
        since = server.mark()
        server.npc(f"rule 1 add place hall at {BENCH} model major")
        server.run_for(1)
        self.assertEqual(server.events(since), [])
        self.assertEqual(models_shown(client), ["sarge"])
        server.wait_for_event(since, place="hall")
        wait_for_models(["major"])
        self.assertEqual(client.slot().name, "Alice")
