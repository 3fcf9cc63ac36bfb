"""Hints at the table."""

from collections.abc import Iterator
from functools import partial

from thulla_desktop.coach.advice import Hint
from thulla_desktop.coach.contrast import Contrast
from thulla_desktop.rules import Card
from thulla_desktop.rules.cards import NO_CARDS
from thulla_desktop.scenes.shell.parts import paint_gold_rim
from thulla_desktop.scenes.table import TableScene
from thulla_desktop.scenes.table.show_me import ShowMe
from thulla_desktop.session.analyst import TableAnalyst
from thulla_desktop.session.jobs import Job
from thulla_desktop.session.session import Session
from thulla_desktop.ui.table.picker import Picker
from thulla_desktop.ui.widgets import Button, Ornament, Widget
from thulla_desktop.wording.hints import chance_notes, hint_sentence, marked_equal
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import percent


class Hints:
    """Fetches a hint for the turn on offer, and shows it on the table."""

    def __init__(self, scene: TableScene, session: Session, analyst: TableAnalyst) -> None:
        self._scene, self._session, self._analyst = scene, session, analyst
        self._job: Job[Hint | None] | None = None
        self._asked_for: Picker | None = None
        self._shown: Hint | None = None
        """The hint for the turn on offer, once it has been asked for."""
        self._is_wanted = False

    def button(self) -> Button:
        if self._shown and self._shown.contrast and self._scene.table.notes:
            show = partial(self._show_me, self._shown.contrast)
            return Button("hint", _("Show me"), show, primary=True)
        return Button("hint", _("Hint"), self._ask, enabled=self._is_available)

    def ask_at_next_turn(self) -> None:
        self._is_wanted = True

    def advised(self, take: Button) -> Iterator[Widget]:
        """The Take button, with what the hint on show says of taking."""
        yield take
        if self._shown and (advice := self._shown.take) and self._scene.table.notes:
            take.detail = _("{chance} if you take").format(chance=percent(advice.if_taken))
            if advice.take:
                yield Ornament(paint_gold_rim).at(take.box)

    def update(self) -> None:
        self._is_wanted &= bool(self._session.humans_in) and not self._session.deal.is_over
        if self._scene.table.picker is not self._asked_for:
            self._job = None
        if self._is_wanted and self._is_available:
            self._ask()
        if self._job and self._job.done:
            self._show(self._job.result)

    @property
    def _is_available(self) -> bool:
        return self._scene.table.picker is not None and not self._session.deal.draw

    def _ask(self) -> None:
        self._is_wanted = False
        if self._job is None:
            self._job, self._asked_for = self._analyst.hint(), self._scene.table.picker
            self._scene.table.advise(None, {}, _("Working out a hint…"))

    def _show(self, hint: Hint | None) -> None:
        table, self._job = self._scene.table, None
        if hint is None:
            table.advise(None, {}, _("No hint could be worked out this time."))
            return
        self._shown, sentence = hint, hint_sentence(hint, table.narrator.names)
        if len(hint.chances) == 1 and not hint.take:
            # With nothing to choose it only states the rule, and that is not help.
            table.advise(hint.card, {}, sentence)
            return
        self._session.mark_assisted()
        card: Card | None = hint.card
        equal = marked_equal(hint.chances, hint.equal)
        if hint.take and hint.take.take:
            card, equal = None, NO_CARDS
        table.advise(card, chance_notes(hint.chances), sentence, equal)
        self._scene.refresh()

    def _show_me(self, contrast: Contrast) -> None:
        scene, view = self._scene, self._session.view(self._session.deal.turn)
        lines = ShowMe(scene.shell, self._analyst.jobs, scene.table.config, view, contrast)
        scene.navigator.push(lines.scene)
