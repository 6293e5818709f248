"""The scripts to play, and the files that they find in the data folder."""

import random
import re
from collections.abc import Iterator
from pathlib import Path

from typist import Typist

SOURCE = Path(__file__).resolve().parents[2]
CORPUS = SOURCE / "tests/fuzz/corpus"
STEPS = 70

# With the examples' pack, these use all that a habit can see and do.
HABITS = {
    "count": 'AI:setVar("plans_today", AI:getVar("plans_today") + 1) print(WHEN, day_of_week)',
    "fail": 'if Random(0, 1) < 0.1 then error("out of luck") end',
    "learn": 'if AI:stat("fitness") > 0 then AI:addScheduleEntry(9, 11, {2, 4}, "house") end',
    "visit": 'local ada = Actor("ada")\n'
             'if ada and Random(0, 1) < 0.3 and not AI:hasTag("current", "bar") then\n'
             '    AI:goTo(ada:building("current"), HoursElapsed + 0.5)\n'
             'end',
}


def damaged_scenes(files: dict[str, bytes]) -> Iterator[tuple[str, bytes]]:
    """Each has its lines in another order, or lacks or repeats a few, or has those of another."""
    chance = random.Random(0)
    scenes = [text.splitlines() for _, text in sorted(files.items()) if len(text) < 5000]
    for number in range(60):
        lines = list(chance.choice(scenes))
        if number % 3 == 0:
            lines[3:] = chance.sample(lines[3:], len(lines[3:]))
        for _ in range(chance.randint(0, 3)):
            stranger = chance.choice([*chance.choice(scenes), *lines, b"list", b"/npc"])
            lines[chance.randrange(len(lines))] = stranger
        yield f"damaged-{number}", b"\n".join(lines)


def given_files() -> dict[str, bytes]:
    """By their paths in the data folder."""
    scenes = [*SOURCE.glob("examples/scenes/*"), *SOURCE.glob("tests/scenes/*")]
    files = {f"scenes/{path.name}": path.read_bytes() for path in scenes}
    for path in CORPUS.glob("scenes/*"):
        files[f"scenes/corpus-{path.name}.scene"] = path.read_bytes()
    files["import/data.json"] = (CORPUS / "imports/citizens").read_bytes()
    files["import/schedule.json"] = (CORPUS / "imports/schedule").read_bytes()
    files |= {f"scenes/{name}.scene": text for name, text in damaged_scenes(files)}
    files["scenes/empty.scene"] = b""
    files["scenes/later.scene"] = b"version 3\n"
    files["scenes/foreign.scene"] = b"spawn at 0 0 0 model missing pose dance\n"
    packs = SOURCE / "examples/habits"
    for path in packs.glob("*/**/*.lua"):
        files[f"routines/{path.relative_to(packs)}"] = path.read_bytes()
    for name, code in HABITS.items():
        files[f"routines/trial/AI/{name}.lua"] = code.encode()
    return files


def script(flags: list[str], given: list[str], lines: list[str]) -> str:
    """The stub skips the first two lines, which say how to start it."""
    return "\n".join([" ".join(["# flags:", *flags]), " ".join(["# given:", *given]), *lines, ""])


def survey() -> list[str]:
    lines = ["@bodies", "/npc list", "/npc more", "/npc more 1", "/npc route", "/npc place",
             "/npc quest", "/npc get", "/npc time", "/npc habits", "!inspect stage",
             "!inspect live", "!inspect weeks"]
    for number in range(1, 6):
        lines += [f"/npc {verb} {number}" for verb in
                  ["why", "rule", "profile", "life", "interact", "menu", "chatter", "route"]]
        lines += [f"/npc route {number} check", f"/calendar {number} week", f"!use {number}",
                  "/talk 1", f"!inspect week {number}"]
    return lines


