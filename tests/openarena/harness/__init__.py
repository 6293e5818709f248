"""Runs OpenArena's real server and client, on loopback only.

One file of tests runs with `python3 -B -m unittest test_routes` in the folder above.
"""

from .case import GameTest
from .client import Client
from .maps import Point, SpawnPoint, map_entities, spawn_points, write_map
from .server import WITH_CLIENTS, Event, Server, Slot, parse_slots, wait_line

__all__ = [
    "WITH_CLIENTS",
    "Client",
    "Event",
    "GameTest",
    "Point",
    "Server",
    "Slot",
    "SpawnPoint",
    "map_entities",
    "parse_slots",
    "spawn_points",
    "wait_line",
    "write_map",
]
