"""The card counter: where every card is, as far as the viewer can know."""

from collections.abc import Hashable, Sequence
from functools import cached_property, partial

from pygame import FRect, Vector2

from thulla_desktop.counting import Clue, Knowledge
from thulla_desktop.rules import Card, CardSet, Suit
from thulla_desktop.rules.cards import FULL_PACK, RANK_NAMES, RANKS
from thulla_desktop.ui.drawing.avatars import draw_avatar, draw_monogram, monogram
from thulla_desktop.ui.drawing.boxes import Stack, box_at, columns, rows
from thulla_desktop.ui.drawing.canvas import Align, Canvas, Style
from thulla_desktop.ui.platform.inputs import Action, Key
from thulla_desktop.ui.table import Table
from thulla_desktop.ui.table.marks import draw_own_mark
from thulla_desktop.ui.widgets import Widget
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import SUIT_ORDER, card_name, percent, suit_name

_STEPS = {Action.LEFT: (-1, 0), Action.RIGHT: (1, 0), Action.UP: (0, 1), Action.DOWN: (0, -1)}


class CounterPanel(Widget):
    """Pointing at a card, or moving to it with the arrows, tells who holds it or may."""

    ring_radius = 14

    def __init__(
        self, box: FRect, knowledge: Knowledge, table: Table, names: Sequence[str]
    ) -> None:
        super().__init__("counter_panel", _("Card counter"))
        self.box = box
        self.knowledge = knowledge
        self.cursor = Card.of(SUIT_ORDER[0], RANKS - 1)
        self._table = table
        self._names = names
        roomy = box.height > 480
        stack = Stack(box.inflate(-16, -12), gap=6 if roomy else 2)
        self._title = stack.take(30 if roomy else 13)
        heads = columns(stack.take(26 if roomy else 22), len(SUIT_ORDER), 3)
        self._heads = dict(zip(SUIT_ORDER, heads, strict=True))
        grid = stack.take(stack.rest.height - (136 if roomy else 90))
        self.cells = {
            Card.of(suit, RANKS - 1 - row): cell
            for suit, column in zip(SUIT_ORDER, columns(grid, len(SUIT_ORDER), 3), strict=True)
            for row, cell in enumerate(rows(column, RANKS, 3 if roomy else 1.5))
        }
        self._legend = stack.take(40 if roomy else 28)
        self._readout = stack.rest

    @property
    def selected(self) -> Card | None:
        if self.pointer is not None:
            pointer = self.pointer
            near = (
                card
                for card, cell in self.cells.items()
                if cell.inflate(3, 3).collidepoint(pointer)
            )
            if card := next(near, None):
                return card
        return self.cursor if self.focused else None

    def inherit(self, earlier: Widget) -> None:
        if isinstance(earlier, CounterPanel):
            self.cursor = earlier.cursor

    def on_press(self, position: Vector2) -> None:
        self.cursor = self.selected or self.cursor

    def on_key(self, key: Key) -> bool:
        if key.action not in _STEPS:
            return False
        across, up = _STEPS[key.action]
        suit = SUIT_ORDER[(SUIT_ORDER.index(self.cursor.suit) + across) % len(SUIT_ORDER)]
        self.cursor = Card.of(suit, (self.cursor.rank + up) % RANKS)
        return True

    def state_of(self, card: Card) -> str:
        """One of `table`, `discarded`, `yours`, `known` and `unseen`."""
        knowledge, view = self.knowledge, self.knowledge.view
        if any(play.card == card for play in (*view.trick, *self._table.tableau.trick)):
            return "table"
        if card in knowledge.discard:
            return "discarded"
        if card in view.hand:
            return "yours"
        return "unseen" if card in knowledge.unseen else "known"

    def readout(self) -> tuple[str, dict[int, float]]:
        """A line about the selected card, or else about the led suit, and each seat's chance."""
        card, led = self.selected, self.knowledge.view.led_suit
        if card is None:
            unseen = None if led is None else next(iter(self.knowledge.unseen.of_suit(led)), None)
            if led is None or unseen is None:
                return _("Point at a card\nto see who may hold it."), {}
            return _("Each unseen card in {suit}:").format(suit=suit_name(led)), self._chances(
                unseen
            )
        state, name = self.state_of(card), card_name(card)
        if state == "unseen":
            return _("Who holds the {card}?").format(card=name), self._chances(card)
        if state == "known":
            return self._whereabouts(card), {}
        sentence = {
            "table": _("The {card} is on the table."),
            "discarded": _("The {card} has been discarded."),
            "yours": _("The {card} is in your hand."),
        }[state]
        return sentence.format(card=name), {}

    def draw(self, canvas: Canvas) -> None:
        """In parts that are kept, since a move changes only one or two of them."""
        canvas.stamp("counter", self.box, partial(self._paint_panel, canvas))
        on_table = CardSet(play.card for play in self._table.tableau.trick)
        for suit, look in self._looks.items():
            column = self._heads[suit].union(self.cells[Card.of(suit, 0)])
            key = ("counter", suit, look, on_table.of_suit(suit), *map(monogram, self._names))
            canvas.stamp(key, column, partial(self._paint_suit, canvas, suit, column))
        if selected := self.selected:
            canvas.box(self.cells[selected].inflate(4, 4), canvas.theme.good, 6, line=2)
        text, chances = self.readout()
        words = ("counter", text, *chances.items(), *self._names)
        canvas.stamp(words, self._readout, partial(self._paint_readout, canvas, text, chances))

    @cached_property
    def _looks(self) -> dict[Suit, Hashable]:
        """For each suit, all that its column shows of the knowledge."""
        knowledge = self.knowledge
        groups = (knowledge.discard, knowledge.view.hand, knowledge.unseen, *knowledge.known)
        return {
            suit: (*(cards.of_suit(suit).mask for cards in groups), *self._names)
            for suit in SUIT_ORDER
        }

    def _paint_panel(self, canvas: Canvas) -> None:
        theme = canvas.theme
        canvas.box(self.box, theme.panel, 14)
        title, style = self._title.inflate(-8, 0), Style(12, theme.quiet, align=Align.CENTRE)
        if title.height > 20:
            canvas.text(self.label, title, Style(19, theme.gold, bold=True))
            style = Style(13, theme.quiet, align=Align.END)
        canvas.text(_("still out:"), title, style)
        self._draw_legend(canvas)

    def _paint_suit(self, canvas: Canvas, suit: Suit, column: FRect) -> None:
        canvas.fill(column, canvas.theme.panel)
        head = self._heads[suit]
        symbol = (max(head.left + 10, head.centerx - 10), head.centery)
        canvas.disc(symbol, 10, canvas.theme.text)
        canvas.suit(suit, symbol, 13)
        states = {card: self.state_of(card) for card in FULL_PACK.of_suit(suit)}
        out = sum(states[card] != "table" for card in self.knowledge.out.of_suit(suit))
        figure = box_at((head.centerx + 11, head.centery), 20, 20)
        canvas.text(str(out), figure, Style(14, bold=True, align=Align.CENTRE))
        for card, state in states.items():
            holder = self.knowledge.holder(card) if state == "known" else None
            self._draw_cell(canvas, self.cells[card], state, RANK_NAMES[card.rank], holder)

    @cached_property
    def _odds(self) -> dict[Card, tuple[float, ...]]:
        return self.knowledge.odds()

    def _chances(self, card: Card) -> dict[int, float]:
        return {seat: chance for seat, chance in enumerate(self._odds[card]) if chance}

    def _whereabouts(self, card: Card) -> str:
        evidence = self.knowledge.card_evidence(card)
        picked_up = evidence is not None and evidence.clue is Clue.PICKED_UP
        sentence = (
            _("{name} picked up the {card} in trick {trick}.")
            if picked_up
            else _("{name} must hold the {card}.")
        )
        holder = self.knowledge.holder(card)
        assert holder is not None
        name = self._table.narrator.names[holder]
        return sentence.format(name=name, card=card_name(card), trick=evidence and evidence.trick)

    def _draw_cell(
        self, canvas: Canvas, cell: FRect, state: str, rank: str, holder: int | None = None
    ) -> None:
        theme = canvas.theme
        ink = {"table": theme.text, "discarded": theme.disabled}.get(state, theme.ink)
        if state == "table":
            canvas.box(cell, theme.text, 5, line=1.5)
        elif state == "discarded":
            canvas.fill(box_at(cell.center, min(24, cell.width), 1.2), ink)
        else:
            canvas.box(cell, {"yours": theme.gold, "known": theme.known}.get(state, theme.text), 5)
        if state == "yours":
            draw_own_mark(canvas, cell)
        size = min(16, cell.height * 0.92)
        if state == "known":
            cell, tab = columns(cell, (5, 4))
            canvas.box(tab, theme.text if holder is None else theme.seats[holder], 5)
            canvas.box(tab, theme.panel, 5, line=1.5)
            if holder is not None:
                draw_monogram(canvas, tab.inflate(-2, 0), min(14, size), self._names[holder])
        canvas.text(rank, cell, Style(size, ink, bold=state != "discarded", align=Align.CENTRE))

    def _draw_legend(self, canvas: Canvas) -> None:
        entries = {
            "unseen": _("unseen"),
            "yours": _("yours"),
            "known": _("known"),
            "table": _("on table"),
        }
        places = [cell for line in rows(self._legend, 2) for cell in columns(line, 2)]
        for (state, text), place in zip(entries.items(), places, strict=True):
            self._draw_cell(canvas, box_at((place.left + 11, place.centery), 16, 11), state, "")
            canvas.text(
                text,
                FRect(place.left + 24, place.top, place.width - 24, place.height),
                Style(13, canvas.theme.quiet),
            )

    def _paint_readout(self, canvas: Canvas, text: str, chances: dict[int, float]) -> None:
        canvas.box(self._readout, canvas.theme.control, 8)
        inside = self._readout.inflate(-6, -4)
        if not chances:
            canvas.text(text, inside, Style(14, align=Align.CENTRE))
            return
        lines = rows(inside, 2 if len(chances) < 4 else 3)
        canvas.text(text, lines[0], Style(14, align=Align.CENTRE))
        across = -(-len(chances) // (len(lines) - 1))
        places = [cell for line in lines[1:] for cell in columns(line, across)]
        for (seat, chance), cell in zip(chances.items(), places, strict=False):
            place = box_at(cell.center, min(cell.width, 54), cell.height)
            radius, gap = (8, 2) if place.width > 44 else (7, 0.5)
            badge, start = (place.left + radius, place.centery), 2 * radius + gap
            draw_avatar(canvas, badge, radius, seat, self._names[seat])
            canvas.text(
                percent(chance),
                FRect(place.left + start, place.top, place.width - start - gap, place.height),
                Style(14, bold=True),
            )
