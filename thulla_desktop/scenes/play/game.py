"""The table scene: the buttons and keys around a session in play."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

from pygame import FRect

from thulla_desktop.counting import Knowledge
from thulla_desktop.scenes.play.counter import CounterPanel
from thulla_desktop.scenes.play.flow import Flow
from thulla_desktop.scenes.play.hints import Hinter
from thulla_desktop.scenes.play.last_trick import LastTrickScene, has_last_trick
from thulla_desktop.scenes.play.pause import PauseScene
from thulla_desktop.scenes.results.page import ResultActions, ResultsScene
from thulla_desktop.scenes.shell.app import App
from thulla_desktop.scenes.table.scene import TableScene
from thulla_desktop.scenes.table.tray import Tray
from thulla_desktop.session.session import Origin, Round, Session
from thulla_desktop.session.settings import COUNTER_STEPS
from thulla_desktop.session.setup import TableSetup
from thulla_desktop.ui.platform.inputs import Action, Key
from thulla_desktop.ui.widgets import Button, Ornament, Widget
from thulla_desktop.wording.house_rules import rules_name
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import percent
from thulla_desktop.wording.tables import deal_words, seat_names

_SHORTCUTS = {
    Action.HINT: "hint",
    Action.COUNTER: "counter",
    Action.UNDO: "undo",
    Action.REDO: "redo",
    Action.LAST_TRICK: "last",
    Action.TAKE: "take",
}


def start_game(app: App, setup: TableSetup, number: int | None = None) -> None:
    """Start a new session, at a table that quick start then repeats."""
    app.store.save_last_table(setup)
    app.navigator.push_on_root(GameScene(app, app.new_session(setup, number)))


class GameScene(TableScene):
    """`on_finish` is called instead of waiting on the last result of a session with no humans."""

    def __init__(
        self, app: App, session: Session, on_finish: Callable[[], None] | None = None
    ) -> None:
        super().__init__(app)
        self.session = session
        self.flow = Flow(app, session, self.table_area, self.refresh, self.before_turn)
        self.table = self.flow.table
        self.counter_hidden = False
        self._knowledge: Knowledge | None = None
        self._hinter = Hinter(self.flow, app.jobs, self.refresh)
        self._on_finish = on_finish

    @property
    def is_active(self) -> bool:
        return self.table.is_moving or self._hinter.is_thinking or not self.flow.is_waiting

    def before_turn(self) -> bool:
        """Called until it returns False, whenever a human is about to be offered their cards."""
        return False

    def current_tray(self) -> Tray | None:
        return self.flow.tray

    def natural_focus(self) -> str:
        return "skip" if self.flow.may_skip and not self.flow.tray else super().natural_focus()

    def build(self) -> Iterator[Widget]:
        self.table.with_panel = self._counter == "everything"
        self.has_action = self.flow.may_skip or self.session.deal.rules.take_hand != "off"
        return super().build()

    def furniture(self) -> Iterator[Widget]:
        yield from self._counter_widgets()
        if not self.flow.tray:
            yield from self._side_button(self.table.layout.action)
        yield from self.crowded_bar(_("Thulla"), self.progress_line(), self._bar_commands())

    def hurry(self) -> None:
        self.flow.hurry()

    def on_action(self, action: Action) -> bool:
        key = _SHORTCUTS.get(action, "")
        if key in self.widgets:
            return self.widgets[key].on_key(Key(Action.CONFIRM))
        if action is Action.HINT and self.session.setup.solo_seat in self.session.humans_in:
            self._hinter.ask_at_next_turn()
            self._on_hurry()
            return True
        return super().on_action(action)

    def back(self) -> None:
        restart = self._restart if self._can_undo else None
        self.navigator.push(PauseScene(self.app, self.session, restart))

    def on_language(self) -> None:
        self.flow.reword()

    def on_close(self) -> None:
        self.flow.director.forget()
        self._hinter.cancel()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.flow.update(seconds)
        self._hinter.update()
        if self.table.needs_drawing:
            self.navigator.redraw()
        if self._counter != "off" and self.session.humans_in and not self.session.deal.is_over:
            self.session.mark_counter_used()
        if self.flow.has_shown_the_end:
            self.show_results()

    @property
    def _counter(self) -> str:
        return "off" if self.counter_hidden else self.counter_step()

    def counter_step(self) -> str:
        return self.app.settings.counter

    def set_counter_step(self, step: str) -> None:
        self.app.change_settings(replace(self.app.settings, counter=step))

    def _counter_widgets(self) -> Iterator[Widget]:
        table, flow = self.table, self.flow
        table.voids = {}
        if self._counter == "off":
            return
        view = flow.shown_deal.view(flow.viewer)
        if self._knowledge is None or self._knowledge.view != view:
            self._knowledge = Knowledge.of(view)
        knowledge = self._knowledge
        table.voids = {
            seat: suits for seat, suits in enumerate(knowledge.voids) if seat != flow.viewer
        }
        if table.with_panel:
            yield CounterPanel(table.layout.panel, knowledge, table, seat_names(self.session.setup))

    def _step_counter(self) -> None:
        step = COUNTER_STEPS[(COUNTER_STEPS.index(self._counter) + 1) % len(COUNTER_STEPS)]
        self.set_counter_step(step)
        self.refresh()

    def progress_line(self) -> str:
        session = self.session
        parts = [rules_name(session.setup.rules)]
        if session.origin is Origin.DAILY:
            parts.append(_("Deal of the day"))
        else:
            parts.extend(deal_words(session))
        parts.append(_("Trick {number}").format(number=self.table.tableau.trick_number))
        if self.app.settings.muted:
            parts.append(_("Muted"))
        return " · ".join(parts)

    def _bar_commands(self) -> list[Button]:
        commands = []
        if self.session.can_redo:
            commands.append(Button("redo", _("Redo"), self._redo))
        if self.session.setup.humans:
            commands.append(
                Button("undo", _("Undo"), self._undo, enabled=self._can_undo, repeatable=True)
            )
            commands.append(
                Button("hint", _("Hint"), self._hinter.ask, enabled=self._hinter.is_available)
            )
        counter = _("Voids only") if self._counter == "voids" else _("Counter")
        seen = has_last_trick(self.table.events)
        return [
            *commands,
            Button(
                "counter",
                counter,
                self._step_counter,
                primary=self._counter != "off",
                enabled=not self.counter_hidden,
                repeatable=True,
            ),
            Button("last", _("Last trick"), self._show_last_trick, enabled=seen),
            Button("menu", _("Menu"), self.back),
        ]

    def _side_button(self, box: FRect) -> Iterator[Widget]:
        flow, seat = self.flow, self.flow.viewer
        if flow.may_skip:
            yield Button("skip", _("Skip to the result"), flow.skip, primary=True).at(box)
        elif seat is not None and flow.director.may_arm(seat):
            armed = seat in flow.director.armed
            giver = self.table.narrator.names[flow.shown_deal.next_seat(seat)]
            take = Button(
                "take", _("Will take") if armed else _("Take"), self._toggle_take, primary=armed
            )
            detail, box = _("{name}’s hand").format(name=giver), box.inflate(0, 6)
            if advice := self._hinter.take:
                detail = _("{chance} if you take").format(chance=percent(advice.if_taken))
            take.detail = detail
            yield take.at(box)
            if advice and advice.take:
                yield Ornament(lambda canvas, box: canvas.box(box, canvas.theme.gold, line=3)).at(
                    box
                )

    def _toggle_take(self) -> None:
        assert self.flow.viewer is not None
        self.flow.director.armed ^= {self.flow.viewer}
        self.refresh()

    @property
    def _can_undo(self) -> bool:
        return self.session.can_undo(skip_forced=self.app.settings.auto_play)

    def _undo(self) -> None:
        self.session.undo(skip_forced=self.app.settings.auto_play)
        self.flow.show_position(_("Undone."))

    def _redo(self) -> None:
        self.session.redo()
        self.flow.show_position(_("Redone."))

    def _restart(self) -> None:
        self.session.restart(skip_forced=self.app.settings.auto_play)
        self.flow.show_position(_("The deal starts again."))

    def _show_last_trick(self) -> None:
        self.navigator.push(
            LastTrickScene(self.app, self.table.events, self.table.narrator, self.session.setup)
        )

    def show_results(self) -> None:
        def returning(action: Callable[[], None]) -> Callable[[], None]:
            def act() -> None:
                action()
                self.navigator.pop_to(self)

            return act

        session = self.session
        actions = ResultActions(
            next_deal=returning(self.flow.next_deal),
            undo=returning(self._undo) if self._can_undo else None,
            replay=self._replay,
            rematch=lambda: start_game(self.app, session.setup),
            leave=self._leave,
            finish=self._on_finish,
        )
        self.navigator.push(ResultsScene(self.app, session, actions))

    def _replay(self) -> None:
        again = Round(self.session.deal.start, self.session.round.number)
        setup = replace(self.session.setup, deals=1)
        self.navigator.push(
            GameScene(self.app, self.app.session_from(setup, again, Origin.REPLAYED))
        )

    def _leave(self) -> None:
        self.navigator.close(self)
