"""All seven house rules, each explained in a sentence."""

from collections.abc import Callable, Sequence

from thulla_desktop.rules import PRESETS, HouseRules
from thulla_desktop.rules.house import OPTIONS
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.ui.drawing.canvas import Style
from thulla_desktop.ui.text.style import BODY, CAPTION, HEADING, REMARK, SMALL
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import (
    GAP,
    TIGHT,
    WIDE,
    Button,
    Choice,
    Column,
    Described,
    Label,
    Node,
    Panel,
    Row,
    Space,
    Stepper,
)
from thulla_desktop.wording.house_rules import (
    option_title,
    option_wordings,
    preset_names,
    rules_name,
    wording_in_force,
)
from thulla_desktop.wording.i18n import _, pgettext

Change = Callable[[HouseRules], object]

_FINE_PRINT = ("last_two", "next_lead", "sudden_death")


def preset_choice(rules: HouseRules, change: Change, family: HouseRules | None = None) -> Node:
    """The `family`'s rules are offered too, unless they are a preset's."""
    offered, names = dict(PRESETS), preset_names()
    if family and not family.preset:
        offered["family"], names["family"] = family, pgettext("rules", "Family")
    chosen = next((key for key, each in offered.items() if each == rules), "")
    choice = Choice("preset", _("Preset"), names, chosen, lambda key: change(offered[key]))
    return choice.sized(height=38)


def rules_summary(rules: HouseRules, *, brief: bool) -> Node:
    """Each rule in force, on a line of its own. If `brief`, usual fine print is left out."""

    def line(option: str) -> Node:
        title, value = option_title(option), wording_in_force(rules, option).name
        cells = (
            Label(title, CAPTION, lines=1),
            Label(value, CAPTION.coloured(None).strong.at_end, lines=1),
        )
        return Described(f"{title}: {value}", Row(*cells, gap=0))

    usual = [each for each in _FINE_PRINT if getattr(rules, each) == getattr(HouseRules(), each)]
    shown = [each for each in OPTIONS if not (brief and each in usual)]
    return Column(*map(line, shown), gap=0, padding=(GAP, TIGHT))


def option_row(option: str, rules: HouseRules, change: Change | None, note: Style = REMARK) -> Node:
    """The rule's title, its value, which can be stepped if there is a `change`, and its meaning."""
    title, words = option_title(option), wording_in_force(rules, option)
    value: Node = Label(words.name, BODY.strong.coloured(Role.GOLD))
    if change:
        names = {each: its.name for each, its in option_wordings(option).items()}
        value = Stepper(
            option,
            title,
            names,
            getattr(rules, option),
            lambda new: change(rules.with_option(option, new)),
        ).sized(height=36)
    return Row(
        Label(title, BODY.strong).sized(grow=1.35),
        value.sized(grow=1.95),
        Label(words.sentence, note).sized(grow=3.7, height=2 * note.line_height + 2),
        gap=WIDE,
    )


class HouseRulesScene(Page):
    """Without `change`, it only shows the rules in force. `family` is offered as a preset."""

    default_focus = "back"

    def __init__(
        self,
        shell: Shell,
        rules: HouseRules,
        change: Change | None = None,
        family: HouseRules | None = None,
    ) -> None:
        super().__init__(shell)
        self.rules = rules
        self._change, self._family = change, family

    def title(self) -> str:
        return _("House rules")

    def subtitle(self) -> str:
        if self._change is None:
            return _("{rules}. They can be changed for a new game.").format(
                rules=rules_name(self.rules)
            )
        return rules_name(self.rules)

    def buttons(self) -> Sequence[Button]:
        return [Button("back", _("Done"), self.back, primary=True)]

    def body(self) -> Node:
        change = self._set if self._change else None
        note = REMARK if self.is_short else SMALL.coloured(Role.QUIET)
        rows = [option_row(option, self.rules, change, note) for option in OPTIONS]
        if change:
            title, choice = (
                Label(_("Preset"), HEADING),
                preset_choice(self.rules, change, self._family),
            )
            rows.insert(
                0,
                Row(
                    title.sized(grow=1.35),
                    choice.sized(grow=3.8),
                    Space().sized(grow=1.85),
                    gap=WIDE,
                ),
            )
        return Panel(*(row.sized(grow=1) for row in rows), gap=TIGHT, padding=(16, GAP))

    def _set(self, rules: HouseRules) -> None:
        assert self._change
        self.rules = rules
        self._change(rules)
        self.refresh()
