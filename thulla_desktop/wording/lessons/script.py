"""The parts that a lesson is written in.

Hands are listed in playing order from the learner, so one script serves both directions of play.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from thulla_desktop.rules import Card, CardSet, Deal, HouseRules, parse_move
from thulla_desktop.session.setup import Identity
from thulla_desktop.wording.cast import house_name
from thulla_desktop.wording.tables import player_name

YOU, MEHER, BILAL = range(3)


def cast(portrait: str = "") -> tuple[str, ...]:
    return player_name(Identity(portrait=portrait)), *map(house_name, (1, 2, 3))


def seat_of(player: int, seats: int, rules: HouseRules) -> int:
    """Also the player in a seat, since mirroring twice changes nothing."""
    return player * rules.step % seats


@dataclass(frozen=True, slots=True)
class NewCards:
    """New cards: a position between tricks or, with no `leader`, a fresh deal."""

    hands: tuple[str, ...]
    leader: int | None = None
    face_up: bool = False

    def deal(self, rules: HouseRules) -> Deal:
        seats = len(self.hands)
        hands = [CardSet.parse(self.hands[seat_of(seat, seats, rules)]) for seat in range(seats)]
        leader = None if self.leader is None else seat_of(self.leader, seats, rules)
        return Deal.begin(rules, hands, leader)


@dataclass(frozen=True, slots=True)
class Explain:
    text: str
    over_trick: bool = False
    """Whether the trick that has just ended stays on the table meanwhile."""


@dataclass(frozen=True, slots=True)
class Watch:
    moves: str
    """Separated by commas."""

    def after(self, deal: Deal) -> Deal:
        for move in filter(None, self.moves.split(",")):
            deal = deal.after(parse_move(move))
        return deal


class Slip(NamedTuple):
    """Why these cards are wrong. With no cards named, it covers all the rest."""

    text: str
    cards: str = ""
    sequel: Watch | None = None
    """What the others do to the card. With none, the card stays in the hand."""


@dataclass(frozen=True, slots=True)
class AskCard:
    """The learner plays a card, until it is one of `right`."""

    text: str
    right: str
    slips: tuple[Slip, ...] = ()
    prompt: str = ""
    """Where the text names what to play: the table's words for it. The focus starts there."""

    def slip(self, card: Card) -> Slip | None:
        if card in CardSet.parse(self.right):
            return None
        return next(s for s in self.slips if not s.cards or card in CardSet.parse(s.cards))


@dataclass(frozen=True, slots=True)
class AskDraw:
    """The learner draws a face-down card, which turns out to be this one."""

    text: str
    card: str


@dataclass(frozen=True, slots=True)
class AskWho:
    """The learner names a player, with the trick still on the table."""

    text: str
    answer: int
    correction: str


Part = NewCards | Explain | Watch | AskCard | AskDraw | AskWho


class SyllabusEntry(NamedTuple):
    title: str
    summary: str
    emblem: str
    """The card that stands for it in the list."""
    parts: Callable[[HouseRules], Iterable[Part]]
