"""How closely an NPC plays back two minutes of acting on the real client."""

import sys
import tempfile
from pathlib import Path

from harness import Client, Server, part
from harness.performance import MOST_UNITS, likeness, play_back, steps_of

SECONDS = 120
MOST_STEPS = 60


def measure(server: Server, admin: Client) -> bool:
    with part.recording(admin, "take") as actor:
        part.first_act(actor)
        for _ in range(3):
            part.second_act(actor)
        actor.watch(SECONDS - actor.now())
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
        with Server(Path(folder, "server"), part.MAP, part.CVARS) as server:
            admin = Client(Path(folder, "client"), server, "Mara")
            try:
                return 0 if measure(server, admin) else 1
            finally:
                admin.kill()


if __name__ == "__main__":
    sys.exit(main())
