"""Open pages of the director's desk, without a browser."""

import select
import socket
import subprocess

from .paths import SOURCE
from .server import TroupeConsole


def free_page_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Desk:
    """`reply` is that to `/npc web`."""

    def __init__(self, server: TroupeConsole, reply: str, pages: int = 1) -> None:
        self._server = server
        address = "http" + reply.split("http", 1)[1].split()[0]
        self._process = subprocess.Popen(
            ["node", SOURCE / "tests/web/open-pages.js", address, str(pages)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self._expect("open")

    def __enter__(self) -> "Desk":
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.communicate()

    def type(self, line: str) -> None:
        print(line, file=self._process.stdin, flush=True)
        self._expect("typed")

    def _expect(self, word: str) -> None:
        output = self._process.stdout
        assert output is not None
        self._server.until(lambda: select.select([output], [], [], 0)[0], f"the page said {word}")
        if output.readline().strip() != word:
            raise AssertionError(f"The page failed:\n{self._server.text(-25)}")
