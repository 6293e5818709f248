"""Runs OpenJK's dedicated server on generated game files, on loopback only."""

import sys
from pathlib import Path

# The two games' tests share `harness`.
sys.path.append(str(Path(__file__).resolve().parents[2] / "openarena"))
