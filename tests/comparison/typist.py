"""Makes up a script from a seed, without asking any build.

The typist keeps a rough picture of the stage, so that most of what it names exists.
"""

import copy
import random
import re
from collections.abc import Collection
from dataclasses import dataclass, field

from phrases import PHRASES, THEMES

KEYS = ["ada", "ben", "guard", "maya", "smith", "tom", "una", "vic"]
PLACES = ["inn", "forge", "park", "hut", "mill", "bakery", "gate"]
SLOT = re.compile(r"\{(\w+)([*+]?)\}")


@dataclass
class Npc:
    rules: list[str] = field(default_factory=list)
    profiles: list[str] = field(default_factory=lambda: ["default"])


@dataclass
class Picture:
    npcs: dict[str, Npc] = field(default_factory=dict)
    waypoints: dict[str, int] = field(default_factory=dict)
    spots: dict[str, list[str]] = field(default_factory=dict)


class Typist:
    """Each method whose name begins with `say_` fills the slot with the rest of that name."""

    def __init__(self, seed: int, scenes: list[str]) -> None:
        self.random = random.Random(seed)
        self.stage = Picture()
        self.scenes: dict[str, Picture | None] = dict.fromkeys(scenes)
        self.before_removal = Picture()
        self.themes = self.random.sample(sorted(THEMES), self.random.randint(2, 5))
        # What the current line is about. A line often stays with those of the line before.
        self.npc, self.route, self.place, self.scene = KEYS[0], "1", PLACES[0], "one"

    def flags(self) -> list[str]:
        flags = ["--seed", str(self.random.randint(1, 1000))]
        flags += ["--frame-ms", self.random.choice(["50", "100", "100", "250"])]
        if self.random.random() < 0.2:
            flags += ["--max-bodies", self.random.choice("0344555666677888")]
        for _ in range(self.random.choice([0, 0, 1, 1, 2])):
            flags += ["--set", self.fill("{setting}")]
        return flags

    def script(self, steps: int) -> list[str]:
        opening = ["{a_route}"] * 2 + ["{a_place}"] * 3 + ["{a_spawn}"] * self.random.randint(2, 5)
        opening += ["/npc edit {npc} route {route}"]
        opening += self.random.choices(["{a_rule}", "{a_rule}", "{a_fallback}", "{a_talk}"],
                                       k=self.random.choice([0, 3, 6, 9]))
        lines = self.lines(opening)
        for _ in range(steps):
            step = self.random.choices(["{line}", "{wait}", "{look}", "{again}"], [24, 8, 8, 1])
            lines += map(self.perhaps_with_slip, self.lines(step))
        return lines + self.lines(["@wait 2000", "@bodies", "/npc list", "!inspect live",
                                   "/npc scene save last"])

    def lines(self, phrases: list[str]) -> list[str]:
        text = ";".join(map(self.fill, phrases))
        return [" ".join(line.split()) for line in text.split(";")]

    def perhaps_with_slip(self, line: str) -> str:
        words = line.split()
        if not line.startswith("/") or len(words) < 2 or self.random.random() > 0.04:
            return line
        index = self.random.randrange(1, len(words))
        word = words[index]
        words[index] = self.random.choice(
            ["", word[:-1], word.upper(), f"{word} {word}", f'"{word}"', self.fill("{slip}")])
        return " ".join(words)

    def fill(self, phrase: str) -> str:
        return SLOT.sub(self.fill_slot, phrase)

    def fill_slot(self, slot: re.Match[str]) -> str:
        name, repeat = slot.groups()
        if name not in PHRASES:
            return self.fill(getattr(self, f"say_{name}")())
        count = self.random.randint(int(repeat == "+"), 3) if repeat else 1
        return " ".join(map(self.fill, self.random.sample(PHRASES[name], count)))

    def one_of(self, known: Collection[str], otherwise: str) -> str:
        return self.random.choice(list(known)) if known else otherwise

    def next_subject(self, last: str, known: Collection[str]) -> str:
        return last if last in known and self.random.random() < 0.4 else self.one_of(known, last)

    def unused(self, names: list[str], known: Collection[str]) -> str:
        return self.one_of([name for name in names if name not in known], names[0])

    def take(self, known: list[str], otherwise: str) -> str:
        return known.pop(self.random.randrange(len(known))) if known else otherwise

    def note_removal(self) -> None:
        self.before_removal = copy.deepcopy(self.stage)

    def say_line(self) -> str:
        focused = self.random.random() < 0.8
        return "{" + self.random.choice(self.themes if focused else sorted(THEMES)) + "}"

    def say_changed_setting(self) -> str:
        return self.fill("{setting}").replace("=", " ")

    def say_undo(self) -> str:
        self.stage.npcs = self.before_removal.npcs | self.stage.npcs
        self.before_removal = Picture()
        return "/npc undo"

    def say_redo(self) -> str:
        return "/npc redo"

    # NPCs

    def subject(self) -> Npc:
        return self.stage.npcs.get(self.npc, Npc())

    def say_key(self) -> str:
        self.npc = self.next_subject(self.npc, self.stage.npcs)
        return self.npc

    def say_npc(self) -> str:
        return "{key}" if self.random.random() < 0.95 else "{number}"

    def say_same(self) -> str:
        return self.npc

    def say_number(self) -> str:
        keys = list(self.stage.npcs)
        if self.npc in keys and self.random.random() < 0.6:
            return str(keys.index(self.npc) + 1)
        return str(self.random.randint(1, len(keys) + 1))

    def say_other_key(self) -> str:
        return self.one_of([key for key in self.stage.npcs if key != self.npc], self.npc)

    say_other = say_other_key

    def say_new_key(self) -> str:
        self.npc = self.unused(KEYS, self.stage.npcs)
        self.stage.npcs.setdefault(self.npc, Npc())
        return self.npc

    def say_gone_npc(self) -> str:
        self.note_removal()
        self.stage.npcs.pop(self.say_key(), None)
        return self.npc

    # Rules and profiles

    def say_ruled(self) -> str:
        ruled = [key for key, npc in self.stage.npcs.items() if npc.rules]
        self.npc = self.next_subject(self.npc, ruled)
        return self.npc

    def say_rule(self) -> str:
        return self.one_of(self.subject().rules, "r1")

    def say_new_rule(self) -> str:
        rules = self.subject().rules
        rules.append(self.unused(["work", "rest", "lunch"], rules))
        return rules[-1]

    def say_added_rule(self) -> str:
        rules = self.subject().rules
        rules.append(next(f"r{n}" for n in range(1, len(rules) + 2) if f"r{n}" not in rules))
        return ""

    def say_gone_rule(self) -> str:
        return self.take(self.subject().rules, "r1")

    def say_own_profile(self) -> str:
        return self.one_of(self.subject().profiles, "default")

    def say_new_profile(self) -> str:
        profiles = self.subject().profiles
        profiles.append(self.unused(["holiday", "fired", "ill"], profiles))
        return profiles[-1]

    def say_gone_profile(self) -> str:
        return self.take(self.subject().profiles, "default")

    # Routes

    def say_route(self) -> str:
        self.route = self.next_subject(self.route, self.stage.waypoints)
        return self.route

    def say_same_route(self) -> str:
        return self.route

    def say_new_route(self) -> str:
        self.route = self.unused(list("1234"), self.stage.waypoints)
        self.stage.waypoints.setdefault(self.route, 1)
        return self.route

    def say_gone_route(self) -> str:
        self.stage.waypoints.pop(self.say_route(), None)
        return self.route

    def resize_route(self, change: int) -> str:
        count = max(self.stage.waypoints.get(self.route, 0) + change, 0)
        self.stage.waypoints[self.route] = count
        return str(count)

    def say_waypoint(self) -> str:
        return str(self.random.randint(1, self.stage.waypoints.get(self.route) or 1))

    def say_new_waypoint(self) -> str:
        return self.resize_route(1)

    def say_added_waypoint(self) -> str:
        self.resize_route(1)
        return ""

    def say_inserted_waypoint(self) -> str:
        return self.say_waypoint() + self.say_added_waypoint()

    def say_gone_waypoint(self) -> str:
        waypoint = self.say_waypoint()
        self.resize_route(-1)
        return waypoint

    # Places

    def say_any_place(self) -> str:
        return self.one_of(self.stage.spots, self.place)

    def say_place(self) -> str:
        self.place = self.next_subject(self.place, self.stage.spots)
        return self.place

    def say_here(self) -> str:
        return self.place

    def say_new_place(self) -> str:
        self.place = self.unused(PLACES, self.stage.spots)
        self.stage.spots.setdefault(self.place, [])
        return self.place

    def say_gone_place(self) -> str:
        self.stage.spots.pop(self.say_place(), None)
        return self.place

    def say_new_spot(self) -> str:
        spot = self.fill("{spot}")
        self.stage.spots.get(self.place, []).append(spot)
        return spot

    def say_known_spot(self) -> str:
        spots = self.stage.spots.get(self.place)
        return f"spot {self.random.choice(spots)}" if spots else ""

    def say_gone_spot(self) -> str:
        return self.take(self.stage.spots.get(self.place, []), "bench")

    # Scenes

    def say_scene(self) -> str:
        return self.one_of(self.scenes, "one")

    def say_last_scene(self) -> str:
        return self.scene

    def say_new_scene(self) -> str:
        self.scene = self.random.choice(["one", "two", "three"])
        self.scenes[self.scene] = copy.deepcopy(self.stage)
        return self.scene

    def say_loaded_scene(self) -> str:
        saved = {name: stage for name, stage in self.scenes.items() if stage}
        if not saved:
            return "missing"
        name = self.one_of(saved, "")
        self.stage = copy.deepcopy(saved[name])
        return name
