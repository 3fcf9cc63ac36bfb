"""The whole pack at a glance, from which the other hand can be worked out."""

from pygame import FRect

from thulla_desktop.coach.puzzles import RIVAL
from thulla_desktop.rules import Card, Deal
from thulla_desktop.rules.cards import RANK_NAMES, RANKS
from thulla_desktop.ui.boxes import box_at, columns, rows
from thulla_desktop.ui.canvas import Align, Canvas, Style
from thulla_desktop.ui.table.tableau import SUIT_ORDER


def paint_pack(deal: Deal, shown: bool, canvas: Canvas, box: FRect) -> None:
    """Cards in no hand are crossed out. If `shown`, the rival's are in the rival's colour."""
    theme = canvas.theme
    for suit, row in zip(SUIT_ORDER, rows(box, len(SUIT_ORDER), 2), strict=True):
        head, *cells = columns(row, RANKS + 1, 2)
        canvas.disc(head.center, 9, theme.text)
        canvas.suit(suit, head.center, 12)
        for rank, cell in enumerate(cells):
            card = Card.of(suit, rank)
            style = Style(14, theme.ink, bold=True, align=Align.CENTRE)
            if not any(card in hand for hand in deal.hands):
                style = Style(13, theme.disabled, align=Align.CENTRE)
                canvas.fill(box_at(cell.center, cell.width - 5, 1), theme.disabled)
            elif shown and card in deal.hands[RIVAL]:
                canvas.box(cell, theme.seats[RIVAL], 4)
            else:
                canvas.box(cell, theme.text, 4)
            canvas.text(RANK_NAMES[rank], cell, style)
