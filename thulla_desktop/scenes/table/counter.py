"""The card counter: where every card is, as far as the viewer can know."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from pygame import FRect, Vector2

from thulla_desktop.counting import Knowledge
from thulla_desktop.rules import Card, Suit, View
from thulla_desktop.rules.cards import FULL_PACK, RANKS
from thulla_desktop.rules.events import Played
from thulla_desktop.scenes.table.scene import TableScene
from thulla_desktop.session.settings import COUNTER_STEPS
from thulla_desktop.ui.drawing.avatars import draw_avatar
from thulla_desktop.ui.drawing.boxes import Stack, box_at, columns, rows
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.platform.inputs import Action, Key
from thulla_desktop.ui.table import Table
from thulla_desktop.ui.text.style import CAPTION, HEADING, REMARK
from thulla_desktop.ui.widgets import Button, Description, Panel, Widget
from thulla_desktop.ui.widgets.card_grid import CardGrid, CardState, paint_known_tile, paint_tile
from thulla_desktop.ui.widgets.choices import on_or_off
from thulla_desktop.wording.commentary import whereabouts
from thulla_desktop.wording.i18n import _, pgettext
from thulla_desktop.wording.phrases import SUIT_ORDER, card_name, percent, suit_name, with_commas

_STEPS = {Action.LEFT: (-1, 0), Action.RIGHT: (1, 0), Action.UP: (0, 1), Action.DOWN: (0, -1)}
_READOUT = REMARK.coloured(None)


class CardCounter:
    """How much the counter shows at one table, and what it knows."""

    def __init__(self, scene: TableScene, *, is_remembered: bool = True) -> None:
        """A counter whose step is not remembered in the settings starts off."""
        self._scene, self._is_remembered = scene, is_remembered
        self.step = scene.shell.settings.counter if is_remembered else "off"
        self._knowledge: Knowledge | None = None

    def switch(self) -> Button:
        label = _("Missing suits") if self.step == "voids" else _("Counter")
        return BarSwitch("counter", label, self._step_on, is_on=self.step != "off")

    def voids(self, view: View) -> dict[int, Collection[Suit]]:
        voids = () if self.step == "off" else enumerate(self._known(view).voids)
        return {seat: suits for seat, suits in voids if seat != view.seat}

    def widgets(self, view: View) -> Iterator[Widget]:
        """The panel is blank until the deal has been turned over."""
        table, canvas = self._scene.table, self._scene.shell.canvas
        if not table.config.with_panel:
            return iter(())
        if table.tableau.is_being_dealt:
            return Panel(radius=14).lay_out(canvas, table.layout.panel)
        return CounterPanel(self._known(view), table).lay_out(canvas, table.layout.panel)

    def _known(self, view: View) -> Knowledge:
        if self._knowledge is None or self._knowledge.view != view:
            self._knowledge = Knowledge.of(view)
        return self._knowledge

    def _step_on(self) -> None:
        shell = self._scene.shell
        self.step = COUNTER_STEPS[(COUNTER_STEPS.index(self.step) + 1) % len(COUNTER_STEPS)]
        if self._is_remembered:
            shell.change_settings(replace(shell.settings, counter=self.step))
        self._explain()
        self._scene.refresh()

    def _explain(self) -> None:
        """The middle step may have nothing to show yet, so it says what it is."""
        table = self._scene.table
        words = _(
            "The counter now only marks the suits that a player has run out of. "
            "Press it again to turn it off."
        )
        if table.remark in ("", words) and not table.notes:
            table.advise(None, {}, words if self.step == "voids" else "")


def whereabouts_of_pack(
    knowledge: Knowledge, lying: Sequence[Played] = ()
) -> tuple[dict[Card, CardState], dict[Card, int]]:
    """What a card grid needs: each card's state, and the holder of each that a rival is sure of."""
    view = knowledge.view
    states = dict.fromkeys(FULL_PACK, CardState.OUT)
    states |= dict.fromkeys(view.hand, CardState.YOURS)
    states |= dict.fromkeys(knowledge.discard, CardState.GONE)
    states |= {play.card: CardState.ON_TABLE for play in (*view.trick, *lying)}
    known = ((card, seat) for seat, cards in enumerate(knowledge.known) for card in cards)
    return states, {card: seat for card, seat in known if states[card] is CardState.OUT}


class BarSwitch(Button):
    """A button of the top bar that is lit while it is on."""

    def __init__(self, key: str, label: str, change: Callable[[], object], *, is_on: bool) -> None:
        super().__init__(key, label, change, primary=is_on, repeatable=True)

    def describe(self) -> Description:
        return Description(self.label, pgettext("control", "switch"), on_or_off(self.primary))


