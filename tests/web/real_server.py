"""Runs OpenArena for the tests in JavaScript. Each line of JSON calls a method of `Remote`."""

import json
import math
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from harness import Client, Point, Server, paths
from harness.desk import free_page_port
from harness.server import behind_stopwatch


class Remote:
    server: Server
    client: Client

    def __init__(self, stack: ExitStack) -> None:
        self.stack = stack
        self.folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="troupe-desk-")))

    def start(self, map_name: str, cvars: dict[str, object], timed: bool) -> int:
        """Returns a port that is free for the page. With `timed`, it prints each frame's cost."""
        home = self.folder / "server"
        shim = behind_stopwatch(home) if timed else paths.SHIM
        server = Server(home, map_name, cvars, cheats=True, shim=shim)
        self.server = self.stack.enter_context(server)
        return free_page_port()

    def console(self, *lines: str) -> str:
        return self.server.command(*lines)

    def log(self) -> str:
        return self.server.text()

    def run_for(self, seconds: float) -> str:
        return self.server.run_for(seconds)

    def bodies(self, count: int) -> dict[int, Point]:
        return {npc: body.position for npc, body in self.server.wait_for_bodies(count).items()}

    def wait_until_near(self, npc: int, place: list[float], reach: float) -> None:
        def is_near() -> bool:
            return math.dist(self.server.bodies()[npc].position, place) < reach

        self.server.until(is_near, f"NPC {npc} was at {place}")

    def change_map(self, name: str, has_client: bool) -> None:
        since = self.client.mark() if has_client else 0
        self.server.change_map(name)
        if has_client:
            self.client.wait_until_in_game(since)

    def join(self, name: str) -> None:
        self.client = Client(self.folder / name, self.server, name)
        self.stack.callback(self.client.kill)

    def go_to(self, place: list[float], yaw: int) -> Point:
        return self.client.go_to(Point(*place), yaw)

    def ask(self, line: str, answer: str) -> str:
        return self.client.ask(line, answer)

    def hear(self, pattern: str) -> None:
        self.client.wait_for(pattern)

    def quit(self) -> int:
        return self.server.quit()


def main() -> None:
    with ExitStack() as stack:
        remote = Remote(stack)
        for line in sys.stdin:
            method, *arguments = json.loads(line)
            print(json.dumps(getattr(remote, method)(*arguments)), flush=True)


if __name__ == "__main__":
    main()
