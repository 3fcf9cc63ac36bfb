"""The analysis table: any moment of a deal, and what would have come of another move."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from thulla_desktop.rules import Deal, Play, Take, View
from thulla_desktop.rules.chance import fixed_draw
from thulla_desktop.rules.fitting import certain_seats
from thulla_desktop.scenes.review.coaching import Coaching
from thulla_desktop.scenes.review.controls import MoreDialog, RunButton, Scrubber, StepButton
from thulla_desktop.scenes.review.line import Line
from thulla_desktop.scenes.review.study import GRADE_COLOURS, Study, StudyTable
from thulla_desktop.scenes.review.timeline import Timeline
from thulla_desktop.scenes.table import Bar, Lay, Offer, Script, Show, Wait
from thulla_desktop.scenes.table.counter import BarSwitch, CounterPanel
from thulla_desktop.session.director import EFFORT_AT_SPEED, HumanTurn
from thulla_desktop.session.jobs import Priority
from thulla_desktop.ui.platform.inputs import Action, Input, Key
from thulla_desktop.ui.table import TableConfig
from thulla_desktop.ui.table.picker import Picker
from thulla_desktop.ui.widgets import Button, Node, Row, Widget
from thulla_desktop.wording.house_rules import rules_name
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import joined

_SECONDS_BETWEEN_MOVES = 0.45


class AnalysisTable(StudyTable):
    """`review` opens the review, and `more` gives whatever else can be done with a position."""

    def __init__(
        self,
        study: Study,
        move: int,
        review: Callable[[], object],
        more: Callable[[Deal], Sequence[Button]] | None = None,
        *,
        hands_up: bool = False,
    ) -> None:
        super().__init__(study)
        self._timeline = Timeline(study.round.deal, study.seat)
        self.move = min(move, self._timeline.end)
        """How many of the deal's own moves have been shown."""
        self.line: Line | None = None
        self.is_running = False
        self._review, self._more = review, more
        self._known_hands = certain_seats(study.round.deal)
        self.hands_up = study.seat is None or (hands_up and len(self._known_hands) > 1)
        self._opened_with_hands = self.hands_up
        self._coaching: Coaching | None = None
        self._told: object = None
        self._advised: object = None

    @property
    def deal(self) -> Deal:
        return self.line.deal if self.line else self._timeline.positions[self.move]

    def script(self) -> Script:
        yield Lay(self._view)
        yield from self._rest()

    # The deal as it was played

    def _rest(self) -> Script:
        view = self._view
        yield Show(
            view, caption=self.table.narrator.caption(view.events, view.counts) or self._opening
        )
        self._begin_coaching()
        if self.own_view.playable and not self.is_running:
            prompt = joined(self._trick, _("Try any card."))
            card = yield Offer(self.own_view, prompt if len(self.own_view.playable) > 1 else "")
            yield from self._try(Play(card))

    def _advance(self) -> Script:
        self.move += 1
        self.is_running &= self.move < self._timeline.end
        yield self._last_events()
        yield from self._rest()

    def _run(self) -> Script:
        self.move, self.is_running = self.move % self._timeline.end, True
        yield from self._rest()
        while self.is_running:
            yield from self._advance()
            yield Wait(_SECONDS_BETWEEN_MOVES)

    def _step(self, step: int) -> None:
        if self.line:
            self._step_in_line(self.line, step)
        elif step > 0 and self.move < self._timeline.end:
            self.is_running = False
            self.scene.run(self._advance())
        else:
            self.seek(self.move + step)

    def seek(self, move: int) -> None:
        self.move, self.is_running = max(0, min(self._timeline.end, move)), False
        self._leave_line()
        self.scene.run(self._rest())

    def _toggle_running(self) -> None:
        if self.is_running:
            self.seek(self.move)
        elif self._timeline.end:
            self.scene.run(self._run())

    # A line

    def _try(self, move: Play | Take) -> Script:
        if not self.line and self._timeline.move_at(self.move) == move:
            yield from self._advance()
            return
        if self._coaching is None or self._coaching.view != self.own_view:
            self._close_coaching()
            self._coaching = Coaching(self.study.analyst.jobs, self.own_view)
        self._coaching.try_move(move)
        line = self.line or Line(self.study, self._timeline.playable_positions[self.move])
        line.make(move)
        self.line, self._told = line, None
        self._tell()
        yield self._last_events()
        yield Show(self._view)
        if line.is_played_on:
            yield from self._play_on(line)

    def _play_on(self, line: Line) -> Script:
        """The others answer until it is the player's turn, or the player's deal has ended."""
        line.is_played_on = True
        next_step = partial(line.next_step, EFFORT_AT_SPEED[self.speed()])
        self._tell()
        while not line.has_ended:
            yield Wait(until=next_step)
            step = next_step()
            if isinstance(step, HumanTurn) and not line.deal.draw:
                yield from self._rest()
                return
            if step:
                line.make(fixed_draw(line.deal) if isinstance(step, HumanTurn) else step)
                yield self._last_events()._replace(paced=True)
        yield Show(self._view)

    def _step_in_line(self, line: Line, step: int) -> None:
        if step > 0:
            if line.may_play_on:
                self.scene.run(self._play_on(line))
        elif line.go_back():
            self.scene.run(self._rest())
        else:
            self.seek(self.move)

    def _leave_line(self) -> None:
        if self.line:
            self.line.close()
        self.line = None

    def _take_button(self, seat: int) -> Button:
        """It takes the next hand now or, in a line, at the first chance."""
        line = self.line

        def take() -> None:
            if seat in self.deal.takers:
                self.scene.run(self._try(Take(seat)))
            elif line:
                line.toggle_taking()
                self.scene.refresh()

        will_take = bool(line and line.will_take)
        may_take = line.may_take_later if line else seat in self.deal.takers
        label = _("Will take") if will_take else _("Take")
        enabled = may_take and not self.is_running
        return Button("take", label, take, primary=will_take, enabled=enabled)

    # What is shown and said

    @property
    def _view(self) -> View:
        seat = self.study.seat
        shown = self._known_hands | ({*self.study.setup.humans} if seat is None else {seat})
        return self.deal.open_view(shown) if self.hands_up else self.own_view

    @property
    def _opening(self) -> str:
        rules = rules_name(self.deal.rules)
        is_open = self.hands_up and len(self._known_hands) == self.deal.seats
        return _("{rules}, with all hands face up.").format(rules=rules) if is_open else rules

    @property
    def _trick(self) -> str:
        return _("Trick {number}").format(number=self.deal.trick_number)

    @property
    def _may_play_on(self) -> bool:
        return self.line is not None and self.line.may_play_on

    def _last_events(self) -> Show:
        return Show(events=self._view.events[-len(self.deal.last_events) :])

    def _begin_coaching(self) -> None:
        self._close_coaching()
        self.update()

    def _close_coaching(self) -> None:
        if self._coaching:
            self._coaching.close()
        self._coaching = self._told = None

    def update(self) -> None:
        if self.study.seat is None:
            return
        analysis = self.study.analysis
        if len(analysis.verdicts) != len(self._timeline.graded):
            self._timeline.grade(analysis.verdicts)
            self._told = None
        graded_now = None if self.line else self._timeline.graded.get(self.move)
        is_own = graded_now is not None or bool(self.own_view.playable)
        if self._coaching is None and is_own and not self.is_running:
            if graded_now is None and analysis.is_working and not self.line:
                analysis.set_priority(Priority.NOW)
            else:
                self._coaching = Coaching(self.study.analyst.jobs, self.own_view, graded_now)
        if self._coaching:
            self._coaching.update()
        self._tell()
        self._advise()

    def _tell(self) -> None:
        coaching = self._coaching
        figures, contrast = (coaching.figures, coaching.contrast) if coaching else (None, None)
        text = " ".join(filter(None, self._sentences()))
        if (told := (text, figures, contrast, self._may_play_on)) == self._told:
            return
        self._told = told
        first = self._review_button()
        if coaching and len(coaching.view.playable) > 1:
            first = self.show_me_button(coaching.view, contrast)
        self.tell(text, [first, *self._onward_buttons()])

    def _review_button(self) -> Button:
        return Button("review", _("Review"), partial(self._pause_and, self._review))

    def _onward_buttons(self) -> Iterator[Button]:
        if self._may_play_on:
            yield Button("play on", _("Play on"), partial(self._step, 1), primary=True)
        elif not self.line and (move := self._timeline.choice_after(self.move)) is not None:
            onward = partial(self.seek, move)
            yield Button("onward", _("Next choice"), onward, primary=True, repeatable=True)

    def _sentences(self) -> Iterator[str]:
        coaching, line, names = self._coaching, self.line, self.table.narrator.names
        if line and line.has_ended:
            is_lost = self.deal.loser == self.study.seat
            yield _("This line loses the deal.") if is_lost else _("This line gets you away.")
        if coaching:
            yield from (coaching.summary(names), coaching.reason(names))
        elif self.own_view.playable and not self.is_running:
            yield _("Working out a hint…")
        else:
            yield _("At each of your turns you can see every card’s chance, and try another.")
        has_unknown_hands = len(self._known_hands) < self.deal.seats
        shows_a_guess = line and (line.is_played_on or isinstance(line.deal.last_move, Take))
        if has_unknown_hands and shows_a_guess:
            yield _("The others’ cards are a guess.")
        elif has_unknown_hands and self.hands_up:
            yield _("Only the hands that the entered cards leave no doubt of are shown.")

    def _advise(self) -> None:
        coaching, table = self._coaching, self.table
        if coaching and (figures := coaching.figures) and table.picker:
            remark = "" if self.has_panel else coaching.summary(table.narrator.names)
            if self._advised != (advised := (table.picker, remark)):
                self._advised = advised
                advice = figures.advice(remark)
                table.advise(advice.card, advice.notes, advice.sentence, advice.equal)
                self.navigator.redraw()

    def config(self) -> TableConfig:
        status, coaching = "", self._coaching
        if self.line and coaching and not self.has_panel:
            status = coaching.summary(self.table.narrator.names)
        elif self.line:
            status = _("A line that you are trying")
        elif self.move:
            place = _("Move {number} of {count}").format(number=self.move, count=self._timeline.end)
            status = joined("" if self.deal.is_over else self._trick, place)
        elif self._timeline.end:
            status = _("The arrow keys step through the deal.")
        return replace(super().config(), status=status, with_action=not self._has_column)

    def bar(self) -> Bar:
        buttons = [self._review_button()]
        if self.study.seat is not None:
            hands = BarSwitch("hands", _("All hands"), self._toggle_hands, is_on=self.hands_up)
            buttons = [hands, self.counter_switch()]
            if self.deal.rules.take_hand != "off":
                buttons.insert(0, self._take_button(self.study.seat))
        if self._more:
            buttons.append(Button("more", _("More"), partial(self._pause_and, self._offer_more)))
        timeline = self._timeline
        marks = {
            move: GRADE_COLOURS[grade]
            for move, (_, grade) in timeline.graded.items()
            if grade in GRADE_COLOURS
        }
        scrubber = Scrubber(self.move, timeline.end, timeline.thullas, marks, self.seek)
        back = Button("back", _("Back"), self.navigator.pop)
        return Bar(_("Analysis"), scrubber, [*buttons, back], may_hide_title=True)

    def widgets(self) -> Iterator[Widget]:
        yield from super().widgets()
        if not self._has_column:
            yield from self._steps().lay_out(self.shell.canvas, self.table.layout.action)

    def foot(self) -> Node | None:
        return self._steps() if self._has_column else None

    @property
    def _has_column(self) -> bool:
        """Whether the panel stands beside the table, and has more room to spare than it."""
        return self.has_panel and self.shell.settings.is_enlarged

    def _steps(self) -> Node:
        if self.line:
            return Button("return", _("Back to the deal"), self.back)
        return Row(
            StepButton(-1, self._step, enabled=self.move > 0),
            RunButton(self._toggle_running, running=self.is_running).sized(grow=1.25),
            StepButton(1, self._step, enabled=self.move < self._timeline.end),
        )

    def focus(self) -> str | None:
        if self._may_play_on and self.has_panel:
            return "play on"
        if self.line:
            return "return" if self.line.has_ended or self.line.may_play_on else None
        goes_on = self.has_panel and not self._opened_with_hands and not self.is_running
        return "onward" if goes_on and self._timeline.choice_after(self.move) is not None else "run"

    def handle(self, event: Input) -> bool:
        """Left and right step by a move, and Page Up and Page Down by a trick."""
        widgets = self.scene.widgets
        action = event.action if isinstance(event, Key) else None
        has_own_arrows = isinstance(widgets.focused, Picker | CounterPanel)
        match action:
            case Action.DOWN if self.table.picker and not has_own_arrows:
                widgets.focus(Picker.KEY)
            case Action.UP if isinstance(widgets.focused, Picker):
                widgets.focus(self.focus() or "return")
            case Action.LEFT | Action.RIGHT if not has_own_arrows:
                self._step(1 if action is Action.RIGHT else -1)
            case Action.ERASE | Action.UNDO:
                self._step(-1)
            case Action.FIRST | Action.LAST if not has_own_arrows:
                self.seek(self._timeline.end if action is Action.LAST else 0)
            case Action.PAGE_UP:
                self.seek(self._timeline.lead_before(self.move))
            case Action.PAGE_DOWN:
                self.seek(self._timeline.lead_after(self.move))
            case _:
                return super().handle(event)
        return True

    def back(self) -> None:
        if self.line:
            self.seek(self.move)
        else:
            super().back()

    def on_language(self) -> None:
        self.seek(self.move)

    def on_close(self) -> None:
        self._leave_line()
        self._close_coaching()
        if self.study.seat is not None:
            self.study.analysis.set_priority(Priority.IDLE)

    def _toggle_hands(self) -> None:
        def turn_over() -> Script:
            yield Show(self._view, at_once=True)
            line = self.line
            if not line or (line.is_played_on and self.own_view.playable):
                yield from self._rest()
            elif line.is_played_on:
                yield from self._play_on(line)

        self.hands_up, self.is_running, self._told = not self.hands_up, False, None
        self.scene.run(turn_over())
        self._tell()

    def _pause_and(self, action: Callable[[], object]) -> None:
        if self.is_running:
            self.seek(self.move)
        action()

    def _offer_more(self) -> None:
        assert self._more
        self.navigator.push(MoreDialog(self.shell, self._more(self._timeline.positions[self.move])))
