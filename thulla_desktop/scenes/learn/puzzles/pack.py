"""The whole pack at a glance, from which the other hand can be worked out."""

from pygame import FRect

from thulla_desktop.coach.puzzles import RIVAL
from thulla_desktop.rules import Card, CardSet, Deal
from thulla_desktop.rules.cards import RANK_NAMES, RANKS
from thulla_desktop.ui.drawing.boxes import box_at, columns, rows
from thulla_desktop.ui.drawing.canvas import Align, Canvas, Style
from thulla_desktop.ui.table.marks import draw_own_mark
from thulla_desktop.ui.table.tableau import Tableau
from thulla_desktop.wording.phrases import SUIT_ORDER


class Pack:
    """Keeps step with the table, which may be showing any moment up to `deal`."""

    def __init__(self, deal: Deal) -> None:
        self._piles = {each.trick_number: each.discard for each in reversed(deal.history())}

    def gone(self, tableau: Tableau) -> CardSet:
        """The pile as this trick began, less any card that has been drawn from it since."""
        in_hands = (card for hand in (*tableau.hands, tableau.spread) for card in hand)
        in_sight = [*(c for c in in_hands if c is not None), *(p.card for p in tableau.trick)]
        return self._piles[tableau.trick_number] - CardSet(in_sight)

    def paint(self, tableau: Tableau, canvas: Canvas, box: FRect) -> None:
        """Discards are crossed out, the trick is outlined, and a shown rival's hand is coloured."""
        theme, gone = canvas.theme, self.gone(tableau)
        lying = CardSet(play.card for play in tableau.trick)
        for suit, row in zip(SUIT_ORDER, rows(box, len(SUIT_ORDER), 2), strict=True):
            head, *cells = columns(row, RANKS + 1, 2)
            canvas.disc(head.center, 9, theme.text)
            canvas.suit(suit, head.center, 12)
            for rank, cell in enumerate(cells):
                card = Card.of(suit, rank)
                style = Style(14, theme.ink, bold=True, align=Align.CENTRE)
                if card in gone:
                    style = Style(13, theme.disabled, align=Align.CENTRE)
                    canvas.fill(box_at(cell.center, cell.width - 5, 1), theme.disabled)
                elif card in lying:
                    style = Style(14, theme.gold, bold=True, align=Align.CENTRE)
                    canvas.box(cell, theme.gold, 4, line=1.5)
                else:
                    is_rivals = card in tableau.hands[RIVAL]
                    canvas.box(cell, theme.seats[RIVAL] if is_rivals else theme.text, 4)
                    if is_rivals:
                        canvas.box(cell.inflate(-3, -3), theme.ink, 3, line=1)
                    elif card in tableau.hands[tableau.bottom_seat]:
                        draw_own_mark(canvas, cell)
                canvas.text(RANK_NAMES[rank], cell, style)
