"""Fetches a hint for the turn on offer, and shows it on the table."""

from collections.abc import Callable

from thulla_desktop.coach.advice import Hint, TakeAdvice
from thulla_desktop.scenes.play.flow import Flow
from thulla_desktop.session.jobs import Job, JobQueue
from thulla_desktop.session.tasks import FindHint
from thulla_desktop.ui.table.picker import Picker
from thulla_desktop.wording.hints import hint_sentence
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import percent


class Hinter:
    def __init__(self, flow: Flow, jobs: JobQueue, changed: Callable[[], None]) -> None:
        self._changed = changed
        self._flow = flow
        self._jobs = jobs
        self._job: Job[Hint | None] | None = None
        self._take: TakeAdvice | None = None
        self._asked_for: Picker | None = None
        self._is_wanted = False

    @property
    def is_available(self) -> bool:
        return self._flow.table.picker is not None and not self._flow.session.deal.draw

    @property
    def is_thinking(self) -> bool:
        return self._job is not None

    @property
    def take(self) -> TakeAdvice | None:
        """What the hint on show says of taking the next hand."""
        return self._take if self._flow.table.notes else None

    def ask(self) -> None:
        flow = self._flow
        if self.is_thinking:
            return
        self._asked_for = flow.table.picker
        self._job = self._jobs.submit(FindHint(flow.view, flow.session.seed))
        flow.table.advise(None, {}, _("Working out a hint…"))

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def ask_at_next_turn(self) -> None:
        self._is_wanted = True

    def update(self) -> None:
        if self._is_wanted and (
            self.is_available or not self._flow.session.humans_in or self._flow.session.deal.is_over
        ):
            self._is_wanted = False
            if self.is_available:
                self.ask()
        job, table = self._job, self._flow.table
        if table.picker is not self._asked_for:
            self.cancel()
            return
        if job is None or not job.done:
            return
        self._job = None
        if hint := job.result:
            self._flow.session.mark_assisted()
            notes = {card: percent(chance) for card, chance in hint.chances.items()}
            sentence = hint_sentence(hint, table.narrator.names)
            self._take = hint.take
            table.advise(
                None if hint.take and hint.take.take else hint.card,
                notes,
                sentence,
                legend=_("Your chance of losing with each card"),
            )
            self._changed()
        else:
            table.advise(None, {}, _("No hint could be worked out this time."))
