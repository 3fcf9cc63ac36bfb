"""A position with a right answer: a puzzle, or a mistake of the player's own."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from thulla_desktop.coach.contrast import Contrast, Motif
from thulla_desktop.coach.notebook import as_count, as_object
from thulla_desktop.coach.review import Decision, Kind
from thulla_desktop.coach.review.summary import kind_of
from thulla_desktop.counting.ledger import Clue, Ledger
from thulla_desktop.rules import (
    Card,
    CardSet,
    Deal,
    Play,
    View,
    from_record,
    to_record,
)

SOLVER, RIVAL = 0, 1
"""The player's seat in every puzzle, and the other seat of an ending."""

GRADES = {"easy": 0, "medium": 1200, "hard": 1650}
"""The difficulty from which each begins."""
MOST_CARDS_IN_AN_ENDING = 16

_HARDEST = 3000


class PuzzleTheme(StrEnum):
    """What a puzzle turns on. The values are stored, so they never change."""

    DODGING = "dodging"
    KNOWN_CARDS = "known_cards"
    THE_LEAD = "the_lead"
    WAY_OUT = "way_out"
    SHEDDING = "shedding"
    ENDING = "ending"
    """Two are left, and it is played to the end against the solver."""


_MOTIFS = {
    PuzzleTheme.DODGING: (Motif.PICKUP, Motif.NEXT_PICKUP, Motif.EXPOSES_SUIT, Motif.RIVAL_THULLA),
    PuzzleTheme.THE_LEAD: (
        *(Motif.WINS_LEAD, Motif.PASSES_LEAD, Motif.TAKES_PILE, Motif.KEEPS_WINNER),
        *(Motif.RIVAL_PICKUP, Motif.HOLDS_RIVAL, Motif.RIVAL_WAY_OUT, Motif.STRANDS),
        Motif.FEEDS_RIVAL,
    ),
    PuzzleTheme.WAY_OUT: (
        *(Motif.WAY_OUT, Motif.MAKES_WAY_OUT, Motif.STUCK),
        *(Motif.KEEPS_GUARD, Motif.KEEPS_DUCK, Motif.KEEPS_LOW),
    ),
    PuzzleTheme.SHEDDING: (
        Motif.SHEDS_DANGER,
        Motif.SHEDS_WINNER,
        Motif.SHEDS_HIGH,
        Motif.EMPTIES_SUIT,
        Motif.FILLS_VOID,
    ),
}


def theme_of(contrast: Contrast) -> PuzzleTheme | None:
    if (difference := contrast.difference) is None:
        return None
    if difference.known is not None:
        return PuzzleTheme.KNOWN_CARDS
    return next(theme for theme, motifs in _MOTIFS.items() if difference.motif in motifs)


def grade_of(difficulty: float) -> str:
    return [grade for grade, least in GRADES.items() if max(0, difficulty) >= least][-1]


@dataclass(frozen=True, slots=True)
class Puzzle:
    deal: Deal
    """With `SOLVER` to play a card."""
    right: CardSet
    answer: Card
    """The best of `right`."""
    tempting: Card
    """The wrong card to compare it with. In a mistake, the one that was played."""
    theme: PuzzleTheme | None = None
    """None for a mistake."""
    difficulty: int = 0
    """The puzzle rating of a player who would solve it half the time."""
    chances: Mapping[Card, float] = field(default_factory=dict)
    """Each card's chance of losing. An ending has none."""

    @property
    def view(self) -> View:
        return self.deal.view(SOLVER)

    @property
    def kind(self) -> Kind:
        return kind_of(Decision(self.view, Play(self.answer)))

    def to_json(self) -> dict[str, Any]:
        """`kind` is only there to be searched without replaying the deal."""
        return {
            "deal": to_record(self.deal),
            **{key: str(getattr(self, key)) for key in ("right", "answer", "tempting", "kind")},
            "theme": self.theme,
            "difficulty": self.difficulty,
            "chances": {str(card): round(chance, 3) for card, chance in self.chances.items()},
        }

    @classmethod
    def from_json(cls, stored: object) -> Puzzle | None:
        """None if it is damaged."""
        data = as_object(stored)
        try:
            puzzle = cls(
                from_record(data.get("deal")),
                CardSet.parse(str(data.get("right"))),
                *(Card.parse(str(data.get("answer"))), Card.parse(str(data.get("tempting")))),
                None if data.get("theme") is None else PuzzleTheme(data["theme"]),
                as_count(data.get("difficulty"), _HARDEST),
                {
                    Card.parse(card): chance
                    for card, chance in as_object(data.get("chances")).items()
                    if isinstance(chance, float) and 0 <= chance <= 1
                },
            )
        except ValueError:
            return None
        return puzzle if puzzle._is_sound() else None

    def _is_sound(self) -> bool:
        deal, playable = self.deal, self.view.playable
        is_ending = deal.seats_in == (SOLVER, RIVAL) and sum(deal.counts) <= MOST_CARDS_IN_AN_ENDING
        return (
            self.answer in self.right & playable
            and self.tempting in playable - self.right
            and (is_ending or self.theme is not PuzzleTheme.ENDING)
        )


def tricks_that_matter(view: View) -> list[int]:
    """The numbers of the finished tricks that show all that can be known of the seat's suits.

    Those are the tricks in which a card of such a suit was discarded or last went into another
    hand, or in which a player showed that they had none.
    """
    ledger, gone_or_out = Ledger(view), view.discard
    rivals = [seat for seat in view.seats_in if seat != view.seat]
    for seat in rivals:
        gone_or_out |= ledger.seen[seat]
    suits = {card.suit for card in view.hand}
    evidence = [ledger.cards[card] for card in gone_or_out if card.suit in suits]
    evidence += [
        ledger.voids[seat][suit] for seat in rivals for suit in suits & {*ledger.voids[seat]}
    ]
    shown = {each.trick for each in evidence if each.clue is not Clue.DEALT}
    return sorted(shown - {view.trick_number})
