"""Runs clang-tidy on the source files that a change affects. Run it in the project's root.

A file is affected unless it has passed before with the very same inputs: clang-tidy's version,
this script, the compile command, every .clang-tidy above the file, and the content of each file
that it includes. Passes are kept in the user's cache folder, so they need no base commit and hold
for every clone.
"""

import argparse
import functools
import hashlib
import json
import math
import os
import shlex
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypedDict

ROOT = Path.cwd()
PASSES = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "troupe/tidy-passes"
JOBS = int(os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or os.cpu_count() or 1)

Inputs = dict[Path, set[Path]]


class Command(TypedDict):
    """An entry of a compilation database."""

    file: str
    directory: str
    arguments: list[str]


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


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
    """Drops GCC's precompiled header, which clang cannot read, and what only GCC knows."""
    compiler, *given = shlex.split(command)
    arguments = [compiler, *target_arguments(compiler)]
    for argument in given:
        if "cmake_pch" in argument:
            arguments.pop()  # Its -include.
        elif not argument.startswith(("-W", "-fno-keep-inline-dllexport")):
            arguments.append(argument)
    return arguments


def read_compile_commands(builds: list[Path]) -> dict[Path, Command]:
    """The project's own source files, each with its command in the first build that has one."""
    commands: dict[Path, Command] = {}
    for build in reversed(builds):
        for entry in json.loads((build / "compile_commands.json").read_text()):
            source = Path(entry["file"]).resolve()
            if ROOT in source.parents and not {ROOT / "build", build}.intersection(source.parents):
                commands[source] = {
                    "file": str(source),
                    "directory": entry["directory"],
                    "arguments": arguments_for_clang(entry["command"]),
                }
    return commands


def scan_inputs(database: Path) -> Inputs:
    """Each source file with all the files that compiling it reads."""
    scan = output_of(
        "clang-scan-deps-16", f"-compilation-database={database}", "-format=experimental-full",
        f"-j={JOBS}")
    resolve = functools.cache(lambda name: Path(name).resolve())
    return {
        resolve(command["input-file"]): {resolve(name) for name in command["file-deps"]}
        for unit in json.loads(scan)["translation-units"]
        for command in unit["commands"]
    }


@functools.cache
def content_hash(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


@functools.cache
def tool_version() -> str:
    return output_of("clang-tidy-16", "--version") + content_hash(Path(__file__))


def pass_record(source: Path, arguments: list[str], inputs: set[Path]) -> Path:
    """The file whose existence says that the source has passed with these inputs."""
    settings = {folder / ".clang-tidy" for path in inputs if ROOT in path.parents
                for folder in path.parents}
    files = inputs | set(filter(Path.exists, settings))
    facts = [str(source), *arguments, *(f"{path} {content_hash(path)}" for path in files)]
    facts = [fact.replace(str(ROOT), "") for fact in facts]
    command_end = len(arguments) + 1
    text = "\n".join([tool_version(), *facts[:command_end], *sorted(facts[command_end:])])
    return PASSES / hashlib.sha256(text.encode()).hexdigest()


def newest_first(sources: list[Path], inputs: Inputs) -> list[Path]:
    """Orders by the latest change to any input, and then by the latest to the file itself."""
    names = (output_of("git", "ls-files", "--others", "--exclude-standard")
             + output_of("git", "diff", "--name-only", "HEAD")
             + output_of("git", "log", "--name-only", "--format=", "--max-count=500"))
    ages: dict[Path, int] = {}
    for age, name in enumerate(names.splitlines()):
        ages.setdefault(ROOT / name, age)
    return sorted(sources, key=lambda source: (
        min(ages.get(path, math.inf) for path in inputs[source]), ages.get(source, math.inf)))


def tidy(source: Path, record: Path, database: Path, deadline: float) -> str:
    """Returns "passed", "failed" or "left out"."""
    started = time.monotonic()
    if started >= deadline:
        return "left out"
    run = subprocess.run(["clang-tidy-16", "--quiet", "-p", database.parent, source],
                         stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    outcome = "failed" if run.returncode else "passed"
    report = f"{outcome} in {time.monotonic() - started:.0f} s: {source.relative_to(ROOT)}\n"
    print(report + (run.stdout if run.returncode else ""), end="", flush=True)
    if outcome == "passed":
        record.touch()
    return outcome


def check(files: set[Path], commands: dict[Path, Command], database: Path, deadline: float) -> bool:
    """Returns whether all that was checked passed."""
    inputs = scan_inputs(database)
    unbuilt = files.difference(*inputs.values())
    for file in sorted(unbuilt):
        print(f"{file.relative_to(ROOT)}: no target of this build compiles or includes it")

    records = {source: pass_record(source, commands[source]["arguments"], inputs[source])
               for source in inputs if files & inputs[source]}
    affected = newest_first([source for source in records if not records[source].exists()], inputs)
    PASSES.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(JOBS) as pool:
        outcomes = list(pool.map(
            lambda source: tidy(source, records[source], database, deadline), affected))

    for source, outcome in zip(affected, outcomes):
        if outcome == "left out":
            print(f"left out for lack of time (see --all): {source.relative_to(ROOT)}")
    counts = (f"{outcomes.count(name)} {name}" for name in ("passed", "failed", "left out"))
    print(f"clang-tidy: {len(records) - len(affected)} unaffected, {', '.join(counts)}")
    return not unbuilt and "failed" not in outcomes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True, action="append")
    parser.add_argument("--minutes", type=float, default=math.inf)
    parser.add_argument("files", type=Path, nargs="+")
    options = parser.parse_args()

    deadline = time.monotonic() + options.minutes * 60
    files = {file.resolve() for file in options.files}
    commands = read_compile_commands([build.resolve() for build in options.build])
    if all(file in commands for file in files):
        commands = {file: commands[file] for file in files}
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder) / "compile_commands.json"
        database.write_text(json.dumps(list(commands.values())))
        return 0 if check(files, commands, database, deadline) else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"clang-tidy could not run: {error}")
