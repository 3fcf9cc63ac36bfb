"""The card grid: the pack as small tiles, each coloured by where its card is."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from enum import IntEnum, auto
from functools import cached_property, lru_cache, partial

from pygame import FRect

from thulla_desktop.rules import Card, CardSet, Suit
from thulla_desktop.rules.cards import FULL_PACK, RANK_NAMES, RANKS
from thulla_desktop.ui.drawing.avatars import draw_avatar, draw_monogram
from thulla_desktop.ui.drawing.boxes import box_at, columns, rows, within
from thulla_desktop.ui.drawing.canvas import Align, Canvas, Style
from thulla_desktop.ui.text.style import REMARK
from thulla_desktop.ui.widgets.base import Heights, Widget
from thulla_desktop.wording.names import colour_of
from thulla_desktop.wording.phrases import SUIT_ORDER

TILE_RADIUS = 7
_LEAST_ROW, _USUAL_ROW = 18, 32
_WIDEST_TILE = 36
_LEAST_TILE_WITH_A_BADGE = 24
_CARDS_OF = {suit: tuple(FULL_PACK.of_suit(suit)) for suit in Suit}
_SUIT_SHARE = 2
"""In a line, the tiles' worth of room for a suit's sign and the space before it."""


class CardState(IntEnum):
    OUT = auto()
    """In another player's hand."""
    YOURS = auto()
    GONE = auto()
    ON_TABLE = auto()
    FOUND = auto()
    """Rightly chosen in an answer."""
    WRONG = auto()


class CardGrid(Widget):
    """A row for each suit that it has cards of or, if `upright`, a column under a count.

    `holders` has the seat of each card whose holder is known. A card in `controls` is not drawn:
    that control takes its place.
    """

    takes_focus = False

    def __init__(
        self,
        description: str,
        states: Mapping[Card, CardState],
        holders: Mapping[Card, int] = {},
        names: Sequence[str] = (),
        *,
        upright: bool = False,
        controls: Mapping[Card, Widget] = {},
    ) -> None:
        super().__init__("", description)
        self.states, self.holders = states, holders
        self.cells: dict[Card, FRect] = {}
        self._names, self._upright, self._controls = names, upright, controls
        shown = CardSet([*states, *controls])
        self._suits = [suit for suit in SUIT_ORDER if shown.of_suit(suit)]
        self._heads: dict[Suit, FRect] = {}

    @property
    def cards_out(self) -> CardSet:
        return CardSet(card for card, state in self.states.items() if state is CardState.OUT)

    def measure(self, canvas: Canvas, width: float) -> Heights:
        count = RANKS + 1 if self._upright else len(self._suits)
        return Heights(_LEAST_ROW * count * (not self._upright), _USUAL_ROW * count)

    def place(self, canvas: Canvas, box: FRect) -> Iterator[Widget]:
        self._heads, self.cells = _places((*box,), (*self._suits,), self._upright)
        yield self.at(box)
        for card, cell in self.cells.items():
            if control := self._controls.get(card):
                yield control.at(cell)

    def draw(self, canvas: Canvas) -> None:
        """Each suit's picture is kept, since a move changes only one or two of them."""
        for key, box, suit in self._stamps:
            canvas.stamp(key, box, partial(self._paint_suit, canvas, suit, self._heads[suit]))

    @cached_property
    def _stamps(self) -> list[tuple[Hashable, FRect, Suit]]:
        stamps: list[tuple[Hashable, FRect, Suit]] = []
        for suit, head in self._heads.items():
            cards = [card for card in _CARDS_OF[suit] if card in self.cells]
            look = (*cards, *map(self.states.get, cards), *map(self.holders.get, cards))
            box = head.unionall([self.cells[card] for card in cards]).inflate(12, 18)
            stamps.append(((type(self).__name__, suit, *look, *self._names), box, suit))
        return stamps

    def tile_text(self, card: Card) -> str:
        return RANK_NAMES[card.rank]

    def _paint_suit(self, canvas: Canvas, suit: Suit, head: FRect) -> None:
        radius, centre = min(12, head.height / 2, head.width / 2), head.center
        if self._upright:
            radius, centre = 10, (max(head.left + 10, head.centerx - 10), head.centery)
            count = str(len(self.cards_out.of_suit(suit)))
            figure = box_at((head.centerx + 11, head.centery), 20, 20)
            canvas.text(count, figure, REMARK.strong.centred.coloured(None))
        canvas.disc(centre, radius, canvas.theme.text)
        canvas.suit(suit, centre, radius * 1.3)
        for card in sorted(CardSet(self.cells).of_suit(suit), key=self.holders.__contains__):
            cell, rank = self.cells[card], self.tile_text(card)
            if (seat := self.holders.get(card)) is not None:
                paint_known_tile(canvas, cell, rank, seat, self._names[seat])
            elif card in self.states:
                paint_tile(canvas, cell, rank, self.states[card])


