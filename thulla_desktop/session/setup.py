"""Who sits at the table, by which rules, and for how long."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from thulla_desktop.players.roster import (
    DEFAULT_PLAYER,
    LEVELS,
    N_,
    REGULARS,
    ROSTER,
    ComputerPlayer,
    lineup,
)
from thulla_desktop.rules import HouseRules
from thulla_desktop.rules.position import MIN_SEATS

MAX_DEALS = 100_000
DAILY_SEATS = 4
MAX_LOSSES = 1_000
MAX_NAME_LENGTH = 200
VISITORS = ("asha", "imran", "sana", "raju", "nasreen", "balbir", "preeti", "tariq")
"""They lend a name and a face to a plain level."""
CHARACTERS = (*(each.key for each in REGULARS), *VISITORS)
"""A seat's `character` is a place in this list, and is stored."""


@dataclass(frozen=True, slots=True)
class Person:
    """Someone at this screen."""

    level = sentence = ""
    name = N_("Human")


PERSON = Person()
Controller = Person | ComputerPlayer
"""What chooses a seat's moves."""
OFFERED_CONTROLLERS: tuple[Controller, ...] = (PERSON, *lineup(LEVELS))


@dataclass(frozen=True, slots=True)
class Seat:
    """A controller, and an identity: the typed `name`, or failing that the `character`."""

    name: str = ""
    controller: Controller = DEFAULT_PLAYER
    character: int | None = None
    """Which of the house's characters sits here. Left as None, the table picks a free one."""
    player_number: int | None = None
    """Lets "Player 3" stay so called when a knockout has taken others from a shared screen."""
    portrait: str = ""
    """The key of the portrait that a person has chosen."""
    gender: str = ""
    """Of a person at a shared screen. The only person at a table goes by their settings."""
    colour: int | None = None
    """Lets a seat keep its colour through a knockout. Otherwise that goes by the seat's number."""

    @property
    def is_human(self) -> bool:
        return isinstance(self.controller, Person)

    @property
    def regular(self) -> ComputerPlayer | None:
        """None for a person, and for a plain level."""
        player = self.controller
        return player if isinstance(player, ComputerPlayer) and player.plain else None


HUMAN = Seat(controller=PERSON)
STAND_IN = ROSTER["strong"]
"""Plays for a person who has had the deal played out, or who is not here."""


class Format(StrEnum):
    """What ends a session."""

    DEALS = "deals"
    LOSSES = "losses"
    KNOCKOUT = "knockout"


class Identity(NamedTuple):
    """What a player takes to every table."""

    name: str = ""
    portrait: str = ""
    gender: str = ""


