"""What the coach has to say at one position of the analysis table. It fills in as jobs finish."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from thulla_desktop.coach.advice import Hint
from thulla_desktop.coach.contrast import Contrast
from thulla_desktop.coach.review import Decision, Verdict
from thulla_desktop.coach.review.grades import Grade, rival_card
from thulla_desktop.rules import Card, CardSet, Play, Take, View
from thulla_desktop.scenes.table import Advice
from thulla_desktop.session.jobs import Job, JobQueue
from thulla_desktop.session.tasks import CompareCards, FindHint, JudgeDecisions
from thulla_desktop.wording.contrast import contrast_sentence, difference_sentence
from thulla_desktop.wording.hints import chance_notes, marked_equal, study_hint_sentence
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.review import grade_sentence, take_sentence, tried_sentence, why


class Figures(NamedTuple):
    best: Card
    equal: CardSet
    chances: Mapping[Card, float]

    def advice(self, remark: str) -> Advice:
        equal = marked_equal(self.chances, self.equal)
        return Advice(self.best, remark, chance_notes(self.chances), equal)


class Coaching:
    """Goes by the verdict on the move that was made or, where there is none, by a hint."""

    def __init__(
        self, jobs: JobQueue, view: View, graded: tuple[Verdict, Grade] | None = None
    ) -> None:
        self.view = view
        self.tried: Card | None = None
        self._jobs, self._graded = jobs, graded
        self._verdict = graded[0] if graded else None
        self._hint: Job[Hint | None] | None = None
        self._comparing: Job[Contrast | None] | None = None
        self._taking: Job[list[Verdict] | None] | None = None
        """Set once a take has been tried. No card is spoken of after that."""
        self._pair: tuple[Card, Card] | None = None
        if view.playable and not (self._verdict and self._verdict.judgement):
            self._hint = jobs.submit(FindHint(view))

    def try_move(self, move: Play | Take) -> None:
        if isinstance(move, Play):
            self.tried = move.card
        else:
            _cancel(self._hint)
            self._taking = self._jobs.submit(JudgeDecisions((Decision(self.view, move),)))

    @property
    def figures(self) -> Figures | None:
        if self._taking:
            return None
        if self._verdict and (judgement := self._verdict.judgement):
            return Figures(judgement.best, judgement.equal, judgement.chances)
        return Figures(hint.card, hint.equal, hint.chances) if (hint := self._found) else None

    @property
    def contrast(self) -> Contrast | None:
        for each in self._ready_made():
            if (each.card, each.versus) == self._pair:
                return each
        return self._comparing.result if self._comparing and self._comparing.done else None

    def update(self) -> None:
        """Ask why, as soon as it is known which two cards are to be compared."""
        if (pair := self._wanted_pair()) != self._pair:
            _cancel(self._comparing)
            self._pair, self._comparing = pair, None
            if pair and not self.contrast:
                self._comparing = self._jobs.submit(CompareCards(self.view, *pair))

    def summary(self, names: Sequence[str]) -> str:
        figures, hint = self.figures, self._found
        if self._taking:
            return take_sentence(take, names) if (take := self._take) else _waiting(self._taking)
        if self.tried and figures:
            return tried_sentence(self.tried, *figures)
        if self._graded and not self.tried:
            return grade_sentence(*self._graded, names)
        return study_hint_sentence(hint, names) if hint else _waiting(self._hint)

    def reason(self, names: Sequence[str]) -> str:
        """What the summary leaves unsaid. A hint's sentence has its own reason."""
        contrast = self.contrast
        if self._taking:
            return why(self._take, names) if self._take and self._take.mistake else ""
        if self._verdict and self._verdict.mistake and not self.tried:
            return why(self._verdict, names)
        if not contrast or not (self.tried or (self._verdict and self._verdict.judgement)):
            return ""
        if contrast.is_equal:
            return difference_sentence(contrast, names) if contrast.difference else ""
        return contrast_sentence(contrast, names)

    def close(self) -> None:
        for job in (self._hint, self._comparing, self._taking):
            _cancel(job)

    @property
    def _take(self) -> Verdict | None:
        verdicts = self._taking.result if self._taking and self._taking.done else None
        return verdicts[0] if verdicts else None

    @property
    def _found(self) -> Hint | None:
        return self._hint.result if self._hint and self._hint.done else None

    def _ready_made(self) -> list[Contrast]:
        mistake = self._verdict.mistake if self._verdict else None
        return [each.contrast for each in (mistake, self._found) if each and each.contrast]

    def _wanted_pair(self) -> tuple[Card, Card] | None:
        """The better card first. A good card is set against the one played, or a tempting one."""
        figures, verdict = self.figures, self._verdict
        if figures is None:
            return None
        move = verdict.decision.move if verdict else None
        played = move.card if isinstance(move, Play) else None
        card = self.tried or played
        if card is None:
            return next(((each.card, each.versus) for each in self._ready_made()), None)
        if card not in figures.equal:
            return figures.best, card
        rivals = (played, rival_card(verdict) if verdict else self._found and self._found.versus)
        return next(((card, each) for each in rivals if each and each not in figures.equal), None)


def _waiting(job: Job[Any] | None) -> str:
    if job and not job.done:
        return _("Working out a hint…")
    return _("No hint could be worked out this time.")


def _cancel(job: Job[Any] | None) -> None:
    if job:
        job.cancel()