@lru_cache(maxsize=4)
def _places(
    bounds: tuple[float, ...], suits: tuple[Suit, ...], upright: bool
) -> tuple[dict[Suit, FRect], dict[Card, FRect]]:
    """Of each suit's sign and of each card. They are shared, so they must not be changed."""
    box, heads, cells = FRect(bounds), {}, dict[Card, FRect]()
    is_roomy = box.height > 300 if upright else box.width > 400
    gap, head = 4 if is_roomy else 2, (1.6 - 0.5 * is_roomy) if upright else 1
    across, along = (columns, rows) if upright else (rows, columns)
    for suit, line in zip(suits, across(box, len(suits), gap), strict=True):
        heads[suit], *places = along(line, (head, *[1] * RANKS), gap - 0.5)
        cells.update(zip(sorted(_CARDS_OF[suit], reverse=upright), places, strict=True))
    return heads, cells


class CardLine(CardGrid):
    """A few cards in one line of large tiles, suit after suit.

    The suits stand apart, or a rank would be read with the next suit's sign.
    """

    def __init__(self, states: Mapping[Card, CardState], description: str) -> None:
        super().__init__(description, states)

    def measure(self, canvas: Canvas, width: float) -> Heights:
        return Heights(_USUAL_ROW, _WIDEST_TILE)

    def place(self, canvas: Canvas, box: FRect) -> Iterator[Widget]:
        cards = CardSet(self.states)
        items = [each for suit in self._suits for each in (suit, *cards.of_suit(suit))]
        shares = [_SUIT_SHARE if n and isinstance(it, Suit) else 1 for n, it in enumerate(items)]
        line = within(box, (sum(shares) * (_WIDEST_TILE + 3), _WIDEST_TILE))
        cells = columns(line, shares, 3) if items else []
        for item, share, cell in zip(items, shares, cells, strict=True):
            if isinstance(item, Suit):
                width = cell.width / share
                self._heads[item] = FRect(cell.right - width + 2, cell.top, width, cell.height)
            else:
                self.cells[item] = cell
        yield self.at(box)


def paint_tile(canvas: Canvas, box: FRect, text: str, state: CardState) -> None:
    """Each state has a shape of its own as well as a colour."""
    theme, radius = canvas.theme, _radius(box)
    fill, ink = {
        CardState.OUT: (theme.text, theme.ink),
        CardState.YOURS: (theme.gold, theme.ink),
        CardState.GONE: (None, theme.disabled),
        CardState.ON_TABLE: (None, theme.text),
        CardState.FOUND: (theme.good, theme.ink),
        CardState.WRONG: (theme.thulla, theme.text),
    }[state]
    if fill:
        canvas.box(box, fill, radius)
    else:
        canvas.fill(box, theme.panel)
    if state is CardState.ON_TABLE:
        canvas.box(box, ink, radius, line=1.5)
    elif state is CardState.YOURS:
        side, left, top = min(9, box.height * 0.5), box.left + 1, box.top + 1
        canvas.polygon([(left, top), (left + side, top), (left, top + side)], ink)
    elif state is CardState.FOUND:
        canvas.box(box.inflate(-4, -4), ink, radius, line=1.5)
    elif state in (CardState.GONE, CardState.WRONG):
        canvas.fill(box_at(box.center, min(24, box.width - 2), 1.2), ink)
    canvas.text(text, box, _style(box, state is not CardState.GONE).coloured(ink))


def paint_known_tile(canvas: Canvas, box: FRect, text: str, seat: int | None, name: str) -> None:
    """A card whose holder is known: with that seat's tab if the tile is wide, else its colour."""
    theme, radius = canvas.theme, _radius(box)
    colour = theme.text if seat is None else theme.seats[colour_of(name, seat)]
    if is_wide_tile(box):
        canvas.box(box, theme.known, radius)
        box, tab = columns(box, (5, 4))
        canvas.box(tab, colour, radius)
        canvas.box(tab, theme.panel, radius, line=1.5)
        draw_monogram(canvas, tab, min(14, box.height * 0.92), name)
    elif seat is not None and box.width >= _LEAST_TILE_WITH_A_BADGE:
        canvas.box(box, theme.text, radius)
        corner = (box.right - 4, box.top + 1)
        canvas.disc(corner, 8.5, theme.panel)
        draw_avatar(canvas, corner, 7.5, seat, name)
    else:
        canvas.box(box, colour, radius)
        canvas.box(box.inflate(-3, -3), theme.ink, radius, line=1)
    canvas.text(text, box, _style(box, bold=True).coloured(theme.ink))


def is_wide_tile(box: FRect) -> bool:
    return box.width > 1.4 * box.height


def _radius(box: FRect) -> float:
    return min(TILE_RADIUS, max(4, box.height / 4))


def _style(box: FRect, bold: bool) -> Style:
    size = min(18, max(14, box.height * 0.6), box.height * 0.92)
    return Style(size, bold=bold, align=Align.CENTRE)
