"""Has a seat's moves judged in the background, while its deal is played or long afterwards."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from thulla_desktop.coach.review import Decision, Luck, Review, Verdict
from thulla_desktop.rules import Deal, Play, Take
from thulla_desktop.session.jobs import Job, JobQueue, Priority
from thulla_desktop.session.tasks import JudgeDecisions, JudgeLuck

MOST_DECISIONS = 300
"""Only so many of a seat's moves are judged. A real deal has about twenty."""
_DECISIONS_IN_A_JOB = 6


class Analysis:
    """The verdicts on one seat's moves. It keeps one job queued until it has caught up."""

    def __init__(
        self, jobs: JobQueue, seat: int, priority: Priority, on_done: Callable[[Analysis], object]
    ) -> None:
        self.seat = seat
        self.deal: Deal | None = None
        """The position up to which the seat has chosen its own moves."""
        self.verdicts: list[Verdict] = []
        self.luck: Luck | None = None
        self.failed = False
        self._jobs, self._priority, self._on_done = jobs, priority, on_done
        self._moves: list[Deal] = []
        """The position after each of the seat's moves."""
        self._has_luck = self._is_final = False
        self._job: Job[Any] | None = None

    @property
    def count(self) -> int:
        """How many verdicts there will be."""
        return min(len(self._moves), MOST_DECISIONS)

    @property
    def is_cut_short(self) -> bool:
        return len(self._moves) > MOST_DECISIONS

    @property
    def is_working(self) -> bool:
        return not self.failed and (len(self.verdicts) < self.count or not self._has_luck)

    @property
    def review(self) -> Review | None:
        """None until all the work is done."""
        return None if self.is_working or self.failed else Review(tuple(self.verdicts), self.luck)

    def follow(self, deal: Deal, *, is_final: bool = False) -> None:
        """Move to another position of the same deal. Verdicts on undone moves are dropped."""
        if deal is not self.deal or is_final != self._is_final:
            self._move_to(deal)
            self._is_final = is_final
            self._work()

    def recall(self, deal: Deal, read: Callable[[list[Decision]], Review | None]) -> None:
        """Follow a finished deal, with the review that `read` gives if it gives one."""
        self._move_to(deal)
        if review := read(self._decisions(0, self.count)):
            self.verdicts, self.luck, self._has_luck = list(review.verdicts), review.luck, True
        else:
            self.follow(deal, is_final=True)

    def set_priority(self, priority: Priority) -> None:
        self._priority = priority
        if self._job:
            self._job.priority = priority

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def _move_to(self, deal: Deal) -> None:
        """The work is that of the new moves, unless some have been taken back."""
        new, position = [], deal
        while position is not self.deal and position.previous:
            move, before = position.last_move, position.previous
            mover = move.seat if isinstance(move, Take) else before.turn
            if mover == self.seat and isinstance(move, Play | Take):
                new.append(position)
            position = before
        new.reverse()
        if position is self.deal:
            self._moves += new
        else:
            kept = sum(old is each for old, each in zip(self._moves, new, strict=False))
            self._moves, self.verdicts = new, self.verdicts[:kept]
            self.cancel()
        self.deal = deal

    def _decisions(self, start: int, stop: int) -> list[Decision]:
        return [
            Decision(after.previous.view(self.seat), after.last_move)
            for after in self._moves[start : min(stop, self.count)]
            if after.previous and isinstance(after.last_move, Play | Take)
        ]

    def _work(self) -> None:
        if self.deal is None or (self._job and self._job.is_pending):
            return
        judged = len(self.verdicts)
        if not self.is_working:
            if self._is_final:
                self._on_done(self)
        elif judged < self.count:
            task = JudgeDecisions(tuple(self._decisions(judged, judged + _DECISIONS_IN_A_JOB)))
            self._job = self._jobs.submit(task, self._priority, self._on_verdicts)
        else:
            luck = JudgeLuck(self.deal.start, self.seat)
            self._job = self._jobs.submit(luck, self._priority, self._on_luck)

    def _on_verdicts(self, verdicts: list[Verdict] | None) -> None:
        judged, found = len(self.verdicts), verdicts or []
        # Each decision came back from the worker as a copy, with its own copy of all the events.
        own = self._decisions(judged, judged + len(found))
        self.verdicts += (replace(v, decision=made) for v, made in zip(found, own, strict=True))
        self.failed = verdicts is None
        self._work()

    def _on_luck(self, review: Review | None) -> None:
        self.luck, self._has_luck = review.luck if review else None, True
        self.failed = review is None
        self._work()
