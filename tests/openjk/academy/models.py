"""The least that the server takes for a player's model: one triangle on one bone."""

import struct
from pathlib import Path

from .files import write_files

SKELETON = "models/players/_humanoid/_humanoid"
FRAMES = 40


def skeleton() -> bytes:
    identity = (1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0)
    bones = struct.pack("<i64sIi24fi", 4, b"model_root", 0, -1, *identity, *identity, 0)
    frames = bytes(3 * FRAMES)
    # A quaternion and a shift that change nothing, in the format's fixed point.
    pose = struct.pack("<7H", 49149, 32766, 32766, 32766, 32768, 32768, 32768)
    first_frame = 100 + len(bones)
    first_pose = first_frame + len(frames)
    header = struct.pack("<4si64sf6i", b"2LGA", 6, SKELETON.encode(), 1, FRAMES, first_frame, 1,
                         first_pose, 104, first_pose + len(pose))
    return header + bones + frames + pose


def mesh() -> bytes:
    corners = (0, 0), (1, 0), (0, 1)
    vertices = b"".join(struct.pack("<6f8x", 0, 0, 1, x, y, 0) for x, y in corners) + bytes(3 * 8)
    hierarchy = struct.pack("<i64sI64s3i", 4, b"body", 0, b"", 0, -1, 0)
    detail = 164 + len(hierarchy)
    end = 52 + len(vertices) + 4
    surface = struct.pack("<13i", 0, 0, -detail - 8, 3, 52, 1, 40, 1, end - 4, end, 0, 1, 2)
    header = struct.pack("<4si64s64s7i", b"2LGM", 6, b"model.glm", SKELETON.encode(), 0, 1, 1,
                         detail, 1, 168, detail + 8 + end)
    return header + hierarchy + struct.pack("<2i", 8 + end, 4) + surface + vertices + bytes(4)


def write_player_model(home: Path) -> None:
    """With it a saber has a blade, which stands still whatever the swing."""
    files = {
        f"{SKELETON}.gla": skeleton(),
        "models/players/kyle/model.glm": mesh(),
        "models/weapons2/saber/saber_w.glm": mesh(),
    }
    write_files(home / "Game Data/base", files)
