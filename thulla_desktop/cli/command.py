"""Builds the parser from the subcommands, and turns their failures into one line each."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from io import TextIOWrapper
from typing import TYPE_CHECKING

from thulla_desktop import __version__
from thulla_desktop.cli.errors import CommandError, fail, flush
from thulla_desktop.cli.window import open_menu

if TYPE_CHECKING:
    from thulla_desktop.cli.arguments import Parser


def build_parser() -> Parser:
    from thulla_desktop.cli import advise, arena, count, game, hint, history, replay, review
    from thulla_desktop.cli.arguments import Parser

    parser = Parser(
        prog="thulla", description="Thulla, the Punjabi card game. With no command, open the menu."
    )
    parser.add_argument("--version", action="version", version=f"thulla {__version__}")
    parser.set_defaults(run=lambda _args: open_menu())
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for subcommand in (game, replay, advise, count, hint, review, arena, history):
        subcommand.register(commands)
    return parser


def _checked(argv: Sequence[str]) -> Sequence[str]:
    """Given `--seats 5` with no command, argparse would blame the 5."""
    if len(argv) > 1 and argv[0].startswith("--") and argv[0] not in ("--help", "--version"):
        raise CommandError(f"{argv[0]} needs a command before it, such as `thulla play`")
    return argv


def _run(argv: Sequence[str]) -> int:
    if not argv:  # A double click does not wait for the other commands to be loaded.
        return open_menu()
    args = build_parser().parse_args(_checked(argv))
    status: int = args.run(args)
    return status


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):  # A console's encoding may lack ♠, or a name.
            stream.reconfigure(errors="backslashreplace")
    try:
        try:
            status = _run(sys.argv[1:] if argv is None else argv)
        finally:
            flush(sys.stdout)
    except CommandError as error:
        return fail(str(error), error.status)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # The reader has gone, as `head` does.
        return 141
    except OSError as error:  # Such as a full disk.
        return fail(f"could not finish: {error}", 1)
    except Exception as error:
        return fail(f"unexpected {type(error).__name__}: {error}", 1)
    return status
