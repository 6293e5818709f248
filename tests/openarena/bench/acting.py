"""How closely an NPC plays back two minutes of acting on the real client."""

import sys
import tempfile
from pathlib import Path

from harness import Client, Server, part
from harness.performance import MOST_UNITS, Actor, likeness, play_back, steps_of

SECONDS = 120
MOST_STEPS = 60


def measure(server: Server, admin: Client) -> bool:
    server.npc("grant 0 director", f"spawn at {part.START} yaw 90")
    server.wait_for_bodies(1)
    admin.ask("npc possess 1", "You move and speak")
    admin.ask("npc script take record", "Recording")
    actor = Actor(admin, 1)
    part.first_act(actor)
    for _ in range(3):
        part.second_act(actor)
    actor.watch(SECONDS - actor.now())
    admin.ask("npc end", "Recorded")
    admin.ask("npc possess off", "yourself again")
    steps = steps_of(server, "take")
    print(*steps, sep="\n")
    found = likeness(actor.track, play_back(server, "take", 1, actor.track))
    print(
        f"{actor.track[-1].seconds:.0f} s of acting became {len(steps)} steps. Played back, the NPC"
        f" was at most {found.units:.0f} units and {found.seconds:.2f} s away."
    )
    return found.units <= MOST_UNITS and len(steps) <= MOST_STEPS


def main() -> int:
    with tempfile.TemporaryDirectory(prefix="troupe-acting-") as folder:
        cvars = {"troupe_rank_director": "npc"}
        with Server(Path(folder, "server"), part.MAP, cvars) as server:
            admin = Client(Path(folder, "client"), server, "Mara")
            try:
                return 0 if measure(server, admin) else 1
            finally:
                admin.kill()


if __name__ == "__main__":
    sys.exit(main())
