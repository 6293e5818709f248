"""The game's unmodified client, on a virtual screen of its own."""

import itertools
import os
import signal
import subprocess
from pathlib import Path

from . import paths
from .engine import Cvars, Engine
from .maps import Point
from .program import DEADLINE, Program, without_colours
from .server import Server, Slot

CHEAP: Cvars = {"com_maxfps": 20, "cg_draw2D": 0, "r_picmip": 4, "r_vertexLight": 1}
HANDSOME: Cvars = {"com_maxfps": 10, "r_picmip": 1, "cg_drawGun": 0}


class Client(Engine):
    """Joins `server` as `name`, at the server's speed. Only with `size` does it show a picture."""

    def __init__(
        self,
        home: Path,
        server: Server,
        name: str,
        cvars: Cvars | None = None,
        *,
        size: tuple[int, int] | None = None,
        connect: bool = True,
        lifetime: int = 600,
    ) -> None:
        self.server = server
        self.name = name
        self._round_trips = itertools.count()
        width, height = size or (320, 240)
        home.mkdir(parents=True, exist_ok=True)
        self._screen = Program(
            ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", f"{width}x{height}x24"],
            home / "screen.log",
            {},
            lifetime,
        )
        settings = {
            "name": name,
            "cl_motd": 0,
            "cl_renderer": "opengl1",
            "com_introplayed": 1,
            "in_nograb": 1,
            "sensitivity": 0,
            "s_initsound": 0,
            "r_fullscreen": 0,
            "r_mode": -1,
            "r_customwidth": width,
            "r_customheight": height,
            **(HANDSOME if size else CHEAP),
            **(cvars or {}),
        }
        self._display = ":" + self._screen.lines[self._screen.wait_for(r"^\d+$")]
        environment = {
            "DISPLAY": self._display,
            "HOME": str(home),
            "SDL_VIDEODRIVER": "x11",
            "LP_NUM_THREADS": "0",
            # Mesa then accepts all drawing and does none, which saves two thirds of the time.
            "GALLIUM_NOOP": "false" if size else "true",
        }
        commands = ["echo harness-ready"]
        program, data = paths.CLIENT, paths.CLIENT_DATA
        super().__init__(
            program, data, home, settings, commands, environment, lifetime, server.speed
        )
        try:
            self.wait_for("^harness-ready")
            if connect:
                self.join()
        except BaseException:
            self.kill()
            raise

    def kill(self) -> None:
        super().kill()
        # It removes its socket only when it is asked to end.
        self._screen.signal(signal.SIGTERM)
        self._screen.wait_for_exit()

    def connect(self) -> None:
        self.send(f"connect 127.0.0.1:{self.server.port}")

    def join(self) -> None:
        since = self.mark()
        self.connect()
        self.wait_until_in_game(since)

    def wait_until_in_game(self, since: int) -> None:
        """After connecting or a map change that began after line `since` of this client's."""
        self.wait_for("CL_InitCGame", since)
        self.catch_up()

    def catch_up(self) -> None:
        """Returns once it is in the game and has shown all that the server has sent so far."""
        words = f"harness-trip-{self.name}-{next(self._round_trips)}"

        def heard() -> bool:
            # The server does not speak to a client that is still loading.
            self.server.command(f"say {words}.")
            self.server.run_for(0.2)
            return f"{words}." in self.text()

        self.server.until(heard, f"{self.name} heard the server")

    def slot(self) -> Slot:
        (own,) = (slot for slot in self.server.players() if slot.name == self.name)
        return own

    def go_to(self, place: Point, yaw: int = 0) -> Point:
        """Needs a server with cheats. Returns where it comes to rest, a step further on."""
        # A teleport throws the player forward, and less far while it can pass through walls.
        self.ask(f"setviewpos {place} {yaw}; noclip", "noclip ON")
        self.command("wait 20")
        self.ask("noclip", "noclip OFF")
        self.command("wait 4")
        return self.slot().position

    def stride(self, seconds: float) -> None:
        self.send("+forward")
        self.server.run_for(seconds)
        self.command("-forward")

    def ask(self, line: str, answer: str) -> str:
        """Types at the console, waits for a line with the pattern `answer`, and returns it."""
        since = self.mark()
        self.send(line)
        return without_colours(self.lines[self.wait_for(answer, since)])

    def chat(self, line: str, answer: str, box: str = "messagemode") -> str:
        """The same through the chat box, key by key."""
        since = self.mark()
        self.type_in_chat(line, box)
        return without_colours(self.lines[self.wait_for(answer, since)])

    def type_in_chat(self, line: str, box: str = "messagemode") -> None:
        self.command(box, "wait 2")
        self._run("xdotool", "type", "--delay", "2", "--", line)
        self._run("xdotool", "key", "Return")

    def whole_snapshot(self) -> str:
        """Every entity that it is sent. A client asks for them all when it starts to record."""
        since = self.mark()
        self.ask("cl_shownet 3; record snapshot", "delta:-1")
        self.command("stoprecord", "cl_shownet 0")
        return self.text(since).partition("delta:-1")[0].rpartition("svc_snapshot")[2]

    def screenshot(self, path: Path) -> None:
        self._run("import", "-window", "root", str(path))

    def _run(self, *arguments: str) -> None:
        environment = {**os.environ, "DISPLAY": self._display}
        subprocess.run(arguments, env=environment, check=True, timeout=DEADLINE)
