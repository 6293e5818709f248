"""Triggers and menus, by what a player is sent. These hold on every mod."""

import re

from academy.encounter import ATTACK, BLASTER, PlayerTest
from academy.server import Academy


def lines_since(server: Academy, since: int) -> list[str]:
    return re.findall(r'probe-heard chat "Guard.*: (.*)"', server.text(since))


def centre_prints(server: Academy, since: int) -> list[str]:
    return re.findall(r'(?s)probe-heard cp "(.*?)"', server.text(since))


class Triggers(PlayerTest):
    def test_a_shot_fires_hurt(self) -> None:
        server = self.meet()
        server.npc("on hurt 1 do say this Stop that, {player}")
        server.command("probe arm")
        server.hold(2, weapon=BLASTER)
        since = server.mark()
        server.hold(0, ATTACK, BLASTER)
        server.run_for(3)
        self.assertEqual(lines_since(server, since), ["Stop that, Alice"])

    def test_public_chat_and_talk_fire_hear(self) -> None:
        server = self.meet()
        server.npc('on hear 1 "open sesame" do say this Enter')
        for line, answers in (
            ("say Open Sesame!", 1), ("talk open sesame", 1), ("say sesame", 0),
            ("say_team open sesame", 0),
        ):
            since = server.mark()
            server.type(line)
            self.assertEqual(lines_since(server, since), ["Enter"] * answers, line)

    def test_walking_in_fires_enter(self) -> None:
        server = self.meet()
        server.npc("place gate at 400 -600 24", "on enter gate do say 1 Halt, {player}")
        server.command("probe put 100 -600 24")
        since = server.mark()
        server.run_for(1)
        self.assertEqual(lines_since(server, since), [])
        server.move(3, forward=127)
        self.assertEqual(lines_since(server, since), ["Halt, Alice"])

    def test_a_menu_stays_on_the_screen_until_it_is_answered(self) -> None:
        server = self.meet()
        labels = [f"Entry {number} @@@MENU_NAME and more words than fit" for number in range(9)]
        server.npc(*(f'menu 1 add "{label}" say Yes' for label in labels))
        since = server.mark()
        server.type("talk")
        server.run_for(9)
        menus = centre_prints(server, since)
        self.assertEqual(menus, [menus[0]] * 6)
        self.assertRegex(menus[0], r"(?s)^\n+Guard\n1 Entry 0 @@ @MENU.*\n8 Entry 7.*/talk 0")
        since = server.mark()
        server.type("talk 1")
        server.run_for(5)
        self.assertEqual(centre_prints(server, since), [""])
        self.assertEqual(lines_since(server, since), ["Yes"])
