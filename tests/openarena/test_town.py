"""A town with more people than slots, and Lua inside the game's module."""

import math
import re

from harness import WITH_CLIENTS, Client, GameTest, Point, Server, Slot
from harness.stages import WEST, example

TOWN = example("oa_bases3_town")
PLACES = {
    key: Point.parse(position)
    for key, position in re.findall(r"^place (\w+) at (\S+ \S+ \S+)", TOWN, re.MULTILINE)
}
PEOPLE = TOWN.count("\nspawn ")
SLOTS = 20
# What the reserve and one player leave.
BODIES = SLOTS - 4 - 1
# A spot is this far from the middle of its place at most, and a body counts as this much nearer.
SPOT_REACH = 100
ADVANTAGE = 128

WEST_BASE = Point(-432, -448, 8)
EAST_BASE = Point(3696, -448, 8)
MIDFIELD = Point(1651, -449, -152)


def places_reached(server: Server) -> dict[int, str]:
    """By the NPCs' numbers, where each last arrived."""
    return {event["npc"]: event["place"] for event in server.events(event="arrive")}


class Town(GameTest):
    def count_bodies(self, server: Server) -> dict[int, Slot]:
        bodies = server.bodies()
        self.assertLessEqual(len(bodies), BODIES)
        return bodies

    def visit(self, server: Server, client: Client, place: Point) -> set[int]:
        """Goes there, and waits until the nearest of those who stand still have all the bodies."""
        here = client.go_to(place)
        homes = {npc: math.dist(PLACES[key], here) for npc, key in places_reached(server).items()}

        def nearest() -> set[int] | None:
            shown = set(self.count_bodies(server))
            if len(shown) < BODIES:
                return None
            left_out = min(homes[npc] for npc in homes.keys() - shown)
            farthest = max(homes[npc] for npc in shown)
            return shown if farthest <= left_out + ADVANTAGE + 2 * SPOT_REACH else None

        return server.until(nearest, f"the nearest to {here} had bodies")

    def test_bodies_come_and_go_as_a_client_moves_about(self) -> None:
        cvars = {"sv_maxclients": SLOTS, "sv_floodProtect": 0, "troupe_plans_per_second": 200}
        server = self.start_server("oa_bases3", cvars, speed=WITH_CLIENTS, cheats=True)
        server.write_scene("town", TOWN)
        loaded = server.npc("scene load town", "time speed 0", "time set 3")
        self.assertIn(f"{PEOPLE} NPCs", loaded)
        server.until(lambda: len(places_reached(server)) == PEOPLE, "all were at home")
        self.assertNotIn("ClientBegin", server.text(), "Nobody is on to see them")

        client = self.start_client(server)
        in_the_west = self.visit(server, client, WEST_BASE)
        self.assertFalse(in_the_west & self.visit(server, client, EAST_BASE))

        # Each change of the clock takes back bodies that are still queued for a slot.
        for hour in (10, 3, 10, 3):
            server.npc(f"time set {hour}")
            server.run_for(0.3)
        server.until(
            lambda: all(key.startswith("house") for key in places_reached(server).values()),
            "all were at home again",
        )
        self.visit(server, client, EAST_BASE)

        # No house is within this range of the midfield, so all who appear there are on their way.
        server.command("set troupe_presence_range 1200")
        client.go_to(MIDFIELD)
        server.wait_for_bodies(0)
        server.npc("time set 10 walk")
        entrances: dict[int, Point] = {}
        walked: set[int] = set()

        def have_walked_in() -> bool:
            bodies = self.count_bodies(server)
            for npc in bodies.keys() - entrances.keys():
                entrances[npc] = bodies[npc].position
            # One that appeared inside a wall could not move.
            first = list(entrances)[:BODIES]
            walked.update(
                npc
                for npc in first
                if npc not in bodies
                or math.dist(bodies[npc].position, entrances[npc]) > 32
                or not places_reached(server)[npc].startswith("house")
            )
            return len(walked) == BODIES

        server.until(have_walked_in, "the first to appear had walked on", every=0.25)
        for npc, entrance in entrances.items():
            lines = (f"route 1 1 at {entrance}", f"route 1 2 at {MIDFIELD}", "route 1 check")
            self.assertNotRegex(server.npc(*lines), "in a wall", f"NPC {npc}")

        client.catch_up()
        self.assertEqual(client.slot().name, "Alice")
        self.assertNotRegex(server.text(), "no path|died|overflow|wait for a body|habit failed")

    def test_failing_habits_are_reported_and_the_others_go_on(self) -> None:
        server = self.start_server(cvars={"troupe_presence_range": 0})
        habits = {
            "high_priority/broken": "local hour = WHEN\nif hour > then end",
            "high_priority/endless": "-- For ever\n\nwhile true do end",
            "high_priority/mistaken": "local key = 1\nAI.goTo('hall', 99)",
            "stroll": "if not pcall(error, 'caught') then AI:goTo('hall', HoursElapsed + 1) end",
        }
        for name, source in habits.items():
            path = server.data_folder / f"routines/mine/AI/{name}.lua"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(source, encoding="utf-8")
        self.assertIn("mine/AI/high_priority/broken.lua:2: ", server.npc("habits reload"))
        server.npc("time speed 0", "time set 10", f"place hall at {WEST}")
        server.npc(f"spawn key ada at {WEST.moved(x=150)}", "fallback ada life")
        server.wait_for_event(event="arrive", place="hall")
        self.assertIn("mine/AI/stroll.lua sent it to hall", server.npc("why ada"))
        for fault in ("endless.lua:3: ", "mistaken.lua:2: "):
            server.wait_for(f"^troupe: .*mine/AI/high_priority/{fault}")
        self.assert_near(server.bodies()[1].position, WEST, within=48)
