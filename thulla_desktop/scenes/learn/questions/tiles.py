"""Cards as small tiles, coloured as in the card counter, and the tiles that answer a question."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto

from pygame import FRect

from thulla_desktop.coach.quiz import Facts
from thulla_desktop.rules import Card, Suit
from thulla_desktop.rules.cards import FULL_PACK, RANK_NAMES, RANKS
from thulla_desktop.ui.drawing.avatars import draw_avatar
from thulla_desktop.ui.drawing.boxes import box_at, columns, rows
from thulla_desktop.ui.drawing.canvas import Align, Canvas, Style
from thulla_desktop.ui.table.marks import draw_own_mark
from thulla_desktop.ui.widgets import Button
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import SUIT_ORDER

_ROUNDING = 7
_SUIT_ROOM = 32


class Look(Enum):
    OUT = auto()
    YOURS = auto()
    GONE = auto()
    ON_TABLE = auto()
    FOUND = auto()
    WRONG = auto()


def look_of(facts: Facts, card: Card) -> Look:
    if card in facts.view.hand:
        return Look.YOURS
    if card in facts.view.discard:
        return Look.GONE
    return Look.OUT if card in facts.out else Look.ON_TABLE


def paint_tile(canvas: Canvas, box: FRect, text: str, look: Look) -> None:
    theme = canvas.theme
    fill, ink = {
        Look.OUT: (theme.text, theme.ink),
        Look.YOURS: (theme.gold, theme.ink),
        Look.GONE: (theme.panel, theme.disabled),
        Look.ON_TABLE: (theme.panel, theme.text),
        Look.FOUND: (theme.good, theme.ink),
        Look.WRONG: (theme.thulla, theme.text),
    }[look]
    rounding = min(_ROUNDING, box.height / 4)
    canvas.box(box, fill, rounding)
    if look is Look.ON_TABLE:
        canvas.box(box, theme.text, rounding, line=2)
    elif look is Look.YOURS:
        draw_own_mark(canvas, box)
    elif look is Look.FOUND:
        canvas.box(box.inflate(-4, -4), ink, rounding, line=1.5)
    elif look in (Look.GONE, Look.WRONG):
        canvas.fill(box_at(box.center, min(24, box.width - 2), 1.2), ink)
    style = Style(min(18, box.height * 0.6), ink, look is not Look.GONE, Align.CENTRE)
    canvas.text(text, box, style)


def suit_cells(row: FRect, suit: Suit) -> dict[Card, FRect]:
    """From the two to the ace, after room for the suit's symbol."""
    room = FRect(row.left + _SUIT_ROOM, row.top, row.width - _SUIT_ROOM, row.height)
    return dict(zip(FULL_PACK.of_suit(suit), columns(room, RANKS, 4), strict=True))


def grid_rows(box: FRect) -> dict[Suit, FRect]:
    return dict(zip(SUIT_ORDER, rows(box, len(SUIT_ORDER), 5), strict=True))


def paint_row(looks: Mapping[Card, Look], suit: Suit, canvas: Canvas, row: FRect) -> None:
    """The suit's symbol, and those of its cards that have a look."""
    centre = (row.left + 13, row.centery)
    canvas.disc(centre, 12, canvas.theme.text)
    canvas.suit(suit, centre, 15)
    for card, cell in suit_cells(row, suit).items():
        if card in looks:
            paint_tile(canvas, cell, RANK_NAMES[card.rank], looks[card])


def paint_grid(looks: Mapping[Card, Look], canvas: Canvas, box: FRect) -> None:
    for suit, row in grid_rows(box).items():
        paint_row(looks, suit, canvas, row)


def paint_suit(facts: Facts, suit: Suit, names: Sequence[str], canvas: Canvas, box: FRect) -> None:
    """Where each card of the suit is, with a badge on any whose holder is known."""
    row, key = columns(box, (11, 4), 8)
    paint_row({card: look_of(facts, card) for card in FULL_PACK.of_suit(suit)}, suit, canvas, row)
    cells = suit_cells(row, suit)
    for seat in facts.others:
        for card in facts.seen_with(seat, suit):
            corner = (cells[card].right - 4, cells[card].top + 1)
            canvas.disc(corner, 8.5, canvas.theme.panel)
            draw_avatar(canvas, corner, 7.5, seat, names[seat])
    legend = {Look.OUT: _("out"), Look.YOURS: _("yours"), Look.GONE: _("gone")}
    places = columns(box_at(key.center, key.width, 22), len(legend), 3)
    for (look, name), place in zip(legend.items(), places, strict=True):
        paint_tile(canvas, place, name, look)


class Option(Button):
    """One of the answers on offer. A `seat` puts that player's badge on it."""

    ring_radius = _ROUNDING

    def __init__(
        self,
        value: int,
        label: str,
        box: FRect,
        choose: Callable[[int], object],
        *,
        chosen: bool,
        seat: int | None = None,
    ) -> None:
        super().__init__(option_key(value), label, lambda: choose(value), primary=chosen)
        self.box = box
        self._seat = seat

    def draw(self, canvas: Canvas) -> None:
        theme, box = canvas.theme, self.box
        canvas.box(box, theme.text if self.primary else self.fill_colour(canvas), _ROUNDING)
        canvas.box(box, theme.quiet, _ROUNDING, alpha=46, line=1)
        if self._seat is not None and box.width > 110:
            draw_avatar(canvas, (box.left + 20, box.centery), 12, self._seat, self.label)
            box = FRect(box.left + 32, box.top, box.width - 40, box.height)
        ink = theme.ink if self.primary else theme.text
        style = Style(min(19, box.height * 0.58), ink, bold=True, align=Align.CENTRE)
        canvas.text(self.label, box.inflate(-4, -2), style)


def option_key(value: int) -> str:
    return f"answer:{int(value)}"
