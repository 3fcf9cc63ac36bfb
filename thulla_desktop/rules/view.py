"""A deal as one seat knows it."""

from dataclasses import dataclass

from thulla_desktop.rules.cards import NO_CARDS, CardSet
from thulla_desktop.rules.events import Event
from thulla_desktop.rules.position import Position


@dataclass(frozen=True, slots=True)
class View(Position):
    """All that `seat` has seen, and nothing else. A spectator's `seat` is None."""

    seat: int | None
    hands: tuple[CardSet | None, ...]
    """The hands now, with None for each that is hidden."""
    dealt: tuple[CardSet | None, ...]
    """The hands at the start, hidden likewise."""
    dealt_counts: tuple[int, ...]
    dealt_discard: CardSet
    """Empty, unless the deal started from a given position."""
    events: tuple[Event, ...]

    @property
    def hand(self) -> CardSet:
        return NO_CARDS if self.seat is None else self.hands[self.seat] or NO_CARDS

    @property
    def playable(self) -> CardSet:
        """The cards that this seat may play now: none unless it is its turn to play one."""
        if self.seat is None or self.seat != self.turn or self.draw:
            return NO_CARDS
        return self._playable_from(self.hand)
