"""Draws the seats: name plates, and hands that lie open."""

from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.typing import Point

from thulla_desktop.rules import Card
from thulla_desktop.rules.cards import RANK_NAMES, Suit
from thulla_desktop.ui.boxes import box_at, rows
from thulla_desktop.ui.canvas import Align, Canvas, Style
from thulla_desktop.ui.i18n import _
from thulla_desktop.ui.table.motion import eased
from thulla_desktop.ui.table.tableau import Faces, Tableau
from thulla_desktop.ui.text import initial
from thulla_desktop.ui.words import ordinal


class SeatLabel(NamedTuple):
    name: str
    detail: str = ""


def draw_avatar(canvas: Canvas, centre: Point, radius: float, seat: int, name: str) -> None:
    canvas.disc(centre, radius, canvas.theme.seats[seat])
    style = Style(radius * 1.1 + 1, canvas.theme.ink, bold=True, align=Align.CENTRE)
    canvas.text(initial(name), box_at(centre, radius * 3, radius * 2), style, shrink=False)


def draw_plate(canvas: Canvas, box: FRect, seat: int, label: SeatLabel, tableau: Tableau) -> None:
    theme = canvas.theme
    is_away, has_turn = seat in tableau.away, seat == tableau.turn
    if has_turn:
        canvas.box(box.inflate(10, 10), theme.gold, alpha=70)
    canvas.box(box, theme.panel)
    if has_turn:
        canvas.box(box, theme.gold, line=2.5)
    draw_avatar(
        canvas, (box.left + box.height / 2, box.centery), box.height / 2 - 6, seat, label.name
    )

    detail, colour = label.detail, theme.quiet
    end = FRect(box.right - 42, box.top, 32, box.height)
    if is_away:
        place = ordinal(tableau.away.index(seat) + 1)
        detail, colour = _("Away {place}").format(place=place), theme.good
        canvas.star(end.center, 26)
    else:
        canvas.text(str(tableau.count(seat)), end, Style(20, bold=True, align=Align.CENTRE))
    if seat == tableau.loser:
        detail, colour = _("Deal lost"), theme.gold

    words = FRect(box.left + box.height, box.top + 5, box.width - box.height - 40, box.height - 10)
    if detail:
        words, below = rows(words, (5, 4))
        canvas.text(detail, below, Style(13, colour))
    canvas.text(label.name, words, Style(16, theme.gold if has_turn else None, bold=True))


def draw_celebration(canvas: Canvas, box: FRect, progress: float) -> None:
    """Stars that burst from the plate of a seat that gets away."""
    reach = eased(progress)
    size = 4 * round(6 * (1 - progress**3))
    for ray in range(10 if size else 0):
        direction = Vector2(1, 0).rotate(36 * ray + 18)
        spread = Vector2(box.width / 2 + 26 * reach, box.height / 2 + 30 * reach)
        canvas.star(direction.elementwise() * spread * (0.6 + 0.4 * reach) + box.center, size)


def draw_open_hand(canvas: Canvas, box: FRect, faces: Faces) -> None:
    """A hand written out suit by suit, since cards would be too small to read."""
    cards: list[Card] = list(filter(None, faces))
    if not cards:
        return
    slip = box.inflate(0, -2).move(0, -1)
    canvas.box(slip, canvas.theme.text, 8)
    suits = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
    for suit, row in zip(suits, rows(slip.inflate(-10, -4), len(suits)), strict=True):
        canvas.suit(suit, (row.left + 7, row.centery), 12)
        ranks = " ".join(RANK_NAMES[card.rank] for card in cards if card.suit == suit)
        line = FRect(row.left + 18, row.top, row.width - 18, row.height)
        canvas.text(ranks, line, Style(15, canvas.theme.ink, bold=True))
