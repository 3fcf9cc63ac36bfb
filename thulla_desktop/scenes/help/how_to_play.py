"""The game in five steps, and its keys."""

from collections.abc import Iterator

from pygame import FRect

from thulla_desktop.scenes.help.shortcuts import key_rows, table_keys
from thulla_desktop.scenes.shell.page import FULL_BODY, Page
from thulla_desktop.ui.drawing.boxes import Stack, columns, rows
from thulla_desktop.ui.drawing.canvas import Style
from thulla_desktop.ui.widgets import Label, Ornament, Widget, paint_panel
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
    least_body_height = FULL_BODY

    def title(self) -> str:
        return _("How to play")

    def by_hand(self, box: FRect) -> Iterator[Widget]:
        game, keyboard = columns(box, (4, 3), 12)
        yield Ornament(paint_panel).at(game)
        steps = _steps()
        for (name, text), row in zip(
            steps, rows(game.inflate(-44, -30), len(steps), 8), strict=True
        ):
            stack = Stack(row)
            yield self.heading(name, stack.take(26))
            yield Label(text, Style(16)).at(stack.take(44))

        yield Ornament(paint_panel).at(keyboard)
        stack = Stack(keyboard.inflate(-44, -30), gap=4)
        yield self.heading(_("Keys"), stack.take(26))
        yield from key_rows(table_keys(), stack.take(stack.rest.height - 62))
        yield self.remark(fairness_sentence(), stack.rest)