def performances(name: str, text: bytes) -> Iterator[tuple[str, list[str], list[str]]]:
    """Ways to play one scene, each with its name, its flags and its lines."""
    load = [f"/npc scene check {name}", f"/npc scene load {name}", "/npc scene save first"]
    end = [*survey(), "/npc scene save last", "/npc scene save part only 1 2"]
    yield "alone", [], [*load, *["@wait 20000", "@bodies"] * 6, *end]
    if name.startswith("damaged"):
        return

    visits = ["@as eve"]
    marks = re.findall(rb" at (\S+ \S+ [-\d.]+)", text) or [b"0 0 0"]
    for mark in random.Random(name).choices(marks, k=20):
        visits += [f"@at {mark.decode()}", "@wait 3000", "/talk", "/talk 1", "@wait 2000"]
    yield "visited", ["--max-bodies", "12", "--set", "presence_range=700"], [
        *load, "/npc time speed 600", *visits, "@leave", *end]

    yield "week", ["--set", "presence_range=0", "--frame-ms", "250"], [
        *load, "/npc time speed 3000", *["@wait 15000", "/npc list"] * 14, *end]

    jumps = ["/npc time advance 5h", "@wait 2000", "/npc time advance daypart walk", "@wait 3000"]
    yield "jumps", ["--set", "plans_per_second=100"], [
        *load, f"/npc scene auto {name}", *jumps * 6, "@map stub", *jumps, "!restart", *jumps,
        f"/npc scene merge {name}", "@wait 2000", "/npc undo", "/npc remove all", "/npc undo",
        "/npc undo", "/npc redo", *end]


def beyond_the_limits() -> list[str]:
    lines = ["/npc spawn key ada", "/npc place inn", "/npc scene list"]
    for form in ["chatter ada add Line", "rule ada add absent priority ", "place inn spot s",
                 "profile ada add p", "interact ada add say Case", "menu ada add Entry say Word",
                 "edit ada stat s1 ", "quest q move s ada place inn yaw ", "set v1 "]:
        lines += [f"/npc {form}{number}" for number in range(260)]
    lines += [f"/npc edit ada stat s{number} 1" for number in range(260)]
    lines += [f"/npc spawn at {number} 0 0" for number in range(260)]
    lines += [f"/npc {form} {'x' * size}" for size in [255, 256, 5000]
              for form in ["say ada", "set v", "edit ada name", "route 1 1 say"]]
    return [*lines, *survey(), *["/npc undo"] * 55, "/npc scene save last"]


def fixed_cases(files: dict[str, bytes]) -> Iterator[tuple[str, str]]:
    for path in sorted(files):
        name = Path(path).stem
        if path.startswith("scenes/"):
            for way, flags, lines in performances(name, files[path]):
                yield f"scene-{name}-{way}", script(flags, [path], lines)
        elif path.startswith("import/"):
            imports = [f"/npc import {name}.json", f"/npc import {name}.json maya"]
            yield f"import-{name}", script([], ["import"], [
                "/npc spawn key maya", *imports, "@wait 9000", *imports, *survey(),
                "/npc scene save imported", "/npc undo", "/npc list", "/npc redo"])
    yield "limits", script([], [], beyond_the_limits())
    manual = (SOURCE / "docs/reference/commands.md").read_text()
    words = sorted(set(re.findall(r"^\| `/(?:npc )?(\w+)", manual, re.MULTILINE)))
    yield "help", script([], [], [
        "!inspect commands", "!inspect settings", "/npc help", "/npc help all",
        *(f"/npc {form}{word}" for word in words for form in ["help ", ""])])


def random_case(seed: int, files: dict[str, bytes]) -> str:
    chance = random.Random(-seed)
    small = sorted(path for path in files if path.startswith("scenes/") and "town" not in path)
    whole = [path for path in small if "damaged" not in path]
    scenes = sorted({*chance.sample(whole, 2), chance.choice(small)})
    typist = Typist(seed, [Path(path).stem for path in scenes])
    packs = ["routines"] if "habits" in typist.themes and chance.random() < 0.6 else []
    return script(typist.flags(), [*scenes, "import", *packs], typist.script(STEPS))
