"""A player who stands face to face with an NPC."""

from .server import Academy, AcademyTest

BOW, MEDITATE, MEDITATE_END = 1188, 1189, 1190
ATTACK, USE, GRIP = 1, 32, 64
SABER, BLASTER, ROCKETS = 3, 5, 11
PUSH, PULL = 5, 6
ATTACKS = {
    "push": (0, SABER, PUSH),
    "pull": (0, SABER, PULL),
    "grip": (GRIP, SABER, 0),
    "blaster": (ATTACK, BLASTER, 0),
    "rocket": (ATTACK, ROCKETS, 0),
}


class PlayerTest(AcademyTest):
    def meet(self, **cvars: object) -> Academy:
        server = self.start("yard", **cvars)
        server.join()
        server.cast("at 56 -400 24 yaw 180 name Guard")
        return server

    def attack(self, server: Academy, name: str) -> None:
        buttons, weapon, action = ATTACKS[name]
        server.command("probe type god", "probe arm")
        server.hold(2, weapon=weapon)
        server.hold(3, buttons, weapon, action)
        server.run_for(1)
