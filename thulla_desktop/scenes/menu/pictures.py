"""The home screen's title and its small pictures."""

from datetime import date

from pygame import FRect

from thulla_desktop.rules import Suit
from thulla_desktop.ui.art.decorations import BOARD_ASPECT, menu_icon, signboard
from thulla_desktop.ui.drawing.boxes import box_at, columns, rows
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.text.style import CAPTION, LOGO, prefers_nastaliq
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import Node, Ornament, Title
from thulla_desktop.ui.widgets.fan import paint_fan
from thulla_desktop.wording.dates import month_name
from thulla_desktop.wording.i18n import _

_SMALLEST_LEAF = 32
_SMALLEST_LEAF_WITH_MONTH = 64


class _Signboard(Title):
    """The game's name on an embroidered board, with cards fanned behind it."""

    def draw(self, canvas: Canvas) -> None:
        box = self.box
        width = min(box.width, box.height * 1.5)
        whole = box_at(box.center, width, min(box.height, width * 0.73))
        board = FRect(0, 0, width, width * BOARD_ASPECT)
        board.midbottom = whole.midbottom
        cards = FRect(whole.topleft, (width, board.top - whole.top + board.height * 0.55))
        paint_fan("AS QC KH", canvas, cards)
        pixels = canvas.pixels(width)
        canvas.place(canvas.kept(("signboard", pixels), lambda: signboard(pixels)), board.center)
        size, drop = width * 0.19, -width * 0.004
        if prefers_nastaliq(size):  # Its letters rise much higher.
            size, drop = width * 0.125, width * 0.025
        name = box_at(board.center, width * 0.62, board.height).move(0, drop)
        canvas.text(self.label, name, LOGO._replace(size=size))


def title_picture() -> Node:
    return _Signboard(_("Thulla"), lines=1)


def icon_picture(name: str) -> Node:
    def paint(canvas: Canvas, box: FRect) -> None:
        size, colour = canvas.pixels(box.height), canvas.theme.gold
        icon = canvas.kept(("menu icon", name, size), lambda: menu_icon(name, size, colour))
        canvas.place(icon, box.center)

    return Ornament(paint)


def calendar_leaf(day: date, *, is_done: bool) -> Node:
    """Too small a box is left empty."""

    def paint(canvas: Canvas, box: FRect) -> None:
        side, theme = min(box.height - 8, box.width * 0.62), canvas.theme
        if side < _SMALLEST_LEAF:
            return
        leaf = box_at(box.center, side, side)
        head, foot = rows(leaf, (3, 7))
        canvas.box(leaf, theme.text, side / 10)
        canvas.box(head, theme.thulla, side / 10)
        canvas.fill(FRect(head.left, head.centery, side, head.height / 2), theme.thulla)
        if side >= _SMALLEST_LEAF_WITH_MONTH:
            month = CAPTION._replace(size=side / 5).coloured(None).strong.centred
            canvas.text(month_name(day), head, month)
        canvas.text(str(day.day), foot, LOGO._replace(size=side / 2).coloured(Role.INK))
        if is_done:
            canvas.star((leaf.right - 3, leaf.bottom - side / 8), side / 2.4)

    return Ornament(paint)


def open_book() -> Node:
    def paint(canvas: Canvas, box: FRect) -> None:
        side, theme = min(box.height - 8, box.width * 0.6), canvas.theme
        if side < _SMALLEST_LEAF:
            return
        cover = box_at(box.center, side * 1.4, side)
        canvas.box(cover, theme.thulla, side / 12)
        pages = columns(cover.inflate(-side / 9, -side / 9), (1, 1), side / 40)
        for page, suit in zip(pages, (Suit.SPADES, Suit.HEARTS), strict=True):
            canvas.box(page, theme.text, side / 16)
            canvas.suit(suit, (page.centerx, page.top + side * 0.3), side * 0.36)
            for depth in (0.6, 0.73):
                rule = box_at((page.centerx, page.top + side * depth), side * 0.42, side / 24)
                canvas.fill(rule, theme.disabled)

    return Ornament(paint)
