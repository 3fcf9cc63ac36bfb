"""Stepping through a deal with every hand face up."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from thulla_desktop.rules import Deal, ThullaError
from thulla_desktop.rules.events import Played
from thulla_desktop.scenes.play import GameScene
from thulla_desktop.scenes.replay.controls import RunButton, Scrubber, StepButton
from thulla_desktop.scenes.review.opening import review_deal
from thulla_desktop.scenes.shell.app import App
from thulla_desktop.scenes.shell.chooser import FileChooser, deal_files
from thulla_desktop.scenes.shell.dialogs import Message, SeatDialog
from thulla_desktop.scenes.shell.errors import shown_path
from thulla_desktop.scenes.table.scene import TableScene
from thulla_desktop.session.session import Origin, Round
from thulla_desktop.session.setup import PERSON, Seat, TableSetup
from thulla_desktop.storage.deal_files import SUFFIX, read_deal_file, write_deal_file
from thulla_desktop.storage.played import PlayedDeal
from thulla_desktop.ui.drawing.boxes import columns
from thulla_desktop.ui.platform.inputs import Action, Input, Key
from thulla_desktop.ui.widgets import Button, Widget
from thulla_desktop.wording.house_rules import rules_name
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import SeatLabel
from thulla_desktop.wording.tables import seat_labels, seat_names

_SECONDS_BETWEEN_MOVES = 0.45


def open_deal_file(app: App, path: Path) -> None:
    """Show the deal in a file, or say why it cannot be shown."""
    try:
        played = read_deal_file(path)
    except (OSError, ThullaError) as error:
        app.navigator.push(_failure(app, _("This file cannot be opened as a deal"), path, error))
    else:
        app.navigator.push(ReplayScene(app, played))


def _failure(app: App, title: str, path: Path, error: Exception) -> Message:
    cause = getattr(error, "strerror", None) or str(error)
    return Message(app, title, f"{cause[:1].upper()}{cause[1:]}.\n\n{shown_path(path)}")


def _labels(setup: TableSetup) -> list[SeatLabel]:
    """A record with no human is from elsewhere, so nothing is known of its players' levels."""
    return seat_labels(setup) if setup.humans else list(map(SeatLabel, seat_names(setup)))


