"""Decides who acts next in a session, and fetches the moves that need no human."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from thulla_desktop.players.moves import ask_for_move
from thulla_desktop.players.roster import ComputerPlayer
from thulla_desktop.rules import Card, Deal, Move, Take
from thulla_desktop.session.jobs import Job, JobQueue
from thulla_desktop.session.session import Session
from thulla_desktop.session.setup import STAND_IN
from thulla_desktop.session.tasks import ChooseCard, DecideTake

EFFORT_AT_SPEED = {"slow": 1.0, "normal": 1.0, "fast": 0.5, "instant": 0.25}


@dataclass(frozen=True, slots=True)
class HumanTurn:
    seat: int


class Director:
    """Needs no screen: call `next_step`, `make` the move, and keep the job queue polled."""

    def __init__(self, session: Session, jobs: JobQueue) -> None:
        self.session = session
        self.armed: set[int] = set()
        """The humans who will take a hand at their next chance."""
        self._jobs = jobs
        self._deal: Deal | None = None
        self._card: Job[Card] | None = None
        self._takes: dict[int, Job[bool]] = {}
        if any(player.needs_worker for player in session.setup.computer_players):
            jobs.start_worker()

    def next_step(self, effort: float, wait: float = 0.0) -> Move | HumanTurn | None:
        """The move to make, or the human to wait for. None while thinking, and at the end.

        With `wait`, the worker is first given that many seconds to answer.
        """
        deal = self.session.deal
        if deal is not self._deal:
            self.forget()
            self._deal = deal
        if deal.turn is None:
            return None
        if wait:
            self._jobs.poll(wait)
        is_human = self._computer_player(deal.turn) is None
        if is_human and deal.draw:
            return HumanTurn(deal.turn)
        move = ask_for_move(deal, partial(self._wants_hand, effort), partial(self._choose, effort))
        if move is None and is_human and all(job.done for job in self._takes.values()):
            return HumanTurn(deal.turn)
        return move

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

    def _computer_player(self, seat: int) -> ComputerPlayer | None:
        controller = self.session.setup.seats[seat].controller
        if isinstance(controller, ComputerPlayer):
            return controller
        return STAND_IN if self.session.round.played_out_from else None

    def _wants_hand(self, effort: float, seat: int) -> bool | None:
        player = self._computer_player(seat)
        if player is None:
            return seat in self.armed
        if player.take is None:
            return False
        if seat not in self._takes:
            task = DecideTake(self.session.view(seat), player, self._seed, effort)
            self._takes[seat] = self._jobs.submit(task)
        job = self._takes[seat]
        return job.result if job.done else None

    def _choose(self, effort: float, seat: int) -> Card | None:
        deal, player = self.session.deal, self._computer_player(seat)
        if player is None:
            return None
        if len(deal.playable) == 1:
            return min(deal.playable)
        if self._card is None:
            self._card = self._jobs.submit(
                ChooseCard(self.session.view(seat), player, self._seed, effort)
            )
        return self._card.result if self._card.done else None
