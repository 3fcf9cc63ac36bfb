"""What a control says: its label, its kind and its value."""

from collections.abc import Iterable

from thulla_desktop.rules import Card
from thulla_desktop.scenes.learn.questions.asking import QuestionScene
from thulla_desktop.scenes.learn.questions.tiles import Option, option_key
from thulla_desktop.scenes.play import GameScene
from thulla_desktop.scenes.play.counter import CounterPanel
from thulla_desktop.scenes.table.scene import TableScene
from thulla_desktop.ui.navigator import Scene
from thulla_desktop.ui.table import Table
from thulla_desktop.ui.table.picker import Picker
from thulla_desktop.ui.widgets import (
    Button,
    Description,
    Widget,
)
from thulla_desktop.ui.widgets.choices import chosen_or_not, on_or_off
from thulla_desktop.wording.i18n import _, pgettext
from thulla_desktop.wording.phrases import card_name, percent, with_commas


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
            return Description(label, pgettext("control", "switch"), on_or_off(is_on))
    return widget.describe()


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
        return Description(label, pgettext("control", "option"), chosen_or_not(option.primary))
    return Description(label, pgettext("control", "button"))


def _listed(parts: Iterable[str]) -> str:
    return with_commas(filter(None, parts))