@dataclass(frozen=True, slots=True)
class TableSetup:
    seats: tuple[Seat, ...] = (HUMAN, Seat(), Seat(), Seat())
    rules: HouseRules = field(default_factory=HouseRules)
    deals: int = 5
    format: Format = Format.DEALS
    losses: int = 3
    """How many one seat must lose to end a session of `Format.LOSSES`."""
    loser_deals: bool = False
    """Whether the turn to deal passes to the loser. In a knockout it always goes round."""
    losses_allowed: int | None = None
    """If given, the session ends as soon as a person has lost more deals than this."""

    def __post_init__(self) -> None:
        """Give each seat a character of its own: if it is free, the one with the seat's number.

        A regular is always their own character.
        """
        regulars = {REGULARS.index(each) for each in self.regulars}
        wanted, seats = regulars | {seat.character for seat in self.seats}, list[Seat]()
        for number, seat in enumerate(self.seats):
            used = regulars | {each.character for each in seats}
            if seat.regular:
                seats.append(replace(seat, character=REGULARS.index(seat.regular)))
            elif seat.character is None or seat.character in used:
                free = (n for n in (number, *range(len(CHARACTERS))) if n not in wanted | used)
                seats.append(replace(seat, character=next(free)))
            else:
                seats.append(seat)
        object.__setattr__(self, "seats", tuple(seats))

    @property
    def humans(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.is_human)

    @property
    def computer_players(self) -> list[ComputerPlayer]:
        """One for each seat that has one."""
        controllers = (seat.controller for seat in self.seats)
        return [each for each in controllers if isinstance(each, ComputerPlayer)]

    @property
    def regulars(self) -> list[ComputerPlayer]:
        return [seat.regular for seat in self.seats if seat.regular]

    @property
    def is_shared(self) -> bool:
        """Whether several humans share the screen."""
        return len(self.humans) > 1

    @property
    def solo_seat(self) -> int | None:
        """The only human's seat, if there is exactly one."""
        return self.humans[0] if len(self.humans) == 1 else None

    @property
    def deal_count(self) -> int | None:
        """How many deals the session will have, if that is known at its start."""
        if self.format is Format.KNOCKOUT:
            return len(self.seats) - MIN_SEATS + 1
        return self.deals if self.format is Format.DEALS else None

    @property
    def is_one_deal(self) -> bool:
        """Such a game has a loser, and no standings."""
        return self.format is Format.DEALS and self.deals == 1

    def seats_in_deal(self, ordinal: int) -> int:
        """How many play the session's deal with this index."""
        return len(self.seats) - (ordinal if self.format is Format.KNOCKOUT else 0)

    def for_one_deal(self) -> TableSetup:
        return replace(self, format=Format.DEALS, deals=1)

    def keeping(self, numbers: Sequence[int]) -> TableSetup:
        """The table when only these seats are left at it."""
        if len(numbers) == len(self.seats):
            return self
        seats = list(self.seats)
        for count, number in enumerate(self.humans if self.is_shared else (), 1):
            seats[number] = replace(seats[number], player_number=count)
        return replace(self, seats=tuple(replace(seats[n], colour=n) for n in numbers))

    def with_seat(self, number: int, seat: Seat) -> TableSetup:
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def with_controller(self, number: int, controller: Controller) -> TableSetup:
        return self.with_seat(number, replace(self.seats[number], controller=controller))

    def with_player(self, player: Identity) -> TableSetup:
        """The player is the first person at the table. A name typed for the seat comes first."""
        if not self.humans:
            return self
        seat = self.seats[self.humans[0]]
        if seat.player_number:  # A knockout may have left a guest first.
            return self
        is_seated = any(self.seats[each].name == player.name for each in self.humans[1:])
        if not (seat.name.strip() or is_seated):
            seat = replace(seat, name=player.name)
        if self.is_shared:
            portrait, gender = seat.portrait or player.portrait, seat.gender or player.gender
            seat = replace(seat, portrait=portrait, gender=gender)
        else:
            seat = replace(seat, portrait=player.portrait)
        return self.with_seat(self.humans[0], seat)

    def turned(self, first: int) -> TableSetup:
        """The same neighbours, with seat `first` now numbered 0."""
        return replace(self, seats=self.seats[first:] + self.seats[:first])

    def resized(self, count: int) -> TableSetup:
        """The same table with seats dropped or added. One of plain levels gets more of the last."""
        seats, players = self.seats, self.computer_players
        if players and not self.regulars:
            return replace(self, seats=(*seats, *[Seat("", players[-1])] * count)[:count])
        levels = [LEVELS.index(each.level) for each in players or [DEFAULT_PLAYER]]
        usual = sorted(levels)[len(levels) // 2]
        free = [each for each in REGULARS if each not in self.regulars]

        def unlikeness(regular: ComputerPlayer) -> tuple[int, int]:
            """The nearest levels come first, from above and below in turn."""
            level = LEVELS.index(regular.level)
            return abs(level - usual), abs(sum(each - usual for each in (*levels, level)))

        while len(seats) < count:
            free.remove(invited := min(free, key=unlikeness))
            levels.append(LEVELS.index(invited.level))
            seats += (Seat(controller=invited),)
        return replace(self, seats=seats[:count])

    def with_level(self, number: int, level: ComputerPlayer) -> TableSetup:
        """The seat goes to a regular of that level or, if none is free, to a visitor."""
        for regular in REGULARS:
            if regular.plain == level.key and regular not in self.regulars:
                return self.with_controller(number, regular)
        return self.with_visitor(number, level)

    def with_visitor(self, number: int, level: ComputerPlayer) -> TableSetup:
        taken = {seat.character for other, seat in enumerate(self.seats) if other != number}
        free = next(n for n in range(len(REGULARS), len(CHARACTERS)) if n not in taken)
        return self.with_seat(number, Seat(self.seats[number].name, level, free))

    def with_own_faces(self) -> TableSetup:
        """The same levels, but with no plain level behind a regular's face."""
        setup = self
        for number in range(len(self.seats)):
            seat = setup.seats[number]
            player, character = seat.controller, seat.character or 0
            if isinstance(player, Person) or seat.regular or character >= len(REGULARS):
                continue
            if seat.name.strip():
                setup = setup.with_visitor(number, player)
            elif REGULARS[character].plain == player.key:
                setup = setup.with_controller(number, REGULARS[character])
            else:
                setup = setup.with_level(number, player)
        return setup

    def with_regular(self, number: int, regular: ComputerPlayer) -> TableSetup:
        """One who is already at the table changes places with whoever has the seat."""
        setup = self
        for other, seat in enumerate(self.seats):
            if seat.regular == regular:
                setup = setup.with_seat(other, self.seats[number])
        return setup.with_seat(number, Seat(controller=regular))


def first_table() -> TableSetup:
    """For a player who has never set one up."""
    company = (each for each in REGULARS if each.level == DEFAULT_PLAYER.key)
    return TableSetup((HUMAN, *(Seat(controller=each) for each in company)))


def daily_number(day: date) -> int:
    """The deal of the day has the same cards and table for everyone, from the date alone."""
    return day.year * 10_000 + day.month * 100 + day.day


def daily_day(number: int) -> date | None:
    try:
        return date(number // 10_000, number // 100 % 100, number % 100)
    except (ValueError, OverflowError):
        return None


def daily_table() -> TableSetup:
    company = lineup(("meher", "bilal", "simran"))
    return TableSetup((HUMAN, *(Seat(controller=each) for each in company)), deals=1)
