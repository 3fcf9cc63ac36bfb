"""Plays a likely line for each of two cards, from the position in which one had to be chosen."""

from dataclasses import replace

from thulla_desktop.coach.contrast import Contrast
from thulla_desktop.rules import Card, Deal, View
from thulla_desktop.rules.deal import events_since
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.scenes.table.guidance import AboveTable, Guidance
from thulla_desktop.scenes.table.scene import Bar, TableController
from thulla_desktop.scenes.table.steps import Lay, Say, Script, Show, Wait
from thulla_desktop.session.jobs import JobQueue, Priority
from thulla_desktop.session.tasks import FindLines
from thulla_desktop.ui.table import TableConfig
from thulla_desktop.ui.widgets import Button
from thulla_desktop.wording.contrast import contrast_sentence
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import card_name

_PAUSE_BEFORE_A_LINE = 0.9


class ShowMe(TableController):
    """The other hands are supposed from the view, and stay face down. `config` is the caller's."""

    placement = AboveTable(end_width=270)

    def __init__(
        self, shell: Shell, jobs: JobQueue, config: TableConfig, view: View, contrast: Contrast
    ) -> None:
        super().__init__(shell)
        self._config = replace(
            config, status="", voids={}, people=(), with_panel=False, with_action=False
        )
        self._view, self._contrast = view, contrast
        self._job = jobs.submit(FindLines(view, contrast), Priority.NOW)
        self._shown = contrast.versus

    def script(self) -> Script:
        yield Lay(self._view)
        yield Say(Guidance(_("Playing both cards out…")))
        yield Wait(until=lambda: self._job.done)
        if not self._job.result:
            yield from self.ask(Guidance(_("No line could be worked out this time.")))
            return
        card, versus = self._contrast.card, self._contrast.versus
        lines = dict(zip((card, versus), self._job.result, strict=True))
        while True:
            yield from self._play(lines[self._shown])
            other = card if self._shown == versus else versus
            label = _("Now the {card}").format(card=card_name(other))
            onward = self.reply_button("other", label, primary=other == card)
            done = Button("done", _("Done"), self.back, primary=other != card)
            reason = contrast_sentence(self._contrast, self.table.narrator.names)
            yield from self.ask(Guidance(reason, buttons=[onward, done], focus=self._next(other)))
            self._shown = other

    def _play(self, line: Deal) -> Script:
        sentence = (
            _("One way that it can go if you play the {card}.")
            if len(self._view.seats_in) == 2
            else _("One way that it can go if you play the {card}. Hidden cards are guessed.")
        )
        yield Show(self._view, at_once=True)
        yield Say(Guidance(sentence.format(card=card_name(self._shown))))
        yield Show(pause=_PAUSE_BEFORE_A_LINE)
        yield Show(events=events_since(line.start, line), paced=True)

    def _next(self, other: Card) -> str:
        return "other" if other == self._contrast.card else "done"

    def config(self) -> TableConfig:
        return self._config

    def bar(self) -> Bar:
        detail = _("With the {card}").format(card=card_name(self._shown))
        return Bar(_("Show me"), detail, [Button("back", _("Back"), self.back)])

    def on_close(self) -> None:
        self._job.cancel()
