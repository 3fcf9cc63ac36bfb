"""What a control says: its label, its kind and its value."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from thulla_desktop.rules import Card
from thulla_desktop.scenes.learn.questions.asking import QuestionScene
from thulla_desktop.scenes.learn.questions.tiles import Option, option_key
from thulla_desktop.scenes.play import GameScene
from thulla_desktop.scenes.play.counter import CounterPanel
from thulla_desktop.scenes.setup.page import SetupScene
from thulla_desktop.scenes.shell.listing import Row
from thulla_desktop.scenes.table.scene import TableScene
from thulla_desktop.ui.navigator import Scene
from thulla_desktop.ui.table import Table
from thulla_desktop.ui.table.picker import Picker
from thulla_desktop.ui.widgets import (
    Button,
    Choice,
    RadioButton,
    Slider,
    Stepper,
    TextField,
    Toggle,
    Widget,
)
from thulla_desktop.wording.hints import percent
from thulla_desktop.wording.i18n import _, pgettext
from thulla_desktop.wording.phrases import card_name, with_commas

_SEAT_ROW = re.compile(r"(?:name|level)(\d)")


class Description(NamedTuple):
    label: str
    kind: str = ""
    value: str = ""

    def __str__(self) -> str:
        return _listed(self)


def is_bare_table(widget: Widget) -> bool:
    """Whether it only holds the focus while there is nothing to choose."""
    return widget.key == Picker.KEY and not isinstance(widget, Picker)


def describe(widget: Widget, scene: Scene) -> Description:
    label = widget.label
    match widget, scene:
        case Picker() as picker, TableScene(table=table):
            return Description("", value=_card_in_focus(picker, table))
        case _, TableScene() if is_bare_table(widget):
            return Description(_("The table. Enter hurries the play."))
        case CounterPanel() as panel, TableScene(table=table):
            return Description(label, pgettext("control", "grid"), _readout(panel, table))
        case Option() as option, QuestionScene() as asking:
            return _answer(option, asking)
        case Button(key="counter", primary=is_on), GameScene():
            return Description(label, pgettext("control", "switch"), _on_or_off(is_on))
        case _, SetupScene() if row := _SEAT_ROW.fullmatch(widget.key):
            seat = _("Seat {number}").format(number=int(row[1]) + 1)
            return _plain(widget)._replace(label=_listed([seat, label]))
    return _plain(widget)


def _plain(widget: Widget) -> Description:
    label, button = widget.label, pgettext("control", "button")
    match widget:
        case Toggle(value=is_on):
            return Description(label, pgettext("control", "switch"), _on_or_off(is_on))
        case RadioButton(primary=chosen, detail=detail):
            value = _listed([_chosen_or_not(chosen), detail])
            return Description(label, pgettext("control", "option"), value)
        case Row(entry=entry):
            return Description(label, button, _listed([entry.detail, *(entry.aside or ())]))
        case Button(detail=detail, standing=standing):
            return Description(label, button, _listed([standing, detail]))
        case Choice() | Stepper():
            value = widget.options.get(widget.value, pgettext("control", "not chosen"))
            return Description(label, pgettext("control", "choice"), value)
        case Slider(value=amount):
            return Description(label, pgettext("control", "slider"), f"{amount}%")
        case TextField(text=text):
            value = text.strip() or pgettext("control", "empty")
            return Description(label, pgettext("control", "text field"), value)
    return Description(label, value=widget.standing)


def _card_in_focus(picker: Picker, table: Table) -> str:
    tableau = table.tableau
    if table.is_busy:
        return ""
    card = None if tableau.spread else tableau.hands[tableau.bottom_seat][picker.index]
    if card is None:
        return _("Face-down card {number} of {count}").format(
            number=picker.index + 1, count=len(picker.allowed)
        )
    only = _("your only choice") if len(picker.allowed) == 1 else ""
    return _listed([card_name(card), only, table.notes.get(card, "")])


def _readout(panel: CounterPanel, table: Table) -> str:
    text, chances = panel.readout()
    names = table.narrator.names
    odds = with_commas(f"{names[seat]} {percent(chance)}" for seat, chance in chances.items())
    return f"{text} {odds}".strip()


def _answer(option: Option, scene: QuestionScene) -> Description:
    question, label = scene.question, option.label
    if question.suit is None:  # In the grid, only its row tells a tile's suit.
        cards = map(Card, question.options)
        label = next(card_name(card) for card in cards if option_key(card) == option.key)
    if question.skill.takes_several:
        return Description(label, pgettext("control", "option"), _chosen_or_not(option.primary))
    return Description(label, pgettext("control", "button"))


def _on_or_off(is_on: bool) -> str:
    return pgettext("control", "on") if is_on else pgettext("control", "off")


def _chosen_or_not(chosen: bool) -> str:
    return pgettext("control", "chosen") if chosen else pgettext("control", "not chosen")


def _listed(parts: Iterable[str]) -> str:
    return with_commas(filter(None, parts))
