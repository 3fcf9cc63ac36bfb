"""The deal of the day: a calendar, and the chosen day's par and result."""

from collections.abc import Iterator, Sequence
from datetime import date

from thulla_desktop.coach.review import Review, accuracy
from thulla_desktop.scenes.daily.calendar import month_calendar, month_of
from thulla_desktop.scenes.play import Games
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.session.analysis import Analysis
from thulla_desktop.session.jobs import Job, Priority
from thulla_desktop.session.session import Origin, numbered_round
from thulla_desktop.session.setup import daily_number, daily_table
from thulla_desktop.session.tasks import JudgeLuck
from thulla_desktop.ui.platform.inputs import Action
from thulla_desktop.ui.text.style import BODY, ITEM, REMARK, TITLE
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import WIDE, Button, Label, Node, Panel, Row
from thulla_desktop.ui.widgets.fan import fan
from thulla_desktop.wording.daily import par_sentence, result_words
from thulla_desktop.wording.dates import day_name
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.rating import accuracy_words
from thulla_desktop.wording.tables import table_summary


class DailyScene(Page):
    default_focus = "play"

    def __init__(self, shell: Shell, games: Games) -> None:
        super().__init__(shell)
        self._games = games
        self.day = games.today()
        self._pars: dict[date, Job[Review | None]] = {}
        self._analysis: Analysis | None = None
        self._is_judging = self._is_copied = False

    def on_show(self) -> None:
        self._load()

    def on_close(self) -> None:
        self._stop_waiting()

    def title(self) -> str:
        return _("Deal of the day")

    def subtitle(self) -> str:
        return _("Any past day can still be played.")

    def buttons(self) -> Sequence[Button]:
        if self._played is None:
            label = _("Continue") if self._begun else _("Deal")
            return [self.back_button(), Button("play", label, self._play, primary=True)]
        played, copy = self._played, _("Copied") if self._is_copied else _("Copy my result")
        return [
            self.back_button(),
            Button(
                "review",
                _("Review my play"),
                lambda: self._games.review(played.round, played.setup),
            ),
            Button("again", _("Continue") if self._begun else _("Play it again"), self._play),
            Button("copy", copy, self._copy, primary=True),
        ]

    def body(self) -> Node:
        calendar = month_calendar(self.day, self._games.today(), self._places, self._choose)
        chosen = Panel(Label(day_name(self.day), TITLE.centred, lines=1), *self._about_the_day())
        return Row(calendar.sized(grow=3), chosen.sized(grow=2), gap=WIDE)

    def update(self, seconds: float) -> None:
        if self._is_judging and self._analysis and not self._analysis.is_working:
            self._is_judging = self._is_copied = False
            self.refresh()

    def on_action(self, action: Action) -> bool:
        if action is Action.COPY and self._played:
            self._copy()
            return True
        return super().on_action(action)

    def _about_the_day(self) -> Iterator[Node]:
        quiet = REMARK.centred
        yield Label(table_summary(daily_table()), quiet)
        yield fan("- - - - -").sized(grow=1)
        if self._played:
            yield Label(result_words(self._played), ITEM.coloured(Role.GOLD).centred)
            if review := self._analysis and self._analysis.review:
                yield Label(accuracy_words(accuracy(review.verdicts)), BODY.centred)
            elif self._is_judging:
                yield Label(_("Working out your accuracy…"), quiet)
        job = self._pars[self.day]
        par = "" if job.done else _("Working out the par…")
        if job.done and job.result and job.result.luck:
            par = par_sentence(job.result.luck)
        yield Label(par, BODY.centred).sized(height=3 * BODY.line_height)
        if self._played:
            yield Label(_("Only your first try counts."), quiet)
        else:
            yield Label(_("Your result will say if you use undo, a hint or the counter."), quiet)

    def _choose(self, day: date) -> None:
        self._stop_waiting()
        self.day = day
        self._load()
        self.refresh()

    def _load(self) -> None:
        games, day = self._games, self.day
        self._places = games.store.daily_places(*month_of(day))
        self._played, self._begun = games.store.daily_deal(day), games.store.unfinished_daily(day)
        self._is_copied = False
        self.default_focus = "copy" if self._played else "play"
        par = self._pars.get(day)
        if par is None or not (par.done or par.is_pending):
            task = JudgeLuck(numbered_round(daily_number(day), daily_table()).deal, seat=0)
            self._pars[day] = games.analyst.jobs.submit(task, on_done=lambda _par: self.refresh())
        if self._played:
            self._analysis = games.analyst.analysis(self._played.round, 0)
            self._analysis.set_priority(Priority.NOW)
        self._is_judging = bool(self._analysis and self._analysis.is_working)

    def _stop_waiting(self) -> None:
        if (par := self._pars[self.day]).is_pending:
            par.cancel()
        if self._analysis:
            self._analysis.set_priority(Priority.IDLE)
            self._analysis = None

    def _play(self) -> None:
        self._stop_waiting()
        games = self._games
        session = self._begun or games.new_session(
            daily_table(), daily_number(self.day), Origin.DAILY
        )
        self.navigator.push(games.scene(session))

    def _copy(self) -> None:
        assert self._played
        self._games.copy_daily_result(self.day, self._played)
        self._is_copied = True
        self.refresh()
