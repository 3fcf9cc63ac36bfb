"""A run of deals at one table."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import Enum
from typing import Protocol

from thulla_desktop.rules import Deal, Move, Play, Take, View, numbered_deal
from thulla_desktop.rules.chance import dealer_of, next_deal_number
from thulla_desktop.session import formats
from thulla_desktop.session.formats import FinishOrder, Standing
from thulla_desktop.session.setup import Format, TableSetup, daily_day


class Origin(Enum):
    """Where a session's cards came from."""

    DEALT = "dealt"
    DAILY = "daily"
    REPLAYED = "replayed"
    IMPORTED = "imported"
    PRACTICE = "practice"
    ENTERED = "entered"


@dataclass(frozen=True, slots=True)
class Round:
    """One deal of a session, as far as it has been played."""

    deal: Deal
    number: int | None
    """None unless it is a numbered deal."""
    assisted: bool = False
    """Whether undo or a hint was used."""
    counter: bool = False
    """Whether the card counter was showing at any time."""
    played_out_from: Deal | None = None
    """The position at which the player left the rest of their moves to the computer."""

    @property
    def own_play(self) -> Deal:
        """The deal for as long as its people chose their own moves."""
        return self.played_out_from or self.deal

    @property
    def order(self) -> FinishOrder:
        return (*self.deal.away, *self.deal.seats_in) if self.deal.is_over else ()


class PastRound(Protocol):
    """A finished round that is replayed only if more than its finish order is wanted."""

    @property
    def order(self) -> FinishOrder: ...

    def replay(self) -> Round: ...


class Rounds(Sequence[Round]):
    """A session's rounds, loaded lazily so that a long session resumes as fast as a short one."""

    def __init__(self, entries: Iterable[Round | PastRound]) -> None:
        self._entries: list[Round | PastRound] = list(
            entries._entries if isinstance(entries, Rounds) else entries
        )

    def __len__(self) -> int:
        return len(self._entries)

    def __getitem__(self, index: int) -> Round:  # type: ignore[override]
        entry = self._entries[index]
        return entry if isinstance(entry, Round) else entry.replay()

    def __setitem__(self, index: int, changed: Round) -> None:
        self._entries[index] = changed

    def append(self, new: Round) -> None:
        self._entries.append(new)

    def entry(self, index: int) -> Round | PastRound:
        return self._entries[index]

    def orders(self) -> list[FinishOrder]:
        return [entry.order for entry in self._entries]


class Journal(Protocol):
    def save(self, session: Session) -> None:
        """Keep the session as it now is. Only its last round can have changed."""


