"""The game in five steps, and its keys."""

from thulla_desktop.scenes.help.shortcuts import key_panel, table_keys
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.ui.text.style import HEADING, REMARK
from thulla_desktop.ui.widgets import TIGHT, WIDE, Column, Label, Node, Panel, Row
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.tables import fairness_sentence


def _steps() -> list[tuple[str, str]]:
    return [
        (
            _("Get away"),
            _(
                "Shed all your cards to get away. The last player in loses the deal. "
                "The session goes to whoever loses the fewest."
            ),
        ),
        (
            _("Follow suit"),
            _(
                "The A♠ opens. Everyone plays a card of the suit that was "
                "led, high or low. Aces are high."
            ),
        ),
        (
            _("A clean trick"),
            _("If everyone follows suit, the cards are discarded and the highest card leads next."),
        ),
        (
            _("Thulla!"),
            _(
                "With no card of that suit, play any other. The trick stops, and the "
                "highest card of the led suit picks it all up."
            ),
        ),
        (
            _("House rules"),
            _(
                "Unless you change them, nobody picks up the first trick, and if your "
                "last card wins a trick you must draw another."
            ),
        ),
    ]


class HowToPlayScene(Page):
    def title(self) -> str:
        return _("How to play")

    def body(self) -> Node:
        steps = (
            Column(Label(name, HEADING), Label(text), gap=TIGHT).sized(grow=1)
            for name, text in _steps()
        )
        keys = key_panel(
            _("Keys"), table_keys(), Label(fairness_sentence(), REMARK).sized(height=56)
        )
        return Row(Panel(*steps).sized(grow=4), keys.sized(grow=3), gap=WIDE)
