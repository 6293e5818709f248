"""All the game files that the server needs."""

import re
from collections.abc import Sequence
from pathlib import Path

from harness.boxes import ACADEMY, Box, box_map
from harness.paths import SOURCE

# The floor is at 0. A wall runs along x = 0, stairs climb eastward to a landing at 96, and of the
# two cells in the west, one has a door and the other only a teleporter that leads in.
YARD: list[Box] = [
    (-1024, -1024, -16, 1024, 1024, 0),
    (-8, 200, 0, 8, 700, 200),
    *((400 + 32 * step, 800, 0, 1024, 1024, 16 * (step + 1)) for step in range(6)),
    (-1024, 700, 0, -700, 716, 200),
    (-716, 716, 0, -700, 800, 200),
    (-716, 928, 0, -700, 1024, 200),
    (-1024, -716, 0, -700, -700, 200),
    (-716, -1024, 0, -700, -716, 200),
]
# Each lies across the line y = 0, or above it: a wall, a counter, a post, a window and a loft.
WINDOW: Box = (596, -64, 0, 604, 64, 128)
HOUSE: list[Box] = [
    YARD[0],
    (-4, -64, 0, 4, 64, 128),
    (190, -64, 0, 210, 64, 44),
    (398, -2, 0, 402, 2, 128),
    WINDOW,
    (700, -128, 80, 900, 128, 88),
]
DOOR: Box = (-712, 800, 0, -704, 928, 128)
TELEPORTER: Box = (-500, -950, 0, -436, -886, 96)
ENTITIES = """
{ "classname" "worldspawn" }
{ "classname" "info_player_deathmatch" "origin" "0 -400 25" }
{ "classname" "func_door" "model" "*1" "angle" "-1" }
{ "classname" "trigger_teleport" "model" "*2" "target" "cell" }
{ "classname" "misc_teleporter_dest" "targetname" "cell" "origin" "-950 -860 32" }
"""
TYPES = ["rebel", "jedi", *(f"extra{number}" for number in range(600))]
LOCKED = ENTITIES.replace('"func_door"', '"func_door" "targetname" "Gate" "wait" "30"')


def level(solids: Sequence[Box], entities: str = ENTITIES) -> bytes:
    return box_map(ACADEMY, entities, solids, [DOOR], [TELEPORTER], glass=[WINDOW])


def animations() -> str:
    """A second for each that Troupe names, and for a saber's downward swing."""
    spec = (SOURCE / "plugin/idtech3/abi/jedi_academy.cpp").read_text()
    names = {"BOTH_STAND1", "BOTH_WALK1", "BOTH_RUN1", "BOTH_DEATH1"}
    names.update(re.findall(r'"((?:BOTH|TORSO)_\w+)"', spec))
    for style in 1, 2, 3:
        names.update((f"BOTH_S{style}_S1_T_", f"BOTH_A{style}_T__B_", f"BOTH_R{style}_B__S1"))
    return "".join(f"{name} 0 20 -1 20\n" for name in sorted(names))


def type_files() -> dict[str, bytes]:
    """Forty types in each, since one long file overruns a buffer in Lugormod."""
    types = [
        f"{name}\n{{\nplayerModel {name}\nweapon WP_BLASTER\nhealth 100\n"
        "playerTeam NPCTEAM_ENEMY\nenemyTeam NPCTEAM_PLAYER\n}\n"
        for name in TYPES
    ]
    return {
        f"ext_data/NPCs/cast{first}.npc": "".join(types[first : first + 40]).encode()
        for first in range(0, len(types), 40)
    }


def write_game(base: Path) -> None:
    clutter = '{ "classname" "info_notnull" "targetname" "clutter" }\n' * 700
    files = {
        "mpdefault.cfg": b"// The engine only needs this to exist.\n",
        "maps/yard.bsp": level(YARD),
        "maps/house.bsp": level(HOUSE),
        "maps/plain.bsp": level([(-4000, -4000, -16, 4000, 4000, 0)]),
        "maps/cluttered.bsp": level(YARD, ENTITIES + clutter),
        "maps/locked.bsp": level(YARD, LOCKED),
        **{f"sound/bell{number}.mp3": b"noise" for number in range(20)},
        "models/players/_humanoid/animation.cfg": animations().encode(),
        **type_files(),
    }
    write_files(base, files)


def write_mod_folders(home: Path) -> None:
    """What mods expect in the server's working folder."""
    (home / "GalaxyRP/database").mkdir(parents=True, exist_ok=True)


def write_saved_entities(home: Path) -> None:
    """What GalaxyRP's and Lugormod's admins save. It takes the place of the yard's own entities."""
    files = {
        "GalaxyRP/entities/yard/default.txt": b"classname;info_player_deathmatch;origin;0 0 25;\n",
        "base/data/default/mapentities/yard_default.lmd": (
            b'{ "classname" "worldspawn" }\n'
            b'{ "classname" "info_player_deathmatch" "origin" "0 0 25" }\n'
        ),
    }
    write_files(home, files)


def write_files(folder: Path, files: dict[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
