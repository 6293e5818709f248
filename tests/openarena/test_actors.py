"""Bodies take no part in the match. test_encounters.py has them meet a player."""

import re

from harness import GameTest, Point, map_entities, parse_slots, write_map
from harness.stages import WEST, crowd


def place_of(map_name: str, classname: str) -> Point:
    entities = map_entities(map_name)
    return next(Point.parse(each["origin"]) for each in entities if each["classname"] == classname)


class Match(GameTest):
    def test_they_stand_on_items_and_leave_them(self) -> None:
        server = self.start_server()
        quad = place_of("oa_dm1", "item_quad")
        server.npc(f"spawn at {quad}", f"spawn at {place_of('oa_dm1', 'weapon_plasmagun')}")
        self.assert_near(server.wait_for_bodies(2)[1].position, quad)
        # The quad appears within a minute.
        server.run_for(65)
        self.assertNotIn("Item:", server.text())

    def test_they_leave_flags(self) -> None:
        server = self.start_server("oa_ctf4ish", {"g_gametype": 4})
        for flag in ("team_CTF_redflag", "team_CTF_blueflag"):
            # One of each team.
            server.npc(*[f"spawn at {place_of('oa_ctf4ish', flag)}"] * 2)
        server.wait_for_bodies(4)
        server.run_for(5)
        # They leave one by one, and are out of sight meanwhile.
        server.npc("remove all")
        server.until(lambda: not server.occupants(), "all slots were free")
        self.assertNotRegex(server.text(), "Item: .*flag|CTF:")

    def test_they_do_not_tie_for_the_lead_and_so_put_off_the_end(self) -> None:
        server = self.start_server(cvars={"timelimit": 1})
        server.npc(f"spawn at {WEST}", f"spawn at {WEST.moved(x=64)}")
        server.wait_for_bodies(2)
        server.run_for(62)
        self.assertIn("Exit: Timelimit hit", server.text())

    def test_they_come_on_where_every_spawn_point_forbids_bots(self) -> None:
        entities = [
            {**each, "nobots": "1"} if each["classname"].startswith("info_player") else each
            for each in map_entities("oa_dm1")
        ]
        write_map(self.folder / "server/baseoa/maps/humans.bsp", "oa_dm1", entities)
        server = self.start_server("humans")
        server.npc(f"spawn at {WEST}")
        self.assert_near(server.wait_for_bodies(1)[1].position, WEST)

    def test_they_join_and_leave_unannounced_and_telefrag_nobody(self) -> None:
        for game_type in (0, 3):
            with self.subTest(game_type=game_type):
                server = self.start_server(
                    cvars={"g_gametype": game_type, "troupe_vulnerable": 1, "g_friendlyFire": 1}
                )
                server.npc(*crowd(30))
                server.wait_for_bodies(30)
                server.npc("edit 1 name Renamed", "restart all")
                server.run_for(2)
                server.npc("remove all")
                server.until(lambda: not server.occupants(), "all slots were free")
                self.assertNotRegex(server.text(), "broadcast:|Kill:")
                server.quit()

    def test_they_walk_in_each_open_game_type(self) -> None:
        # Team deathmatch, capture the flag, one flag, overload, harvester and the two dominations.
        for game_type in (3, 4, 5, 6, 7, 11, 12):
            with self.subTest(game_type=game_type):
                server = self.start_server(cvars={"g_gametype": game_type, "g_teamForceBalance": 1})
                server.npc(*crowd(4))
                server.wait_for_event(npc=1, waypoint=3)
                self.assertEqual(len(server.bodies()), 4)
                self.assertEqual(server.cvar("g_gametype"), str(game_type))
                server.quit()

    def test_they_are_spread_over_both_teams(self) -> None:
        server = self.start_server(cvars={"g_gametype": 3})
        server.npc(*crowd(6))
        server.wait_for_bodies(6)
        teams = dict(re.findall(r"ClientUserinfoChanged: (\d+) .*?\\t\\(\d)", server.text()))
        self.assertEqual(sorted(teams.values()), list("111222"))

    def test_duels_and_rounds_have_no_bodies_and_say_so(self) -> None:
        for game_type in (1, 8, 9, 10):
            with self.subTest(game_type=game_type):
                server = self.start_server(cvars={"g_gametype": game_type})
                server.wait_for("NPCs can have no bodies here")
                self.assertNotIn("Spawned", server.npc(f"spawn at {WEST}"))
                server.quit()


class Standing(GameTest):
    def test_it_comes_to_rest_from_any_height(self) -> None:
        server = self.start_server()
        for number, height in enumerate((0, 1, 25, 36, 49, 64)):
            server.npc(f"spawn at {WEST.moved(x=40 * number, z=height + 0.2)}")
        server.wait_for_bodies(6)
        server.run_for(2)
        samples = parse_slots(server.command(*["npc slots", "wait 1"] * 12))
        self.assertEqual({sample.position.z for sample in samples}, {WEST.z})


class Pits(GameTest):
    OVER_THE_VOID = Point(1200, 1400, 1500)

    def fall(self, vulnerable: int) -> str:
        server = self.start_server("oa_ctf4ish", {"troupe_vulnerable": vulnerable})
        server.npc(f"spawn at {self.OVER_THE_VOID}")
        # It can only fall in a second time if it has come back.
        server.wait_for("body died", server.wait_for("body died") + 1)
        return server.text()

    def test_one_that_cannot_be_hurt_comes_back_from_a_pit_without_dying(self) -> None:
        self.assertNotIn("Kill:", self.fall(vulnerable=0))

    def test_one_that_can_be_hurt_dies_there_and_comes_back(self) -> None:
        self.assertIn("MOD_TRIGGER_HURT", self.fall(vulnerable=1))
