"""The deal record: one JSON object that holds a deal, finished or not."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, TypeVar

from thulla_desktop.rules.cards import FULL_PACK, CardSet, parse_suits, suit_letters
from thulla_desktop.rules.deal import Deal, check_seat_count
from thulla_desktop.rules.errors import MalformedError, ThullaError, at_move, cause, quoted
from thulla_desktop.rules.fitting import fit
from thulla_desktop.rules.house import HouseRules
from thulla_desktop.rules.moves import parse_move, parse_seen_move
from thulla_desktop.rules.outline import Outline, outline_of
from thulla_desktop.rules.position import Remembered

T = TypeVar("T")

FORMAT = "thulla-deal"
VERSION = 2
MAX_RECORD_BYTES = 1_000_000
MAX_DEPTH = 32

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[][{}]', re.DOTALL)
_CODE_FENCE = re.compile(r"```\w*+(.*)```", re.DOTALL)
_HANDS_KEY = re.compile(r"hands\W?\s*[:=]", re.IGNORECASE)
_NOT_A_RECORD = cause('this is not a deal record, which is a JSON object with "hands" in it')
_EXAMPLE = '"4H 9S"'
_WRONG_QUOTES = tuple("'\u2018\u2019\u201c\u201d\u201e")


def to_record(deal: Deal) -> dict[str, Any]:
    """In version 1, unless the deal has an unknown hand or a remembered start."""
    outline, moves = outline_of(deal)
    extras = {
        "opener": outline.opener,
        "discard": str(outline.discard) if outline.unknown and outline.discard else None,
        "voids": _if_any(suit_letters(each.voids) for each in outline.remembered),
        "known": _if_any(str(each.cards) for each in outline.remembered),
    }
    return {
        "format": FORMAT,
        "version": 2 if outline.unknown or outline.remembered else 1,
        "rules": deal.rules.to_json(),
        "hands": [hand if isinstance(hand, int) else str(hand) for hand in outline.hands],
        **({} if outline.leader is None else {"leader": outline.leader}),
        **{key: value for key, value in extras.items() if value is not None},
        "moves": list(map(str, moves)),
    }


def from_record(record: object) -> Deal:
    """Replay a record in full. An error in a move gives the move's number, counted from 1.

    Every hand must be given, so that all that the deal holds is true.
    """
    deal = from_partial_record(record)
    if unknown := sorted(deal.start.unknown):
        seats = ", ".join(map(str, unknown))
        several = cause("the hands of seats {seats} are not known", seats=seats)
        why = (
            several
            if len(unknown) > 1
            else cause("the hand of seat {seat} is not known", seat=seats)
        )
        raise MalformedError(cause("every hand is needed here, but {why}", why=why))
    return deal


def from_partial_record(record: object) -> Deal:
    """The same for a record that may have unknown hands. Read its cards only through views."""
    if not isinstance(record, dict):
        raise MalformedError(cause("this is not a deal record, which must be a JSON object"))
    version = _version(record)
    if "hands" not in record:
        raise MalformedError(cause('this is not a deal record: it has no "hands"'))
    rules = HouseRules.from_json(_optional(record, "rules", {}))
    leader, hands = _seat(record, "leader"), _hands(record["hands"], version)
    texts = _optional(record, "moves", [])
    if not isinstance(texts, list):
        raise MalformedError(
            cause('"moves" must be a list, such as {example}', example='["AS", "2S"]')
        )
    given = [hand for hand in hands if isinstance(hand, CardSet)]
    if version == 2 or len(given) < len(hands):
        moves = []
        for number, text in enumerate(texts, start=1):
            with _naming_move(number, text):
                moves.append(parse_seen_move(text))
        return fit(_outline(record, Outline(rules, hands, leader)), moves)

    deal = Deal.begin(rules, given, leader)
    for number, text in enumerate(texts, start=1):
        with _naming_move(number, text):
            deal = deal.after(parse_move(text))
    return deal


def read_record(data: bytes | str) -> Deal:
    """Replay the record in a file's bytes or text."""
    return from_record(decode_record(data))


def read_partial_record(data: bytes | str) -> Deal:
    return from_partial_record(decode_record(data))


def decode_record(data: bytes | str) -> object:
    """The JSON in a record file, which may be in UTF-8, UTF-16 or UTF-32."""
    if len(data) > MAX_RECORD_BYTES:
        raise MalformedError(cause("a deal record may be 1 MB at most"))
    text = (data if isinstance(data, str) else _decode(data)).lstrip("\ufeff")
    if not text.strip():
        raise MalformedError(cause("the deal record is empty"))
    if fenced := _CODE_FENCE.fullmatch(text.rstrip()):  # As copied from a chat.
        text = fenced[1]
    if not (text.lstrip().startswith(("{", "[[", "[{")) or _HANDS_KEY.search(text)):
        raise MalformedError(_NOT_A_RECORD)
    _check_depth(text)
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, strict=False)
    except json.JSONDecodeError as error:
        raise MalformedError(
            cause(
                "not valid JSON at line {line}, column {column}: {why}",
                line=error.lineno,
                column=error.colno,
                why=_cause_of(error),
            )
        ) from None
    except MalformedError:
        raise
    except ValueError:
        raise MalformedError(cause("the record holds a number that is too long")) from None


