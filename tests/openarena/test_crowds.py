"""Many NPCs at once: what that does to a client, and how they get past each other."""

import itertools
import math
import re
import signal

from harness import WITH_CLIENTS, Client, GameTest, Point, Server
from harness.boxes import OPENARENA, Box, box_map, entity_text
from harness.film import BODY_WIDTH, FRAME, Frames, box_distance, film, set_route
from harness.stages import WEST, crowd

# An ordinary line, not the loopback's.
CVARS = {
    "troupe_rank_director": "npc",
    "sv_floodProtect": 0,
    "sv_lanForceRate": 0,
    "g_teamAutoJoin": 1,
}

FLOOR: Box = (-512, -256, -16, 512, 256, 0)
# Each parts the floor along x = 0. One body fits through the doorway, and two in the corridor.
DOORWAY: list[Box] = [(-16, -256, 0, 16, -28, 128), (-16, 28, 0, 16, 256, 128)]
CORRIDOR: list[Box] = [(-256, -256, 0, 256, -48, 128), (-256, 48, 0, 256, 256, 128)]
DOOR: Box = (-4, -28, 0, 4, 28, 128)
# A player begins there, and looks through the doorway.
ENTRANCE = Point(-200, 0, 24)


def bodies_known_to(client: Client) -> int:
    return client.command("configstrings").count("n\\Extra number")


class Crowds(GameTest):
    """The engine drops a client that is 64 commands behind. None of this may get it there."""

    server: Server
    client: Client

    def setUp(self) -> None:
        self.server = self.start_server(cvars=CVARS, speed=WITH_CLIENTS)
        self.server.write_scene("crowd", "\n".join(crowd(50)))
        self.client = self.start_client(self.server, cvars={"rate": 25000}, connect=False)

    def join(self) -> None:
        self.client.join()
        self.server.npc("grant 0 director")

    def assert_sees(self, count: int) -> None:
        self.server.wait_for_bodies(count)
        self.server.until(lambda: bodies_known_to(self.client) == count, f"it knew of {count}")
        self.client.catch_up()
        self.assertNotRegex(self.server.text(), "(?m)overflow|ClientDisconnect: 0$")
        self.assertNotRegex(self.client.text(), "ERROR|cycled out|Extra.* (connected|entered)")
        self.assertEqual(self.client.slot().rank, "director")

    def test_a_listing_of_ten_full_routes_arrives_whole(self) -> None:
        options = f'yaw 90 dwell 3s emote salute say "{"word " * 50}end" exit remove'
        lines = [f"route {r} {w} at {WEST} {options}" for r in range(1, 11) for w in range(1, 11)]
        self.server.write_scene("routes", "\n".join(lines))
        self.join()
        self.client.ask("npc scene load routes", "Loaded")
        since = self.client.mark()
        self.client.ask("npc route; npc slots", "NPCs with a body")
        self.assertEqual(len(re.findall("end' exit remove", self.client.text(since))), 100)
        self.assert_sees(0)

    def test_loading_wiping_and_kicking_fifty(self) -> None:
        self.join()
        self.client.ask("npc scene load crowd", "Loaded")
        self.assert_sees(50)
        self.client.ask("npc scene load crowd", "Loaded")
        self.assert_sees(50)
        self.server.command("kick allbots")
        self.assert_sees(50)
        self.client.ask("npc remove all", "Removed")
        self.assert_sees(0)

    def test_restarts_and_map_changes_with_fifty_on(self) -> None:
        self.server.npc("scene load crowd", "scene auto crowd")
        self.server.wait_for_bodies(50)
        self.join()
        self.server.command("map_restart 0")
        self.assert_sees(50)
        self.server.command("map_restart 0", "npc remove all")
        self.assert_sees(0)
        for commands, count in (
            (("map oa_dm1",), 50),
            (("g_gametype 3", "map_restart 0"), 50),
            (("map_restart 0",), 50),
            (("map oa_dm2",), 0),
        ):
            with self.subTest(commands):
                since = self.client.mark()
                if "Server Initialization" in self.server.command(*commands):
                    self.client.wait_until_in_game(since)
                self.assert_sees(count)

    def test_joining_while_fifty_are_spawned(self) -> None:
        self.client.connect()
        self.server.wait_for("ClientConnect: 0$")
        self.server.npc("scene load crowd", "grant 0 director")
        self.client.wait_until_in_game(0)
        self.assert_sees(50)

    def test_a_client_that_freezes_while_fifty_are_spawned_and_talk(self) -> None:
        self.join()
        self.server.command("set troupe_speech_range 0")
        self.client.signal(signal.SIGSTOP)
        self.server.npc("scene load crowd", *(f"say 1 Line {number}" for number in range(90)))
        self.server.run_for(4)
        self.client.signal(signal.SIGCONT)
        self.client.wait_for("Line 89")
        self.assert_sees(50)


