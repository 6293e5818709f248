"""A part on oa_koth1 that leads through a door, off a balcony, and along two flights of stairs."""

from collections.abc import Iterator
from contextlib import contextmanager

from .client import Client
from .maps import Point
from .performance import Actor

MAP = "oa_koth1"
START = Point(8, -1130, 120)
WALK, CROUCH = ["speed"], ["movedown"]
CVARS = {"troupe_rank_director": "npc"}


@contextmanager
def recording(admin: Client, script: str) -> Iterator[Actor]:
    """The admin plays a new NPC 1 from the part's start, and that is recorded as `script`."""
    admin.server.npc("grant 0 director", f"spawn name Han at {START} yaw 90")
    admin.server.wait_for_bodies(1)
    admin.ask("npc possess 1", "You move and speak")
    admin.ask(f"npc script {script} record", "Recording")
    yield Actor(admin, 1)
    admin.ask("npc end", "Recorded")
    admin.ask("npc possess off", "yourself again")


def first_act(actor: Actor) -> None:
    """About 20 seconds. It ends below the western stairs."""
    actor.go((8, -740), (-330, -740))
    actor.type("say Who left the door open?")
    actor.watch(1)
    actor.go((-80, -735), keys=CROUCH)
    actor.watch(0.5)
    actor.go((-170, -480), (-420, -330), (-480, 0), (-416, 300))
    actor.watch(0.5)
    actor.go((-460, 450), (-640, 620), keys=WALK)
    actor.watch(1)


def second_act(actor: Actor) -> None:
    """About 30 seconds, of a sentry. It ends where it begins."""
    actor.go((-392, 440), (400, 450), (660, 650), keys=WALK)
    actor.watch(2)
    actor.type("npc emote 1 point")
    actor.watch(4)
    actor.go((392, 440), (-400, 450), (-640, 620), keys=WALK)
    actor.watch(8)
