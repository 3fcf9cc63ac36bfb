"""Builds the parser from the subcommands, and turns their failures into one line each."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from io import TextIOWrapper
from typing import TextIO

from thulla_desktop import __version__
from thulla_desktop.cli import game
from thulla_desktop.cli.arguments import CommandError, Parser


def build_parser() -> Parser:
    from thulla_desktop.cli import advise, arena, count, hint, history, replay, review

    parser = Parser(
        prog="thulla", description="Thulla, the Punjabi card game. With no command, open the menu."
    )
    parser.add_argument("--version", action="version", version=f"thulla {__version__}")
    parser.set_defaults(run=lambda _args: game.open_menu())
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
        return game.open_menu()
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
            _flush(sys.stdout)
    except CommandError as error:
        return _fail(str(error), error.status)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # The reader has gone, as `head` does.
        return 141
    except OSError as error:  # Such as a full disk.
        return _fail(f"could not finish: {error}", 1)
    except Exception as error:
        return _fail(f"unexpected {type(error).__name__}: {error}", 1)
    return status


def _fail(message: str, status: int) -> int:
    if sys.stderr:
        with suppress(OSError):
            print("thulla:", *message.splitlines(), file=sys.stderr)
        with suppress(OSError):
            _flush(sys.stderr)
    return status


def _flush(stream: TextIO | None) -> None:
    """What cannot be written is dropped, or the interpreter's last flush would fail again."""
    if stream is None:
        return
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise
