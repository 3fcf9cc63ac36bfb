"""A session at the table. Each move is made and saved first, and shown afterwards."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator
from functools import partial
from typing import Any

from pygame import FRect

from thulla_desktop.rules import Draw, Move, Play, Take, View
from thulla_desktop.rules.chance import fixed_draw
from thulla_desktop.scenes.play import headlines
from thulla_desktop.scenes.play.hints import Hints
from thulla_desktop.scenes.play.last_trick import TrickScene, has_last_trick
from thulla_desktop.scenes.play.log import LogScene
from thulla_desktop.scenes.play.notes import RuleNotes
from thulla_desktop.scenes.play.pause import PauseScene
from thulla_desktop.scenes.play.reactions import Reactions
from thulla_desktop.scenes.play.skipping import Skipping
from thulla_desktop.scenes.play.taking import ask_before_taking, take_button
from thulla_desktop.scenes.shell.parts import avatar
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.scenes.table import (
    NEXT_FRAME,
    Bar,
    Guidance,
    Lay,
    Offer,
    Say,
    Script,
    Show,
    Step,
    TableController,
    Wait,
)
from thulla_desktop.scenes.table.counter import CardCounter
from thulla_desktop.session.analyst import Analyst, TableAnalyst
from thulla_desktop.session.director import EFFORT_AT_SPEED, Director, HumanTurn
from thulla_desktop.session.session import Origin, Session
from thulla_desktop.ui.platform.inputs import Action, Input, Key
from thulla_desktop.ui.table import TableConfig
from thulla_desktop.ui.widgets import Button, Widget
from thulla_desktop.wording.gender import Gender, gender_of
from thulla_desktop.wording.house_rules import rules_name
from thulla_desktop.wording.i18n import _, address_reader_as
from thulla_desktop.wording.journey import place_name
from thulla_desktop.wording.phrases import joined
from thulla_desktop.wording.rule_notes import rule_note
from thulla_desktop.wording.tables import deal_words

_PAUSE_BEFORE_A_MOVE = 0.4
_PAUSE_TO_READ_THE_AIM = 2.5
_SECONDS_BEFORE_SAYING_THINKING = 0.5
_SHORTCUTS = {
    Action.HINT: "hint",
    Action.COUNTER: "counter",
    Action.UNDO: "undo",
    Action.REDO: "redo",
    Action.LAST_TRICK: "last",
    Action.TAKE: "take",
}


class Game(TableController):
    """`on_deal_over` is called when the end of a deal has been shown."""

    def __init__(
        self,
        shell: Shell,
        session: Session,
        analyst: Analyst,
        on_deal_over: Callable[[Game], object],
        place: str = "",
        *,
        is_first_game: bool = False,
    ) -> None:
        super().__init__(shell)
        self.session = session
        self.director = Director(session, analyst.jobs)
        self.counter = CardCounter(self.scene, is_remembered=session.origin is not Origin.DAILY)
        """A day's result names any help, so there it starts off."""
        self.notes = RuleNotes(shell)
        self._analyst = TableAnalyst(analyst, session)
        self.reactions = Reactions(self.scene, session)
        self._hints = Hints(self.scene, session, self._analyst)
        self.skipping = Skipping(
            self.scene, self.director, self._analyst, lambda: self.scene.run(self._skip())
        )
        self.viewer = session.setup.solo_seat
        """Whose hand is face up. A shared screen hides it between turns from other people in."""
        self._shown_deal = session.deal
        """The position that the counter goes by: the latest, unless that would give a draw away."""
        self._bottom_seat = next(iter(session.setup.humans), 0)
        self._status = ""
        self._take_box: FRect | None = None
        self._on_deal_over, self._place, self._is_first_game = on_deal_over, place, is_first_game

    @property
    def view(self) -> View:
        return self.session.view(self.viewer)

    def script(self) -> Script:
        yield Lay(self.view)
        yield from self._deal()

    def _deal(self) -> Script:
        deal = self.session.deal
        if deal.previous is None and deal.trick_number == 1:
            pause = self._pause()
            if self._is_first_game and len(self.session.rounds) == 1:
                self._status = _("Get rid of all your cards. Don’t be the last one left!")
                pause = _PAUSE_TO_READ_THE_AIM
            yield Show(self.view, dealer=self.session.dealer or 0, pause=pause)
        yield from self._skip() if self.session.round.played_out_from else self._play()

    def _play(self) -> Script:
        session = self.session
        while not session.deal.is_over:
            yield NEXT_FRAME
            self._shown_deal = session.deal
            self.reactions.notice()
            yield from self.skipping.ask_once_away()
            step = yield from self._wait_for_director()
            move = (yield from self._turn(step.seat)) if isinstance(step, HumanTurn) else step
            if isinstance(move, Take) and move.seat in session.setup.humans:
                is_wanted = yield from ask_before_taking(self.scene, self.director, move.seat)
                move = move if is_wanted else None
            if move:
                yield from self._make(move)
        yield Show(headline=headlines.win(session))
        yield NEXT_FRAME
        self.notes.move_on()
        self._on_deal_over(self)

    def _wait_for_director(self) -> Generator[Step, Any, Move | HumanTurn]:
        deal = self.session.deal
        while (step := self._next_step()) is None:
            yield Wait(_SECONDS_BEFORE_SAYING_THINKING, until=self._next_step)
            if not self._next_step() and deal.turn is not None:
                # Naming the leader would be wrong while others weigh up a take.
                thinking = _("Thinking…") if deal.takers else _("{name} is thinking…")
                self._status = thinking.format(name=self.table.narrator.names[deal.turn])
        self._status = ""
        return step

    def _turn(self, seat: int) -> Generator[Step, Any, Move | None]:
        """A person's move, or None if the director has to be asked again."""
        deal = self.session.deal
        if deal.draw:
            yield Offer(self.view)
            return fixed_draw(deal)
        is_forced = len(deal.playable) == 1 and seat not in deal.takers
        plays_itself = is_forced and self.shell.settings.auto_play
        if seat != self.viewer and not plays_itself:
            yield from self._curtain(seat)
            return None
        yield from self.before_turn()
        if plays_itself:
            yield Show(pause=_PAUSE_BEFORE_A_MOVE)
            yield NEXT_FRAME
            return Play(min(deal.playable))
        self.shell.speaker.play("turn")
        card = yield Offer(self.view)
        self.notes.move_on()
        return None if card is None else Play(card)

    def before_turn(self) -> Script:
        """Runs whenever a person is about to be offered their cards."""
        yield from ()

    def _make(self, move: Move) -> Script:
        before = self.session.deal
        self.director.make(move)
        deal = self.session.deal
        keeps_turn = isinstance(move, Take) and move.seat == self.viewer == deal.turn
        is_alone = self.session.humans_in == (self.viewer,) and not deal.is_over
        if self.session.setup.is_shared and not (keeps_turn or is_alone):
            self.viewer = None
            self.table.conceal()
            address_reader_as(Gender.UNSAID)
        if not isinstance(move, Draw):
            self._shown_deal = deal
        view = self.view
        for event in view.events[-len(deal.last_events) :]:
            yield Show(events=[event])
            note = rule_note(event, before)
            if note and self.session.setup.humans and self.notes.is_new(note):
                yield NEXT_FRAME
                self.notes.add(note, ends_deal=deal.is_over)
        yield Show(view, headline=headlines.last_two(before, deal), pause=self._pause())

    def _pause(self) -> float:
        deal = self.session.deal
        return 0 if deal.is_over or deal.turn in self.session.setup.humans else _PAUSE_BEFORE_A_MOVE

    def _curtain(self, seat: int) -> Script:
        self._bottom_seat = seat
        title = _("Pass the screen to {name}").format(name=self.table.narrator.names[seat])
        reveal = self.reply_button("reveal", _("Show my cards"), primary=True)
        face = partial(avatar, seat, self.table.narrator.full_names[seat], 52)
        yield Say(Guidance(_("Everyone else, look away."), title, [reveal], face))
        yield Show(self.view)
        yield Wait()
        self.viewer = seat
        address_reader_as(gender_of(self.table.narrator.names[seat]))
        yield Say(None)
        yield Show(self.view)

    def _skip(self) -> Script:
        self._status = ""
        yield from self.skipping.rush()
        yield Show(self.view, at_once=True)
        yield from self._play()

    def _next_step(self) -> Move | HumanTurn | None:
        return self.director.next_step(EFFORT_AT_SPEED[self.shell.settings.speed])

    def update(self) -> None:
        if not self.skipping.is_rushing:
            self._next_step()  # The next computer player thinks while this move is being shown.
        self._analyst.update()
        self._hints.update()
        self.reactions.update()
        self.skipping.update()
        if self.counter.step != "off" and self.session.humans_in and not self.session.deal.is_over:
            self.session.mark_counter_used()

    def next_deal(self) -> None:
        self.session.next_deal()
        self._reset()
        self.scene.run(self._deal())

    @property
    def can_undo(self) -> bool:
        return self.session.can_undo(skip_forced=self.shell.settings.auto_play)

    def undo(self) -> None:
        self.session.undo(skip_forced=self.shell.settings.auto_play)
        self.scene.run(self._resume(_("Undone.")))

    def _redo(self) -> None:
        self.session.redo()
        self.scene.run(self._resume(_("Redone.")))

    def _restart(self) -> None:
        self.session.restart(skip_forced=self.shell.settings.auto_play)
        self.scene.run(self._resume(_("The deal starts again.")))

    def _resume(self, caption: str) -> Script:
        self._reset()
        if self.session.setup.is_shared:
            yield Show(self.view, at_once=True)
        yield Show(self.view, caption=caption)
        yield from self._play()

    def _reset(self) -> None:
        self.viewer, self._shown_deal = self.session.setup.solo_seat, self.session.deal
        self.skipping.reset()
        self._status = ""
        self.director.armed.clear()
        self.notes.clear()
        self.reactions.clear()

    def on_language(self) -> None:
        def reworded() -> Script:
            yield Show(self.view, at_once=True)
            yield from self._skip() if self.skipping.is_rushing else self._play()

        self.notes.clear()
        self.scene.run(reworded())

    def config(self) -> TableConfig:
        setup = self.session.setup
        return TableConfig(
            self.reactions.labels(),
            setup.solo_seat,
            self._bottom_seat,
            self.skipping.status or self._status,
            self.counter.voids(self._counted),
            dealer=self.session.dealer,
            people=setup.humans,
            place=self._place,
            with_panel=self.counter.step == "everything",
            with_action=self.skipping.is_offered or setup.rules.take_hand != "off",
            pauses_for_reading=bool(self.session.humans_in),
        )

    def progress_line(self) -> str:
        session = self.session
        which = [_("Deal of the day")] if session.origin is Origin.DAILY else deal_words(session)
        trick = _("Trick {number}").format(number=self.table.tableau.trick_number)
        muted = _("Muted") if self.shell.settings.muted else ""
        table = place_name(self._place) if self._place else rules_name(session.setup.rules)
        return joined(table, *which, trick, muted)

    def bar(self) -> Bar:
        buttons = [Button("redo", _("Redo"), self._redo)] if self.session.can_redo else []
        if self.session.setup.humans:
            undo = Button("undo", _("Undo"), self.undo, enabled=self.can_undo, repeatable=True)
            buttons += [undo, self._hints.button()]
        has_trick = has_last_trick(self.table.events)
        buttons += [
            self.counter.switch(),
            Button("last", _("Last trick"), self._show_last_trick, enabled=has_trick),
            Button("menu", _("Menu"), self.back),
        ]
        return Bar(
            _("Thulla"),
            self.progress_line(),
            buttons,
            may_hide_title=True,
            notice=self.notes.notice,
        )

    def widgets(self) -> Iterator[Widget]:
        seat, self._take_box = self.viewer, None
        yield from self.counter.widgets(self._counted)
        if self.scene.guidance:
            return
        if seat is not None and self.director.may_arm(seat) and not self.skipping.is_rushing:
            take = take_button(self.scene, self.director, seat, self._shown_deal)
            self._take_box = take.box
            yield from self._hints.advised(take)
        yield from self.skipping.widgets(self._take_box)

    def overlays(self) -> Iterator[Widget]:
        return self.reactions.widgets(self._take_box)

    def focus(self) -> str | None:
        return "skip" if self.skipping.may_skip else None

    def notices(self) -> list[str]:
        widgets = self.scene.widgets
        switches = (widgets[key].describe() for key in ("take", "counter") if key in widgets)
        status = [self.skipping.status] if self.skipping.is_rushing else []
        return [*status, *(str(each._replace(kind="")) for each in switches)]

    def handle(self, event: Input) -> bool:
        if not isinstance(event, Key):
            return False
        if (key := _SHORTCUTS.get(event.action, "")) in self.scene.widgets:
            return self.scene.widgets[key].on_key(Key(Action.CONFIRM))
        if event.action is Action.LOG and "last" in self.scene.widgets:
            self._show_log()
            return True
        if event.action is Action.HINT and self.session.setup.solo_seat in self.session.humans_in:
            self._hints.ask_at_next_turn()
            self.scene.hurry()
            return True
        return False

    def back(self) -> None:
        restart = self._restart if self.can_undo else None
        self.navigator.push(PauseScene(self.shell, self.session, restart))

    def on_close(self) -> None:
        address_reader_as(Gender(self.shell.settings.gender))
        self.director.forget()
        self._analyst.close()

    @property
    def _counted(self) -> View:
        return self.session.view(self.viewer, self._shown_deal)

    def _show_last_trick(self) -> None:
        title = _("The last trick")
        self.navigator.push(TrickScene(self.shell, self.table, title, open_log=self._show_log))

    def _show_log(self) -> None:
        self.navigator.push(LogScene(self.shell, self.session, self.table))
