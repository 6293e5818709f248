"""A child process that cannot outlive its time limit, and the lines that it prints."""

import os
import re
import signal
import subprocess
import threading
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

# Real seconds. Only a failing test waits this long, so it is generous to a loaded machine.
DEADLINE = float(os.environ.get("TROUPE_DEADLINE", "90"))


def without_colours(text: str) -> str:
    return re.sub(r"\^\d", "", text)


class Program:
    def __init__(
        self, arguments: Sequence[str], log: Path, environment: Mapping[str, str], lifetime: int
    ) -> None:
        self.lines: list[str] = []
        self._log = log
        self._ended = False
        self._news = threading.Condition()
        # The shell tells its process id, which the program then takes over.
        self._process = subprocess.Popen(
            ["timeout", "--foreground", "--signal=KILL", str(lifetime)]
            + ["sh", "-c", 'echo $$; exec env "$@"', "sh"]
            + [f"{name}={value}" for name, value in environment.items()]
            + list(arguments),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=log.parent,
        )
        assert self._process.stdout is not None
        self._output = self._process.stdout
        self.pid = int(self._output.readline())
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self) -> None:
        with self._output, self._log.open("ab", buffering=0) as log:
            for line in self._output:
                log.write(line)
                with self._news:
                    self.lines.append(line.decode(errors="replace").rstrip("\n"))
                    self._news.notify_all()
        with self._news:
            self._ended = True
            self._news.notify_all()

    def mark(self) -> int:
        """The number of the next line, to pass as `since`."""
        return len(self.lines)

    def text(self, since: int = 0) -> str:
        return without_colours("\n".join(self.lines[since:]))

    def wait_for(self, pattern: str, since: int = 0, deadline: float = DEADLINE) -> int:
        """The number of the first line from `since` on that has the pattern, colours aside."""
        search = re.compile(pattern).search
        end = time.monotonic() + deadline
        with self._news:
            while True:
                for number in range(since, len(self.lines)):
                    if search(without_colours(self.lines[number])):
                        return number
                since = max(since, len(self.lines))
                if self._ended or time.monotonic() >= end:
                    cause = "The program ended" if self._ended else "The time was up"
                    tail = "\n".join(self.lines[-25:])
                    raise AssertionError(f"{cause} before {pattern!r} in {self._log}:\n{tail}")
                self._news.wait(end - time.monotonic())

    def is_running(self) -> bool:
        return self._process.poll() is None

    def signal(self, number: signal.Signals) -> None:
        if self.is_running():
            try:
                os.kill(self.pid, number)
            except ProcessLookupError:
                pass  # It has just ended by itself.

    def wait_for_exit(self) -> int:
        status = self._process.wait(DEADLINE)
        self._reader.join(DEADLINE)
        return status

    def kill(self) -> None:
        self.signal(signal.SIGKILL)
        self.wait_for_exit()
