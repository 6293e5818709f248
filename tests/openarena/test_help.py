"""The game shows double quotes as single ones, and an admin types what it shows."""

import re

from harness import WITH_CLIENTS, Client, GameTest, Server
from harness.program import without_colours
from harness.stages import EAST, WEST, patrol

EXAMPLE = re.compile(r"Example: (/.*?)\.?$", re.MULTILINE)
GUARD = f"spawn key guard name Guard at {EAST}"
STAGE = [*patrol(), f"place inn at {WEST}"]


def topics_by_example(server: Server) -> dict[str, str]:
    """Each example as it is meant, with the shortest page of help that has it."""

    def pages_on(topics: list[str]) -> dict[str, str]:
        lines = (line for topic in topics for line in (f"npc help {topic}", "echo end-of-page"))
        return dict(zip(topics, server.command(*lines).split("end-of-page")))

    pages = pages_on(re.findall(r"\+ /(?:npc )?(\w+)", server.npc("help all")))
    options = set(re.findall(r"\+   (\w+)", "".join(pages.values())))
    pages |= pages_on(sorted(options - pages.keys()))
    longest_first = sorted(pages, key=lambda topic: -len(pages[topic]))
    return {example: topic for topic in longest_first for example in EXAMPLE.findall(pages[topic])}


class Examples(GameTest):
    server: Server
    client: Client

    def read(self, topic: str) -> list[str]:
        since = self.client.mark()
        # The complaint about the second topic marks the end of the first.
        self.client.ask(f"npc help {topic}; npc help end{since}", f"end{since}")
        return EXAMPLE.findall(without_colours(self.client.text(since)))

    def effect_of(self, line: str, in_chat: bool = False) -> tuple[bool, str]:
        """Whether it ran, and the stage that it leaves, but for the clock and dice."""
        self.server.npc("scene load " + ("empty" if line.startswith("/npc spawn") else "guarded"))
        since = self.server.mark()
        if in_chat:
            self.client.type_in_chat(line)
        else:
            self.client.send(line.removeprefix("/"))
        verdict = self.server.lines[self.server.wait_for("Alice.* (ran|was refused) /", since)]
        self.server.npc("grant 0 director", "scene save effect")
        if " record" in line:
            self.client.ask("npc cancel", "recording")
        scene = (self.server.data_folder / "scenes/effect.scene").read_text()
        return "was refused" not in verdict, re.sub("(time set|set luck) .*", "", scene)

    def test_each_does_what_is_meant_when_typed_back_as_it_is_shown(self) -> None:
        cvars = {"troupe_rank_director": "npc", "sv_floodProtect": 0}
        self.server = self.start_server(cvars=cvars, speed=WITH_CLIENTS)
        self.client = self.start_client(self.server)
        self.server.npc(*STAGE, "scene save empty", GUARD, "scene save guarded", "grant 0 director")
        topics = topics_by_example(self.server)
        self.assertGreater(len(topics), 35)
        for meant, topic in topics.items():
            with self.subTest(meant):
                shown = meant.replace('"', "'")
                self.assertIn(shown, self.read(topic))
                wanted = self.effect_of(meant)
                self.assertEqual(self.effect_of(shown, in_chat=True), wanted)
                if shown != meant:
                    self.assertTrue(wanted[0], "It was refused as it is meant")
                    self.assertEqual(self.effect_of(shown), wanted)
