"""Draws the seats: name plates, and hands that lie open."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.typing import Point

from thulla_desktop.rules import Card
from thulla_desktop.rules.cards import RANK_NAMES, Suit
from thulla_desktop.ui.boxes import box_at, rows
from thulla_desktop.ui.canvas import Align, Canvas, Style
from thulla_desktop.ui.i18n import _
from thulla_desktop.ui.table.motion import eased
from thulla_desktop.ui.table.tableau import SUIT_ORDER, Faces, Tableau
from thulla_desktop.ui.text import initial
from thulla_desktop.ui.words import ordinal


class SeatLabel(NamedTuple):
    name: str
    detail: str = ""


def monogram(name: str) -> str:
    """The first letter or, as for "Player 2", the number."""
    return name[-1] if name[-2:-1] == " " and name[-1].isdigit() else initial(name)


def draw_avatar(canvas: Canvas, centre: Point, radius: float, seat: int, name: str) -> None:
    canvas.disc(centre, radius, canvas.theme.seats[seat])
    style = Style(radius * 1.1 + 1, canvas.theme.ink, bold=True, align=Align.CENTRE)
    canvas.text(
        monogram(name),
        box_at(centre, radius * 3, radius * 2),
        style,
        shrink=False,
    )


def draw_plate(
    canvas: Canvas,
    box: FRect,
    seat: int,
    label: SeatLabel,
    tableau: Tableau,
    voids: Collection[Suit],
) -> None:
    place = tableau.away.index(seat) if seat in tableau.away else None
    state = (place, tableau.count(seat), seat == tableau.turn, tableau.loser, frozenset(voids))
    paint = partial(_paint_plate, canvas, box, seat, label, tableau, voids)
    canvas.stamp(("plate", seat, label, state), box.inflate(12, 12), paint)


def _paint_plate(
    canvas: Canvas,
    box: FRect,
    seat: int,
    label: SeatLabel,
    tableau: Tableau,
    voids: Collection[Suit],
) -> None:
    theme = canvas.theme
    is_away, has_turn = seat in tableau.away, seat == tableau.turn
    if has_turn:
        canvas.box(box.inflate(10, 10), theme.gold, alpha=70)
    canvas.box(box, theme.panel)
    if has_turn:
        canvas.box(box, theme.gold, line=2.5)
    radius, margin = (18, 10) if box.width > 150 else (12, 4)
    draw_avatar(canvas, (box.left + radius + 6, box.centery), radius, seat, label.name)

    detail, colour = label.detail, theme.quiet
    end = FRect(box.right - margin - 27, box.top, 27, box.height)
    if is_away:
        place = ordinal(tableau.away.index(seat) + 1)
        detail, colour = _("Away {place}").format(place=place), theme.good
        canvas.star(end.center, 24)
    else:
        canvas.text(str(tableau.count(seat)), end, Style(20, bold=True, align=Align.CENTRE))
    if seat == tableau.loser:
        detail, colour = _("Deal lost"), theme.gold

    start = box.left + 2 * radius + 11
    words = FRect(start, box.top + 5, end.left - start, box.height - 10)
    if voids and tableau.count(seat) and tableau.loser is None:
        words, below = rows(words, (5, 4))
        _draw_voids(canvas, below, voids)
    elif detail:
        words, below = rows(words, (5, 4))
        canvas.text(detail, below, Style(13, colour))
    canvas.text(label.name, words, Style(16, theme.gold if has_turn else None, bold=True))


def _draw_voids(canvas: Canvas, room: FRect, voids: Collection[Suit]) -> None:
    style, word = Style(13, canvas.theme.ink, bold=True), _("no")
    start = room.left + canvas.text_width(word, style) + 7
    canvas.box(
        FRect(room.left, room.top, start - room.left + 13 * len(voids) + 3, 17), canvas.theme.text
    )
    canvas.text(word, FRect(room.left + 5, room.top, room.width, 16), style)
    for index, suit in enumerate(suit for suit in SUIT_ORDER if suit in voids):
        canvas.suit(suit, (start + 13 * index + 6, room.top + 8.5), 12)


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
    for suit, row in zip(SUIT_ORDER, rows(slip.inflate(-10, -4), len(SUIT_ORDER)), strict=True):
        canvas.suit(suit, (row.left + 7, row.centery), 12)
        held = [RANK_NAMES[card.rank] for card in cards if card.suit == suit]
        ranks = ("  " if len(held) < 8 else " ").join(held)
        line = FRect(row.left + 18, row.top, row.width - 18, row.height)
        canvas.text(ranks, line, Style(15, canvas.theme.ink, bold=True))
