"""The three kinds of move, and their short written form."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from thulla_desktop.rules.cards import Card, CardSet
from thulla_desktop.rules.errors import MalformedError, cause, quoted

_TAKE_WITH_CARDS = re.compile(r"(take\s*\d{1,3})[\s:,]+(.+)", re.IGNORECASE | re.DOTALL)


@dataclass(frozen=True, slots=True)
class Play:
    card: Card

    def __str__(self) -> str:
        return str(self.card)


@dataclass(frozen=True, slots=True)
class Draw:
    """Draw this card, and lead it."""

    card: Card

    def __str__(self) -> str:
        return f"draw {self.card}"


@dataclass(frozen=True, slots=True)
class Take:
    """This seat takes the next seat's hand."""

    seat: int

    def __str__(self) -> str:
        return f"take {self.seat}"


Move = Play | Draw | Take


class SeenMove(NamedTuple):
    """A move and, for a take, perhaps the cards that changed hands."""

    move: Move
    taken: CardSet | None = None

    def __str__(self) -> str:
        return f"{self.move} {self.taken}" if self.taken else str(self.move)


def parse_move(text: str) -> Move:
    """Read `QH`, `draw 7H` or `take 1`."""
    tidy = text.strip().lower()
    if tidy.startswith("take"):
        taker = re.fullmatch(r"take\s*(\d{1,3})", tidy)
        if taker is None:
            raise MalformedError(
                cause('{text} must name the seat that takes, as in "take 1"', text=quoted(text))
            )
        return Take(int(taker[1]))
    if tidy.startswith("draw"):
        return Draw(Card.parse(text.strip()[len("draw") :].strip()))
    return Play(Card.parse(text))


def parse_seen_move(text: str) -> SeenMove:
    """Read a move, or a take with its cards: `take 0 4H 9S`."""
    if listed := _TAKE_WITH_CARDS.fullmatch(text.strip()):
        return SeenMove(parse_move(listed[1]), CardSet.parse(listed[2]))
    return SeenMove(parse_move(text))
