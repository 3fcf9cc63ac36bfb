"""Decides what the judge works on: the turn in hand, the deal in play, then the history."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Hashable, Sequence, Set
from functools import partial
from typing import NamedTuple, Protocol

from thulla_desktop.coach.advice import Hint
from thulla_desktop.coach.review import DealSummary, Decision, Review
from thulla_desktop.players.roster import BEGINNER, CASUAL
from thulla_desktop.rules import Deal
from thulla_desktop.session.analysis import Analysis
from thulla_desktop.session.jobs import Job, JobQueue, Priority
from thulla_desktop.session.session import Origin, Round, Session
from thulla_desktop.session.tasks import CheckSettled, FindHint, Settled

_ANALYSES_KEPT = 8
_LEAST_CARDS_TO_PLAY_OUT = 3
"""With fewer, playing the rest by hand is as quick."""


class UnratedDeal(NamedTuple):
    id: tuple[str, ...]
    round: Round
    seat: int


class Archive(Protocol):
    """Where the judge's work is kept between runs."""

    def review(self, deal: Deal, seat: int, made: Sequence[Decision]) -> Review | None:
        """None unless this judge has reviewed exactly these moves."""

    def save_review(self, deal: Deal, seat: int, review: Review) -> None: ...

    def unrated_deal(self, passed_over: Set[Hashable]) -> UnratedDeal | None:
        """The latest deal whose summary is wanted, and which has none by this judge."""

    def save_summary(self, deal_id: tuple[str, ...], summary: DealSummary) -> None: ...


class Analyst:
    """Gives the analysis of any deal, keeps each finished one, and rates the history."""

    def __init__(
        self,
        jobs: JobQueue,
        archive: Archive,
        on_own_review: Callable[[Deal, Review], object] = lambda deal, review: None,
    ) -> None:
        """`on_own_review` is told of each deal that the profile's player played alone."""
        self.jobs = jobs
        self._archive, self._on_own_review = archive, on_own_review
        self._recent: deque[Analysis] = deque(maxlen=_ANALYSES_KEPT)
        self._rating: tuple[UnratedDeal, Analysis] | None = None
        self._passed_over: set[Hashable] = set()
        self.deals_rated = 0
        """In this run. A page that shows the rating watches this."""

    @property
    def is_rating(self) -> bool:
        return self._rating is not None

    def begin(self, seat: int, *, is_own: bool = False) -> Analysis:
        """An analysis for the caller to feed with positions."""
        keep = partial(self._keep, is_own=is_own)
        self._recent.append(Analysis(self.jobs, seat, Priority.SOON, keep))
        return self._recent[-1]

    def analysis(self, played: Round, seat: int) -> Analysis:
        """Of a finished deal. It may well be done already."""
        for found in self._recent:
            if found.deal is played.own_play and found.seat == seat and not found.failed:
                return found
        return self._recall(self.begin(seat), played)

    def review_own(self, played: Round, seat: int) -> None:
        """Tell `on_own_review` of a past deal, whenever nothing else is wanted."""
        keep = partial(self._keep, is_own=True)
        analysis = self._recall(Analysis(self.jobs, seat, Priority.IDLE, keep), played)
        if review := analysis.review:
            self._on_own_review(played.own_play, review)

    def rate_history(self) -> None:
        """Work through the deals that the rating lacks, whenever nothing else is wanted."""
        if self._rating is None and (unrated := self._archive.unrated_deal(self._passed_over)):
            analysis = Analysis(self.jobs, unrated.seat, Priority.IDLE, self._keep)
            self._rating = unrated, analysis
            if not self._recall(analysis, unrated.round).is_working:
                # One deal to a frame, so that a long run of stored reviews cannot hold the window.
                self.jobs.call_soon(partial(self._rate, analysis))

    def _recall(self, analysis: Analysis, played: Round) -> Analysis:
        deal = played.own_play
        analysis.recall(deal, partial(self._archive.review, deal, analysis.seat))
        return analysis

    def _keep(self, analysis: Analysis, *, is_own: bool = False) -> None:
        if analysis.deal and (review := analysis.review):
            self._archive.save_review(analysis.deal, analysis.seat, review)
            if is_own:
                self._on_own_review(analysis.deal, review)
        self._rate(analysis)

    def _rate(self, analysis: Analysis) -> None:
        if self._rating and self._rating[1] is analysis:
            (unrated, _), self._rating = self._rating, None
            # Whether or not it can be judged and saved, no deal is tried twice in one run.
            self._passed_over.add(unrated.id)
            if analysis.deal and (review := analysis.review):
                self._archive.save_summary(unrated.id, review.summary())
                self._on_own_review(analysis.deal, review)
            self.deals_rated += 1
        self.rate_history()


class TableAnalyst:
    """Follows a session, a step ahead of its people: call `update` once a frame."""

    def __init__(self, analyst: Analyst, session: Session) -> None:
        self._analyst, self._session, self.jobs = analyst, session, analyst.jobs
        self._analyses: list[Analysis] = []
        self._position: tuple[int, Deal] | None = None
        self._hint: Job[Hint | None] | None = None
        self._settled: Job[Settled | None] | None = None

    @property
    def settled(self) -> Settled | None:
        """How the only person's deal is all but sure to end, if it is their turn and it is."""
        self.update()
        return self._settled.result if self._settled and self._settled.done else None

    @property
    def is_checking_settled(self) -> bool:
        self.update()
        return self._settled is not None and not self._settled.done

    def hint(self) -> Job[Hint | None]:
        """For the person whose turn it is. It is usually done already."""
        self.update()
        if self._hint is None or (self._hint.done and self._hint.result is None):
            self._hint = self._ask_for_hint()
        self._hint.promote()
        return self._hint

    def update(self) -> None:
        session, deal = self._session, self._session.deal
        number, earlier = self._position or (0, None)
        if earlier is deal:
            return
        if deal.is_over and not number:
            return  # Resumed at a result, whose review is probably stored.
        self._position = len(session.rounds), deal
        self._drop_turn()
        if number != len(session.rounds):
            is_own = not session.setup.is_shared and session.origin is not Origin.IMPORTED
            self._analyses = [self._analyst.begin(s, is_own=is_own) for s in session.setup.humans]
        if deal.turn in session.setup.humans and not (deal.draw or session.round.played_out_from):
            self._hint = self._ask_for_hint()
            self._ask_if_settled()
        for analysis in self._analyses:
            analysis.follow(session.round.own_play, is_final=deal.is_over)

    def close(self) -> None:
        """The analysis of a finished deal carries on."""
        self._drop_turn()
        if not self._session.deal.is_over:
            for analysis in self._analyses:
                analysis.cancel()

    def _ask_for_hint(self) -> Job[Hint | None]:
        view = self._session.view(self._session.deal.turn)
        return self._analyst.jobs.submit(FindHint(view), Priority.SOON)

    def _ask_if_settled(self) -> None:
        deal, setup = self._session.deal, self._session.setup
        seat = setup.solo_seat
        if seat is not None and deal.counts[seat] >= _LEAST_CARDS_TO_PLAY_OUT:
            rivals = (setup.seats[each].controller for each in deal.seats_in)
            weak = any(each.level in (BEGINNER.key, CASUAL.key) for each in rivals)
            task = CheckSettled(self._session.view(seat), weak)
            self._settled = self._analyst.jobs.submit(task, Priority.SOON)

    def _drop_turn(self) -> None:
        for job in (self._hint, self._settled):
            if job:
                job.cancel()
        self._hint = self._settled = None
