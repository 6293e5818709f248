"""Jedi Academy's server as the place of an evening. The probe's one player has all the parts."""

from collections.abc import Callable

from harness import Point
from harness.program import without_colours

from .server import Academy


class Alice:
    name = "Alice"

    def __init__(self, server: Academy) -> None:
        self._server = server

    def mark(self) -> int:
        return self._server.mark()

    def wait_for(self, pattern: str, since: int) -> int:
        return self._server.wait_for(pattern, since)

    def ask(self, line: str, answer: str) -> str:
        since = self.mark()
        self._server.type(line)
        return without_colours(self._server.lines[self.wait_for(answer, since)])

    def go_to(self, place: Point, yaw: int) -> Point:
        self._server.command(f"probe put {place}", f"probe turn {yaw}")
        self._server.run_for(1)
        return self._server.players()[0].position

    def stride(self, seconds: float) -> None:
        self._server.move(seconds, forward=127)


class Temple:
    """`start` gives a server on the evening's map, always in the same home. A context manager."""

    def __init__(self, start: Callable[[], Academy]) -> None:
        self._start = start
        self.server = start()

    def __enter__(self) -> "Temple":
        return self

    def __exit__(self, *_: object) -> None:
        self.server.kill()

    def admit(self, name: str) -> Alice:
        if not self.server.players():
            self.server.join()
        return Alice(self.server)

    def change_map(self, name: str) -> None:
        since = self.server.mark()
        self.server.change_map(name)
        self.server.wait_for_mesh(since)
        self.server.join()
        self.server.npc("grant 0 director")

    def kill_and_start(self) -> None:
        self.server.kill()
        self.server = self._start()
