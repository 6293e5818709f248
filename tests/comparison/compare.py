#!/usr/bin/env python3
"""Records what a build does with many scripts, and compares another build with that recording."""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

import cases

# Saving flushes to disk, which costs nothing in memory.
SCRATCH = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
# `scene list` gives the time at which each file was written.
WALL_CLOCK = re.compile(rb"20\d\d-\d\d-\d\d[ _]\d\d[:-]\d\d")
HEADING = b"\n==== "


@dataclass(frozen=True)
class Player:
    """Plays the scripts of one recording on one build."""

    recording: Path
    stub: Path
    library: Path

    def play(self, script: Path) -> bytes:
        """The transcript: all that the stub printed, the tap noted and the plugin saved."""
        text = script.read_bytes()
        flags, given = (line.decode().split()[2:] for line in text.split(b"\n", 2)[:2])
        with tempfile.TemporaryDirectory(dir=SCRATCH) as scratch:
            data = Path(scratch, "data")
            (data / "scenes").mkdir(parents=True)
            for name in given:
                link_files(self.recording / "given" / name, data / name)
            # To a file, since a pipe would wake this process for each line.
            with open(Path(scratch, "events"), "wb") as events:
                stub = subprocess.run(
                    ["timeout", "120", self.stub, "--plugin", self.recording / "tap.so", "--json",
                     "--data", "data", "--script", script, *flags],
                    cwd=scratch, env=os.environ | {"TROUPE_TAPPED": str(self.library)},
                    stdout=events, stderr=subprocess.PIPE, check=False)
            parts = {"exit": b"%d\n%s" % (stub.returncode, stub.stderr)}
            for path in [Path(scratch, "events"), Path(scratch, "boundary"), *files_in(data)]:
                if path.exists():
                    parts[str(path.relative_to(scratch))] = path.read_bytes()
        whole = b"".join(HEADING + name.encode() + b"\n" + part for name, part in parts.items())
        return WALL_CLOCK.sub(b"<time>", whole)


def link_files(source: Path, target: Path) -> None:
    """Folders are made anew, so that no run finds what another has written into one."""
    if source.is_dir():
        shutil.copytree(source, target, copy_function=os.symlink)
    else:
        target.symlink_to(source)


def files_in(folder: Path) -> list[Path]:
    """Without those that were given."""
    paths = (Path(parent, name) for parent, _, names in os.walk(folder) for name in names)
    return sorted(path for path in paths if not path.is_symlink())


def parts_of(transcript: bytes, ignored: str | None) -> dict[str, list[str]]:
    parts = (part.decode(errors="replace").split("\n") for part in transcript.split(HEADING)[1:])
    return {name: [line for line in lines if not (ignored and re.search(ignored, line))]
            for name, *lines in parts}


def differences(recorded: dict[str, list[str]],
                played: dict[str, list[str]]) -> Iterator[tuple[int, str]]:
    """For each part that differs, how many lines agree, and the first that do not."""
    for name in recorded | played:
        old, new = recorded.get(name, ["(no such file)"]), played.get(name, ["(no such file)"])
        if old == new:
            continue
        first = next(n for n, pair in enumerate(zip_longest(old, new)) if pair[0] != pair[1])
        inputs = [line for line in old[:first] if re.match(r'.*"event":"input"|\d+ > ', line)]
        # Of a long line, show the stretch where the two part.
        agreed = len(os.path.commonprefix(old[first:first + 1] + new[first:first + 1]))
        start = agreed - 100 if agreed > 200 and first < min(len(old), len(new)) else 0
        lines = [f"  in {name}:", *(f"      {line[:300]}" for line in inputs[-3:])]
        for sign, side in ("-", old), ("+", new):
            shown = side[first:first + (20 if name == "exit" else 3)]
            shown[:1] = [line[start:] for line in shown[:1]]
            lines += [f"    {sign} {line[:300]}" for line in shown]
        yield first, "\n".join(lines)


def for_each(scripts: list[Path], jobs: int, work: Callable[[Path], object]) -> None:
    with ThreadPoolExecutor(jobs) as pool:
        list(pool.map(work, scripts))


def record(player: Player, options: argparse.Namespace) -> int:
    player.recording.mkdir(parents=True)
    shutil.copy(options.tap or options.build / "libtroupe-tap.so",
                player.recording / "tap.so")
    files = cases.given_files()
    for name, content in files.items():
        path = player.recording / "given" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    texts = dict(cases.fixed_cases(files))
    for seed in range(1, options.first + 1):
        texts[f"random-{seed:04}"] = cases.random_case(seed, files)
    for name, text in texts.items():
        if re.search(options.only, name):
            (player.recording / f"{name}.txt").write_text(text)
    scripts = scripts_in(player.recording, options)

    def record_one(script: Path) -> None:
        transcript = player.play(script)
        script.with_suffix(".recorded").write_bytes(transcript)
        if not transcript.startswith(HEADING + b"exit\n0\n"):
            sys.exit(f"The stub failed on {script}:{transcript[:500].decode(errors='replace')}")

    for_each(scripts, options.jobs, record_one)
    print(f"Recorded {len(scripts)} scripts.")
    return 0


def check(player: Player, options: argparse.Namespace) -> int:
    scripts = scripts_in(player.recording, options)
    found: list[tuple[int, str]] = []
    played: list[Path] = []

    def check_one(script: Path) -> None:
        if len(found) >= options.stop_after:
            return
        played.append(script)
        old, new = script.with_suffix(".recorded").read_bytes(), player.play(script)
        if old == new:
            return
        parts = list(differences(parts_of(old, options.ignore), parts_of(new, options.ignore)))
        if parts:
            script.with_suffix(".played").write_bytes(new)
            found.append((parts[0][0], "\n".join([str(script), *(text for _, text in parts[:2])])))

    for_each(scripts, options.jobs, check_one)
    for _, text in sorted(found)[:options.show]:
        print(text)
    print(f"{len(found)} of {len(played)} scripts differ.")
    return 1 if found else 0


def scripts_in(recording: Path, options: argparse.Namespace) -> list[Path]:
    left_out = sorted(recording.glob("random-*.txt"))[options.first:]
    scripts = sorted(path for path in set(recording.glob("*.txt")).difference(left_out)
                     if re.search(options.only, path.stem))
    return scripts or sys.exit(f"No script in {recording} fits.")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("action", choices=["record", "check"])
    add("recording", type=Path, help="the recording's folder, which `record` makes")
    add("build", type=Path, help="the folder with troupe-stub and libtroupe.so")
    add("--library", type=Path, help="take this libtroupe.so in place of the build's")
    add("--first", type=int, default=3000, metavar="N", help="only N random scripts (3000)")
    add("--only", default="", metavar="REGEX", help="only the scripts with such a name")
    add("--jobs", type=int, default=1, metavar="N", help="play N scripts at once (1)")
    add("--tap", type=Path, help="record: take this libtroupe-tap.so in place of the build's")
    add("--ignore", metavar="REGEX", help="check: leave such lines out on both sides")
    add("--stop-after", type=int, default=20, metavar="N", help="check: N that differ (20)")
    add("--show", type=int, default=3, metavar="N", help="check: the N that differ soonest (3)")
    options = parser.parse_args()
    player = Player(options.recording.resolve(), (options.build / "troupe-stub").resolve(),
                    (options.library or options.build / "libtroupe.so").resolve())
    return (record if options.action == "record" else check)(player, options)


if __name__ == "__main__":
    sys.exit(main())
