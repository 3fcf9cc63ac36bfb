"""Carries one session forward at the pace of the table's animation."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from thulla_desktop.rules import Card, Draw, Move, Play, Take, View
from thulla_desktop.rules.chance import fixed_draw
from thulla_desktop.rules.events import Event
from thulla_desktop.scenes.shell.app import App
from thulla_desktop.scenes.table.tray import Tray
from thulla_desktop.session.director import EFFORT_AT_SPEED, Director, HumanTurn
from thulla_desktop.session.session import Session
from thulla_desktop.ui.table import Table
from thulla_desktop.ui.widgets import Button
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.rule_notes import RuleNote, rule_note
from thulla_desktop.wording.tables import seat_labels

_PAUSE_BEFORE_A_MOVE = 0.4
_SLOW_THOUGHT = 0.5
_SKIPPED_MOVES_A_FRAME = 8
_WAIT_WHILE_SKIPPING = 0.002


class Flow:
    """The session is always ahead: a move is made and saved first, and shown afterwards."""

    def __init__(
        self,
        app: App,
        session: Session,
        area: FRect,
        changed: Callable[[], None],
        before_turn: Callable[[], bool],
    ) -> None:
        self.session = session
        self.director = Director(session, app.jobs)
        self.viewer = session.setup.solo_seat
        """Whose hand is face up. On a shared screen it is None except in a human's own turn."""
        self.tray: Tray | None = None
        self.skipping = False
        self.shown_deal = session.deal
        """The position that the counter goes by: the latest, unless that would give a draw away."""
        self._app = app
        self._changed = changed
        self._before_turn = before_turn
        self._script: deque[tuple[Event, RuleNote | None]] = deque()
        self._note: RuleNote | None = None
        self._settled = True
        self._hurried = False
        self._auto_play_due = False
        self._watching = False
        self._waited = 0.0
        self.table = Table(
            area,
            self.view,
            seat_labels(session.setup),
            you=self.viewer,
            bottom_seat=self._first_bottom_seat(),
            play_sound=app.speaker.play,
        )
        self._begin_deal()

    @property
    def view(self) -> View:
        return self.session.deal.view(self.viewer)

    @property
    def is_waiting(self) -> bool:
        """Whether nothing will happen until a human acts."""
        return bool(self.tray or self.table.picker)

    @property
    def has_shown_the_end(self) -> bool:
        return self.session.deal.is_over and self._settled and not (self.table.is_busy or self.tray)

    @property
    def may_skip(self) -> bool:
        return self._watching and not self.skipping and not self.session.deal.is_over

    def update(self, seconds: float) -> None:
        speed, table = self._app.settings.speed, self.table
        table.set_speed(speed, pause_for_reading=bool(self.session.humans_in))
        if self.skipping:
            self._skip_onward()
            return
        step = self.director.next_step(EFFORT_AT_SPEED[speed])
        if self.tray or not self._catch_up() or self.session.deal.is_over:
            return
        if self.session.setup.humans and not self.session.humans_in and not self._watching:
            self._offer_to_skip()
        elif step is None:
            self._show_thinking(seconds)
        elif not isinstance(step, HumanTurn):
            self._make(step)
        elif not table.picker:
            self._start_turn(step.seat)

    def hurry(self) -> None:
        self._hurried = True
        self.table.hurry()

    def skip(self) -> None:
        self._watching = self.skipping = True
        self._interrupt()
        self.director.forget()
        self.table.status = _("Playing out the rest…")
        self._changed()

    def next_deal(self) -> None:
        self.session.next_deal()
        self.director.armed.clear()
        self._begin_deal()

    def show_position(self, caption: str) -> None:
        """Go straight to the session's position, after an undo or a redo."""
        self._interrupt()
        self.skipping = self._watching = False
        self.director.armed.clear()
        self.viewer = self.session.setup.solo_seat
        if self.session.setup.is_shared:
            self.table.jump_to(self.view)
        self.table.glide_to(self.view, caption)
        self._changed()

    def reword(self) -> None:
        """Say all that is showing again, in the language now in use."""
        self._watching &= self.tray is None
        self._interrupt()
        self.table.relabel(seat_labels(self.session.setup), self.view)

    def _first_bottom_seat(self) -> int:
        return next(iter(self.session.setup.humans), 0)

    def _begin_deal(self) -> None:
        session = self.session
        self._watching, self.shown_deal = False, session.deal
        self.viewer = session.setup.solo_seat
        if session.deal.previous is None and session.deal.trick_number == 1:
            self.table.set_speed(self._app.settings.speed)
            self.table.deal(self.view, session.dealer or 0)
            self._settled = False

    def _interrupt(self) -> None:
        self._script.clear()
        self.tray = self._note = None
        self._settled, self._auto_play_due = True, False
        self.shown_deal = self.session.deal
        self.table.hurry()
        self.table.status = ""

    def _catch_up(self) -> bool:
        """Show more of what has already happened. Return whether the table is level with it."""
        table = self.table
        while not table.is_busy:
            if self._note:
                self._explain(self._note)
                return False
            if self._script:
                events = []
                while self._script and not self._note:
                    event, note = self._script.popleft()
                    events.append(event)
                    self._note = note if self._is_news(note) else None
                table.animate(events)
            elif not self._settled:
                self._settle()
            else:
                return True
        return False

    def _settle(self) -> None:
        deal = self.session.deal
        self._settled, self.shown_deal = True, deal
        self.table.glide_to(self.view)
        if not (self._hurried or deal.is_over or deal.turn in self.session.setup.humans):
            self.table.wait(_PAUSE_BEFORE_A_MOVE)
        self._changed()

    def _make(self, move: Move) -> None:
        before = self.session.deal
        self.director.make(move)
        deal = self.session.deal
        keeps_turn = isinstance(move, Take) and move.seat == self.viewer == deal.turn
        if self.session.setup.is_shared and not keeps_turn:
            self.viewer = None
            self.table.conceal()
        if not isinstance(move, Draw):
            self.shown_deal = deal
        events = self.view.events[-len(deal.last_events) :]
        self._script.extend((event, rule_note(event, before)) for event in events)
        self._settled = self._hurried = self._auto_play_due = False
        self._waited = 0.0
        self.table.status = ""
        self._catch_up()
        self._changed()

    def _start_turn(self, seat: int) -> None:
        deal, table = self.session.deal, self.table
        table.status = ""
        if deal.draw:
            table.offer_draw(self.view, lambda: self._make(fixed_draw(deal)))
        elif seat != self.viewer:
            self._draw_curtain(seat)
        elif self._auto_play_due:
            self._play(min(deal.playable))
        elif self._before_turn():
            return
        elif self._app.settings.auto_play and len(deal.playable) == 1 and seat not in deal.takers:
            self._auto_play_due = True
            table.wait(_PAUSE_BEFORE_A_MOVE)
        else:
            table.offer_cards(self.view, self._play)
            self._app.speaker.play("turn")
        self._changed()

    def _play(self, card: Card) -> None:
        self._make(Play(card))

    def _draw_curtain(self, seat: int) -> None:
        name = self.table.narrator.names[seat]
        self.table.bottom_seat = seat
        self.table.glide_to(self.view)
        self.tray = Tray(
            _("Pass the screen to {name}").format(name=name),
            _("Everyone else, look away."),
            [Button("reveal", _("Show my cards"), partial(self._lift_curtain, seat), primary=True)],
        )

    def _lift_curtain(self, seat: int) -> None:
        self.viewer = seat
        self.table.glide_to(self.view)
        self._close_tray()

    def _is_news(self, note: RuleNote | None) -> bool:
        explained = self._app.settings.explained
        return bool(note and note.key not in explained and self.session.setup.humans)

    def _explain(self, note: RuleNote) -> None:
        settings = self._app.settings
        self._app.change_settings(replace(settings, explained=settings.explained | {note.key}))
        self._note, self.shown_deal = None, self.session.deal
        advice = _(
            "If your family plays differently, change it under House rules for your next game."
        )
        understood = Button("understood", _("Got it"), self._close_tray, primary=True)
        self.tray = Tray(note.title, f"{note.text}\n{advice}", [understood])
        self._changed()

    def _offer_to_skip(self) -> None:
        shared = self.session.setup.is_shared
        self._watching = True
        self.tray = Tray(
            _("You have all got away!") if shared else _("You got away!"),
            _("The computer players still have to finish the deal."),
            [
                Button("skip", _("Skip to the result"), self.skip, primary=True),
                Button("watch", _("Watch the rest"), self._close_tray),
            ],
        )
        self._changed()

    def _close_tray(self) -> None:
        self.tray = None
        self._changed()

    def _show_thinking(self, seconds: float) -> None:
        self._waited += seconds
        deal = self.session.deal
        if self._waited > _SLOW_THOUGHT and not self.table.status and deal.turn is not None:
            name = self.table.narrator.names[deal.turn]
            # Naming the leader would be wrong while others weigh up a take.
            self.table.status = (
                _("Thinking…") if deal.takers else _("{name} is thinking…").format(name=name)
            )
            self._changed()

    def _skip_onward(self) -> None:
        for _move in range(_SKIPPED_MOVES_A_FRAME):
            step = self.director.next_step(effort=0, wait=_WAIT_WHILE_SKIPPING)
            if step is not None and not isinstance(step, HumanTurn):
                self.director.make(step)
        if self.session.deal.is_over:
            self.skipping = False
            self._interrupt()
            self.table.jump_to(self.view)
            self._changed()
