"""The table scene: the buttons and keys around a session in play."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

from pygame import FRect, Vector2

from thulla_desktop.scenes.app import App
from thulla_desktop.scenes.page import HEADER_HEIGHT, AppScene, Command
from thulla_desktop.scenes.play.flow import Flow
from thulla_desktop.scenes.play.last_trick import LastTrickScene, has_last_trick
from thulla_desktop.scenes.play.pause import PauseScene
from thulla_desktop.scenes.play.results import ResultActions, ResultsScene
from thulla_desktop.scenes.rule_words import rules_name
from thulla_desktop.session.session import Origin, Round, Session
from thulla_desktop.session.setup import TableSetup
from thulla_desktop.ui.canvas import Canvas
from thulla_desktop.ui.i18n import _
from thulla_desktop.ui.inputs import Action, Input, Key, Release
from thulla_desktop.ui.table.picker import Picker
from thulla_desktop.ui.widgets import Widget

_GUARD_SECONDS = 0.35
_SHORTCUTS = {
    Action.HINT: "hint",
    Action.UNDO: "undo",
    Action.REDO: "redo",
    Action.LAST_TRICK: "last",
    Action.TAKE: "take",
}


def start_game(app: App, setup: TableSetup, number: int | None = None) -> None:
    """Start a new session, at a table that quick start then repeats."""
    app.store.save_last_table(setup)
    app.stage.push_on_root(GameScene(app, app.new_session(setup, number)))


class _Felt(Widget):
    """Holds the focus while there is nothing to choose, so that Enter or a click only hurries."""

    ring_radius = None
    takes_double_click = True

    def __init__(self, box: FRect, hurry: Callable[[], None]) -> None:
        super().__init__(Picker.KEY, _("Hurry"), box)
        self._hurry = hurry

    def on_key(self, key: Key) -> bool:
        if key.action is Action.CONFIRM:
            self._hurry()
        return key.action is Action.CONFIRM

    def on_press(self, position: Vector2) -> None:
        self._hurry()

    def draw(self, canvas: Canvas) -> None:
        pass


class GameScene(AppScene):
    """`on_finish` is called instead of waiting on the last result of a session with no humans."""

    def __init__(
        self, app: App, session: Session, on_finish: Callable[[], None] | None = None
    ) -> None:
        super().__init__(app)
        self.session = session
        self.flow = Flow(app, session, self._table_area, self._on_change)
        self.table = self.flow.table
        self._on_finish = on_finish
        self._hurried_at = -_GUARD_SECONDS
        self._awaited: object = None

    @property
    def _table_area(self) -> FRect:
        return FRect(0, HEADER_HEIGHT, self.area.width, self.area.height - HEADER_HEIGHT)

    @property
    def is_active(self) -> bool:
        return self.table.is_moving or not self.flow.is_waiting

    def build(self) -> Iterator[Widget]:
        flow, table = self.flow, self.table
        table.arrange(self._table_area)
        tray = flow.tray
        self.default_focus = (
            tray.commands[0].key if tray else "skip" if flow.may_skip else Picker.KEY
        )
        if tray:
            yield from tray.widgets(table.layout.hands[0], self.app.theme)
        else:
            yield table.picker or _Felt(self._table_area, self._hurry)
            yield from self._side_button(table.layout.action)
        yield from self.top_bar(_("Thulla"), self._progress(), self._bar_commands())

    def handle(self, event: Input) -> bool:
        used = super().handle(event)
        if isinstance(event, Release) or (
            isinstance(event, Key) and event.action is Action.CONFIRM
        ):
            self._rest_focus()
        return used

    def on_action(self, action: Action) -> bool:
        key = _SHORTCUTS.get(action, "")
        if key in self.widgets:
            return self.widgets[key].on_key(Key(Action.CONFIRM))
        return super().on_action(action)

    def back(self) -> None:
        restart = self._restart if self._can_undo else None
        self.stage.push(PauseScene(self.app, self.session, restart))

    def on_show(self) -> None:
        self.widgets.focus_key = None

    def on_close(self) -> None:
        self.flow.director.forget()

    def update(self, seconds: float) -> None:
        if self.table.is_moving:
            self.stage.redraw()
        self.flow.update(seconds)
        if self.flow.has_shown_the_end:
            self._show_results()

    def draw(self, canvas: Canvas) -> None:
        canvas.felt()
        self.table.draw(canvas)
        self.widgets.draw(canvas)

    def _on_change(self) -> None:
        earlier_default = self.default_focus
        self.refresh()
        if self.default_focus != earlier_default:
            self._rest_focus()
        awaited = self.flow.tray or self.table.picker
        just_hurried = self.stage.now - self._hurried_at < _GUARD_SECONDS
        if awaited and awaited is not self._awaited and (just_hurried or self.flow.tray):
            self.guard(_GUARD_SECONDS)
        self._awaited = awaited

    def _rest_focus(self) -> None:
        self.widgets.focus(self.default_focus)

    def _hurry(self) -> None:
        self._hurried_at = self.stage.now
        self.flow.hurry()

    def _progress(self) -> str:
        session = self.session
        parts = [rules_name(session.setup.rules)]
        if session.origin is Origin.DAILY:
            parts.append(_("Deal of the day"))
        else:
            if session.setup.deals > 1:
                parts.append(
                    _("Deal {number} of {count}").format(
                        number=len(session.rounds), count=session.setup.deals
                    )
                )
            if session.round.number is not None:
                parts.append(_("No. {number}").format(number=session.round.number))
        parts.append(_("Trick {number}").format(number=self.table.tableau.trick_number))
        if self.app.settings.muted:
            parts.append(_("Muted"))
        return " · ".join(parts)

    def _bar_commands(self) -> list[Command]:
        commands = []
        if self.session.can_redo:
            commands.append(Command("redo", _("Redo"), self._redo))
        if self.session.setup.humans:
            commands.append(
                Command("undo", _("Undo"), self._undo, enabled=self._can_undo, repeatable=True)
            )
        seen = has_last_trick(self.table.events)
        return [
            *commands,
            Command("last", _("Last trick"), self._show_last_trick, enabled=seen),
            Command("menu", _("Menu"), self.back),
        ]

    def _side_button(self, box: FRect) -> Iterator[Widget]:
        flow, seat = self.flow, self.flow.viewer
        if flow.may_skip:
            yield Command("skip", _("Skip to the result"), flow.skip, primary=True).at(box)
        elif seat is not None and flow.director.may_arm(seat):
            armed = seat in flow.director.armed
            giver = self.table.narrator.names[self.session.deal.next_seat(seat)]
            take = Command(
                "take", _("Will take") if armed else _("Take"), self._toggle_take, primary=armed
            )
            yield take.at(box.inflate(0, 6), _("{name}’s hand").format(name=giver))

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
        while self._can_undo:
            self.session.undo(skip_forced=self.app.settings.auto_play)
        self.flow.show_position(_("The deal starts again."))

    def _show_last_trick(self) -> None:
        self.stage.push(
            LastTrickScene(self.app, self.table.events, self.table.narrator, self.session.setup)
        )

    def _show_results(self) -> None:
        def returning(action: Callable[[], None]) -> Callable[[], None]:
            def act() -> None:
                action()
                self.stage.pop_to(self)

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
        self.stage.push(ResultsScene(self.app, session, actions))

    def _replay(self) -> None:
        again = Round(self.session.deal.start, self.session.round.number)
        setup = replace(self.session.setup, deals=1)
        self.stage.push(GameScene(self.app, self.app.session_from(setup, again, Origin.REPLAYED)))

    def _leave(self) -> None:
        self.stage.pop_to(self.stage.scenes[self.stage.scenes.index(self) - 1])
