"""The deals that a player has entered. They are in no history, statistics or rating."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import Any, TypeVar

from thulla_desktop.coach.notebook import Notebook, amend, as_count, as_day, as_list, as_object
from thulla_desktop.rules import CardSet, HouseRules, Play, Take, ThullaError
from thulla_desktop.rules.cards import DECK, NO_CARDS, parse_suits, suit_letters
from thulla_desktop.rules.moves import SeenMove, parse_seen_move
from thulla_desktop.rules.position import MAX_SEATS, MIN_SEATS
from thulla_desktop.session.entry import MOST_MOVES, YOU, Entry
from thulla_desktop.session.session import Origin, Round
from thulla_desktop.session.setup import MAX_NAME_LENGTH
from thulla_desktop.storage.played import PlayedDeal

T = TypeVar("T")

_INDEX = "entered deals"


class Entries:
    """Each has a notebook topic of its own, so that saving one does not rewrite them all."""

    def __init__(self, notebook: Notebook) -> None:
        self._notebook = notebook

    def __len__(self) -> int:
        return len(self._keys())

    def page(self, start: int, count: int) -> list[Entry]:
        """The newest first."""
        keys = self._keys()[::-1][start : start + count]
        return [_from_json(key, self._notebook.read(_topic(key))) for key in keys]

    def save(self, entry: Entry) -> None:
        amend(self._notebook, _topic(entry.key), _to_json(entry))
        if entry.key not in (keys := self._keys()):
            self._list([*keys, entry.key])

    def delete(self, entry: Entry) -> None:
        self._list([key for key in self._keys() if key != entry.key])
        self._notebook.write(_topic(entry.key), {})

    def _keys(self) -> list[str]:
        return list(as_object(self._notebook.read(_INDEX).get("keys")))

    def _list(self, keys: list[str]) -> None:
        """As an object, whose keys merge if two copies of the game add to it."""
        amend(self._notebook, _INDEX, {"keys": dict.fromkeys(keys, True)})


def _topic(key: str) -> str:
    return f"entered deal {key}"


def as_played(entry: Entry) -> PlayedDeal | None:
    """As much of it as is possible."""
    if entry.deal is None:
        return None
    return PlayedDeal(Round(entry.deal, None), entry.setup, Origin.ENTERED, None)


def _to_json(entry: Entry) -> dict[str, Any]:
    return {
        "day": entry.day.isoformat(),
        "rules": entry.rules.to_json(),
        "seats": entry.seats,
        "names": list(entry.names),
        "position": entry.is_position,
        "dealer": entry.dealer,
        "leader": entry.leader,
        "held": list(map(str, entry.held)),
        "gone": str(entry.gone),
        "sizes": list(entry.sizes),
        "voids": list(map(suit_letters, entry.voids)),
        "moves": list(map(str, entry.moves)),
    }


def _from_json(key: str, data: dict[str, Any]) -> Entry:
    """Whatever is damaged is left blank, for the player to enter again."""

    def by_seat(name: str) -> list[Any]:
        return [*as_list(data.get(name)), *[""] * MAX_SEATS][:MAX_SEATS]

    moves = (_read(_entered_move, text, None) for text in as_list(data.get("moves")))
    entry = Entry(
        key,
        as_day(data.get("day")) or date.min,
        names=tuple(_read(str, name, "")[:MAX_NAME_LENGTH] for name in by_seat("names")),
        is_position=data.get("position") is True,
        dealer=as_count(data.get("dealer")),
        leader=as_count(data.get("leader")),
        gone=_read(CardSet.parse, data.get("gone"), NO_CARDS),
        sizes=tuple(as_count(size, len(DECK)) for size in by_seat("sizes")),
        voids=tuple(_read(parse_suits, text, frozenset()) for text in by_seat("voids")),
        moves=tuple(filter(None, moves))[:MOST_MOVES],
    ).with_seats(max(MIN_SEATS, as_count(data.get("seats"), MAX_SEATS)))
    for seat, text in enumerate(by_seat("held")):
        entry = entry.with_marked(seat, _read(CardSet.parse, text, NO_CARDS))
    try:
        return replace(entry, rules=HouseRules.from_json(data.get("rules")))
    except ThullaError:
        return entry


def _entered_move(text: str) -> SeenMove:
    """A take of the player's that has lost its cards is flagged, like any impossible move."""
    move, taken = parse_seen_move(text)
    if isinstance(move, Take):
        return SeenMove(move, (taken or NO_CARDS) if move.seat == YOU else None)
    return SeenMove(Play(move.card))


def _read(parse: Callable[[str], T], text: object, default: T) -> T:
    try:
        return parse(text) if isinstance(text, str) else default
    except ThullaError:
        return default