class ReplayScene(TableScene):
    """Left and right step by a move, Page Up and Page Down by a trick, Home and End to the ends."""

    def __init__(self, app: App, played: PlayedDeal) -> None:
        super().__init__(app)
        self.played = played
        self.move = 0
        """How many moves have been shown."""
        self.running = False
        self._positions = played.round.deal.history()
        self._moves = len(self._positions) - 1
        self._rested = 0.0
        setup = played.setup
        seat = next(iter(setup.humans), 0)
        self.lay_table(self.deal.open_view(), _labels(setup), seat, setup.solo_seat)
        self._glide()

    @property
    def deal(self) -> Deal:
        return self._positions[self.move]

    @property
    def is_active(self) -> bool:
        return self.running or self.table.is_moving

    def natural_focus(self) -> str:
        return "run"

    def furniture(self) -> Iterator[Widget]:
        back, run, onward = columns(self.table.layout.action, (1, 1.25, 1), 8)
        step_back = Button(
            "previous", _("Previous move"), partial(self._step, -1), enabled=self.move > 0
        )
        step_on = Button(
            "next", _("Next move"), partial(self._step, 1), enabled=self.move < self._moves
        )
        yield StepButton(step_back, back, -1)
        yield RunButton(run, self._toggle_running, running=self.running)
        yield StepButton(step_on, onward, 1)

        play_on = partial(self._play_from, self.deal)
        commands = [
            Button("play_on", _("Play on from here"), play_on, enabled=not self.deal.is_over),
            Button("again", _("Play again"), partial(self._play_from, self._positions[0])),
            Button("review", _("Review"), self._review, enabled=self.played.round.deal.is_over),
            Button("export", _("Export"), self._choose_file),
            Button("back", _("Back"), self.back),
        ]
        *bar, gap = self.crowded_bar(_("Replay"), "", commands)
        yield from bar
        yield Scrubber(gap.box.inflate(0, -16), self.move, self._moves, self._thullas(), self._seek)

    def handle(self, event: Input) -> bool:
        action = event.action if isinstance(event, Key) else None
        match action:
            case Action.LEFT | Action.RIGHT:
                self._step(1 if action is Action.RIGHT else -1)
            case Action.FIRST | Action.LAST:
                self._seek(self._moves if action is Action.LAST else 0)
            case Action.PAGE_UP:
                self._seek(max((n for n in self._trick_starts() if n < self.move), default=0))
            case Action.PAGE_DOWN:
                later = (n for n in self._trick_starts() if n > self.move)
                self._seek(min(later, default=self._moves))
            case _:
                return super().handle(event)
        return True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.running and not self.table.is_moving:
            self._rested += seconds
            if self._rested >= _SECONDS_BETWEEN_MOVES:
                self._advance()

    def _trick_starts(self) -> list[int]:
        return [move for move, deal in enumerate(self._positions) if not deal.trick]

    def _thullas(self) -> list[int]:
        return [
            move
            for move, deal in enumerate(self._positions)
            if any(isinstance(event, Played) and event.thulla for event in deal.last_events)
        ]

    def _step(self, step: int) -> None:
        if step > 0 and self.move < self._moves:
            self.running = False
            self._advance()
        else:
            self._seek(self.move + step)

    def _advance(self) -> None:
        self.move += 1
        self.running &= self.move < self._moves
        self._rested = 0.0
        self.table.hurry()
        self.table.animate(self.deal.last_events)
        self._glide()
        self.refresh()

    def _seek(self, move: int) -> None:
        self.move = max(0, min(self._moves, move))
        self.running = False
        self.table.hurry()
        self._glide()
        self.refresh()

    def on_language(self) -> None:
        self.table.relabel(_labels(self.played.setup), self.deal.open_view())

    def _glide(self) -> None:
        view = self.deal.open_view()
        opening = _("{rules}, with all hands face up.").format(rules=rules_name(view.rules))
        self.table.glide_to(view, self.table.narrator.caption(view.events, view.counts) or opening)
        progress = _("Move {number} of {count}").format(number=self.move, count=self._moves)
        if self.move:
            self.table.status = progress
        elif self._moves:
            self.table.status = _("The arrow keys step through the deal.")

    def _toggle_running(self) -> None:
        if self.running:
            self.running = False
        elif self._moves:
            self._seek(self.move % self._moves)
            self.running, self._rested = True, _SECONDS_BETWEEN_MOVES
        self.refresh()

    def _play_from(self, deal: Deal) -> None:
        setup = self.played.setup
        if set(setup.humans) & set(deal.seats_in):
            self._sit_down(deal, setup)
            return
        seats = tuple(Seat(seat.name) if seat.is_human else seat for seat in setup.seats)
        vacant = replace(setup, seats=seats)

        def take(seat: int) -> None:
            self._sit_down(deal, vacant.with_seat(seat, Seat(controller=PERSON)))

        names = seat_names(setup)
        free = {seat: names[seat] for seat in deal.seats_in}
        self.navigator.push(SeatDialog(self.app, _("Whose cards will you play?"), free, take))

    def _sit_down(self, deal: Deal, setup: TableSetup) -> None:
        app, played = self.app, self.played
        origin = Origin.IMPORTED if played.origin is Origin.IMPORTED else Origin.REPLAYED
        game = GameScene(app, app.session_from(setup, Round(deal, played.round.number), origin))
        self.running = False
        if any(isinstance(scene, GameScene) for scene in self.navigator.scenes):
            self.navigator.push_on_root(game)  # The computer players think for one game at a time.
        else:
            self.navigator.push(game)

    def _review(self) -> None:
        self.running = False
        review_deal(self.app, self.played.round.deal, self.played.setup)

    def _choose_file(self) -> None:
        number = self.played.round.number
        name = "thulla-deal" if number is None else f"thulla-deal-{number}"
        self.running = False
        self.navigator.push(
            FileChooser(
                self.shell,
                self.app.store.notebook,
                deal_files(),
                _("Export this deal"),
                self._export,
                name=name + SUFFIX,
            )
        )

    def _export(self, path: Path) -> None:
        try:
            write_deal_file(path, self.played)
        except OSError as error:
            self.navigator.push(_failure(self.app, _("The deal cannot be exported"), path, error))
        else:
            self.navigator.pop_to(self)
            text = _("It is in this file:\n{path}").format(path=shown_path(path))
            self.navigator.push(Message(self.app, _("The deal was exported"), text))
