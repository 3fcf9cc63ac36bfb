"""Draws the seats: name plates, and hands that lie open."""

from collections.abc import Collection
from functools import partial

from pygame import FRect, Vector2

from thulla_desktop.rules import Card
from thulla_desktop.rules.cards import RANK_NAMES, Suit
from thulla_desktop.ui.art import suit_ink
from thulla_desktop.ui.drawing.avatars import draw_avatar, monogram
from thulla_desktop.ui.drawing.boxes import box_at, columns, rows, within
from thulla_desktop.ui.drawing.canvas import Align, Canvas, Style
from thulla_desktop.ui.table.layout import NARROWEST_PILL, PORTRAIT_ABOVE
from thulla_desktop.ui.table.tableau import Faces, Tableau
from thulla_desktop.ui.text.style import SMALLEST_TEXT
from thulla_desktop.wording.direction import RLM
from thulla_desktop.wording.i18n import _, pgettext
from thulla_desktop.wording.names import portrait_of
from thulla_desktop.wording.phrases import SUIT_ORDER, SUIT_SIGNS, SeatLabel, place_label

_VOID_STEP = 13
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
    place = tableau.away.index(seat) if seat in tableau.away else None
    state = (place, tableau.count(seat), seat == tableau.turn, tableau.loser, frozenset(voids))
    paint = partial(_paint_plate, canvas, box, seat, label, tableau, voids, upright)
    reach = box.inflate(12, 12 + 2 * PORTRAIT_ABOVE * upright)
    badge = monogram(label.name), portrait_of(label.name)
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
        detail, colour = _("Away {place}").format(place=place), theme.good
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


def _draw_standing(
    canvas: Canvas, room: FRect, seat: int, name: str, tableau: Tableau, voids: Collection[Suit]
) -> None:
    """The one line that a narrow plate has under the name. With no `name` it has no badge."""
    theme, count = canvas.theme, tableau.count(seat)
    style = Style(20, theme.gold if seat == tableau.loser else None, True, Align.CENTRE)
    badge, figure = columns(box_at(room.center, min(room.width, 54), room.height), (2, 3))
    if seat in tableau.away:
        canvas.star(badge.center, 18)
        place = place_label(tableau.away.index(seat) + 1)
        canvas.text(place, figure, style._replace(size=14, colour=theme.good))
        return
    if voids and count and tableau.loser is None:
        chip = _VOID_STEP * len(voids) + 2
        avatar = 21 if name and room.width >= chip + 45 else 0
        shares = (avatar, chip, min(30, room.width - chip - avatar))
        badge, marks, figure = columns(within(room, (sum(shares), room.height)), shares)
        _draw_voids(canvas, marks.move(0, 2), voids)
    if not (name or voids):
        figure = room
    elif name and badge.width:
        draw_avatar(canvas, badge.center, 9, seat, name)
    canvas.text(str(count), figure, style)


def _draw_voids(canvas: Canvas, room: FRect, voids: Collection[Suit]) -> None:
    """The suits stand by the word "no" or, if there is no room for it, are struck through."""
    theme, suits = canvas.theme, [suit for suit in SUIT_ORDER if suit in voids]
    style = Style(13, theme.ink, bold=True, align=Align.CENTRE)
    # Translators: a chip on a name plate. The suit signs are drawn before the word or after it.
    before, _signs, after = pgettext("chip", "no {suits}").strip(RLM).partition("{suits}")
    word = (before or after).strip()
    width, signs = canvas.text_width(word, style) + 4, _VOID_STEP * len(suits)
    chip = FRect(room.topleft, (width + signs + 6, 17))
    lead, start = (width + 3, 3) if before else (4.0, signs + 3)
    is_worded = chip.width <= room.width + 4
    if not is_worded:
        lead, chip.width = 1.5, _VOID_STEP * len(suits) + 2
    canvas.box(chip, theme.text)
    for index, suit in enumerate(suits):
        canvas.suit(suit, (chip.left + lead + _VOID_STEP * index + 6, chip.centery), 12)
    if is_worded:
        canvas.text(word, FRect(chip.left + start, chip.top, width, 16), style)
    else:
        rise, fall = Vector2(chip.right - 1, chip.top + 2), Vector2(chip.left + 1, chip.bottom - 4)
        thickness = Vector2(0, 2)
        canvas.polygon([fall, rise, rise + thickness, fall + thickness], theme.thulla)


def draw_dealer_tag(canvas: Canvas, plate: FRect, *, below: bool) -> None:
    text, style = _("dealer"), Style(12, canvas.theme.ink, bold=True, align=Align.CENTRE)
    tag = FRect(0, 0, canvas.text_width(text, style) + 14, 16)
    if below:
        tag.midtop = plate.centerx, plate.bottom - 2
    else:
        tag.bottomright = plate.right - 4, plate.top + 4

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
