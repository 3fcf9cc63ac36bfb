"""Plays a program from where it lies, with a home folder of its own and nothing on PATH."""

import os
import sys
from pathlib import Path

from installers import product, toolchain

from checks.game import Game

_NEEDED_VARIABLES = ("DISPLAY", "XAUTHORITY", "SDL_VIDEODRIVER", "SYSTEMROOT", "TEMP", "TMPDIR")


def bare_environment() -> dict[str, str]:
    kept = {name: os.environ[name] for name in _NEEDED_VARIABLES if name in os.environ}
    return kept | {"PATH": os.pathsep if sys.platform == "win32" else ""}


def game_at(program: Path, scratch: Path) -> Game:
    data = scratch / "données de jeu"
    env = bare_environment() | {"HOME": str(scratch), "THULLA_DATA_DIR": str(data)}
    return Game([program], env, data, scratch)


def check_folder(scratch: Path) -> None:
    name = product.program_name(sys.platform)
    check_program(toolchain.running().work / name / name, scratch)


def check_program(program: Path, scratch: Path) -> None:
    game = game_at(program, scratch)
    game.play()
    game.expect_replaceable_libraries(program.with_name("_internal"))
