"""The guidance panel: words and buttons at the table, in a place where they hide no trick."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

from thulla_desktop.ui.drawing.boxes import box_at, within
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.table.layout import TableLayout
from thulla_desktop.ui.text.style import (
    BODY,
    HEADING,
    LARGE,
    REMARK,
    USUAL_LINE_SPACING,
    Align,
    line_spacing,
)
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import (
    GAP,
    MARGIN,
    TIGHT,
    WIDE,
    Button,
    Column,
    Label,
    Node,
    Panel,
    Row,
    Space,
    Widget,
    button_row,
    centred,
    grid,
)

_NARROWEST_CHOICE = 92


class Guidance(NamedTuple):
    text: str
    title: str = ""
    buttons: Sequence[Button] = ()
    """The first is the natural next step."""
    content: Callable[[], Node] | None = None
    """A card grid, answers or a portrait. It is made anew whenever the table changes."""
    tone: Role = Role.GOLD
    """The colour of the title."""
    is_question: bool = False
    """Whether the title asks something, and the text is only a remark on it."""
    covers_hand: bool = False
    """Whether the content needs the hand's room too. It must then show the hand itself."""
    note: str = ""
    """A few words above the buttons."""
    is_guarded: bool = True
    """Whether clicks and Enter are ignored for a moment after its buttons appear."""
    focus: str | None = None
    """The key of the control that has the focus, if that is not the first button."""

    @property
    def focus_key(self) -> str | None:
        return self.focus or next((each.key for each in self.buttons if each.enabled), None)


class Room(NamedTuple):
    """What the panel has to fit into."""

    canvas: Canvas
    area: FRect
    """All that is below the top bar."""
    is_compact: bool


def _panel(*children: Node | None, padding: tuple[float, float]) -> Panel:
    return Panel(
        *children, gap=TIGHT, padding=padding, align=Align.CENTRE, rim=Role.GOLD, radius=16
    )


def _for_script(height: float) -> float:
    """Nastaliq's lines are taller, but each holds more words, and the table needs its room."""
    return height * (1.15 if line_spacing() > USUAL_LINE_SPACING else 1)


class OverHand:
    """Covers the bottom hand and the plate beside it, and only while there is something to say."""

    def table_area(self, room: Room, hand_size: int) -> FRect:
        return room.area

    def widgets(self, guidance: Guidance, room: Room, table: TableLayout) -> Iterator[Widget]:
        words = centred(
            Label(guidance.title, HEADING.centred),
            Label(guidance.text, BODY.centred).sized(height=44),
            Column(button_row(guidance.buttons)).sized(height=38),
            gap=TIGHT,
        )
        picture = guidance.content() if guidance.content else None
        both = Row(picture, words, picture and Space().sized(width=picture.width))
        panel = _panel(both.sized(grow=1), padding=(MARGIN, GAP))
        beside = 0 if table.column else table.plates[0].width + TIGHT
        box = within(table.hands[0].inflate(0, -2), (860, room.area.height)).inflate(2 * beside, 0)
        extra = max(0, panel.heights(room.canvas, box.width).least - box.height)
        return panel.lay_out(room.canvas, box.inflate(0, extra).move(0, -extra / 2))


class OutOfSight:
    """Leaves the table all the room."""

    def table_area(self, room: Room, hand_size: int) -> FRect:
        return room.area

    def widgets(self, guidance: Guidance, room: Room, table: TableLayout) -> Iterator[Widget]:
        return iter(())


class AboveTable(NamedTuple):
    """A strip above the table or, at large sizes, a column beside it."""

    end_width: float = 170
    """Of the buttons or the content, at the end of the strip."""
    column_width: float = 200

    def table_area(self, room: Room, hand_size: int) -> FRect:
        area, box = room.area, self._box(room)
        if room.is_compact:
            return FRect(area.topleft, (area.width - box.width - TIGHT, area.height))
        return FRect(area.left, box.bottom + 2, area.width, area.bottom - box.bottom - 2)

    def widgets(self, guidance: Guidance, room: Room, table: TableLayout) -> Iterator[Widget]:
        text, buttons = (
            Label(guidance.text, LARGE, lines=999 if room.is_compact else 3).sized(grow=1),
            guidance.buttons,
        )
        content = guidance.content() if guidance.content else None
        across = min(2, len(buttons)) if room.is_compact else len(buttons)
        choices = grid(buttons, across=across) if buttons else None
        if room.is_compact:
            content = content and content.sized(height=96)
            panel = _panel(
                Column(text, padding=(TIGHT, 0)).sized(grow=1), content, choices, padding=(GAP, GAP)
            )
        else:
            end = Column(content or choices, padding=(0, TIGHT), align=Align.CENTRE).sized(
                width=max(self.end_width, 0 if content else _NARROWEST_CHOICE * across)
            )
            panel = _panel(Row(text, end, gap=WIDE).sized(grow=1), padding=(16, 5))
            if content:
                yield from (button.at(table.action) for button in buttons)
        yield from panel.lay_out(room.canvas, self._box(room))

    def _box(self, room: Room) -> FRect:
        area = room.area
        if room.is_compact:
            width = max(self.column_width, min(320, area.width - 520))
            column = FRect(area.right - width - 6, area.top + 6, width, area.height - 12)
            return within(column, (width, 608))
        strip = FRect(10, area.top + 6, area.width - 20, 90)
        return within(strip, (1040, strip.height))


class BelowTable:
    """Under the hand, which is tucked a little behind it to leave the trick more room."""

    def table_area(self, room: Room, hand_size: int) -> FRect:
        is_one_row = hand_size <= 26
        tucked = 58 if room.is_compact and is_one_row else 30
        return FRect(
            room.area.topleft, (room.area.width, room.area.height - self._height(room) + tucked)
        )

    def widgets(self, guidance: Guidance, room: Room, table: TableLayout) -> Iterator[Widget]:
        title, text = HEADING.coloured(guidance.tone), BODY
        if guidance.is_question:
            title, text = title.centred, REMARK.centred
        words = centred(
            Label(guidance.title, title),
            Label(guidance.text, text),
            Column(guidance.content(), padding=(0, 2), align=Align.CENTRE).sized(grow=1)
            if guidance.content
            else None,
            gap=2,
        )
        note = Label(guidance.note, BODY.centred) if guidance.note else None
        end = (
            centred(note, *guidance.buttons, gap=10).sized(width=150) if guidance.buttons else None
        )
        bottom = room.area.bottom - 6
        height = bottom - table.caption.top + TIGHT if guidance.covers_hand else self._height(room)
        box = box_at(
            (room.area.centerx, bottom - height / 2), min(940, room.area.width - GAP), height
        )
        if guidance.covers_hand and not table.column:
            start = max(box.left, table.plates[0].right + TIGHT)
            box = FRect(start, box.top, box.right - start, height)
        panel = _panel(Row(words, end, gap=16).sized(grow=1), padding=(MARGIN, GAP))
        extra = max(0, panel.heights(room.canvas, box.width).least - height)
        return panel.lay_out(room.canvas, box.inflate(0, extra).move(0, -extra / 2))

    def _height(self, room: Room) -> float:
        return _for_script(max(120, min(140, room.area.bottom * 0.2)))


Placement = OverHand | OutOfSight | AboveTable | BelowTable
