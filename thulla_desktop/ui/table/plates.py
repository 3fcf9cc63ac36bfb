"""Draws the seats: name plates, and hands that lie open."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from thulla_desktop.rules import Card
from thulla_desktop.rules.cards import RANK_NAMES, Suit
from thulla_desktop.ui.art import suit_ink
from thulla_desktop.ui.drawing.avatars import draw_avatar, monogram
from thulla_desktop.ui.drawing.boxes import box_at, columns, rows, within
from thulla_desktop.ui.drawing.canvas import Align, Canvas, Style
from thulla_desktop.ui.table.layout import CLEAR_OF_A_PLATE, NARROWEST_PILL, PORTRAIT_ABOVE
from thulla_desktop.ui.table.tableau import Faces, Tableau
from thulla_desktop.ui.text.style import SMALLEST_TEXT
from thulla_desktop.ui.theme import Role
from thulla_desktop.wording.direction import RLM
from thulla_desktop.wording.i18n import _, pgettext
from thulla_desktop.wording.names import colour_of, portrait_of
from thulla_desktop.wording.phrases import SUIT_ORDER, SUIT_SIGNS, SeatLabel, place_label

_VOID_STEP = 13
_VOID_WORD = Style(13, Role.INK, bold=True, align=Align.CENTRE)
_NARROWEST_COUNT = 22
_SIGNS = {suit: sign for sign, suit in SUIT_SIGNS.items()}


def draw_plate(
    canvas: Canvas,
    box: FRect,
    seat: int,
    label: SeatLabel,
    tableau: Tableau,
    voids: Collection[Suit],
    *,
    upright: bool,
) -> None:
    """An `upright` plate has room above it for a large portrait."""
    if len(voids) == len(Suit):  # Its last card is on its way to the trick.
        voids = ()
    place = tableau.away.index(seat) if seat in tableau.away else None
    state = (place, tableau.count(seat), seat == tableau.turn, tableau.loser, frozenset(voids))
    paint = partial(_paint_plate, canvas, box, seat, label, tableau, voids, upright)
    reach = box.inflate(12, 12 + 2 * PORTRAIT_ABOVE * upright)
    badge = monogram(label.name), portrait_of(label.name), colour_of(label.name, seat)
    canvas.stamp(("plate", seat, label, badge, state), reach, paint)


def _paint_plate(
    canvas: Canvas,
    box: FRect,
    seat: int,
    label: SeatLabel,
    tableau: Tableau,
    voids: Collection[Suit],
    upright: bool,
) -> None:
    theme = canvas.theme
    is_away, has_turn = seat in tableau.away, seat == tableau.turn
    is_narrow = box.width < NARROWEST_PILL
    rounding = 12 if is_narrow else box.height
    if has_turn:
        canvas.box(box.inflate(10, 10), theme.gold, rounding + 5, alpha=70)
    canvas.box(box, theme.panel, rounding)
    if has_turn:
        canvas.box(box, theme.gold, rounding, line=2.5)
    else:
        canvas.box(box, theme.quiet, rounding, alpha=60, line=1)
    if upright:
        radius = PORTRAIT_ABOVE / 2 + 2
        centre = (box.centerx, box.top - PORTRAIT_ABOVE + radius)
        canvas.disc(centre, radius + 2, theme.gold if has_turn else theme.panel)
        draw_avatar(canvas, centre, radius, seat, label.name, label.expression)
    name_style = Style(16, theme.gold if has_turn else None, bold=True)
    if is_narrow:
        name, below = rows(box.inflate(-6, -4), (28, 20))
        canvas.text(label.name, name, name_style._replace(align=Align.CENTRE))
        _draw_standing(
            canvas, below.move(0, -2), seat, "" if upright else label.name, tableau, voids
        )
        return
    radius, margin = (25, 10) if box.width > 150 else (18, 4)
    draw_avatar(
        canvas, (box.left + radius - 4, box.centery), radius, seat, label.name, label.expression
    )

    detail, colour = label.detail, theme.quiet
    end = FRect(box.right - margin - 27, box.top, 27, box.height)
    if is_away:
        place = place_label(tableau.away.index(seat) + 1)
        detail, colour = _away(place), theme.good
        canvas.star(end.center, 24)
    else:
        canvas.text(str(tableau.count(seat)), end, Style(20, bold=True, align=Align.CENTRE))
    if seat == tableau.loser:
        detail, colour = _("Deal lost"), theme.gold

    start = box.left + 2 * radius
    words = FRect(start, box.top + 5, end.left - start, box.height - 10)
    if voids and tableau.count(seat) and tableau.loser is None:
        words, below = rows(words, (5, 4))
        _draw_voids(canvas, below, voids)
    elif detail:
        words, below = rows(words, (5, 4))
        canvas.text(detail, below, Style(13, colour))
    canvas.text(label.name, words, name_style)


def _away(place: str) -> str:
    return _("Away {place}").format(place=place)


def _draw_standing(
    canvas: Canvas, room: FRect, seat: int, name: str, tableau: Tableau, voids: Collection[Suit]
) -> None:
    """The one line that a narrow plate has under the name. With no `name` it has no badge."""
    theme, count = canvas.theme, tableau.count(seat)
    style = Style(20, theme.gold if seat == tableau.loser else None, True, Align.CENTRE)
    badge, figure = columns(box_at(room.center, min(room.width, 54), room.height), (2, 3))
    if seat in tableau.away:
        place = place_label(tableau.away.index(seat) + 1)
        words, style = _away(place), style._replace(size=14, colour=theme.good)
        if canvas.text_width(words, style) < room.width:  # A bare figure looks like a card count.
            canvas.text(words, room, style)
        else:
            canvas.star(badge.center, 18)
            canvas.text(place, figure, style)
        return
    if voids and count and tableau.loser is None:
        chip = _void_chip(canvas, voids, room.width - _NARROWEST_COUNT).width
        avatar = 24 if name and room.width >= chip + 48 else 0
        shares = (avatar, chip, min(30, room.width - chip - avatar))
        badge, marks, figure = columns(within(room, (sum(shares), room.height)), shares)
        _draw_voids(canvas, marks.move(0, 2), voids)
    if not (name or voids):
        figure = room
    elif name and badge.width:
        draw_avatar(canvas, badge.center, 11, seat, name)
    canvas.text(str(count), figure, style)


class _VoidChip(NamedTuple):
    suits: list[Suit]
    width: float
    word: str = ""
    """With none, each suit is struck through."""
    word_is_first: bool = True


def _void_chip(canvas: Canvas, voids: Collection[Suit], room: float) -> _VoidChip:
    """Three voids are told as the one suit that is left."""
    # Translators: a chip on a name plate. The suit signs are drawn before the word or after it.
    template = pgettext("chip", "no {suits}")
    named = lacking = [suit for suit in SUIT_ORDER if suit in voids]
    if len(lacking) == len(Suit) - 1:
        template, named = pgettext("chip", "only {suits}"), [*set(Suit).difference(voids)]
    before, _signs, after = template.strip(RLM).partition("{suits}")
    word = (before or after).strip()
    width = canvas.text_width(word, _VOID_WORD) + _VOID_STEP * len(named) + 10
    if width <= room:
        return _VoidChip(named, width, word, bool(before))
    return _VoidChip(lacking, _VOID_STEP * len(lacking) + 4)


def _draw_voids(canvas: Canvas, room: FRect, voids: Collection[Suit]) -> None:
    theme, chip = canvas.theme, _void_chip(canvas, voids, room.width + 4)
    box, signs = FRect(room.topleft, (chip.width, 17)), _VOID_STEP * len(chip.suits)
    canvas.box(box, theme.text)
    start = box.left + 2
    if chip.word:
        start = box.right - signs - 3 if chip.word_is_first else box.left + 4
        left = box.left + 3 + (0 if chip.word_is_first else signs)
        canvas.text(chip.word, FRect(left, box.top, box.width - signs - 6, 16), _VOID_WORD)
    for index, suit in enumerate(chip.suits):
        centre = Vector2(start + _VOID_STEP * (index + 0.5), box.centery)
        canvas.suit(suit, centre, 12)
        if not chip.word:
            stroke = [(-6, 5), (4.5, -7), (6, -5.5), (-4.5, 6.5)]
            canvas.polygon([centre + corner for corner in stroke], theme.thulla)


def draw_dealer_tag(canvas: Canvas, plate: FRect, *, below: bool) -> None:
    text, style = _("dealer"), Style(12, canvas.theme.ink, bold=True, align=Align.CENTRE)
    tag = FRect(0, 0, canvas.text_width(text, style) + 14, 2 * CLEAR_OF_A_PLATE)
    if below:
        tag.midtop = plate.centerx, plate.bottom - 2
    else:
        tag.midright = plate.right - 6, plate.top

    def paint() -> None:
        canvas.box(tag, canvas.theme.panel)
        canvas.box(tag.inflate(-2, -2), canvas.theme.text)
        canvas.text(text, tag, style)

    canvas.stamp("dealer", tag.inflate(0, 8), paint)


def draw_open_hand(canvas: Canvas, box: FRect, faces: Faces) -> None:
    """A hand written out suit by suit, since cards would be too small to read."""
    cards: list[Card] = list(filter(None, faces))
    if not cards:
        return
    slip = box.inflate(0, -2).move(0, -1)
    canvas.box(slip, canvas.theme.text, 8)
    held = {s: [RANK_NAMES[card.rank] for card in cards if card.suit == s] for s in SUIT_ORDER}
    style, inside = Style(15, canvas.theme.ink, bold=True), slip.inflate(-10, -4)
    smallest = style._replace(size=SMALLEST_TEXT)
    if any(canvas.text_width(" ".join(r), smallest) > inside.width - 18 for r in held.values()):
        # A suit is too long for its line, so they all run on.
        suits = (_SIGNS[suit] + " ".join(ranks) for suit, ranks in held.items() if ranks)
        canvas.text(" ".join(suits), slip.inflate(-6, -2), style)
        return
    for (suit, ranks), row in zip(held.items(), rows(inside, len(held)), strict=True):
        canvas.suit(suit, (row.left + 7, row.centery), 12)
        line = FRect(row.left + 18, row.top, row.width - 18, row.height)
        is_airy = len(ranks) < 8 and canvas.text_width("  ".join(ranks), style) <= line.width
        canvas.text(
            ("  " if is_airy else " ").join(ranks),
            line,
            style._replace(colour=suit_ink(suit, canvas.theme.deck)),
        )
