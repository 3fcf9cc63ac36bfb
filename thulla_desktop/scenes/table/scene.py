"""What every scene with a table in it shares: the focus, hurrying, and guards against slips."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from pygame import FRect, Vector2

from thulla_desktop.rules import View
from thulla_desktop.scenes.shell.app import App
from thulla_desktop.scenes.shell.page import AppScene
from thulla_desktop.scenes.table.tray import Tray
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.platform.inputs import Action, Input, Key, Release
from thulla_desktop.ui.table import Table
from thulla_desktop.ui.table.compact import compact_layout
from thulla_desktop.ui.table.layout import table_layout
from thulla_desktop.ui.table.picker import Picker
from thulla_desktop.ui.widgets import Button, Widget
from thulla_desktop.wording.phrases import SeatLabel

_GUARD_SECONDS = 0.35
_NARROWEST_DETAIL = 170


class _Felt(Widget):
    """Holds the focus while there is nothing to choose, so that Enter or a click only hurries."""

    ring_radius = None
    takes_double_click = True

    def __init__(self, box: FRect, hurry: Callable[[], None]) -> None:
        super().__init__(Picker.KEY, "")
        self.box = box
        self._hurry = hurry

    def on_key(self, key: Key) -> bool:
        if key.action is Action.CONFIRM:
            self._hurry()
        return key.action in (Action.CONFIRM, Action.LEFT, Action.RIGHT)

    def on_press(self, position: Vector2) -> None:
        self._hurry()

    def draw(self, canvas: Canvas) -> None:
        pass


class TableScene(AppScene):
    """A subclass sets `table`, and calls `refresh` when the offer, the tray or a button changes."""

    table: Table
    has_action = True
    """Whether a compact table must keep room for the button beside the caption."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._hurried_at = -_GUARD_SECONDS
        self._awaited: object = None

    @property
    def is_compact(self) -> bool:
        """Large sizes leave less room than the round table needs."""
        return self.app.settings.is_enlarged

    @property
    def table_area(self) -> FRect:
        return self.below_the_bar

    @property
    def is_active(self) -> bool:
        return self.table.is_moving

    def lay_table(
        self, view: View, labels: Sequence[SeatLabel], seat: int, you: int | None
    ) -> None:
        self.table = Table(
            self.table_area,
            view,
            labels,
            you=you,
            bottom_seat=seat,
            play_sound=self.app.speaker.play,
        )
        self.table.set_speed(self.app.settings.speed)

    def current_tray(self) -> Tray | None:
        """The same object for as long as it is open."""
        return None

    def furniture(self) -> Iterable[Widget]:
        """The top bar, and whatever else lies round the table."""
        raise NotImplementedError

    def crowded_bar(self, title: str, detail: str, commands: Sequence[Button]) -> list[Widget]:
        """A top bar whose title is only spoken, if large buttons leave the detail no room."""
        bar = list(self.top_bar(title, detail, commands))
        if self.is_compact and bar[-1].box.width < _NARROWEST_DETAIL:
            bar = list(self.top_bar("", detail, commands))
            bar[0].label = title
            bar[-1].box.union_ip(bar[-1].box.move_to(left=12))
        return bar

    def natural_focus(self) -> str:
        tray = self.current_tray()
        return tray.commands[0].key if tray else Picker.KEY

    def hurry(self) -> None:
        self.table.hurry()

    def arrange_table(self) -> None:
        compact = partial(compact_layout, with_action=self.has_action)
        self.table.arrange(self.table_area, compact if self.is_compact else table_layout)

    def build(self) -> Iterator[Widget]:
        settings = self.app.settings
        self.table.fades, self.table.confirms = settings.reduced_motion, settings.confirm_play
        self.arrange_table()
        if tray := self.current_tray():
            yield from tray.widgets(self.table.layout.hands[0], self.app.canvas)
        else:
            yield self.table.picker or _Felt(self.table_area, self._on_hurry)
        yield from self.furniture()

    def refresh(self) -> None:
        earlier, self.default_focus = self.default_focus, self.natural_focus()
        super().refresh()
        if self.default_focus != earlier:
            self._rest_focus()
        tray = self.current_tray()
        awaited = tray or self.table.picker
        just_hurried = self.navigator.now - self._hurried_at < _GUARD_SECONDS
        if awaited and awaited is not self._awaited and (just_hurried or tray):
            self.guard(_GUARD_SECONDS)
        self._awaited = awaited

    def handle(self, event: Input) -> bool:
        used = super().handle(event)
        # A finger cannot hover, so what it has touched to read keeps the focus.
        is_reading = not isinstance(self.widgets.focused, Button | Picker)
        if (isinstance(event, Release) and not (event.by_finger and is_reading)) or (
            isinstance(event, Key) and event.action is Action.CONFIRM
        ):
            self._rest_focus()
        return used

    def on_show(self) -> None:
        self.widgets.focus_key = None

    def update(self, seconds: float) -> None:
        self.table.update(seconds)
        if self.table.needs_drawing:
            self.navigator.redraw()
        elif self.table.is_busy:
            self.table.prepare(self.app.canvas)

    def draw(self, canvas: Canvas) -> None:
        canvas.felt()
        self.table.draw(canvas)
        self.widgets.draw(canvas)

    def _rest_focus(self) -> None:
        if self.default_focus and self.default_focus in self.widgets:
            self.widgets.focus(self.default_focus)

    def _on_hurry(self) -> None:
        self._hurried_at = self.navigator.now
        self.hurry()
