"""Runs clang-tidy on the compile units that a change affects. Run it in the project's root.

The build compiles a folder's sources as one unit, so that their headers are read once. Here they
are joined into one file, since the analyzer and several checks look at nothing but the main file.

A unit is affected unless it has passed before with the very same inputs: clang-tidy's version,
this script, the compile command, every .clang-tidy above its files, and the content of each file
that it reads. Passes are kept in the user's cache folder, so they need no base commit and hold
for every clone.
"""

import argparse
import functools
import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

ROOT = Path.cwd()
PASSES = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "troupe/tidy-passes"
JOBS = int(os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or os.cpu_count() or 1)

# It ends each source, and makes readability-duplicate-include forget that source's includes.
SEPARATOR = "#undef TROUPE_END_OF_SOURCE"


@dataclass
class Unit:
    """Sources of one folder that are compiled together."""

    sources: list[Path]
    directory: str
    arguments: list[str]
    joined: Path
    # The true file and line of each line of `joined`.
    origins: list[str] = field(default_factory=list)
    inputs: set[Path] = field(default_factory=set)


def output_of(*command: str) -> str:
    return subprocess.check_output(command, text=True)


@functools.cache
def target_arguments(compiler: str) -> list[str]:
    """What makes clang read a file as that compiler does, if it is MinGW's."""
    if "mingw" not in compiler:
        return []
    target = output_of(compiler, "-dumpmachine").strip()
    library = Path(output_of(compiler, "-print-file-name=include/c++").strip())
    folders = (library, library / target, library / "backward")
    return [f"--target={target}", *(f"-isystem{folder}" for folder in folders)]


def arguments_for_clang(command: str) -> list[str]:
    """Drops the file, which comes last, and what only GCC knows."""
    compiler, *given, _ = shlex.split(command)
    kept = (word for word in given if not word.startswith(("-W", "-fno-keep-inline-dllexport")))
    return [compiler, *target_arguments(compiler), *kept]


def sources_in(file: Path) -> list[Path]:
    """What one of CMake's unity files includes, or else the file itself."""
    if file.parent.name != "Unity":
        return [file.resolve()]
    return [Path(name).resolve() for name in re.findall(r'#include "(.+)"', file.read_text())]


def read_units(builds: list[Path], scratch: Path) -> Iterator[Unit]:
    """Each of the project's own sources is in one unit, from the first build that has it."""
    seen: set[Path] = set()
    for build in builds:
        for entry in json.loads((build / "compile_commands.json").read_text()):
            own = {source for source in sources_in(Path(entry["file"])) if ROOT in source.parents
                   and not {ROOT / "build", build}.intersection(source.parents)}
            # Against the build's order, so that a source that leans on the one before it fails.
            ordered = sorted(own - seen, reverse=True)
            for folder, group in groupby(ordered, lambda source: source.parent):
                sources = list(group)
                arguments = [*arguments_for_clang(entry["command"]), f"-iquote{folder}"]
                joined = scratch / sources[0].relative_to(ROOT)
                yield Unit(sources, entry["directory"], arguments, joined)
            seen |= own


def settings_above(path: Path) -> list[Path]:
    files = (folder / ".clang-tidy" for folder in path.parents if folder.is_relative_to(ROOT))
    return [file for file in files if file.exists()]


def join(unit: Unit, scratch: Path) -> None:
    """Writes the joined file, below copies of the settings that hold for its sources."""
    unit.joined.parent.mkdir(parents=True, exist_ok=True)
    for file in settings_above(unit.sources[0]):
        shutil.copy(file, scratch / file.relative_to(ROOT))
    with unit.joined.open("w") as joined:
        for source in unit.sources:
            for number, line in enumerate([*source.read_text().split("\n"), SEPARATOR], start=1):
                print(line, file=joined)
                unit.origins.append(f"{source}:{number}")


