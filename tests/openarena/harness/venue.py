"""OpenArena's server with real clients, as the place of an evening."""

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from .client import Client
from .server import Server


class Arena:
    """`start` gives a server on the evening's map, always in the same home. A context manager."""

    def __init__(self, folder: Path, start: Callable[[], Server]) -> None:
        self._folder = folder
        self._start = start
        self._running = ExitStack()
        self.guests: dict[str, Client] = {}
        self.server = self._running.enter_context(start())

    def __enter__(self) -> "Arena":
        return self

    def __exit__(self, *_: object) -> None:
        self._running.close()

    def admit(self, name: str) -> Client:
        guest = self.guests[name] = Client(self._folder / name, self.server, name)
        self._running.callback(guest.kill)
        return guest

    def change_map(self, name: str) -> None:
        marks = {guest: guest.mark() for guest in self.guests.values()}
        self.server.change_map(name)
        for guest, since in marks.items():
            guest.wait_until_in_game(since)

    def kill_and_start(self) -> None:
        self._running.close()
        self.guests.clear()
        self.server = self._running.enter_context(self._start())
