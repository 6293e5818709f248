"""The README's animation: an admin acts one part, and then another against it."""

import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from harness import Client, Point, Server
from harness.performance import Actor
from harness.stages import MIDDLE

from .animation import frames_of, write_gif

CAMERA = f"{MIDDLE.moved(x=-130, y=0, z=6)} 0"
HAN, GREEDO, DIRECTOR = Point(840, 1310, 24), Point(840, 1000, 24), Point(850, 1130, 24)
# The scores and the word SPECTATOR are below this.
CROP = "640x400+0+0"
LOOK = {
    "cg_draw2D": 1, "r_vertexLight": 0, "cg_lagometer": 0,
    "cg_drawCrosshair": 0, "cg_drawCrosshairNames": 0, "cg_deferPlayers": 0,
    "cg_drawStatus": 0, "con_notifytime": 3, "r_aviMotionJpegQuality": 98, "r_picmip": 0,
}


def type_in_view(admin: Client, line: str, answer: str) -> None:
    """A command, which the film shows as a caption."""
    admin.server.command(f'cp "^3/{line}"')
    admin.ask(line, answer)


def act(admin: Client) -> None:
    admin.server.run_for(1)
    type_in_view(admin, "npc possess han", "You move and speak")
    admin.server.run_for(1)
    type_in_view(admin, "npc script one record", "Recording")
    han = Actor(admin, 1)
    han.go((720, 1170), keys=["speed"])
    han.face((720, 1000))
    han.watch(1)
    han.type("say Yes, Greedo?")
    han.watch(1)
    admin.ask("npc end", "Recorded")

    type_in_view(admin, "npc possess greedo", "You move and speak")
    admin.server.run_for(1)
    type_in_view(admin, "npc script two record with one", "Recording")
    greedo = Actor(admin, 2)
    greedo.go((720, 1130), keys=["speed"])
    greedo.face((740, 1230))
    greedo.type("say Going somewhere?")
    greedo.type("npc emote greedo point")
    greedo.watch(3.5)
    admin.ask("npc end", "Recorded")
    admin.ask("npc possess off", "yourself again")

    type_in_view(admin, "npc play two", r"\+\+\+")
    admin.server.run_for(5.5)


def main(target: Path) -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="troupe-film-")))
        cvars = {"troupe_rank_director": "npc", "sv_floodProtect": 0}
        server = stack.enter_context(Server(folder / "server", cvars=cvars, cheats=True))
        admin = Client(folder / "admin", server, "Mara", {"model": "kyonshi"})
        stack.callback(admin.kill)
        camera = Client(folder / "camera", server, "Camera", {"snaps": 20, "rate": 90000})
        stack.callback(camera.kill)
        camera.command("team spectator", "wait 10", f"setviewpos {CAMERA}", "wait 30")
        admin.go_to(DIRECTOR, yaw=180)
        server.npc(
            "grant 0 director",
            f"spawn key han name Han model sarge at {HAN} yaw 250",
            f"spawn key greedo name Greedo model smarine at {GREEDO} yaw 115",
        )
        server.wait_for_bodies(2)
        camera.ask("record acting", "recording to")
        act(admin)
        camera.ask("stoprecord", "Stopped demo")
        admin.kill()
        camera.kill()
        studio = Client(
            camera.home, server, "Studio", LOOK, size=(640, 480), connect=False, lifetime=1200
        )
        stack.callback(studio.kill)
        write_gif(target, frames_of(studio, "acting"), CROP, folder)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
