"""Every hand as it was dealt, once the deal is over."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from thulla_desktop.rules import Card
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.parts import avatar
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.session.session import Session
from thulla_desktop.ui.art import CARD_ASPECT
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.table.layout import LARGE_PRINT_STEP
from thulla_desktop.ui.text.style import SMALL
from thulla_desktop.ui.widgets import (
    GAP,
    WIDE,
    Described,
    Label,
    Node,
    Ornament,
    Panel,
    Row,
    centred,
    grid,
)
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.narration import Narrator
from thulla_desktop.wording.phrases import in_hand_order
from thulla_desktop.wording.readings import open_hand
from thulla_desktop.wording.tables import fairness_sentence, seat_names

_WIDEST_CARD = 120


class DealtHandsScene(Page):
    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell)
        self._hands = session.deal.start.hands
        self._names = seat_names(session.setup)
        self._you = session.setup.solo_seat

    def title(self) -> str:
        return _("The hands as dealt")

    def subtitle(self) -> str:
        return fairness_sentence()

    def body(self) -> Node:
        seats = len(self._hands)
        return grid([self._hand(seat) for seat in range(seats)], across=1 if seats < 5 else 2)

    def _hand(self, seat: int) -> Node:
        name, label = self._names[seat], SMALL.strong.centred
        words = open_hand(Narrator(self._names, self._you), seat, list(self._hands[seat]))
        who = centred(avatar(seat, name).sized(least=36), Label(name, label, lines=1), gap=2)
        parts = Row(
            who.sized(width=80),
            Ornament(partial(paint_hand, self._hands[seat], max(map(len, self._hands)))),
            gap=WIDE,
        )
        return Described(words, Panel(parts.sized(grow=1), padding=(WIDE, GAP)))


def paint_hand(hand: Iterable[Card], longest: int, canvas: Canvas, box: FRect) -> None:
    """In a row, at the size and spacing that a hand of `longest` cards needs in the middle."""
    cards, room, gaps = in_hand_order(hand), box.width, max(1, longest - 1)
    width = min(_WIDEST_CARD, box.height / CARD_ASPECT, room / (1 + 0.3 * gaps))
    free, widest = (room - width) / gaps, width * 0.7
    if canvas.theme.deck.large_print:  # The great rank shows whole or not at all.
        widest = width + 2 if free >= width + 2 else width * LARGE_PRINT_STEP
    step = min(widest, free)
    start = box.centerx - (width + (longest - 1) * step) / 2
    row = FRect(start, box.top, width + (len(cards) - 1) * step, box.height)
    with canvas.facing(row, right_to_left=False):
        for index, card in enumerate(cards):
            canvas.card(card, (row.left + width / 2 + index * step, box.centery), width)
