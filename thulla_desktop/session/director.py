"""Decides who acts next in a session, and fetches the moves that need no human."""

from __future__ import annotations

from dataclasses import dataclass

from thulla_desktop.players.roster import may_take, thinks_in_worker
from thulla_desktop.rules import Card, Deal, Move, Play, Take
from thulla_desktop.rules.chance import fixed_draw
from thulla_desktop.session.jobs import Job, JobQueue
from thulla_desktop.session.session import Session
from thulla_desktop.session.tasks import ChooseCard, DecideTake

EFFORT_AT_SPEED = {"slow": 1.0, "normal": 1.0, "fast": 0.5, "instant": 0.25}


@dataclass(frozen=True, slots=True)
class HumanTurn:
    seat: int


class Director:
    def __init__(self, session: Session, jobs: JobQueue) -> None:
        self.session = session
        self.armed: set[int] = set()
        """The humans who will take a hand at their next chance."""
        self._jobs = jobs
        self._deal: Deal | None = None
        self._card: Job[Card] | None = None
        self._takes: dict[int, Job[bool]] = {}
        if any(seat.level and thinks_in_worker(seat.level) for seat in session.setup.seats):
            jobs.start_worker()

    def next_step(self, effort: float, wait: float = 0.0) -> Move | HumanTurn | None:
        """The move to make, or the human to wait for. None while thinking, and at the end."""
        deal = self.session.deal
        if deal is not self._deal:
            self.forget()
            self._deal = deal
        if deal.turn is None:
            return None
        if wait:
            self._jobs.poll(wait)

        for seat in deal.takers:
            wanted = self._wants_hand(deal, seat, effort)
            if wanted is None:
                return None
            if wanted:
                return Take(seat)

        level = self.session.setup.seats[deal.turn].level
        if level is None:
            return HumanTurn(deal.turn)
        if deal.draw:
            return fixed_draw(deal)
        if self._card is None:
            task = ChooseCard(deal.view(deal.turn), level, self._seed, effort)
            self._card = self._jobs.submit(task)
        return Play(self._card.result) if self._card.done else None

    def make(self, move: Move) -> None:
        self.session.make(move)
        if isinstance(move, Take):
            self.armed.discard(move.seat)
        self.armed = {seat for seat in self.armed if self.may_arm(seat)}

    def may_arm(self, seat: int) -> bool:
        """Whether a chance to take a hand can still come to this seat in this deal."""
        deal = self.session.deal
        return deal.rules.take_hand != "off" and len(deal.seats_in) > 2 and seat not in deal.away

    def forget(self) -> None:
        """Drop all thinking, finished or not."""
        for job in (self._card, *self._takes.values()):
            if job:
                job.cancel()
        self._card = None
        self._takes.clear()

    @property
    def _seed(self) -> int:
        return self.session.seed + len(self.session.rounds)

    def _wants_hand(self, deal: Deal, seat: int, effort: float) -> bool | None:
        level = self.session.setup.seats[seat].level
        if level is None:
            return seat in self.armed
        if not may_take(level):
            return False
        if seat not in self._takes:
            task = DecideTake(deal.view(seat), level, self._seed, effort)
            self._takes[seat] = self._jobs.submit(task)
        job = self._takes[seat]
        return job.result if job.done else None
