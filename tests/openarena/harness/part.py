"""A part on oa_koth1 that leads through a door, off a balcony, and over two flights of stairs."""

from .maps import Point
from .performance import Actor

MAP = "oa_koth1"
START = Point(8, -1130, 120)
WALK, CROUCH = ["speed"], ["movedown"]


def first_act(actor: Actor) -> None:
    """About 20 seconds. It takes the armour's place, and ends below the western stairs."""
    actor.go((8, -740), (-330, -740))
    actor.type("say Who left the door open?")
    actor.watch(1)
    actor.go((-370, -620), keys=CROUCH)
    actor.go((-400, -380), (-470, 0), (-430, 330))
    actor.watch(0.5)
    actor.go((-400, 400), (-620, 610), keys=WALK)
    actor.watch(1)


def second_act(actor: Actor) -> None:
    """About 30 seconds. It ends where it begins."""
    actor.go((-370, 370), (0, 440), (370, 390), keys=WALK)
    actor.type("npc emote 1 point")
    actor.watch(3)
    actor.go((660, 650), keys=WALK)
    actor.watch(4)
    actor.go((370, 370), (-330, 420))
    actor.watch(2)
    actor.go((-400, 400), (-620, 610), keys=WALK)
    actor.watch(3)
