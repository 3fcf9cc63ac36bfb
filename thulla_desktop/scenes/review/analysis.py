"""The analysis table: any moment of a deal, and what would have come of another card."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial

from thulla_desktop.coach.review import Verdict
from thulla_desktop.coach.review.grades import Grade, grades
from thulla_desktop.rules import Card, Deal, Play, View
from thulla_desktop.rules.chance import fixed_draw
from thulla_desktop.rules.events import Played
from thulla_desktop.rules.fitting import certain_seats, one_that_fits
from thulla_desktop.scenes.review.coaching import Coaching
from thulla_desktop.scenes.review.controls import MoreDialog, RunButton, Scrubber, StepButton
from thulla_desktop.scenes.review.study import GRADE_COLOURS, Study, StudyTable
from thulla_desktop.scenes.table import Bar, Lay, Offer, Script, Show, Wait
from thulla_desktop.scenes.table.counter import BarSwitch, CounterPanel
from thulla_desktop.session.director import EFFORT_AT_SPEED, Director, HumanTurn
from thulla_desktop.session.jobs import Priority
from thulla_desktop.session.session import Round, Session
from thulla_desktop.session.setup import PERSON, STAND_IN
from thulla_desktop.ui.platform.inputs import Action, Input, Key
from thulla_desktop.ui.table import TableConfig
from thulla_desktop.ui.table.picker import Picker
from thulla_desktop.ui.widgets import Button, Node, Row, Widget
from thulla_desktop.wording.house_rules import rules_name
from thulla_desktop.wording.i18n import _

_SECONDS_BETWEEN_MOVES = 0.45


class AnalysisTable(StudyTable):
    """Left and right step by a move, Page Up and Page Down by a trick, Home and End to the ends.

    A *line* is what follows a card that is tried. It leaves the deal itself as it was. `review`
    opens the review, and `more` gives whatever else can be done with a position.
    """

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
        self._positions = study.round.deal.history()
        self._moves = len(self._positions) - 1
        self.move = min(move, self._moves)
        """How many of the deal's own moves have been shown."""
        self.line: Deal | None = None
        self.is_running = False
        self._review, self._more = review, more
        self._known_hands = certain_seats(study.round.deal)
        self.hands_up = study.seat is None or (hands_up and len(self._known_hands) > 1)
        self._opened_with_hands = self.hands_up
        self._director: Director | None = None
        """Set once the line is being played on."""
        self._coaching: Coaching | None = None
        self._graded: dict[int, tuple[Verdict, Grade]] = {}
        """By the number of moves before it."""
        self._told: object = None
        self._advised: object = None
        self._thullas = [
            move
            for move, deal in enumerate(self._positions)
            if any(isinstance(event, Played) and event.thulla for event in deal.last_events)
        ]

    @property
    def deal(self) -> Deal:
        return self.line or self._positions[self.move]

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
            prompt = _("Try any card.") if len(self.own_view.playable) > 1 else ""
            card = yield Offer(self.own_view, prompt)
            yield from self._try(card)

    def _advance(self) -> Script:
        self.move += 1
        self.is_running &= self.move < self._moves
        yield self._last_events()
        yield from self._rest()

    def _run(self) -> Script:
        self.move, self.is_running = self.move % self._moves, True
        yield from self._rest()
        while self.is_running:
            yield from self._advance()
            yield Wait(_SECONDS_BETWEEN_MOVES)

    def _step(self, step: int) -> None:
        if self.line:
            self._step_in_line(step)
        elif step > 0 and self.move < self._moves:
            self.is_running = False
            self.scene.run(self._advance())
        else:
            self.seek(self.move + step)

    def seek(self, move: int) -> None:
        self.move, self.is_running = max(0, min(self._moves, move)), False
        self._leave_line()
        self.scene.run(self._rest())

    def _toggle_running(self) -> None:
        if self.is_running:
            self.seek(self.move)
        elif self._moves:
            self.scene.run(self._run())

    @property
    def _next_choice(self) -> int | None:
        """The seat's next take, or its next turn with more than one card to choose from."""
        later = enumerate(self._positions[self.move + 1 :], self.move + 1)
        return next((move for move, deal in later if self._is_choice(move, deal)), None)

    def _is_choice(self, move: int, deal: Deal) -> bool:
        if deal.turn == self.study.seat and len(deal.playable) > 1:
            return True
        return move in self._graded and not isinstance(self._graded[move][0].decision.move, Play)

    # A line

    def _try(self, card: Card) -> Script:
        if not self.line and self._positions[-1].moves[self.move :][:1] == [Play(card)]:
            yield from self._advance()
            return
        if self._coaching is None:
            self._coaching = Coaching(self.study.analyst.jobs, self.own_view)
        self._coaching.tried = card
        self.line = (self.line or self._playable_positions[self.move]).after(Play(card))
        self._tell()
        yield self._last_events()
        yield Show(self._view)
        if self._director:
            yield from self._play_on()

    def _play_on(self) -> Script:
        """The others answer until it is the player's turn, or the player's deal has ended."""
        assert self.line
        self._forget_director()
        director = self._director = self._director_of(self.line)
        next_step = partial(director.next_step, EFFORT_AT_SPEED[self.speed()])
        self._tell()
        while not self._has_line_ended:
            yield Wait(until=next_step)
            step = next_step()
            if isinstance(step, HumanTurn) and not self.line.draw:
                yield from self._rest()
                return
            assert step
            director.make(fixed_draw(self.line) if isinstance(step, HumanTurn) else step)
            self.line = director.session.deal
            yield self._last_events()._replace(paced=True)
        yield Show(self._view)

    def _director_of(self, line: Deal) -> Director:
        setup, seat = self.study.setup.for_one_deal(), self.study.seat
        for each in range(line.seats):
            if each == seat or each in setup.humans:
                setup = setup.with_controller(each, PERSON if each == seat else STAND_IN)
        return Director(Session("line", setup, [Round(line, None)], 0), self.study.analyst.jobs)

    def _step_in_line(self, step: int) -> None:
        """Back goes to the player's last turn."""
        assert self.line
        if step > 0:
            if self._may_play_on:
                self.scene.run(self._play_on())
            return
        earlier = self.line.history()[self.move + 1 : -1]
        turns = [each for each in earlier if each.turn == self.study.seat and each.playable]
        if turns:
            self.line = turns[-1]
            self.scene.run(self._rest())
        else:
            self.seek(self.move)

    def _leave_line(self) -> None:
        self._forget_director()
        self.line = self._director = None

    def _forget_director(self) -> None:
        if self._director:
            self._director.forget()

    @cached_property
    def _playable_positions(self) -> list[Deal]:
        return one_that_fits(self._positions[-1]).history()

    @property
    def _has_line_ended(self) -> bool:
        return self.deal.is_over or self.study.seat in self.deal.away

    @property
    def _may_play_on(self) -> bool:
        return self.line is not None and self._director is None and not self._has_line_ended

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

    def _last_events(self) -> Show:
        return Show(events=self._view.events[-len(self.deal.last_events) :])

    def _begin_coaching(self) -> None:
        if self._coaching:
            self._coaching.close()
        self._coaching = self._told = None
        self.update()

    def update(self) -> None:
        if self.study.seat is None:
            return
        analysis = self.study.analysis
        if len(verdicts := analysis.verdicts) != len(self._graded):
            graded = zip(verdicts, grades(verdicts), strict=True)
            self._graded = {each[0].decision.number - 1: each for each in graded}
            self._told = None
        graded_now = None if self.line else self._graded.get(self.move)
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
        elif not self.line and (move := self._next_choice) is not None:
            onward = partial(self.seek, move)
            yield Button("onward", _("Next choice"), onward, primary=True, repeatable=True)

    def _sentences(self) -> Iterator[str]:
        coaching, names = self._coaching, self.table.narrator.names
        if self.line and self._has_line_ended:
            is_lost = self.deal.loser == self.study.seat
            yield _("This line loses the deal.") if is_lost else _("This line gets you away.")
        if coaching:
            yield from (coaching.summary(names), coaching.reason(names))
        elif self.own_view.playable and not self.is_running:
            yield _("Working out a hint…")
        else:
            yield _("At each of your turns you can see every card’s chance, and try another.")
        has_unknown_hands = len(self._known_hands) < self.deal.seats
        if has_unknown_hands and self._director:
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
            status = _("Move {number} of {count}").format(number=self.move, count=self._moves)
        elif self._moves:
            status = _("The arrow keys step through the deal.")
        return replace(super().config(), status=status, with_action=not self._has_column)

    def bar(self) -> Bar:
        buttons = [self._review_button()]
        if self.study.seat is not None:
            hands = BarSwitch("hands", _("All hands"), self._toggle_hands, is_on=self.hands_up)
            buttons = [hands, self.counter_switch()]
        if self._more:
            buttons.append(Button("more", _("More"), partial(self._pause_and, self._offer_more)))
        marks = {
            move: GRADE_COLOURS[grade]
            for move, (_, grade) in self._graded.items()
            if grade in GRADE_COLOURS
        }
        scrubber = Scrubber(self.move, self._moves, self._thullas, marks, self.seek)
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
            StepButton(1, self._step, enabled=self.move < self._moves),
        )

    def focus(self) -> str | None:
        if self._may_play_on and self.has_panel:
            return "play on"
        if self.line:
            return "return" if self._has_line_ended or self._may_play_on else None
        goes_on = self.has_panel and not self._opened_with_hands and not self.is_running
        return "onward" if goes_on and self._next_choice is not None else "run"

    # Input

    def handle(self, event: Input) -> bool:
        widgets = self.scene.widgets
        action = event.action if isinstance(event, Key) else None
        starts = (move for move, deal in enumerate(self._positions) if not deal.trick)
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
                self.seek(self._moves if action is Action.LAST else 0)
            case Action.PAGE_UP:
                self.seek(max((move for move in starts if move < self.move), default=0))
            case Action.PAGE_DOWN:
                self.seek(next((move for move in starts if move > self.move), self._moves))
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
        if self._coaching:
            self._coaching.close()
        if self.study.seat is not None:
            self.study.analysis.set_priority(Priority.IDLE)

    def _toggle_hands(self) -> None:
        def turn_over() -> Script:
            yield Show(self._view, at_once=True)
            if not self.line or (self._director and self.own_view.playable):
                yield from self._rest()
            elif self._director:
                yield from self._play_on()

        self.hands_up, self.is_running, self._told = not self.hands_up, False, None
        self.scene.run(turn_over())
        self._tell()

    def _pause_and(self, action: Callable[[], object]) -> None:
        if self.is_running:
            self.seek(self.move)
        action()

    def _offer_more(self) -> None:
        assert self._more
        self.navigator.push(MoreDialog(self.shell, self._more(self._positions[self.move])))
