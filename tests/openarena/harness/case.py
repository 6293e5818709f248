"""The base of all tests on the real game."""

import math
import shutil
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

from .client import Client
from .engine import Cvars
from .maps import Point, map_entities, write_map
from .server import Server

# How much faster than real time a server without clients runs.
FAST = 50


class FolderTest(unittest.TestCase):
    """Each test has a fresh `folder`, which is kept, with all logs, if the test fails."""

    folder: Path

    def run(self, result: unittest.TestResult | None = None) -> unittest.TestResult | None:
        result = result or self.defaultTestResult()
        self.folder = Path(tempfile.mkdtemp(prefix="troupe-game-"))
        faults = len(result.errors) + len(result.failures)
        super().run(result)
        if len(result.errors) + len(result.failures) == faults:
            shutil.rmtree(self.folder)
        else:
            print(f"The logs of {self.id()} are in {self.folder}", file=sys.stderr)
        return result

    def assert_near(self, found: Point, wanted: Point, within: float = 16) -> None:
        self.assertLessEqual(math.dist(found, wanted), within, f"{found} is not at {wanted}")


class GameTest(FolderTest):
    def start_server(
        self,
        map_name: str = "oa_dm1",
        cvars: Cvars | None = None,
        *,
        speed: int = FAST,
        **options: Any,
    ) -> Server:
        """Always in the same home folder. The test fails if Troupe logs an internal error."""
        server = Server(self.folder / "server", map_name, cvars, speed=speed, **options)
        self.addCleanup(lambda: self.assertNotRegex(server.text(), "(?i)internal error"))
        self.addCleanup(server.kill)
        return server

    def start_server_without_navigation(self) -> Server:
        """On a copy of oa_dm1 with more entities than a mesh may have. The game drops them."""
        entities = map_entities("oa_dm1") + [{"notfree": "1"}] * 16384
        write_map(self.folder / "server/baseoa/maps/meshless.bsp", "oa_dm1", entities)
        server = self.start_server("meshless")
        self.assertFalse(server.wait_for_mesh())
        return server

    def start_client(
        self, server: Server, name: str = "Alice", cvars: Cvars | None = None, **options: Any
    ) -> Client:
        client = Client(self.folder / name, server, name, cvars, **options)
        self.addCleanup(client.kill)
        return client
