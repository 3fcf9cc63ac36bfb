"""Who sat at the table, by which rules, and how many cards each held."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from thulla_desktop.rules import HouseRules, Suit
from thulla_desktop.rules.cards import DECK
from thulla_desktop.rules.position import MAX_SEATS, MIN_SEATS
from thulla_desktop.scenes.entry.editor import Editor, status_line
from thulla_desktop.scenes.house_rules.page import HouseRulesScene
from thulla_desktop.scenes.shell.parts import avatar
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.session.entry import YOU, Part, with_item
from thulla_desktop.session.setup import MAX_NAME_LENGTH
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.text.style import BODY, CAPTION, REMARK
from thulla_desktop.ui.widgets import (
    GAP,
    TIGHT,
    Button,
    Choice,
    Column,
    Label,
    Node,
    Panel,
    Row,
    Space,
    Stepper,
    TextField,
    Toggle,
)
from thulla_desktop.wording.entry import fault_sentence
from thulla_desktop.wording.house_rules import rules_name
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import SUIT_ORDER, card_count, suit_name
from thulla_desktop.wording.readings import named
from thulla_desktop.wording.tables import default_name

_SIZE_WIDTH = 170
_VOIDS_WIDTH = 196


def seat_question(editor: Editor, field: str, question: str, *, with_you: bool = True) -> Node:
    """Sets the entry's `dealer` or its `leader`."""
    entry, names = editor.entry, dict(enumerate(editor.narrator.names))

    def change(seat: int) -> None:
        editor.change(
            replace(entry, dealer=seat) if field == "dealer" else replace(entry, leader=seat)
        )

    names[YOU] = names[YOU] if with_you else "?"
    stepper = Stepper(field, question, names, getattr(entry, field), change)
    return Row(Label(question, BODY.strong.at_end, lines=1), stepper.sized(height=38))


class TableForm:
    focus = "start"

    def __init__(self, shell: Shell, editor: Editor) -> None:
        self._shell, self._editor = shell, editor

    def body(self) -> Node:
        editor, entry = self._editor, self._editor.entry
        start = Choice(
            "start",
            _("Where to start"),
            {False: _("A whole deal"), True: _("A position")},
            entry.is_position,
            lambda is_position: editor.change(replace(entry, is_position=is_position)),
        )
        sizes = {seats: str(seats) for seats in range(MIN_SEATS, MAX_SEATS + 1)}
        seats = Choice(
            "seats", _("Seats"), sizes, entry.seats, lambda n: editor.change(entry.with_seats(n))
        )
        rules = Button("rules", rules_name(entry.rules), self._choose_rules)
        rows = [self._seat_row(seat) for seat in range(entry.seats)]
        fault = entry.fault if entry.unfinished_part is Part.TABLE else None
        return Column(
            Row(
                start.sized(grow=1.3),
                Row(Label(_("Seats"), BODY.at_end).sized(width=64), seats.sized(grow=1)).sized(
                    grow=1.4
                ),
                rules,
            ),
            status_line(fault_sentence(fault, editor.narrator), is_fault=True) if fault else None,
            Panel(
                self._heading(),
                self._columns() if entry.is_position else None,
                *rows,
                gap=TIGHT if entry.seats > 6 else GAP,
                padding=(16, GAP),
            ).sized(grow=1),
        )

    def _heading(self) -> Node:
        editor, entry = self._editor, self._editor.entry
        words, asked = _("Name the others clockwise, from your left."), None
        if entry.is_position:
            words += " " + _("Give the hands as they were before a lead.")
            asked = seat_question(editor, "leader", _("Who leads?"))
        elif len(DECK) % entry.seats:
            asked = seat_question(editor, "dealer", _("Who dealt?"))
        return Row(Label(words, REMARK).sized(least=38), asked)

    def _columns(self) -> Node:
        size = Label(_("Cards held"), CAPTION.centred, lines=1).sized(width=_SIZE_WIDTH)
        voids = Label(_("Has run out of"), CAPTION.centred, lines=1).sized(width=_VOIDS_WIDTH)
        return Row(Space(), size, voids)

    def _seat_row(self, seat: int) -> Node:
        entry, name = self._editor.entry, self._editor.narrator.full_names[seat]
        who: Node = Label(name, BODY.strong, lines=1)
        if seat != YOU:
            who = TextField(
                f"name{seat}",
                _("Name"),
                entry.names[seat],
                partial(self._rename, seat),
                limit=MAX_NAME_LENGTH,
                placeholder=default_name(entry.setup, seat),
            ).sized(height=36)
        count = Label(card_count(entry.counts[seat]), REMARK.centred, lines=1)
        if not entry.is_position:
            return Row(avatar(seat, name), who, count.sized(width=_SIZE_WIDTH)).sized(height=38)
        rest = [count, Space()] if seat == YOU else [self._size(seat), self._voids(seat)]
        return Row(
            avatar(seat, name),
            who,
            rest[0].sized(width=_SIZE_WIDTH),
            rest[1].sized(width=_VOIDS_WIDTH),
        ).sized(height=36)

    def _size(self, seat: int) -> Node:
        editor, entry = self._editor, self._editor.entry
        return Stepper(
            f"size{seat}",
            named(editor.narrator.names[seat], _("Cards held")),
            {count: card_count(count) if count else _("Got away") for count in range(len(DECK))},
            entry.sizes[seat],
            lambda size: editor.change(replace(entry, sizes=with_item(entry.sizes, seat, size))),
        ).sized(height=36)

    def _voids(self, seat: int) -> Node:
        editor, entry = self._editor, self._editor.entry

        def switch(suit: Suit) -> Node:
            def change(_is_void: bool) -> None:
                voids = with_item(entry.voids, seat, entry.voids[seat] ^ {suit})
                editor.change(replace(entry, voids=voids))

            label = _("{name} has no {suit}.").format(
                name=editor.narrator.names[seat], suit=suit_name(suit)
            )
            return _VoidSwitch(
                f"void{seat}{suit.letter}", label, suit, suit in entry.voids[seat], change
            )

        return Row(*(switch(suit).sized(height=36) for suit in SUIT_ORDER), gap=TIGHT)

    def _rename(self, seat: int, name: str) -> None:
        entry = self._editor.entry
        self._editor.change(replace(entry, names=with_item(entry.names, seat, name)))

    def _choose_rules(self) -> None:
        def change(rules: HouseRules) -> None:
            self._editor.change(replace(self._editor.entry, rules=rules))

        self._shell.navigator.push(HouseRulesScene(self._shell, self._editor.entry.rules, change))


class _VoidSwitch(Toggle):
    """A suit's sign, struck through while it is on."""

    def __init__(
        self, key: str, label: str, suit: Suit, value: bool, change: Callable[[bool], object]
    ) -> None:
        super().__init__(key, label, value, change)
        self._suit = suit

    def draw(self, canvas: Canvas) -> None:
        theme, (x, y) = canvas.theme, self.box.center
        canvas.box(self.box, theme.text if self.value else self.fill_colour(canvas))
        canvas.suit(self._suit, (x, y), 18, None if self.value else theme.quiet)
        if self.value:
            stroke = [(x - 14, y + 9), (x + 12, y - 12), (x + 14, y - 9), (x - 12, y + 12)]
            canvas.polygon(stroke, theme.thulla)
