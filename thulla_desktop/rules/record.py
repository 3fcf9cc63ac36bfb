"""The deal record: one JSON object that holds a deal, finished or not."""

import json
import re
from typing import Any

from thulla_desktop.rules.cards import CardSet
from thulla_desktop.rules.deal import Deal, check_seat_count
from thulla_desktop.rules.errors import MalformedError, ThullaError, quoted
from thulla_desktop.rules.house import HouseRules
from thulla_desktop.rules.moves import parse_move

FORMAT = "thulla-deal"
VERSION = 1
MAX_RECORD_BYTES = 1_000_000
MAX_DEPTH = 32

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[][{}]', re.DOTALL)
_CODE_FENCE = re.compile(r"```\w*+(.*)```", re.DOTALL)
_WRONG_QUOTES = tuple("'\u2018\u2019\u201c\u201d\u201e")


def to_record(deal: Deal) -> dict[str, Any]:
    start = deal.start
    return {
        "format": FORMAT,
        "version": VERSION,
        "rules": deal.rules.to_json(),
        "hands": [str(hand) for hand in start.hands],
        **({} if start.trick_number == 1 else {"leader": start.turn}),
        "moves": [str(move) for move in deal.moves],
    }


def from_record(record: object) -> Deal:
    """Replay a record in full. An error in a move gives the move's number, counted from 1."""
    if not isinstance(record, dict):
        raise MalformedError("a deal record must be a JSON object")
    _check_format(record)
    rules = HouseRules.from_json(_optional(record, "rules", {}))
    leader = record.get("leader")
    if leader is not None and type(leader) is not int:
        raise MalformedError(f'"leader" must be a seat\'s number, not {quoted(leader)}')
    deal = Deal.begin(rules, _hands(record.get("hands")), leader)

    moves = _optional(record, "moves", [])
    if not isinstance(moves, list):
        raise MalformedError('"moves" must be a list, such as ["AS", "2S"]')
    for number, text in enumerate(moves, start=1):
        try:
            if not isinstance(text, str):
                raise MalformedError("a move must be a string")
            deal = deal.after(parse_move(text))
        except ThullaError as error:
            raise type(error)(f"move {number} ({quoted(text)}): {error}") from None
    return deal


def read_record(data: bytes | str) -> Deal:
    """Replay the record in a file's bytes or text."""
    return from_record(decode_record(data))


def decode_record(data: bytes | str) -> object:
    """The JSON in a record file, which may be in UTF-8, UTF-16 or UTF-32."""
    if len(data) > MAX_RECORD_BYTES:
        raise MalformedError("a deal record may be 1 MB at most")
    text = (data if isinstance(data, str) else _decode(data)).lstrip("\ufeff")
    if not text.strip():
        raise MalformedError("the deal record is empty")
    if fenced := _CODE_FENCE.fullmatch(text.rstrip()):  # As copied from a chat.
        text = fenced[1]
    _check_depth(text)
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, strict=False)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise MalformedError(f"not valid JSON at {place}: {_cause_of(error)}") from None
    except MalformedError:
        raise
    except ValueError:
        raise MalformedError("the record holds a number that is too long") from None


def _decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        if encoding.startswith("utf-8"):  # What older Windows editors save as "ANSI".
            return data.decode("cp1252", errors="replace")
        raise MalformedError(f"the record is not valid {encoding.upper()} text") from None


def _cause_of(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if rest.startswith(_WRONG_QUOTES):
        return 'text must be in straight double quotes (")'
    if rest.startswith(("//", "/*", "#")):
        return "a record cannot hold comments"
    if before.endswith(",") and rest.startswith(("]", "}")):
        return "a comma follows the last item"
    if not rest:
        return "the record is cut short"
    return "more follows the record" if error.msg == "Extra data" else error.msg


def _check_depth(text: str) -> None:
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > MAX_DEPTH:
            raise MalformedError(f"the record is nested more than {MAX_DEPTH} levels deep")


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if found.setdefault(key, value) != value:
            raise MalformedError(f"{quoted(key)} is given twice, with different values")
    return found


def _optional(record: dict[str, object], key: str, default: object) -> object:
    value = record.get(key)
    return default if value is None else value


def _check_format(record: dict[str, object]) -> None:
    name = record.get("format", FORMAT)
    if not isinstance(name, str) or name.strip().lower() != FORMAT:
        raise MalformedError(f'the format is {quoted(name)}, not "{FORMAT}"')
    version = record.get("version", VERSION)
    if type(version) is not int or version < 1:
        raise MalformedError(f'"version" must be a whole number from 1, not {quoted(version)}')
    if version > VERSION:
        raise MalformedError(f"version {quoted(version)} is newer than this game reads ({VERSION})")


def _hands(texts: object) -> list[CardSet]:
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise MalformedError('"hands" must be a list with a string for each seat, such as "4H 9S"')
    check_seat_count(len(texts))
    hands = []
    for seat, text in enumerate(texts):
        try:
            hands.append(CardSet.parse(text))
        except MalformedError as error:
            raise MalformedError(f"the hand of seat {seat}: {error}") from None
    return hands
