"""A part that is acted by keys, recorded, and played back."""

from harness import GameTest, part
from harness.performance import MOST_UNITS, likeness, play_back, steps_of


class Acting(GameTest):
    def test_the_playback_follows_the_part_through_a_door_and_down_stairs(self) -> None:
        server = self.start_server(part.MAP, part.CVARS, speed=2)
        with part.recording(self.start_client(server, "Mara"), "take") as actor:
            part.first_act(actor)
        steps = steps_of(server, "take")
        self.assertLessEqual(len(steps), 30, steps)
        self.assertRegex("\n".join(steps), r"(?s)say 1 Who left.*emote 1 crouch")
        played = play_back(server, "take", 1, actor.track)
        self.assertLessEqual(likeness(actor.track, played).units, MOST_UNITS, steps)
        self.assertEqual(server.events(event="stall"), [])