def _decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        if encoding.startswith("utf-8"):  # What older Windows editors save as "ANSI".
            return data.decode("cp1252", errors="replace")
        raise MalformedError(
            cause("the record is not valid {encoding} text", encoding=encoding.upper())
        ) from None


def _cause_of(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if rest.startswith(_WRONG_QUOTES):
        return cause('text must be in straight double quotes (")')
    if rest.startswith(("//", "/*", "#")):
        return cause("a record cannot hold comments")
    if before.endswith(",") and rest.startswith(("]", "}")):
        return cause("a comma follows the last item")
    if not rest:
        return cause("the record is cut short")
    return cause("more follows the record") if error.msg == "Extra data" else cause(error.msg)


def _check_depth(text: str) -> None:
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > MAX_DEPTH:
            raise MalformedError(
                cause("the record is nested more than {most} levels deep", most=MAX_DEPTH)
            )


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found and found[key] != value:
            raise MalformedError(
                cause("{key} is given twice, with different values", key=quoted(key))
            )
        found.setdefault(key, value)
    return found


def _optional(record: dict[str, object], key: str, default: object) -> object:
    value = record.get(key)
    return default if value is None else value


def _version(record: dict[str, object]) -> int | None:
    name = record.get("format", FORMAT)
    if not isinstance(name, str) or name.strip().lower() != FORMAT:
        raise MalformedError(
            cause('the format is {name}, not "{ours}"', name=quoted(name), ours=FORMAT)
        )
    if "version" not in record:
        return None
    version = record["version"]
    if type(version) is not int or version < 1:
        raise MalformedError(
            cause('"version" must be a whole number from 1, not {version}', version=quoted(version))
        )
    if version > VERSION:
        raise MalformedError(
            cause(
                "version {version} is newer than this game reads ({ours})",
                version=quoted(version),
                ours=VERSION,
            )
        )
    return version


def _seat(record: dict[str, object], key: str) -> int | None:
    seat = record.get(key)
    if seat is not None and type(seat) is not int:
        raise MalformedError(
            cause('"{key}" must be a seat\'s number, not {value}', key=key, value=quoted(seat))
        )
    return seat


def _hands(items: object, version: int | None) -> tuple[CardSet | int, ...]:
    if not isinstance(items, list) or not all(type(item) in (str, int) for item in items):
        raise MalformedError(
            cause(
                '"hands" must be a list with a string for each seat, such as {example}',
                example=_EXAMPLE,
            )
        )
    check_seat_count(len(items))
    hands: list[CardSet | int] = []
    for seat, item in enumerate(items):
        with _naming(cause("the hand of seat {seat}", seat=seat)):
            if isinstance(item, str):
                hands.append(CardSet.parse(item))
            elif version == 1:
                raise MalformedError(cause('a number in place of the cards needs "version": 2'))
            elif not 0 <= item <= len(FULL_PACK):
                raise MalformedError(cause("a hand cannot hold {count} cards", count=quoted(item)))
            else:
                hands.append(item)
    return tuple(hands)


def _outline(record: dict[str, object], start: Outline) -> Outline:
    """The start, with the keys of version 2."""
    seats, discard = len(start.hands), _optional(record, "discard", "")
    with _naming('"discard"'):
        if not isinstance(discard, str):
            raise MalformedError(
                cause("it must be a string of cards, such as {example}", example=_EXAMPLE)
            )
        gone = CardSet.parse(discard)
    if not (gone or start.unknown or start.leader is None):
        held = (card for hand in start.hands if isinstance(hand, CardSet) for card in hand)
        gone = FULL_PACK - CardSet(held)
    known = _by_seat(record, "known", seats, CardSet.parse)
    remembered = tuple(map(Remembered, known, _by_seat(record, "voids", seats, parse_suits)))
    return replace(
        start,
        opener=_seat(record, "opener"),
        discard=gone,
        remembered=remembered if set(remembered) != {Remembered()} else (),
    )


def _by_seat(record: dict[str, object], key: str, seats: int, read: Callable[[str], T]) -> list[T]:
    texts = _optional(record, key, [""] * seats)
    if not (isinstance(texts, list) and [type(text) for text in texts] == [str] * seats):
        raise MalformedError(
            cause(
                '"{key}" must be a list with a string for each of the {seats} seats',
                key=key,
                seats=seats,
            )
        )
    with _naming(f'"{key}"'):
        return list(map(read, texts))


def _if_any(texts: Iterable[str]) -> list[str] | None:
    listed = list(texts)
    return listed if any(listed) else None


@contextmanager
def _naming(place: str) -> Iterator[None]:
    try:
        yield
    except ThullaError as error:
        raise type(error)(cause("{place}: {why}", place=place, why=error)) from None


@contextmanager
def _naming_move(number: int, text: object) -> Iterator[None]:
    try:
        if not isinstance(text, str):
            raise MalformedError(cause("a move must be a string"))
        yield
    except ThullaError as error:
        raise type(error)(at_move(number, quoted(text), error)) from None
