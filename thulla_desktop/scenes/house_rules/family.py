""" "How does your family play?": the two rules that households differ on most, in pictures."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from thulla_desktop.rules import HouseRules
from thulla_desktop.rules.house import OPTIONS
from thulla_desktop.scenes.house_rules.page import HouseRulesScene, option_stepper
from thulla_desktop.scenes.house_rules.pictures import paint_rule
from thulla_desktop.scenes.shell.app import App
from thulla_desktop.scenes.shell.page import SHORT_BODY, Page
from thulla_desktop.ui.drawing.boxes import Stack, box_at, columns
from thulla_desktop.ui.drawing.canvas import Align, Style
from thulla_desktop.ui.widgets import (
    Button,
    Label,
    Ornament,
    PicturedOption,
    Widget,
    paint_panel,
)
from thulla_desktop.wording.house_rules import option_title, option_wordings, wording_in_force
from thulla_desktop.wording.i18n import _

_QUESTIONS = ("first_trick", "last_card")
_LEAST_HEIGHT_WITH_LAST_TWO = SHORT_BODY + 62


class FamilyScene(Page):
    """Each choice is kept at once, as the rules of the next game."""

    default_focus = "next"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.step = 0

    @property
    def rules(self) -> HouseRules:
        return self.app.store.last_table().rules

    def title(self) -> str:
        return _("How does your family play?")

    def subtitle(self) -> str:
        return _("Question {number} of {count}").format(number=self.step + 1, count=len(_QUESTIONS))

    def buttons(self) -> Sequence[Button]:
        all_rules = Button("all", _("All house rules"), self._show_all_rules)
        if self.step == 0:
            onward = Button("next", _("Next"), lambda: self._go_to(1), primary=True)
        else:
            onward = Button("next", _("Done"), self.navigator.pop, primary=True)
        return [self.back_button(), all_rules, onward]

    def by_hand(self, box: FRect) -> Iterator[Widget]:
        option, rules = _QUESTIONS[self.step], self.rules
        question = (
            _("What if someone has no spades in the first trick?"),
            _("What if your last card is the highest in the trick?"),
        )[self.step]
        stack = Stack(box, gap=10)
        yield Label(question, Style(22, bold=True, align=Align.CENTRE)).at(stack.take(32))

        wordings = option_wordings(option)
        room = stack.take(stack.rest.height - (62 if option == "last_card" else 0))
        room = box_at(room.center, min(room.width, 360 * len(wordings)), room.height)
        for (value, wording), cell in zip(
            wordings.items(), columns(room, len(wordings), 12), strict=True
        ):
            yield PicturedOption(
                f"{option}={value}",
                wording.name,
                partial(self._choose, option, value),
                chosen=value == getattr(rules, option),
                detail=wording.sentence,
                paint=partial(paint_rule, value),
            ).at(cell)
        if option == "last_card":
            yield Ornament(paint_panel).at(stack.rest)
            title, stepper, note = columns(stack.rest.inflate(-32, -16), (1.35, 1.95, 3.7), 14)
            yield Label(option_title("last_two"), Style(16, bold=True)).at(title)
            yield option_stepper(stepper, "last_two", rules, self._keep)
            yield self.remark(wording_in_force(rules, "last_two").sentence, note)

    def back(self) -> None:
        if self.step:
            self._go_to(0)
        else:
            super().back()

    def _go_to(self, step: int) -> None:
        self.step = step
        self.least_body_height = _LEAST_HEIGHT_WITH_LAST_TWO if step else SHORT_BODY
        self.refresh()

    def _choose(self, option: str, value: object) -> None:
        rules = self.rules
        ends_alike = option == "last_card" and rules.last_two == rules.last_card
        if ends_alike and value in OPTIONS["last_two"]:
            rules = rules.with_option("last_two", value)
        self._keep(rules.with_option(option, value))
        self.widgets.focus("next")

    def _keep(self, rules: HouseRules) -> None:
        self.app.store.save_last_table(replace(self.app.store.last_table(), rules=rules))
        self.refresh()

    def _show_all_rules(self) -> None:
        self.navigator.push(HouseRulesScene(self.app, self.rules, self._keep))
