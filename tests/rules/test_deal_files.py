"""Deal files as people really save or type them."""

import json
import re

import pytest

from thulla_desktop.rules import IllegalMoveError, MalformedError, read_record, to_record
from thulla_desktop.rules.record import MAX_RECORD_BYTES

RECORD = {
    "format": "thulla-deal",
    "version": 1,
    "rules": {"preset": "getaway", "take_hand": "leader"},
    "hands": ["10S 4H", "QH 2D", "3D 10C", "5H 6H"],
    "leader": 0,
    "moves": ["4H", "QH", "10C", "take 1", "2D"],
}
TEXT = json.dumps(RECORD, indent=2)
SYMBOLS = dict(zip("SHDC", "♠♥♦♣", strict=True))


def respelled(spell):
    return re.sub(r"\b(10|[2-9JQKA])([SHDC])\b", lambda card: spell(*card.groups()), TEXT)


def changed(**keys):
    return json.dumps(RECORD | keys)


WITH_SYMBOLS = respelled(lambda rank, suit: rank + SYMBOLS[suit])
VARIANTS = {
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "UTF-16": WITH_SYMBOLS.encode("utf-16"),
    "UTF-16, big end first": ("\ufeff" + TEXT).encode("utf-16-be"),
    "UTF-16 with no mark": TEXT.encode("utf-16-le"),
    "Windows ANSI": json.dumps(RECORD | {"names": ["Zoë"]}, ensure_ascii=False).encode("cp1252"),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "lower case": TEXT.lower(),
    "extra spaces": respelled(lambda rank, suit: f"  {rank}{suit} ").replace("take 1", "take  1"),
    "no-break spaces": changed(hands=[hand.replace(" ", "\xa0") for hand in RECORD["hands"]]),
    "commas": changed(hands=[hand.replace(" ", ",") for hand in RECORD["hands"]]),
    "commas and spaces": changed(hands=[hand.replace(" ", ", ") for hand in RECORD["hands"]]),
    "T for 10": TEXT.replace("10", "T"),
    "suit symbols": WITH_SYMBOLS.encode(),
    "suit emoji": respelled(lambda rank, suit: f"{rank}{SYMBOLS[suit]}\ufe0f"),
    "suit before rank": respelled(lambda rank, suit: suit + rank),
    "symbol, space, rank": respelled(lambda rank, suit: f"{SYMBOLS[suit]} {rank}"),
    "copied from a chat": f"```json\n{TEXT}\n```\n",
    "unknown keys": changed(comment="Sunday", names=7),
    "an unknown key that is not a number": changed(score=float("nan")),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_reads_the_same_as_a_clean_file(variant):
    assert to_record(read_record(VARIANTS[variant])) == RECORD


REFUSALS = {
    "4H appears twice": changed(hands=["4H 4H", "QH", "3D"]),
    "more than one hand holds 4H": changed(hands=["4H", "4H", "3D"]),
    '"11H" is not a card': changed(hands=["11H", "QH", "3D"]),
    'unknown rule "jokers"': changed(rules={"jokers": True}),
    'unknown preset "poker"': changed(rules={"preset": "poker"}),
    "version 3 is newer": changed(version=3),
    "straight double quotes": TEXT.replace('"leader":', "\u201cleader\u201d:"),
    "a comma follows the last item": TEXT.replace('"2D"', '"2D",'),
    "cannot hold comments": "// Sunday\n" + TEXT,
    '"leader" is given twice': TEXT.replace('"leader": 0', '"leader": 0, "leader": 1'),
    "cut short": TEXT[:-1],
    "more follows the record": TEXT + TEXT,
    "is empty": b"",
    "1 MB at most": TEXT.ljust(MAX_RECORD_BYTES + 1),
    "levels deep": "[" * 100_000,
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(MalformedError, match=re.escape(cause)):
        read_record(REFUSALS[cause])


@pytest.mark.parametrize(
    ("version", "card", "typed", "cause"),
    [
        (1, "7D", "", "7D: missing"),
        (1, "AS", "AH", "more than one hand holds AH"),
        (2, "AS", "AH", "more than one hand holds AH"),
    ],
)
def test_a_mistyped_card_of_a_whole_pack_is_named(version, card, typed, cause):
    hands = [" ".join(rank + suit for rank in "23456789TJQKA") for suit in "SHDC"]
    text = json.dumps({"version": version, "hands": hands}).replace(card, typed)
    with pytest.raises(MalformedError, match=cause):
        read_record(text)


def test_an_illegal_move_is_named():
    with pytest.raises(IllegalMoveError, match=re.escape('move 2 ("2D")')):
        read_record(changed(moves=["4H", "2D"]))
