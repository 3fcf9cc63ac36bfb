"""Asks, in pictures, about the four rules that households differ on most."""

from collections.abc import Sequence
from functools import partial

from thulla_desktop.rules import HouseRules
from thulla_desktop.rules.house import OPTIONS
from thulla_desktop.scenes.house_rules.page import HouseRulesScene, option_row
from thulla_desktop.scenes.house_rules.pictures import rule_picture
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.storage import Store
from thulla_desktop.ui.text.style import PROMPT
from thulla_desktop.ui.widgets import (
    GAP,
    Button,
    Column,
    Label,
    Node,
    Panel,
    PicturedOption,
    pictured_options,
)
from thulla_desktop.wording.house_rules import option_wordings
from thulla_desktop.wording.i18n import _

QUESTIONS = ("first_trick", "last_card", "direction", "take_hand")


class FamilyScene(Page):
    """Each choice is kept at once, as the family's rules and those of the next game."""

    default_focus = "next"

    def __init__(self, shell: Shell, store: Store) -> None:
        super().__init__(shell)
        self._store = store
        self.step = 0

    @property
    def rules(self) -> HouseRules:
        return self._store.family_rules() or self._store.last_table().rules

    def title(self) -> str:
        return _("How does your family play?")

    def subtitle(self) -> str:
        return _("Question {number} of {count}").format(number=self.step + 1, count=len(QUESTIONS))

    def buttons(self) -> Sequence[Button]:
        all_rules = Button("all", _("All house rules"), self._show_all_rules)
        if self.step + 1 < len(QUESTIONS):
            forward = Button("next", _("Next"), partial(self._go_to, self.step + 1), primary=True)
        else:
            forward = Button("next", _("Done"), self._finish, primary=True)
        return [self.back_button(), all_rules, forward]

    def body(self) -> Node:
        option, rules = QUESTIONS[self.step], self.rules
        question = (
            _("What if someone has no spades in the first trick?"),
            _("What if your last card is the highest in the trick?"),
            _("Which way does play go round?"),
            _("May anyone take the next player’s whole hand?"),
        )[self.step]
        answers = [
            PicturedOption(
                f"{option}={value}",
                words.name,
                partial(self._choose, option, value),
                chosen=value == getattr(rules, option),
                detail=words.sentence,
                picture=rule_picture(value, rules.step),
            )
            for value, words in option_wordings(option).items()
        ]
        last_two = Panel(option_row("last_two", rules, self._keep), padding=(16, GAP))
        return Column(
            Label(question, PROMPT).sized(height=32),
            pictured_options(answers),
            last_two if option == "last_card" else None,
            gap=10,
        )

    def back(self) -> None:
        if self.step:
            self._go_to(self.step - 1)
        else:
            super().back()

    def _go_to(self, step: int) -> None:
        self.step = step
        self.refresh()

    def _choose(self, option: str, value: object) -> None:
        rules = self.rules
        ends_alike = option == "last_card" and rules.last_two == rules.last_card
        if ends_alike and value in OPTIONS["last_two"]:
            rules = rules.with_option("last_two", value)
        self._keep(rules.with_option(option, value))
        self.widgets.focus("next")

    def _keep(self, rules: HouseRules) -> None:
        self._store.save_family_rules(rules)
        self.refresh()

    def _finish(self) -> None:
        self._store.save_family_rules(self.rules)
        self.navigator.pop()

    def _show_all_rules(self) -> None:
        self.navigator.push(HouseRulesScene(self.shell, self.rules, self._keep, family=self.rules))
