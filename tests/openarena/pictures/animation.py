"""From a client's demo to an animated GIF. The client draws at its own pace, and skips no frame."""

import re
import struct
import subprocess
from pathlib import Path

from harness import Client
from harness.program import DEADLINE

FRAMES_A_SECOND = 10
WIDTH = 480


def frames_of(client: Client, demo: str) -> list[bytes]:
    """As JPEG files."""
    since = client.mark()
    client.command(f"cl_aviFrameRate {FRAMES_A_SECOND}", "cl_aviMotionJpeg 1")
    client.send('set nextdemo "echo demo-is-over"', f"demo {demo}", f"video {demo}")
    client.wait_for("^demo-is-over", since, 10 * DEADLINE)
    client.command("stopvideo")
    video = (client.game_home / f"videos/{demo}.avi").read_bytes()
    chunks = re.finditer(rb"00dc(.{4})(?=\xff\xd8)", video, re.DOTALL)
    return [video[each.end() : each.end() + struct.unpack("<I", each[1])[0]] for each in chunks]


def write_gif(path: Path, frames: list[bytes], crop: str, workshop: Path) -> None:
    files = [workshop / f"frame{number:04}.jpg" for number in range(len(frames))]
    for file, frame in zip(files, frames):
        file.write_bytes(frame)
    # One palette and no dither, so that what stands still is stored once.
    options = f"-crop {crop} +repage -resize {WIDTH} -gamma 1.25 +dither -colors 127 +map".split()
    options += "-fuzz 4% -layers optimize".split()
    delay = str(100 // FRAMES_A_SECOND)
    subprocess.run(["convert", "-delay", delay, *files, *options, path], check=True, timeout=900)
