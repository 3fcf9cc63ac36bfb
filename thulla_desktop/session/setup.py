"""Who sits at the table, by which rules, and for how long."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from thulla_desktop.players.roster import DEFAULT_LEVEL
from thulla_desktop.rules import HouseRules

MAX_DEALS = 100_000
MAX_NAME_LENGTH = 200


@dataclass(frozen=True, slots=True)
class Seat:
    name: str = ""
    """As typed. Left empty, the seat goes by a default name."""
    level: str | None = DEFAULT_LEVEL
    """None for a human."""

    @property
    def is_human(self) -> bool:
        return self.level is None


HUMAN = Seat(level=None)


@dataclass(frozen=True, slots=True)
class TableSetup:
    seats: tuple[Seat, ...] = (HUMAN, Seat(), Seat(), Seat())
    rules: HouseRules = field(default_factory=HouseRules)
    deals: int = 5

    @property
    def humans(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.is_human)

    @property
    def is_shared(self) -> bool:
        """Whether several humans share the screen."""
        return len(self.humans) > 1

    @property
    def solo_seat(self) -> int | None:
        """The only human's seat, if there is exactly one."""
        return self.humans[0] if len(self.humans) == 1 else None

    def with_seat(self, number: int, seat: Seat) -> TableSetup:
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def resized(self, count: int) -> TableSetup:
        """The same table with seats dropped, or added at the last computer player's level."""
        levels = [seat.level for seat in self.seats if seat.level] or [DEFAULT_LEVEL]
        return replace(self, seats=(*self.seats, *[Seat(level=levels[-1])] * count)[:count])
