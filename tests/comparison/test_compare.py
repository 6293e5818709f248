"""A build equals its own recording, and a difference in any part of a transcript is found."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

TOOL = Path(__file__).with_name("compare.py")
BUILD = Path(os.environ["TROUPE_BUILD"])


class CompareTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def run_tool(self, action: str, *flags: str) -> subprocess.CompletedProcess[str]:
        command = [sys.executable, "-B", TOOL, action, self.folder / "recording", BUILD, *flags]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    def record(self, *flags: str) -> None:
        recorded = self.run_tool("record", *flags)
        self.assertEqual(recorded.returncode, 0, recorded.stderr)

    def test_the_same_scripts_give_the_same_transcripts(self) -> None:
        self.record("--first", "40")
        checked = self.run_tool("check")
        self.assertRegex(checked.stdout, r"^0 of \d{3,} scripts differ")
        self.assertEqual(checked.returncode, 0)

    def test_another_library_is_told_apart(self) -> None:
        self.record("--only", "scene-gate-alone")
        other = self.folder / "other.so"
        library = (BUILD / "libtroupe.so").read_bytes()
        other.write_bytes(library.replace(b"would load", b"could load"))
        checked = self.run_tool("check", "--library", str(other))
        self.assertEqual(checked.returncode, 1)
        self.assertRegex(checked.stdout, r"(?s)alone.txt.*check gate.*- .*would.*\+ .*could")
        ignoring = self.run_tool("check", "--library", str(other), "--ignore", "ould load")
        self.assertEqual(ignoring.returncode, 0, ignoring.stdout)

    def test_orders_answers_and_files_are_compared(self) -> None:
        self.record("--only", "scene-gate-alone")
        path = self.folder / "recording/scene-gate-alone.recorded"
        transcript = path.read_text()
        for old, new, part in [(" face 1 180", " face 1 181", "boundary"),
                               (" answer {", " answer [", "boundary"),
                               ("\nroute 1 pingpong", "\nroute 1 once", ".scene"),
                               ("==== data/scenes/part", "==== data/scenes/gone", "gone.scene")]:
            with self.subTest(old):
                path.write_text(transcript.replace(old, new))
                checked = self.run_tool("check")
                self.assertEqual(checked.returncode, 1)
                self.assertIn(f"{part}:\n", checked.stdout)
