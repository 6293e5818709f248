"""A part that is acted by keys, recorded, and played back."""

from harness import GameTest, part
from harness.performance import MOST_UNITS, Actor, likeness, play_back, steps_of


class Acting(GameTest):
    def test_the_playback_follows_the_part_through_a_door_and_down_stairs(self) -> None:
        server = self.start_server(part.MAP, {"troupe_rank_director": "npc"}, speed=2)
        admin = self.start_client(server, "Mara")
        server.npc("grant 0 director", f"spawn name Han at {part.START} yaw 90")
        server.wait_for_bodies(1)
        admin.ask("npc possess 1", "You move and speak")
        admin.ask("npc script take record", "Recording")
        actor = Actor(admin, 1)
        part.first_act(actor)
        admin.ask("npc end", "Recorded")
        admin.ask("npc possess off", "yourself again")
        steps = steps_of(server, "take")
        self.assertLessEqual(len(steps), 30, steps)
        self.assertRegex("\n".join(steps), r"(?s)say 1 Who left.*emote 1 crouch")
        played = play_back(server, "take", 1, actor.track)
        self.assertLessEqual(likeness(actor.track, played).units, MOST_UNITS, steps)
        self.assertEqual(server.events(event="stall"), [])
