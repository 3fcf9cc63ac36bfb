"""The three kinds of move, and their short written form."""

import re
from dataclasses import dataclass

from thulla_desktop.rules.cards import Card
from thulla_desktop.rules.errors import MalformedError, cause, quoted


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
