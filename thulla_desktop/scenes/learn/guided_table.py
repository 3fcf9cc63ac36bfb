"""A table under a strip of guidance, which stays readable and covers no card."""

from collections.abc import Iterable, Iterator, Sequence

from pygame import FRect

from thulla_desktop.rules import Deal, View
from thulla_desktop.rules.events import Event, Played
from thulla_desktop.scenes.page import HEADER_HEIGHT, Command
from thulla_desktop.scenes.table_scene import TableScene
from thulla_desktop.ui.boxes import within
from thulla_desktop.ui.canvas import Canvas, Style
from thulla_desktop.ui.table import SeatLabel, Table
from thulla_desktop.ui.table.picker import Picker
from thulla_desktop.ui.widgets import Label, Picture, Widget

_STRIP_HEIGHT = 98
_WIDEST_STRIP = 1040
_PAUSE_BEFORE_A_CARD = 0.45
_READING_GUARD = 0.35


def events_since(earlier: Deal, later: Deal) -> list[Event]:
    """What happened on the way from a deal to one that follows from it."""
    return [
        event for deal in later.history()[len(earlier.history()) :] for event in deal.last_events
    ]


class GuidedTable(TableScene):
    """A subclass calls `lay_table`, and then `guide` whenever it has something new to say."""

    aside_width = 170.0
    text = ""
    commands: Sequence[Command] = ()
    """What the guidance waits for. The first is the natural next step."""

    @property
    def table_area(self) -> FRect:
        area = super().table_area
        return FRect(area.left, area.top + _STRIP_HEIGHT, area.width, area.height - _STRIP_HEIGHT)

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

    def guide(self, text: str, *commands: Command) -> None:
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
        """What lies at the end of the strip."""
        raise NotImplementedError

    def natural_focus(self) -> str:
        return self.commands[0].key if self.commands else Picker.KEY

    def build(self) -> Iterator[Widget]:
        for widget in super().build():
            if not (self.commands and widget.key == Picker.KEY):
                yield widget

    def furniture(self) -> Iterator[Widget]:
        room = FRect(10, HEADER_HEIGHT + 6, self.area.width - 20, _STRIP_HEIGHT - 8)
        strip = within(room, (_WIDEST_STRIP, room.height))
        inside = strip.inflate(-32, -10)
        words = FRect(inside.topleft, (inside.width - self.aside_width - 14, inside.height))
        yield Picture(strip, _paint_strip)
        yield Label(self.text, words, Style(18))
        yield from self.aside(FRect(words.right + 18, inside.top, self.aside_width, inside.height))
        yield from self.bar()


def _paint_strip(canvas: Canvas, box: FRect) -> None:
    canvas.box(box, canvas.theme.panel, 16)
    canvas.box(box, canvas.theme.gold, 16, line=1.5)