class Session:
    """Every change goes to the `journal` before the call that made it returns."""

    def __init__(
        self,
        key: str,
        setup: TableSetup,
        rounds: Sequence[Round],
        seed: int,
        origin: Origin = Origin.DEALT,
        journal: Journal | None = None,
    ) -> None:
        self.key = key
        self.opening = setup
        """The table as the session began."""
        self.rounds = Rounds(rounds)
        self.seated = formats.seated_after(setup, self.rounds.orders()[:-1])
        """For each seat of the latest deal, its number at the opening table."""
        self.setup = setup.keeping(self.seated)
        """The table of the latest deal, which in a knockout is smaller."""
        self.seed = seed
        self.origin = origin
        self.journal = journal
        self._undone: list[Round] = []
        self._views: dict[int | None, tuple[Deal, View]] = {}
        self._searched: dict[bool, tuple[Deal, Deal | None]] = {}

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def deal(self) -> Deal:
        return self.round.deal

    @property
    def dealer(self) -> int | None:
        number = self.round.number
        return None if number is None else dealer_of(number, self.deal.seats, self.setup.rules)

    @property
    def day(self) -> date | None:
        """Which day's deal this is, if it is one."""
        number = self.round.number
        return daily_day(number) if self.origin is Origin.DAILY and number else None

    @property
    def is_over(self) -> bool:
        return self.deal.is_over and formats.is_decided(self.opening, self.rounds.orders())

    @property
    def knocked_out(self) -> int | None:
        """The seat that leaves the table after this deal, if one does."""
        leaves = self.opening.format is Format.KNOCKOUT and not self.is_over
        return self.deal.loser if leaves else None

    @property
    def goes_on_without_humans(self) -> bool:
        """Whether this deal has knocked out the last of them."""
        return self.setup.humans == (self.knocked_out,)

    @property
    def humans_in(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.setup.humans if seat not in self.deal.away)

    def view(self, seat: int | None, deal: Deal | None = None) -> View:
        """What `deal.view(seat)` gives, by default now, but built on the seat's last view."""
        deal = deal or self.deal
        seen, view = self._views.get(seat, (None, None))
        if view is None or seen is not deal:
            since: list[Deal] = []
            earlier: Deal | None = deal
            while earlier and earlier is not seen:
                since.append(earlier)
                earlier = earlier.previous
            view = _extended(view, since[::-1]) if view and earlier else deal.view(seat)
            self._views[seat] = deal, view
        return view

    def standings(self) -> list[Standing]:
        return formats.standings(self.opening, self.rounds.orders())

    def make(self, move: Move) -> None:
        deal = self.deal.after(move)
        if self._is_decision(deal, skip_forced=False):
            self._undone.clear()
        self._change(replace(self.round, deal=deal))

    def next_deal(self) -> None:
        assert self.deal.is_over
        assert not self.is_over
        assert self.round.number is not None
        dealer = self._next_dealer()
        self.seated = formats.seated_after(self.opening, self.rounds.orders())
        self.setup = self.opening.keeping(self.seated)
        number = next_deal_number(
            self.round.number, len(self.seated), self.setup.rules, self.seated.index(dealer)
        )
        self.rounds.append(numbered_round(number, self.setup))
        self._undone.clear()
        self._save()

    def mark_assisted(self) -> None:
        if not self.round.assisted:
            self._change(replace(self.round, assisted=True))

    def mark_counter_used(self) -> None:
        if not self.round.counter:
            self._change(replace(self.round, counter=True))

    def play_out(self) -> None:
        """Leave the people's remaining moves in this deal to the computer."""
        self._undone.clear()
        self._change(replace(self.round, played_out_from=self.round.own_play))

    def can_undo(self, *, skip_forced: bool = False) -> bool:
        return self._before_decision(self.round.own_play, skip_forced) is not None

    def undo(self, *, skip_forced: bool = False) -> None:
        """Go back to just before a human's last decision, if there is one."""
        if self._step_back(skip_forced):
            self._save()

    def restart(self, *, skip_forced: bool = False) -> None:
        """Go back as far as undo can, in one pass and with one save."""
        if self._step_back(skip_forced):
            while self._step_back(skip_forced):
                pass
            self._save()

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> None:
        if self._undone:
            self._change(replace(self._undone.pop(), assisted=True, counter=self.round.counter))

    def _step_back(self, skip_forced: bool) -> bool:
        earlier = self._before_decision(self.round.own_play, skip_forced)
        if earlier:
            self._undone.append(self.round)
            self.rounds[-1] = replace(self.round, deal=earlier, assisted=True, played_out_from=None)
        return earlier is not None

    def _next_dealer(self) -> int:
        """As numbered at the opening table."""
        setup, dealer = self.setup, self.dealer
        assert dealer is not None
        if setup.loser_deals and setup.format is not Format.KNOCKOUT:
            return self.round.order[-1]
        seats = self.deal.seats
        following = ((dealer + steps * setup.rules.step) % seats for steps in (1, 2))
        return next(self.seated[seat] for seat in following if seat != self.knocked_out)

    def _before_decision(self, deal: Deal, skip_forced: bool) -> Deal | None:
        # Undo cannot make anyone forget a hand: not one that was taken, nor those shown at the end.
        decided = self._last_decided(deal, skip_forced)
        if decided is None or (
            self.setup.is_shared and (deal.is_over or isinstance(decided.last_move, Take))
        ):
            return None
        return decided.previous

    def _last_decided(self, latest: Deal, skip_forced: bool) -> Deal | None:
        """The position just after a human's last decision. A search stops where the last began."""
        searched, found = self._searched.get(skip_forced, (None, None))
        deal: Deal | None = latest
        while deal and not self._is_decision(deal, skip_forced):
            deal = found if deal is searched else deal.previous
        self._searched[skip_forced] = latest, deal
        return deal

    def _is_decision(self, deal: Deal, skip_forced: bool) -> bool:
        """Whether a human chose the move that led to `deal`."""
        before, move = deal.previous, deal.last_move
        if isinstance(move, Take):
            return move.seat in self.setup.humans
        return (
            before is not None
            and isinstance(move, Play)
            and before.turn in self.setup.humans
            and not (skip_forced and len(before.playable) == 1)
        )

    def _change(self, changed: Round) -> None:
        self.rounds[-1] = changed
        self._save()

    def _save(self) -> None:
        if self.journal is not None:
            self.journal.save(self)


def _extended(view: View, positions: Sequence[Deal]) -> View:
    """The view after the moves that led to these positions."""
    events = tuple(event for position in positions for event in position.last_events)
    recent = replace(positions[-1], previous=None, last_events=events).view(view.seat)
    return replace(
        recent,
        dealt=view.dealt,
        dealt_counts=view.dealt_counts,
        dealt_discard=view.dealt_discard,
        events=view.events + recent.events,
    )


def numbered_round(number: int, setup: TableSetup) -> Round:
    return Round(numbered_deal(number, len(setup.seats), setup.rules), number)