def rooms(walls: list[Box], door: bool = False) -> bytes:
    entities = [
        {"classname": "worldspawn"},
        {"classname": "info_player_deathmatch", "origin": ENTRANCE},
        *[{"classname": "func_door", "model": "*1", "angle": -1}] * door,
    ]
    return box_map(OPENARENA, entity_text(entities), [FLOOR, *walls], [DOOR] * door)


def block(x: int, count: int) -> list[Point]:
    """In rows of three, from `x` away from the middle."""
    step = math.copysign(48, x)
    return [Point(x + index // 3 * step, index % 3 * 64 - 64, 24) for index in range(count)]


class Manners(GameTest):
    server: Server

    def install(self, level: bytes, home: str) -> None:
        path = self.folder / home / "baseoa/maps/rooms.bsp"
        path.parent.mkdir(parents=True)
        path.write_bytes(level)

    def start(self, level: bytes, **options: int) -> None:
        self.install(level, "server")
        self.server = self.start_server("rooms", {"sv_pure": 0}, **options)

    def walk(self, starts: list[Point], goals: list[Point], seconds: int) -> Frames:
        """Films one NPC for each start, until all are at their goals, which must be in time."""
        server, npcs = self.server, range(1, len(starts) + 1)
        for npc, start, goal in zip(npcs, starts, goals):
            set_route(server, npc, start, goal)
            server.npc(f"spawn id {npc} at {start}")
        server.wait_for_bodies(len(starts))
        since = server.mark()
        frames = film(server, 1, *(f"edit {npc} route {npc}" for npc in npcs))
        while len(server.events(since, waypoint=2)) < len(starts):
            self.assertEqual(server.events(event="stall"), [])
            self.assertLess(len(frames) * FRAME, seconds, f"Not all arrived: {frames[-1]}")
            frames += film(server, 1)
        return frames

    def assert_never_overlap(self, frames: Frames) -> None:
        for frame in frames:
            for one, other in itertools.combinations(frame.values(), 2):
                # Positions are rounded.
                gap = box_distance(one.position, other.position)
                self.assertGreaterEqual(gap, BODY_WIDTH - 1, (one, other))

    def test_they_queue_at_a_door(self) -> None:
        self.start(rooms(DOORWAY, door=True))
        self.assert_never_overlap(self.walk(block(-200, 6), block(300, 6)[::-1], 15))

    def test_they_pass_in_a_corridor(self) -> None:
        self.start(rooms(CORRIDOR))
        starts = block(-320, 3) + block(320, 3)
        self.assert_never_overlap(self.walk(starts, block(440, 3) + block(-440, 3), 15))

    def test_they_come_to_rest_at_a_goal_that_they_share(self) -> None:
        self.start(rooms([]))
        goal = Point(0, 0, 24)
        self.walk(block(-200, 3) + block(200, 3), [goal] * 6, 15)
        self.server.run_for(2)
        frames = film(self.server, 3)
        for npc, body in frames[0].items():
            self.assert_near(body.position, goal, within=96)
            poses = {(frame[npc].position, frame[npc].yaw) for frame in frames}
            self.assertEqual(len(poses), 1, f"NPC {npc} jitters")

    def test_they_step_round_a_player_and_make_way_in_a_doorway(self) -> None:
        """In one, since a client is slow to start."""
        self.start(rooms(DOORWAY), speed=WITH_CLIENTS)
        self.install(rooms(DOORWAY), "Alice")
        server, player = self.server, self.start_client(self.server)
        with self.subTest("stepping round"):
            frames = self.walk([ENTRANCE.moved(y=-150)], [ENTRANCE.moved(y=150)], 6)
            nearest = min(box_distance(frame[1].position, ENTRANCE) for frame in frames)
            self.assertGreaterEqual(nearest, BODY_WIDTH)
            self.assert_near(player.slot().position, ENTRANCE, within=1)

        post = Point(0, 0, 24)
        server.npc("remove 1", f"spawn id 2 at {post}")
        server.until(lambda: list(server.bodies()) == [2], "it stood in the doorway")
        strayed = [0.0]

        def has_passed() -> bool:
            strayed.append(math.dist(server.bodies()[2].position, post))
            return player.slot().position.x > 200

        player.send("+speed", "+forward")
        server.until(has_passed, "the player was through the doorway")
        player.send("-forward")
        self.assertGreater(max(strayed), 16, "The player walked through it")
        server.until(lambda: math.dist(server.bodies()[2].position, post) <= 16, "it was back")
        self.assertEqual(server.events(event="stall"), [])
