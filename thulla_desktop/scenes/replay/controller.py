"""Stepping through a deal with every hand face up."""

from collections.abc import Callable, Iterator
from functools import partial

from thulla_desktop.rules import Deal
from thulla_desktop.rules.events import Played
from thulla_desktop.scenes.play import Games
from thulla_desktop.scenes.replay.controls import RunButton, Scrubber, StepButton
from thulla_desktop.scenes.replay.export import export_deal
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.scenes.table import Bar, Lay, Script, Show, TableController, Wait
from thulla_desktop.storage.played import PlayedDeal
from thulla_desktop.ui.drawing.boxes import columns
from thulla_desktop.ui.platform.inputs import Action, Input, Key
from thulla_desktop.ui.table import TableConfig
from thulla_desktop.ui.widgets import GAP, Button, Widget
from thulla_desktop.wording.house_rules import rules_name
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import SeatLabel
from thulla_desktop.wording.tables import seat_labels, seat_names

_SECONDS_BETWEEN_MOVES = 0.45


class Replay(TableController):
    """Left and right step by a move, Page Up and Page Down by a trick, Home and End to the ends."""

    def __init__(self, shell: Shell, games: Games, played: PlayedDeal) -> None:
        super().__init__(shell)
        self.played = played
        self.move = 0
        """How many moves have been shown."""
        self.is_running = False
        self._games = games
        self._positions = played.round.deal.history()
        self._moves = len(self._positions) - 1
        self._thullas = [
            move
            for move, deal in enumerate(self._positions)
            if any(isinstance(event, Played) and event.thulla for event in deal.last_events)
        ]

    @property
    def deal(self) -> Deal:
        return self._positions[self.move]

    def script(self) -> Script:
        yield Lay(self.deal.open_view())
        yield from self._show()

    def _show(self) -> Script:
        view = self.deal.open_view()
        opening = _("{rules}, with all hands face up.").format(rules=rules_name(view.rules))
        yield Show(view, caption=self.table.narrator.caption(view.events, view.counts) or opening)

    def _advance(self) -> Script:
        self.move += 1
        self.is_running &= self.move < self._moves
        yield Show(events=self.deal.last_events)
        yield from self._show()

    def _run(self) -> Script:
        self.move, self.is_running = self.move % self._moves, True
        yield from self._show()
        while self.is_running:
            yield from self._advance()
            yield Wait(_SECONDS_BETWEEN_MOVES)

    def _step(self, step: int) -> None:
        if step > 0 and self.move < self._moves:
            self.is_running = False
            self.scene.run(self._advance())
        else:
            self._seek(self.move + step)

    def _seek(self, move: int) -> None:
        self.move, self.is_running = max(0, min(self._moves, move)), False
        self.scene.run(self._show())

    def _toggle_running(self) -> None:
        if self.is_running:
            self.is_running = False
            self.scene.refresh()
        elif self._moves:
            self.scene.run(self._run())

    def handle(self, event: Input) -> bool:
        starts = (move for move, deal in enumerate(self._positions) if not deal.trick)
        match action := event.action if isinstance(event, Key) else None:
            case Action.LEFT | Action.RIGHT:
                self._step(1 if action is Action.RIGHT else -1)
            case Action.FIRST | Action.LAST:
                self._seek(self._moves if action is Action.LAST else 0)
            case Action.PAGE_UP:
                self._seek(max((move for move in starts if move < self.move), default=0))
            case Action.PAGE_DOWN:
                self._seek(next((move for move in starts if move > self.move), self._moves))
            case _:
                return False
        return True

    def config(self) -> TableConfig:
        setup, status = self.played.setup, ""
        # A record with no person in it is from elsewhere, so its players' levels are unknown.
        labels = seat_labels(setup) if setup.humans else list(map(SeatLabel, seat_names(setup)))
        if self.move:
            status = _("Move {number} of {count}").format(number=self.move, count=self._moves)
        elif self._moves:
            status = _("The arrow keys step through the deal.")
        bottom_seat = next(iter(setup.humans), 0)
        return TableConfig(
            labels, setup.solo_seat, bottom_seat, status, open_hands=True, with_action=True
        )

    def bar(self) -> Bar:
        games, played, start = self._games, self.played, self._positions[0]
        deal = played.round.deal

        def leaving(
            key: str, label: str, action: Callable[[], object], enabled: bool = True
        ) -> Button:
            def pause_and_act() -> None:
                self.is_running = False
                action()

            return Button(key, label, pause_and_act, enabled=enabled)

        buttons = [
            leaving(
                "play_on",
                _("Play on from here"),
                partial(games.play_from, played, self.deal),
                not self.deal.is_over,
            ),
            leaving("again", _("Play again"), partial(games.play_from, played, start)),
            leaving(
                "review",
                _("Review"),
                partial(games.review, played.round, played.setup),
                deal.is_over,
            ),
            leaving(
                "export",
                _("Export"),
                partial(export_deal, self.shell, games.store.notebook, played),
            ),
            Button("back", _("Back"), self.back),
        ]
        scrubber = Scrubber(self.move, self._moves, self._thullas, self._seek)
        return Bar(_("Replay"), scrubber, buttons, may_hide_title=True)

    def widgets(self) -> Iterator[Widget]:
        back, run, on = columns(self.table.layout.action, (1, 1.25, 1), GAP)
        yield StepButton(-1, self._step, enabled=self.move > 0).at(back)
        yield RunButton(self._toggle_running, running=self.is_running).at(run)
        yield StepButton(1, self._step, enabled=self.move < self._moves).at(on)

    def focus(self) -> str:
        return "run"

    def on_language(self) -> None:
        self._seek(self.move)
