"""Feeds deal records, from a file or from standard input, to the commands that answer them."""

import json
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from thulla_desktop.cli.arguments import Commands, Parser
from thulla_desktop.cli.errors import CommandError
from thulla_desktop.rules import Deal, ThullaError
from thulla_desktop.rules.record import MAX_RECORD_BYTES, read_partial_record

PLACES = 6
"""The decimal places of a chance in JSON."""


class RecordAnswer(NamedTuple):
    data: dict[str, Any]
    text: str


def add_record_command(commands: Commands, name: str, summary: str) -> Parser:
    parser = commands.add_parser(name, help=summary, description=summary)
    parser.add_argument("file", metavar="FILE", help="a deal record, or - for one a line on stdin")
    parser.add_argument("--json", action="store_true", help="print JSON")
    return parser


def answer_records(
    file: str,
    as_json: bool,
    answer: Callable[[Deal], RecordAnswer],
    read: Callable[[bytes], Deal] = read_partial_record,
) -> int:
    """Print the answer to each record. `answer` refuses one by raising `ThullaError`.

    A deal may have unknown hands, so `answer` must read its cards only through views.
    """
    if file != "-":
        try:
            with Path(file).open("rb") as source:
                reply = answer(read(source.read(MAX_RECORD_BYTES + 1)))
        except OSError as error:
            raise CommandError(f"cannot read {file}: {error.strerror}") from None
        except ThullaError as error:
            raise CommandError(f"{file}: {error}") from None
        print(json.dumps(reply.data) if as_json else reply.text)
        return 0

    for line in _input_lines():
        try:
            reply = answer(read(line))
        except ThullaError as error:
            reply = RecordAnswer({"error": str(error)}, f"error: {error}")
        print(json.dumps(reply.data) if as_json else "; ".join(reply.text.splitlines()), flush=True)
    return 0


def _input_lines() -> Iterator[bytes]:
    """Each line that is not blank, cut off just past the size limit."""
    if sys.stdin is None:
        raise CommandError("there is no standard input to read")
    try:
        while line := sys.stdin.buffer.readline(MAX_RECORD_BYTES + 1):
            if line.strip():
                yield line
            while line and not line.endswith(b"\n"):
                line = sys.stdin.buffer.readline(MAX_RECORD_BYTES)
    except OSError as error:
        raise CommandError(f"cannot read standard input: {error.strerror}") from None
