"""How fake mods lay out the memory that is their own, and what else they do differently."""

from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Mod:
    """Offsets count from the end of what the engine shares. None: it has no such field there."""

    name: str = "OpenJK-MP: test"
    in_use: int | None = 24
    next_thought: int | None = 456
    health: int | None = 532
    takes_damage: int | None = 536
    undying: int | None = 120
    command: int | None = 4
    side: int | None = 600
    # Further fields that look like one of those for a while, by the name of what they imitate.
    decoys: dict[str, int] = field(default_factory=dict)
    hides_spawners: bool = False
    bans_spawners: bool = False
    hurts_after_each_move: bool = False
    has_scripts: bool = True
    removes_npcs: bool = True
    renews_old_commands: bool = True
    lets_bodies_join: bool = True
    # Its entities begin so much later than the engine's layout says.
    shift: int = 0


STOCK = Mod()

# Each decoy comes before the field that it imitates.
SHUFFLED = Mod(
    name="Some closed mod", in_use=700, next_thought=420, health=300, takes_damage=304,
    command=900, side=40,
    decoys={"in_use": 8, "next_thought": 16, "health": 60, "command": 4})

# Its NPCs have only the decoys where Troupe can look.
ALIEN = replace(SHUFFLED, in_use=None, next_thought=None, health=None, takes_damage=None,
                command=None, side=None, decoys={**SHUFFLED.decoys, "takes_damage": 64})