def scan_inputs(units: list[Unit], database: Path) -> None:
    """Writes the units' compile commands, and finds all the files that each unit reads."""
    database.write_text(json.dumps([
        {"file": str(unit.joined), "directory": unit.directory,
         "arguments": [*unit.arguments, str(unit.joined)]} for unit in units]))
    scan = output_of(
        "clang-scan-deps-16", f"-compilation-database={database}", "-format=experimental-full",
        f"-j={JOBS}")
    resolve = functools.cache(lambda name: Path(name).resolve())
    read = {Path(command["input-file"]): {resolve(name) for name in command["file-deps"]}
            for scanned in json.loads(scan)["translation-units"] for command in scanned["commands"]}
    for unit in units:
        unit.inputs = read[unit.joined].difference([unit.joined]).union(unit.sources)


@functools.cache
def content_hash(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


@functools.cache
def tool_version() -> str:
    return output_of("clang-tidy-16", "--version") + content_hash(Path(__file__))


def pass_record(unit: Unit) -> Path:
    """The file whose existence says that the unit has passed with these inputs."""
    files = unit.inputs.union(*map(settings_above, unit.inputs))
    contents = sorted(f"{path} {content_hash(path)}".replace(str(ROOT), "") for path in files)
    text = "\n".join([tool_version(), *unit.arguments, *contents]).replace(str(ROOT), "")
    return PASSES / hashlib.sha256(text.encode()).hexdigest()


def tidy(unit: Unit, record: Path, scratch: Path) -> bool:
    started = time.monotonic()
    run = subprocess.run(["clang-tidy-16", "--quiet", "-p", scratch, unit.joined],
                         stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    first, *others = unit.sources
    name = f"{first.parent.relative_to(ROOT)}/" if others else first.relative_to(ROOT)
    summary = f"in {time.monotonic() - started:.0f} s: {name}\n"
    if run.returncode:
        faults = re.sub(rf"{re.escape(str(unit.joined))}:(\d+)",
                        lambda match: unit.origins[int(match[1]) - 1], run.stdout)
        print(f"failed {summary}{faults}", end="", flush=True)
        return False
    print(f"passed {summary}", end="", flush=True)
    record.touch()
    return True


def unused_using_declarations(source: Path) -> Iterator[str]:
    """Those that misc-unused-using-decls misses when another source of the unit uses the name."""
    text = source.read_text()
    for number, line in enumerate(text.split("\n"), start=1):
        using = re.match(r"using [\w:]*::(\w+);", line)
        if using and not re.search(rf"(?<!::)\b{using[1]}\b(?!\.hpp)", text):
            yield f"{source.relative_to(ROOT)}:{number}: this file does not use '{using[1]}'"


def check(files: set[Path], builds: list[Path], scratch: Path) -> bool:
    units = list(read_units(builds, scratch))
    for unit in units:
        join(unit, scratch)
    scan_inputs(units, scratch / "compile_commands.json")
    unbuilt = files.difference(*(unit.inputs for unit in units))
    faults = [f"{file.relative_to(ROOT)}: no target of this build compiles or includes it"
              for file in unbuilt]
    faults += (fault for file in files if file.suffix == ".cpp"
               for fault in unused_using_declarations(file))
    for fault in sorted(faults):
        print(fault)

    # The longest go first, so that no core waits for one at the end.
    units.sort(key=lambda unit: -len(unit.origins))
    chosen = [(unit, pass_record(unit)) for unit in units if files & unit.inputs]
    PASSES.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(JOBS) as pool:
        runs = [pool.submit(tidy, unit, record, scratch)
                for unit, record in chosen if not record.exists()]
    passed = sum(run.result() for run in runs)
    print(f"clang-tidy: {len(chosen) - len(runs)} units unaffected, {passed} passed, "
          f"{len(runs) - passed} failed")
    return not faults and passed == len(runs)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True, action="append")
    parser.add_argument("files", type=Path, nargs="+")
    options = parser.parse_args()

    files = {file.resolve() for file in options.files}
    builds = [build.resolve() for build in options.build]
    with tempfile.TemporaryDirectory() as scratch:
        return 0 if check(files, builds, Path(scratch).resolve()) else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"clang-tidy could not run: {error}")
