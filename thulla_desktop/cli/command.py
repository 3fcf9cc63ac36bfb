"""Builds the parser from the subcommands, and turns their failures into one line each."""

import os
import sys
from collections.abc import Sequence

from thulla_desktop import __version__
from thulla_desktop.cli import advise, arena, count, game, history, replay
from thulla_desktop.cli.arguments import CommandError, Parser

SUBCOMMANDS = (game, replay, advise, count, arena, history)


def build_parser() -> Parser:
    parser = Parser(
        prog="thulla", description="Thulla, the Punjabi card game. With no command, open the menu."
    )
    parser.add_argument("--version", action="version", version=f"thulla {__version__}")
    parser.set_defaults(run=game.open_menu)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for subcommand in SUBCOMMANDS:
        subcommand.register(commands)
    return parser


def _checked(argv: Sequence[str]) -> Sequence[str]:
    """Given `--seats 5` with no command, argparse would blame the 5."""
    if len(argv) > 1 and argv[0].startswith("--") and argv[0] not in ("--help", "--version"):
        raise CommandError(f"{argv[0]} needs a command before it, such as `thulla play`")
    return argv


def main(argv: Sequence[str] | None = None) -> int:
    try:
        args = build_parser().parse_args(_checked(sys.argv[1:] if argv is None else argv))
        status: int = args.run(args)
        if sys.stdout:
            sys.stdout.flush()
    except CommandError as error:
        print("thulla:", *str(error).splitlines(), file=sys.stderr)
        return error.status
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone. Without this, the interpreter's last flush would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status
