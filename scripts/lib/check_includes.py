"""Checks that each folder includes only what it may, that no folders include each other, and that
few have conditional code. Run it in the project's root. It always reads the whole project.
"""

import graphlib
import os
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator

C_HEADER = "plugin/include"

# A folder may use what its row names, and what those may use in turn.
USES: dict[str, list[str]] = {
    "base": [],
    "routes": ["base"],
    "routines": ["routes"],
    "stage": ["routines"],
    "commands": ["stage"],
    "scene_io": ["commands"],
    C_HEADER: [],
    "plugin": ["scene_io", C_HEADER],
    "navigation": ["base"],
    "web": [C_HEADER, "navigation"],
    "plugin/idtech3": ["web"],
    "server_stub": ["web"],
    "examples": [C_HEADER],
    "tests": ["plugin", "plugin/idtech3", "server_stub", "examples"],
}
ONLY_STANDARD_LIBRARY = ("routes", C_HEADER, "examples")

# Anywhere else, CMake chooses between files.
MAY_HAVE_CONDITIONS = ("plugin/idtech3/platform/", "plugin/idtech3/abi/")

CONDITION = re.compile(r"\s*#\s*(el)?if")
C_HEADER_CONDITION = re.compile(r"#ifndef \w+_H$|#ifdef __cplusplus$")
CATCH2_VERSION = "#if __has_include(<catch2/catch_all.hpp>)"
INCLUDE = re.compile(r'\s*#\s*include\s*[<"]([^>"]+)[>"]')
STANDARD_HEADER = re.compile(
    r"[a-z_]+|(std[a-z]+|assert|ctype|errno|inttypes|limits|math|string)\.h")


# For each directory, those that it includes, each with one line that does so.
Graph = defaultdict[str, dict[str, str]]


def folder_of(path: str) -> str | None:
    """The innermost folder of the table that holds the path, or None."""
    holders = [name for name in USES if path.startswith(name + "/")]
    return max(holders, key=len) if holders else None


def may_use(folder: str, other: str) -> bool:
    return folder == other or any(may_use(used, other) for used in USES[folder])


def find_header(header: str, including_file: str) -> str | None:
    """The project's file that an include reaches, or None for a library's."""
    starts = (os.path.dirname(including_file), ".", C_HEADER)
    paths = (os.path.relpath(os.path.join(start, header)) for start in starts)
    return next((path for path in paths if os.path.isfile(path)), None)


def is_stray_condition(line: str, file: str) -> bool:
    if not CONDITION.match(line) or file.startswith(MAY_HAVE_CONDITIONS):
        return False
    if file.startswith("tests/support/") and line.startswith(CATCH2_VERSION):
        return False
    return not (file.endswith(".h") and C_HEADER_CONDITION.match(line))


def faults_in(file: str, graph: Graph) -> Iterator[str]:
    """Also adds the file's includes to the graph."""
    folder, directory = folder_of(file), os.path.dirname(file)
    if folder is None:
        yield f"{file}: its folder is not in the table in {os.path.basename(__file__)}"
        return
    with open(file, encoding="utf-8") as lines:
        for number, line in enumerate(lines, start=1):
            where = f"{file}:{number}:"
            if is_stray_condition(line, file):
                yield f"{where} only {' and '.join(MAY_HAVE_CONDITIONS)} may have #if"
            include = INCLUDE.match(line)
            if not include:
                continue
            header = find_header(include[1], file)
            if header is None:
                if folder in ONLY_STANDARD_LIBRARY and not STANDARD_HEADER.fullmatch(include[1]):
                    yield f"{where} {folder} may not use other libraries ({include[1]})"
            elif not may_use(folder, owner := folder_of(header) or header):
                yield f"{where} {folder} may not use {owner} ({include[1]})"
            elif os.path.dirname(header) != directory:
                graph[directory].setdefault(os.path.dirname(header), f"{where} includes {header}")


def rings_in(graph: Graph) -> Iterator[str]:
    """Takes a step out of each ring that it finds, until none is left."""
    while True:
        try:
            return graphlib.TopologicalSorter(graph).prepare()
        except graphlib.CycleError as error:
            ring = error.args[1][::-1]
            yield f"these folders include each other: {' -> '.join(ring)}"
            yield from (f"    {graph[user][used]}" for user, used in zip(ring, ring[1:]))
            del graph[ring[0]][ring[1]]


def all_faults() -> Iterator[str]:
    listing = subprocess.check_output(
        ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard",
         "*.c", "*.h", "*.cpp", "*.hpp"], text=True)
    graph: Graph = defaultdict(dict)
    for file in filter(os.path.isfile, listing.split("\0")):
        yield from faults_in(file, graph)
    yield from rings_in(graph)


if __name__ == "__main__":
    sys.exit("\n".join(all_faults()) or 0)
