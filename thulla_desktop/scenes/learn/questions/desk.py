"""A table with a desk under it, so that words and answers cover neither the trick nor the hand."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from pygame import FRect

from thulla_desktop.coach.quiz import LEARNER, Trick
from thulla_desktop.rules import View
from thulla_desktop.rules.events import Event, TrickEnd
from thulla_desktop.scenes.table.scene import TableScene
from thulla_desktop.scenes.table.tray import paint_gilt_panel
from thulla_desktop.ui.drawing.boxes import Stack, box_at, columns, rows
from thulla_desktop.ui.drawing.canvas import Canvas, Style
from thulla_desktop.ui.theme import Colour
from thulla_desktop.ui.widgets import Button, Label, Ornament, Picture, Widget
from thulla_desktop.wording.commentary import thrown_off_suit
from thulla_desktop.wording.phrases import SeatLabel

Paint = Callable[[Canvas, FRect], None]

_WIDEST = 940
_HAND_TUCKED = 30
"""How far the hand reaches behind the desk, which leaves more room for the trick."""
_LARGE_HAND_TUCKED = 58
_LONGEST_SINGLE_ROW = 26
_BUTTON_WIDTH = 150


class DeskScene(TableScene):
    """A subclass calls `sit_at` before it is shown."""

    has_action = False

    def sit_at(self, view: View, labels: Sequence[SeatLabel]) -> None:
        self.labels = labels
        self._is_long_hand = view.counts[LEARNER] > _LONGEST_SINGLE_ROW
        self.lay_table(view, labels, LEARNER, LEARNER)
        self.table.set_speed(self.app.settings.speed, pause_for_reading=False)
        self.table.glide_to(view, "")  # What the last trick showed would give answers away.
        self.lying: Trick | None = None

    @property
    def table_area(self) -> FRect:
        area = super().table_area
        tucks_more = self.is_compact and not self._is_long_hand
        area.height -= self._desk_height - (_LARGE_HAND_TUCKED if tucks_more else _HAND_TUCKED)
        return area

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.table.status = thrown_off_suit(self.table.tableau.trick)

    def lay_out(self, trick: Trick) -> None:
        """Play the trick's cards, and leave them lying."""
        self.cut_to(trick.before)
        self.table.animate(trick.events[: _end_of_play(trick.events)])
        self.lying = trick

    def cut_to(self, view: View) -> None:
        """Go to the view: by finishing the trick that is lying, if that leads there."""
        trick, self.lying = self.lying, None
        if trick and trick.after == view:
            self.table.animate(trick.events[_end_of_play(trick.events) :])
            self.table.glide_to(view)
        else:
            self.table.jump_to(view)

    def desk(self, *, tall: bool = False) -> tuple[Widget, FRect]:
        """The panel and the room inside it. A tall one covers the hand, so it must show it."""
        height = self._desk_height
        if tall:
            height = self.area.bottom - 6 - self.table.layout.caption.top + 4
        width = min(_WIDEST, self.area.width - 8)
        box = box_at((self.area.centerx, self.area.bottom - 6 - height / 2), width, height)
        return Ornament(paint_gilt_panel).at(box), box.inflate(-40, -16)

    def notes(
        self,
        title: str,
        text: str,
        commands: Sequence[Button],
        picture: Paint | None = None,
        *,
        colour: Colour | None = None,
        tall: bool = False,
        spoken: str = "",
    ) -> Iterator[Widget]:
        """A desk with something to read, and its buttons at the far end."""
        panel, room = self.desk(tall=tall)
        words, side = columns(room, (room.width - _BUTTON_WIDTH - 16, _BUTTON_WIDTH), 16)
        stack = Stack(words if picture else box_at(words.center, words.width, 72))
        yield panel
        yield Label(title, Style(19, colour or self.app.theme.gold, bold=True)).at(stack.take(27))
        spare = stack.rest.height - (34 if picture else 0)
        yield Label(text, Style(16)).at(stack.take(28 if tall else spare))
        if picture:
            stack.skip(4)
            yield (Picture(spoken, picture) if spoken else Ornament(picture)).at(
                stack.rest.move(0, -2)
            )
        yield from _button_column(side, commands)

    @property
    def _desk_height(self) -> float:
        return max(120, min(140, self.area.height * 0.2))


def _end_of_play(events: Sequence[Event]) -> int:
    ends = (n for n, event in enumerate(events) if isinstance(event, TrickEnd))
    return next(ends, len(events))


def _button_column(room: FRect, commands: Sequence[Button]) -> Iterable[Widget]:
    column = box_at(room.center, room.width, 50 * len(commands) - 10)
    boxes = rows(column, len(commands), 10)
    return [command.at(box) for command, box in zip(commands, boxes, strict=True)]
