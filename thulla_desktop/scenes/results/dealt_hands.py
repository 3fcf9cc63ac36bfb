"""Every hand as it was dealt, once the deal is over."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from thulla_desktop.scenes.shell.app import App
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.session.session import Session
from thulla_desktop.ui.art import CARD_ASPECT
from thulla_desktop.ui.drawing.avatars import draw_avatar
from thulla_desktop.ui.drawing.boxes import columns, rows
from thulla_desktop.ui.drawing.canvas import Align, Canvas, Style
from thulla_desktop.ui.widgets import Ornament, Widget, paint_panel
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import in_hand_order
from thulla_desktop.wording.tables import fairness_sentence, seat_names


class DealtHandsScene(Page):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self._hands = session.deal.start.hands
        self._names = seat_names(session.setup)

    def title(self) -> str:
        return _("The hands as dealt")

    def subtitle(self) -> str:
        return fairness_sentence()

    def by_hand(self, box: FRect) -> Iterator[Widget]:
        seats = len(self._hands)
        across = 1 if seats < 5 else 2
        lines = rows(box, -(-seats // across), 8)
        cells = [cell for line in lines for cell in columns(line, across, 8)]
        for seat, cell in enumerate(cells[:seats]):
            yield Ornament(paint_panel).at(cell)
            yield Ornament(partial(self._paint_hand, seat)).at(cell.inflate(-24, -16))

    def _paint_hand(self, seat: int, canvas: Canvas, box: FRect) -> None:
        name, cards = self._names[seat], in_hand_order(self._hands[seat])
        draw_avatar(canvas, (box.left + 40, box.centery - 12), 17, seat, name)
        label = FRect(box.left, box.centery + 8, 80, 24)
        canvas.text(name, label, Style(15, bold=True, align=Align.CENTRE))
        room = box.width - 92
        gaps = max(1, max(map(len, self._hands)) - 1)
        width = min(box.height / CARD_ASPECT, room / (1 + 0.3 * gaps))
        step = min(width * 0.7, (room - width) / gaps)
        hand = FRect(box.right - room, box.top, width + (len(cards) - 1) * step, box.height)
        with canvas.facing(hand, right_to_left=False):
            for index, card in enumerate(cards):
                canvas.card(card, (hand.left + width / 2 + index * step, box.centery), width)
