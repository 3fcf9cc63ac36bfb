"""The card grid as a keypad, for naming any card of the pack."""

from collections.abc import Callable, Mapping, Sequence

from pygame import Vector2

from thulla_desktop.rules import Card
from thulla_desktop.rules.cards import RANKS
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.platform.inputs import Action, Key
from thulla_desktop.ui.widgets.base import Description, Heights, Widget
from thulla_desktop.ui.widgets.card_grid import TILE_RADIUS, CardGrid, CardState, is_wide_tile
from thulla_desktop.ui.widgets.group import DIRECTIONS
from thulla_desktop.wording.i18n import _, pgettext
from thulla_desktop.wording.phrases import SUIT_ORDER, card_name, with_commas

_ROW_HEIGHTS = Heights(27, 58)


class CardPad(CardGrid):
    """One stop for Tab. The arrows move a cursor over the cards, and leave at the top and foot."""

    KEY = "pad"
    takes_focus = True
    ring_radius = None

    def __init__(
        self,
        states: Mapping[Card, CardState],
        choose: Callable[[Card], object],
        holders: Mapping[Card, int] = {},
        names: Sequence[str] = (),
    ) -> None:
        super().__init__(_("The pack"), states, holders, names)
        self.key = self.KEY
        self.cursor = Card.of(SUIT_ORDER[0], RANKS - 1)
        self._choose = choose

    def measure(self, canvas: Canvas, width: float) -> Heights:
        return Heights(*(len(SUIT_ORDER) * each for each in _ROW_HEIGHTS))

    def describe(self) -> Description:
        card = self.cursor
        states = {
            CardState.YOURS: _("yours"),
            CardState.GONE: _("gone"),
            CardState.ON_TABLE: _("on table"),
            CardState.FOUND: pgettext("control", "chosen"),
        }
        state = self._names[self.holders[card]] if card in self.holders else ""
        words = filter(None, [card_name(card), state or states.get(self.states[card])])
        return Description(self.label, pgettext("control", "grid"), with_commas(words))

    def inherit(self, earlier: Widget) -> None:
        if isinstance(earlier, CardPad):
            self.cursor = earlier.cursor

    def on_key(self, key: Key) -> bool:
        if key.action is Action.CONFIRM:
            self._choose(self.cursor)
            return True
        across, down = map(int, DIRECTIONS.get(key.action, (0, 0)))
        row = SUIT_ORDER.index(self.cursor.suit) + down
        if moves := key.action in DIRECTIONS and 0 <= row < len(SUIT_ORDER):
            self.cursor = Card.of(SUIT_ORDER[row], (self.cursor.rank + across) % RANKS)
        return moves

    def on_click(self, position: Vector2) -> None:
        if card := self._card_at(position):
            self.cursor = card
            self._choose(card)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        hovered = None if self.pointer is None else self._card_at(self.pointer)
        for card, line in ((hovered, 1.5), (self.cursor if self.focused else None, 3)):
            if card:
                ring = self.cells[card].inflate(5, 5)
                canvas.box(ring, canvas.theme.focus, TILE_RADIUS + 2, line=line)

    def tile_text(self, card: Card) -> str:
        has_tab = card in self.holders and is_wide_tile(self.cells[card])
        return super().tile_text(card) if has_tab else card_name(card)

    def _card_at(self, position: Vector2) -> Card | None:
        cells = self.cells.items()
        return next((card for card, box in cells if box.inflate(4, 4).collidepoint(position)), None)
