"""Doors of real maps that do not open for whoever walks up to them."""

from harness import GameTest, Point, Server
from harness.boxes import Box
from harness.film import FRAME, film, set_route

# On oa_dm1. It opens when it is shot, and the way round it is five times as long.
SECRET_DOOR: Box = (448, 668, 8, 512, 684, 88)
# On oa_dm5.
BUTTON_DOOR: Box = (440, 632, 96, 568, 648, 248)


def is_within(point: Point, box: Box) -> bool:
    return all(low <= value <= high for low, value, high in zip(box, point, box[3:]))


class Doors(GameTest):
    def assert_passes(self, server: Server, start: Point, door: Box, end: Point) -> None:
        set_route(server, 1, start, end)
        self.assertNotIn("no path", server.npc("route 1 check"))
        server.npc(f"spawn id 1 at {start}")
        server.until(lambda: 1 in server.bodies(), "it had a body")
        frames = film(server, 1, "edit 1 route 1")
        while len(server.events(npc=1)) < 2:
            self.assertLess(len(frames) * FRAME, 30, frames[-1])
            frames += film(server, 1)
        self.assertEqual(server.events(event="stall"), [])
        self.assert_near(server.bodies()[1].position, end)
        self.assertTrue(any(is_within(each[1].position, door) for each in frames), "It went round")

    def test_it_shoots_a_door_open_and_harms_nobody(self) -> None:
        server = self.start_server(cvars={"troupe_vulnerable": 1})
        server.npc("spawn id 2 at 480 760 24")
        # A newcomer's health falls to 100 by itself.
        server.wait_for_bodies(1)
        server.until(lambda: server.bodies()[2].health == 100, "its health was steady", every=5)
        self.assert_passes(server, Point(480, 800, 24), SECRET_DOOR, Point(480, 600, 24))
        self.assertEqual(server.bodies()[2].health, 100)

    def test_it_presses_the_button_of_a_door(self) -> None:
        server = self.start_server("oa_dm5")
        self.assert_passes(server, Point(504, 400, 120), BUTTON_DOOR, Point(504, 824, 120))