class CounterPanel(Widget):
    """Pointing at a card, or moving to it with the arrows, tells who holds it or may."""

    ring_radius = 14

    def __init__(self, knowledge: Knowledge, table: Table) -> None:
        super().__init__("counter_panel", _("Card counter"))
        self.knowledge = knowledge
        self.cursor = Card.of(SUIT_ORDER[0], RANKS - 1)
        self._mentions = table.narrator.names
        self._names = table.narrator.full_names
        # The table may still be showing a trick that the knowledge has seen the end of.
        states, holders = whereabouts_of_pack(knowledge, table.tableau.trick)
        self.grid = CardGrid("", states, holders, self._names, upright=True)

    def place(self, canvas: Canvas, box: FRect) -> Iterator[Widget]:
        roomy = box.height > 480
        stack = Stack(box.inflate(-16, -12), gap=6 if roomy else 2)
        self._title = stack.take(30 if roomy else 13)
        grid = stack.take(stack.rest.height - (136 if roomy else 90))
        self._legend, self._readout = stack.take(40 if roomy else 28), stack.rest
        yield self.at(box)
        yield from self.grid.lay_out(canvas, grid)

    @property
    def selected(self) -> Card | None:
        if (pointer := self.pointer) is not None:
            for card, cell in self.grid.cells.items():
                if cell.inflate(4, 4).collidepoint(pointer):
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

    def readout(self) -> tuple[str, dict[int, float]]:
        """A line about the selected card, or else about the led suit, and each seat's chance."""
        knowledge, card, led = self.knowledge, self.selected, self.knowledge.view.led_suit
        if card is None:
            if led is None or not (unseen := knowledge.unseen.of_suit(led)):
                return _("Point at a card\nto see who may hold it."), {}
            sentence, card = _("Each unseen card in {suit}:"), min(unseen)
        elif self.grid.states[card] is CardState.ON_TABLE:
            sentence = _("The {card} is on the table.")
        else:
            return whereabouts(knowledge, card, self._mentions), self._chances(card)
        return sentence.format(card=card_name(card), suit=suit_name(card.suit)), self._chances(card)

    def _chances(self, card: Card) -> dict[int, float]:
        odds = _odds(self.knowledge)[card] if card in self.knowledge.unseen else ()
        return {seat: chance for seat, chance in enumerate(odds) if chance}

    def describe(self) -> Description:
        text, chances = self.readout()
        odds = with_commas(f"{self._mentions[seat]} {percent(p)}" for seat, p in chances.items())
        return Description(self.label, pgettext("control", "grid"), f"{text} {odds}".strip())

    def draw(self, canvas: Canvas) -> None:
        canvas.stamp("counter", self.box, partial(self._paint_panel, canvas))
        if selected := self.selected:
            canvas.box(self.grid.cells[selected].inflate(4, 4), canvas.theme.good, 6, line=2)
        text, chances = self.readout()
        words = ("counter", text, *chances.items(), *self._names)
        canvas.stamp(words, self._readout, partial(self._paint_readout, canvas, text, chances))

    def _paint_panel(self, canvas: Canvas) -> None:
        canvas.box(self.box, canvas.theme.panel, 14)
        title, has_name = self._title.inflate(-8, 0), self._title.height > 20
        if has_name:
            canvas.text(self.label, title, HEADING)
        canvas.text(_("still out:"), title, CAPTION.at_end if has_name else CAPTION.centred)
        keys = [
            (_("unseen"), CardState.OUT),
            (_("yours"), CardState.YOURS),
            (_("known"), None),
            (_("on table"), CardState.ON_TABLE),
        ]
        places = [cell for line in rows(self._legend, 2) for cell in columns(line, 2)]
        for (text, state), place in zip(keys, places, strict=True):
            sample, words = columns(place, (22, place.width - 24), 2)
            if state:
                paint_tile(canvas, box_at(sample.center, 16, 11), "", state)
            else:
                paint_known_tile(canvas, box_at(sample.center, 16, 11), "", None, "")
            canvas.text(text, words, CAPTION)

    def _paint_readout(self, canvas: Canvas, text: str, chances: dict[int, float]) -> None:
        canvas.box(self._readout, canvas.theme.control, 8)
        first, *lines = rows(self._readout.inflate(-6, -4), 1 + bool(chances) + (len(chances) > 3))
        canvas.text(text, first, _READOUT.centred)
        places = [cell for line in lines for cell in columns(line, -(-len(chances) // len(lines)))]
        for (seat, chance), cell in zip(chances.items(), places, strict=False):
            place = box_at(cell.center, min(cell.width, 54), cell.height)
            radius, gap = (8, 2) if place.width > 44 else (7, 0.5)
            badge, figure = columns(place, (2 * radius, place.width - 2 * radius - gap), gap)
            draw_avatar(canvas, badge.center, radius, seat, self._names[seat])
            canvas.text(percent(chance), figure, _READOUT.strong)


@lru_cache(maxsize=1)
def _odds(knowledge: Knowledge) -> dict[Card, tuple[float, ...]]:
    return knowledge.odds()
