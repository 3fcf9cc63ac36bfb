"""A table with guidance that covers no card: in a strip above it or, at large sizes, beside it."""

from collections.abc import Iterable, Iterator, Sequence

from pygame import FRect

from thulla_desktop.rules.events import Event, Played
from thulla_desktop.scenes.table.scene import TableScene
from thulla_desktop.scenes.table.tray import paint_gilt_panel
from thulla_desktop.ui.drawing.boxes import rows, within
from thulla_desktop.ui.drawing.canvas import Style
from thulla_desktop.ui.table.picker import Picker
from thulla_desktop.ui.widgets import Button, Label, Ornament, Widget

_STRIP_HEIGHT = 98
_WIDEST_STRIP = 1040
_TALLEST_SIDE = 608
_PAUSE_BEFORE_A_CARD = 0.45
_READING_GUARD = 0.35


class GuidedTable(TableScene):
    """A subclass calls `lay_table`, and then `guide` whenever it has something new to say."""

    has_action = False
    aside_width = 170.0
    side_width = 200.0
    """Of the guidance, when it is beside the table."""
    text = ""
    commands: Sequence[Button] = ()
    """What the guidance waits for. The first is the natural next step."""

    @property
    def table_area(self) -> FRect:
        area = super().table_area
        if self.is_compact:
            return FRect(area.topleft, (area.width - self._side_width - 4, area.height))
        return FRect(area.left, area.top + _STRIP_HEIGHT, area.width, area.height - _STRIP_HEIGHT)

    def guide(self, text: str, *commands: Button) -> None:
        self.text, self.commands = text, commands
        if commands:
            self.guard(_READING_GUARD)
        self.refresh()

    def show_events(self, events: Iterable[Event]) -> None:
        """Animate them, with a breath before each card that another seat plays."""
        for event in events:
            if isinstance(event, Played) and event.seat != self.table.bottom_seat:
                self.table.wait(_PAUSE_BEFORE_A_CARD)
            self.table.animate([event])

    def bar(self) -> Iterable[Widget]:
        raise NotImplementedError

    def aside(self, box: FRect) -> Iterable[Widget]:
        """What lies at the end of the guidance."""
        raise NotImplementedError

    def aside_height(self) -> float:
        """How much of the guidance that takes, beside the table."""
        return 44 if len(self.commands) < 2 else 90

    def natural_focus(self) -> str:
        return self.commands[0].key if self.commands else Picker.KEY

    def build(self) -> Iterator[Widget]:
        for widget in super().build():
            if not (self.commands and widget.key == Picker.KEY):
                yield widget

    def furniture(self) -> Iterator[Widget]:
        panel, words, aside = self._side() if self.is_compact else self._strip()
        yield Ornament(paint_gilt_panel).at(panel)
        yield Label(self.text, Style(18)).at(words)
        yield from self.aside(aside)
        yield from self.bar()

    @property
    def _side_width(self) -> float:
        return max(self.side_width, min(320, self.area.width - 520))

    def _side(self) -> tuple[FRect, FRect, FRect]:
        room = super().table_area.inflate(-12, -12)
        room.left, room.width = room.right - self._side_width, self._side_width
        panel, aside = within(room, (room.width, _TALLEST_SIDE)), self.aside_height()
        inside = panel.inflate(-16, -20)
        words, below = rows(inside, (inside.height - aside - 6, aside), 6)
        return panel, words.inflate(-8, 0), below

    def _strip(self) -> tuple[FRect, FRect, FRect]:
        room = FRect(10, self.below_the_bar.top + 6, self.area.width - 20, _STRIP_HEIGHT - 8)
        strip = within(room, (_WIDEST_STRIP, room.height))
        inside = strip.inflate(-32, -10)
        words = FRect(inside.topleft, (inside.width - self.aside_width - 14, inside.height))
        return strip, words, FRect(words.right + 18, inside.top, self.aside_width, inside.height)
