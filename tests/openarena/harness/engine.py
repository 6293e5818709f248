"""What the server and the client share: a home folder, cvars and a console."""

import itertools
import os
import socket
from collections.abc import Mapping, Sequence
from pathlib import Path

from .paths import FAKETIME, required
from .program import DEADLINE, Program

Cvars = Mapping[str, object]

OFFLINE: Cvars = {
    "net_enabled": 1,
    "net_ip": "127.0.0.1",
    **{f"sv_master{number}": "" for number in range(1, 6)},
}


class Console(Program):
    """An engine of either game. It must run the lines that are written to `pipe` in its home."""

    # It must have the engine's word size.
    faketime = FAKETIME

    def __init__(
        self,
        binary: Path,
        home: Path,
        game: str,
        early: Cvars,
        cvars: Cvars,
        commands: Sequence[str],
        environment: Mapping[str, str],
        lifetime: int,
        speed: int,
    ) -> None:
        self.home = home
        self.speed = speed
        self.game_home = home / game
        self.game_home.mkdir(parents=True, exist_ok=True)
        self._pipe = self.game_home / "pipe"
        self._echoes = itertools.count()
        # The command line takes only 32 commands. The engine runs this file before it starts.
        (self.game_home / "autoexec.cfg").write_text(
            "".join(f'set {name} "{value}"\n' for name, value in cvars.items())
        )
        early = {**early, "fs_homepath": home, "net_port": _free_port(), **OFFLINE}
        arguments = [str(required(binary))]
        for name, value in early.items():
            arguments += ["+set", name, str(value) or '""']
        for command in commands:
            arguments += f"+{command}".split()
        if speed > 1:
            clock = {"LD_PRELOAD": str(required(self.faketime)), "FAKETIME": f"+0 x{speed}"}
            environment = {**environment, **clock}
        super().__init__(arguments, home / "console.log", environment, lifetime)

    def send(self, *lines: str) -> None:
        """Types at the console, without waiting. Fails if the program has ended."""
        pipe = os.open(self._pipe, os.O_WRONLY | os.O_NONBLOCK)
        os.set_blocking(pipe, True)
        with open(pipe, "w", encoding="utf-8") as writer:
            writer.write("".join(f"{line}\n" for line in lines))

    def command(self, *lines: str, deadline: float = DEADLINE) -> str:
        """Runs the lines, in one frame unless one is `wait`, and returns what was printed."""
        echo = f"harness-{next(self._echoes)}"
        since = self.mark()
        self.send(f"echo {echo}-begin", *lines, f"echo {echo}-end")
        first = self.wait_for(f"{echo}-begin", since, deadline) + 1
        return "\n".join(self.lines[first : self.wait_for(f"{echo}-end", first, deadline)])


class Engine(Console):
    def __init__(
        self,
        binary: Path,
        data: Path,
        home: Path,
        cvars: Cvars,
        commands: Sequence[str],
        environment: Mapping[str, str],
        lifetime: int,
        speed: int,
    ) -> None:
        early = {
            "com_basegame": "baseoa",
            "fs_basepath": required(data),
            "com_protocol": 71,
            "com_legacyprotocol": 71,
            "com_pipefile": "pipe",
        }
        super().__init__(
            binary, home, "baseoa", early, cvars, commands, environment, lifetime, speed
        )

    def cvar(self, name: str) -> str:
        return self.command(name).split('is:"', 1)[1].split('^7"', 1)[0]


def _free_port() -> int:
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])
