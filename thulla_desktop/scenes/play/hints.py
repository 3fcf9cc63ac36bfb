"""Fetches a hint for the turn on offer, and shows it on the table."""

from collections.abc import Callable

from thulla_desktop.coach.advice import Hint, TakeAdvice
from thulla_desktop.scenes.play.flow import Flow
from thulla_desktop.session.questions import WhichHint
from thulla_desktop.session.thinker import Thinker, Thought
from thulla_desktop.ui.table.picker import Picker
from thulla_desktop.wording.hints import hint_sentence
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import percent


class Hinter:
    def __init__(self, flow: Flow, thinker: Thinker, changed: Callable[[], None]) -> None:
        self._changed = changed
        self._flow = flow
        self._thinker = thinker
        self._thought: Thought[Hint | None] | None = None
        self._take: TakeAdvice | None = None
        self._asked_for: Picker | None = None
        self._is_wanted = False

    @property
    def is_available(self) -> bool:
        return self._flow.table.picker is not None and not self._flow.session.deal.draw

    @property
    def is_thinking(self) -> bool:
        return self._thought is not None

    @property
    def take(self) -> TakeAdvice | None:
        """What the hint on show says of taking the next hand."""
        return self._take if self._flow.table.notes else None

    def ask(self) -> None:
        flow = self._flow
        if self.is_thinking:
            return
        self._asked_for = flow.table.picker
        self._thought = self._thinker.ask(WhichHint(flow.view, flow.session.seed))
        flow.table.advise(None, {}, _("Working out a hint…"))

    def ask_at_next_turn(self) -> None:
        self._is_wanted = True

    def update(self) -> None:
        if self._is_wanted and (
            self.is_available or not self._flow.session.humans_in or self._flow.session.deal.is_over
        ):
            self._is_wanted = False
            if self.is_available:
                self.ask()
        thought, table = self._thought, self._flow.table
        if thought is None or not (thought.done or thought.dropped):
            return
        self._thought = None
        if table.picker is not self._asked_for:
            return
        if thought.dropped:
            self.ask()
        elif hint := thought.answer:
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
