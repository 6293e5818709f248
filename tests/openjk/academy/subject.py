"""The engine, the game and the shim that the environment names. See docs/dev/testing.md."""

import functools
import os
from dataclasses import dataclass
from pathlib import Path

from .platforms import PLATFORMS, Platform

FOLDER = os.environ.get("TROUPE_OPENJK_DIR", "")
IS_CHOSEN = bool(FOLDER or os.environ.get("TROUPE_OPENJK_SERVER"))


@dataclass(frozen=True)
class Subject:
    platform: Platform
    server: Path
    game: Path
    shim: Path
    mod: str
    bodies: str


def _find(variable: str, *defaults: Path) -> Path:
    named = os.environ.get(variable)
    paths = [Path(named)] if named else defaults
    for path in paths:
        if path.is_file():
            return path.absolute()
    raise FileNotFoundError(f"{variable} must name a file. Tried: {', '.join(map(str, paths))}")


def _in_folder(*names: str) -> list[Path]:
    """OpenJK's build tree keeps the game below the server."""
    folders = [Path(FOLDER), Path(FOLDER, "codemp/game")] if FOLDER else []
    return [folder / name for name in names for folder in folders]


@functools.cache
def chosen_subject() -> Subject:
    game = _find("TROUPE_OPENJK_GAME", *_in_folder(*(each.module for each in PLATFORMS)))
    platforms = {each.module: each for each in PLATFORMS}
    if game.name not in platforms:
        raise ValueError(f"The name of {game} must be one of: {', '.join(platforms)}")
    platform = platforms[game.name]
    bodies = os.environ.get("TROUPE_OPENJK_BODIES", "auto")
    if bodies not in ("auto", "entities", "slots"):
        raise ValueError("TROUPE_OPENJK_BODIES must be auto, entities or slots.")
    return Subject(
        platform=platform,
        server=_find("TROUPE_OPENJK_SERVER", *_in_folder(platform.server)),
        game=game,
        shim=_find("TROUPE_OPENJK_SHIM", platform.build / "jedi-academy" / platform.module),
        mod=os.environ.get("TROUPE_OPENJK_MOD", "base"),
        bodies=bodies,
    )
