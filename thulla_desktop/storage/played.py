"""A deal record with the keys that the game adds: who played it, when, and how."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any

from thulla_desktop.rules import Deal, ThullaError, to_record
from thulla_desktop.rules.chance import MAX_DEAL_NUMBER, dealer_of
from thulla_desktop.rules.record import from_partial_record
from thulla_desktop.session.session import Origin, Round
from thulla_desktop.session.setup import PERSON, STAND_IN, TableSetup
from thulla_desktop.storage.codec import load_object, seats_from_json, seats_to_json


class Aid(StrEnum):
    """The most help that was used in a deal."""

    NONE = "none"
    COUNTER = "counter"
    ASSISTED = "assisted"
    SEEN = "seen"


@dataclass(frozen=True, slots=True)
class PlayedDeal:
    round: Round
    setup: TableSetup
    origin: Origin
    date: datetime | None
    """The local time of its last move."""
    seen_before: bool = False
    """Whether the player had seen these cards in another game, a replay or a file."""

    @property
    def place(self) -> int | None:
        """Where the only human finished: 1 for first away, and the number of seats for lost."""
        order, seat = self.round.order, self.setup.solo_seat
        return order.index(seat) + 1 if seat in order else None

    @property
    def aid(self) -> Aid:
        if self.seen_before:
            return Aid.SEEN
        if self.round.assisted:
            return Aid.ASSISTED
        return Aid.COUNTER if self.round.counter else Aid.NONE

    def to_record(self) -> dict[str, Any]:
        deal, number, left = self.round.deal, self.round.number, self.round.played_out_from
        return {
            **to_record(deal),
            **seats_to_json(self.setup.seats),
            "number": number,
            "dealer": None if number is None else dealer_of(number, deal.seats, deal.rules),
            "date": self.date and self.date.isoformat(timespec="seconds"),
            "assisted": self.round.assisted,
            "counter": self.round.counter,
            "origin": self.origin.value,
            **({"seen_before": True} if self.seen_before else {}),
            **({"played_out_from": len(left.moves)} if left else {}),
        }

    @classmethod
    def from_record(cls, record: object) -> PlayedDeal:
        """Raises `ThullaError` for a bad deal. The game's own keys may be missing or wrong."""
        deal = from_partial_record(record)
        assert isinstance(record, dict)
        number = record.get("number")
        if type(number) is not int or not 0 <= number <= MAX_DEAL_NUMBER:
            number = None
        origin, date = Origin.IMPORTED, None
        with suppress(ValueError):
            origin = Origin(record.get("origin"))
        with suppress(ValueError):
            date = datetime.fromisoformat(str(record.get("date")))
        setup = TableSetup(seats_from_json(record, deal.seats), deal.rules, deals=1)
        if deal.start.unknown:
            setup = _with_people_at_known_hands(setup, deal.start)
        flags = ("assisted", "counter", "seen_before")
        assisted, counter, seen_before = (record.get(key) is True for key in flags)
        moves = record.get("played_out_from")
        is_played_out = type(moves) is int and 0 <= moves <= len(deal.moves)
        left = deal.history()[record["played_out_from"]] if is_played_out else None
        return cls(Round(deal, number, assisted, counter, left), setup, origin, date, seen_before)


def _with_people_at_known_hands(setup: TableSetup, start: Deal) -> TableSetup:
    for seat in start.seats_in:
        setup = setup.with_controller(seat, STAND_IN if seat in start.unknown else PERSON)
    return setup


def load_played(text: object) -> PlayedDeal | None:
    """The deal in a stored record, or None if that is unreadable."""
    try:
        return PlayedDeal.from_record(load_object(text))
    except ThullaError:
        return None
