"""Checks that each folder includes only what it may, and that few have conditional code.

Run it in the project's root, with files.
"""

import os
import re
import sys
from collections.abc import Iterator

C_HEADER = "plugin/include"
# Whatever is neither the project's nor the standard library's.
LIBRARIES = "other libraries"

MAY_USE: dict[str, set[str]] = {
    "base": {LIBRARIES},
    "routes": {"base"},
    "routines": {"routes", LIBRARIES},
    "commands": {"routes", "routines", LIBRARIES},
    "scene_io": {"commands", LIBRARIES},
    "plugin": {"routes", "routines", "commands", "scene_io", C_HEADER, LIBRARIES},
    C_HEADER: set(),
    "plugin/idtech3": {C_HEADER, "navigation", LIBRARIES},
    "server_stub": {C_HEADER, "navigation", LIBRARIES},
    "navigation": {LIBRARIES},
    "examples": {C_HEADER},
}
for name in ("routines", "commands", "scene_io", "plugin", "plugin/idtech3", "server_stub",
             "navigation"):
    MAY_USE[name].add("base")
MAY_USE["tests"] = {*MAY_USE, LIBRARIES}

# Anywhere else, CMake chooses between files.
MAY_HAVE_CONDITIONS = ("plugin/idtech3/platform/", "plugin/idtech3/abi/")

CONDITION = re.compile(r"\s*#\s*(el)?if")
C_HEADER_CONDITION = re.compile(r"#ifndef \w+_H$|#ifdef __cplusplus$")
CATCH2_VERSION = "#if __has_include(<catch2/catch_all.hpp>)"
INCLUDE = re.compile(r'\s*#\s*include\s*[<"]([^>"]+)[>"]')
STANDARD_HEADER = re.compile(
    r"[a-z_]+|(std[a-z]+|assert|ctype|errno|inttypes|limits|math|string)\.h")


def folder_of(path: str) -> str | None:
    """The innermost folder of the table that holds the path, or None."""
    holders = [name for name in MAY_USE if path.startswith(name + "/")]
    return max(holders, key=len) if holders else None


def owner_of(header: str, including_file: str) -> str | None:
    """The folder that an include reaches, LIBRARIES, or None for the standard library."""
    for start in (os.path.dirname(including_file), ".", C_HEADER):
        path = os.path.relpath(os.path.join(start, header))
        if os.path.isfile(path):
            return folder_of(path) or path
    return None if STANDARD_HEADER.fullmatch(header) else LIBRARIES


def is_stray_condition(line: str, file: str) -> bool:
    if not CONDITION.match(line) or file.startswith(MAY_HAVE_CONDITIONS):
        return False
    if file.startswith("tests/support/") and line.startswith(CATCH2_VERSION):
        return False
    return not (file.endswith(".h") and C_HEADER_CONDITION.match(line))


def faults_in(file: str) -> Iterator[str]:
    folder = folder_of(file)
    if folder is None:
        yield f"{file}: its folder is not in the table in {os.path.basename(__file__)}"
        return
    with open(file, encoding="utf-8") as lines:
        for number, line in enumerate(lines, start=1):
            if is_stray_condition(line, file):
                yield f"{file}:{number}: only {' and '.join(MAY_HAVE_CONDITIONS)} may have #if"
            include = INCLUDE.match(line)
            if not include:
                continue
            owner = owner_of(include[1], file)
            if owner and owner != folder and owner not in MAY_USE[folder]:
                yield f"{file}:{number}: {folder} may not use {owner} ({include[1]})"


if __name__ == "__main__":
    faults = [fault for file in sys.argv[1:] for fault in faults_in(os.path.relpath(file))]
    sys.exit("\n".join(faults) or 0)
