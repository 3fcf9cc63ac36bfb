"""What the game asks of computer players. A question holds a seat's view, never the deal."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Protocol, TypeVar

from thulla_desktop.players import roster
from thulla_desktop.rules import Card, View

if TYPE_CHECKING:
    from thulla_desktop.coach.advice import Hint

Answer_co = TypeVar("Answer_co", covariant=True)


class Question(Protocol[Answer_co]):
    @property
    def needs_worker(self) -> bool: ...

    def answer(self) -> Answer_co: ...

    def fallback(self) -> Answer_co:
        """A plain answer, for when no worker can give one."""


@dataclass(frozen=True, slots=True)
class WhichCard:
    view: View
    level: str
    seed: int
    effort: float

    @property
    def needs_worker(self) -> bool:
        return roster.thinks_in_worker(self.level) and len(self.view.playable) > 1

    def answer(self) -> Card:
        return roster.choose_card(self.view, self.level, self.seed, self.effort)

    def fallback(self) -> Card:
        return replace(self, level=roster.DEFAULT_LEVEL).answer()


@dataclass(frozen=True, slots=True)
class WhetherToTake:
    view: View
    level: str
    seed: int
    effort: float

    @property
    def needs_worker(self) -> bool:
        return roster.thinks_in_worker(self.level)

    def answer(self) -> bool:
        return roster.wants_hand(self.view, self.level, self.seed, self.effort)

    def fallback(self) -> bool:
        return False


@dataclass(frozen=True, slots=True)
class WhichHint:
    view: View
    seed: int

    @property
    def needs_worker(self) -> bool:
        return True

    def answer(self) -> Hint | None:
        from thulla_desktop.coach.hints import hint

        return hint(self.view, self.seed)

    def fallback(self) -> Hint | None:
        return None
