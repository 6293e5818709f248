"""The evening of the guide's page of that name, act by act, in either game."""

import math
import re
from collections.abc import Callable, Iterator
from typing import Protocol

from .desk import Desk
from .maps import Point
from .server import TroupeConsole

MAP, OTHER_MAP = "oa_dm1", "oa_dm3"
EXAMPLES = ["oa_dm1_town", "oa_dm1_cantina", "oa_dm1_ambush"]
WINGS = Point(-520, 1100, 24)
STAGE_DOOR = Point(600, 1040, 24)
BAR = Point(668, 1152, 24)
TRAP = Point(260, 620, 24)
# Longer than Troupe waits before it keeps a story or unsaved work.
UNTIL_KEPT = 35


class Guest(Protocol):
    name: str

    def mark(self) -> int:
        ...

    def wait_for(self, pattern: str, since: int) -> int:
        ...

    def ask(self, line: str, answer: str) -> str:
        ...

    def go_to(self, place: Point, yaw: int) -> Point:
        ...

    def stride(self, seconds: float) -> None:
        ...


class Venue(Protocol):
    """A server that has the rank of the guide, the page switched on, and `EXAMPLES`."""

    @property
    def server(self) -> TroupeConsole:
        ...

    def admit(self, name: str) -> Guest:
        ...

    def change_map(self, name: str) -> None:
        """The guests come along."""

    def kill_and_start(self) -> None:
        """The guests have to be admitted again."""


class Evening:
    """`extras` may add to the town before it is saved. A venue may give all parts to one guest."""

    def __init__(self, venue: Venue, password: str, extras: Callable[[], None]) -> None:
        self.venue = venue
        self._password = password
        self._extras = extras
        self.master = self._log_in("Mara")
        self.helper = self._log_in("Otto")
        self.player = venue.admit("Alice")

    def acts(self) -> Iterator[str]:
        """Yields the name of each when it is over."""
        for act in (
            self.a_standing_town,
            self.a_recorded_scene,
            self.a_first_visit,
            self.an_ambush,
            self.improvising,
            self.a_map_change,
            self.a_killed_server,
            self.the_next_evening,
            self.other_loads,
        ):
            act()
            yield act.__name__.replace("_", " ")

    def _log_in(self, name: str) -> Guest:
        admin = self.venue.admit(name)
        admin.ask(f"npc login director {self._password}", "logged in")
        return admin

    def _visit(self, place: Point, line: str) -> None:
        since = self.player.mark()
        self.player.go_to(place, 0)
        self.player.wait_for(line, since)

    def _heard_after(self, cause: Callable[[], object], line: str) -> None:
        since = self.player.mark()
        cause()
        self.player.wait_for(line, since)

    def _order_milk(self, bill: int) -> None:
        self.player.ask("talk", "A drink, please")
        self.player.ask("talk 2", "Blue milk")
        self.player.ask("talk 1", f"You owe {bill} credits")

    def _leave_the_hall(self) -> None:
        for row, guest in enumerate((self.master, self.helper, self.player)):
            guest.go_to(WINGS.moved(y=-60 * row), 0)

    def a_standing_town(self) -> None:
        self._leave_the_hall()
        self.master.ask("npc doctor", "Bodies: .*at most")
        self.master.ask("npc backstage on", "no notice")
        self.master.ask("npc scene load oa_dm1_town", "Loaded")
        self.helper.ask("npc scene merge oa_dm1_cantina", "Merged")
        self.helper.ask("npc scene merge oa_dm1_ambush", "Merged")
        self.venue.server.wait_for_event(event="arrive")
        self._extras()

    def a_recorded_scene(self) -> None:
        self.master.go_to(STAGE_DOOR.moved(y=110), 270)
        self.master.ask("npc spawn key crier name Crier enter never", "crier")
        self.master.ask("npc appear crier", "appears")
        self.master.ask("npc possess crier", "You move and speak")
        self.master.ask("npc script news record", "Recording")
        self.master.stride(0.6)
        self.master.ask("say The harbour is closed tonight!", "Crier.*The harbour")
        self.master.ask("npc end", "Recorded")
        self.master.ask("npc possess off", "yourself again")
        self.master.ask("npc vanish crier", "vanishes")
        self.master.ask("npc scene save fresh", "Saved")
        self.master.ask("npc scene save evening", "Saved")
        self.master.ask("npc scene auto evening", "loads when")
        self._leave_the_hall()
        self.master.ask("npc backstage off", "notice you again")

    def a_first_visit(self) -> None:
        self._visit(BAR, "A new face")
        self._order_milk(2)
        self._heard_after(lambda: self.helper.ask("npc play news", "news"), "Crier.*The harbour")
        self.helper.ask("npc vanish crier", "vanishes")

    def an_ambush(self) -> None:
        self._visit(TRAP, f"Your credits, {self.player.name}!")
        self.helper.ask("npc vanish gang", "vanish")

    def improvising(self) -> None:
        server = self.venue.server
        self.helper.ask("npc spawn key doctor name Doctor", "doctor")
        with Desk(server, self.master.ask("npc web", "http")) as desk:
            desk.type(f"/npc goto doctor {self.player.name} run")
            doctor = int(re.findall(r"NPC (\d+)", server.npc("why doctor"))[0])
            server.until(
                lambda: doctor in (bodies := server.bodies())
                and math.dist(bodies[doctor].position, TRAP) < 128,
                "the doctor had come",
            )
            self._heard_after(lambda: desk.type("/npc say doctor Are you hurt?"), "Are you hurt")
            desk.type(f"/npc set {self.player.name}:wounded 1")
        self.master.ask("npc scene save evening", "Saved")

    def a_map_change(self) -> None:
        self.venue.change_map(OTHER_MAP)
        self.venue.change_map(MAP)
        self._leave_the_hall()
        self._visit(BAR, f"{self.player.name}! Good to see you again")
        self._order_milk(4)

    def a_killed_server(self) -> None:
        self.helper.ask("npc edit wuher name Ackmena", "Ackmena")
        self.venue.server.run_for(UNTIL_KEPT)
        self.venue.kill_and_start()

    def the_next_evening(self) -> None:
        self.master = self.helper = self._log_in("Mara")
        self.master.wait_for("recovery-oa_dm1", 0)
        self.player = self.venue.admit("Alice")
        self._leave_the_hall()
        self._visit(BAR, f"{self.player.name}! Good to see you again")
        self._order_milk(6)
        self.master.ask(f"npc memory {self.player.name}", "wounded")
        self._heard_after(lambda: self.master.ask("npc play news", "news"), "Crier.*The harbour")
        self.master.ask("npc why doctor", "Doctor")
        self.master.ask("npc on", "enter trap.*used up")

    def other_loads(self) -> None:
        self.master.ask("npc scene load recovery-oa_dm1", "Loaded")
        self.master.ask("npc why wuher", "Ackmena")
        self._leave_the_hall()
        self.master.ask("npc scene load fresh", "Loaded")
        self.master.ask("npc scene save evening", "Saved")
        self.master.ask("npc on", r"enter trap.*fired 0 times\)")
