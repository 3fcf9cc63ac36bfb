"""All seven house rules, each explained in a sentence."""

from collections.abc import Callable, Iterator, Sequence

from pygame import FRect

from thulla_desktop.rules import PRESETS, HouseRules
from thulla_desktop.rules.house import OPTIONS
from thulla_desktop.scenes.shell.app import App
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.ui.drawing.boxes import box_at, columns, rows
from thulla_desktop.ui.drawing.canvas import Style
from thulla_desktop.ui.widgets import (
    Button,
    Choice,
    Label,
    Ornament,
    Stepper,
    Widget,
    paint_panel,
)
from thulla_desktop.wording.house_rules import (
    option_title,
    option_wordings,
    preset_names,
    rules_name,
    wording_in_force,
)
from thulla_desktop.wording.i18n import _


def preset_choice(box: FRect, rules: HouseRules, change: Callable[[HouseRules], object]) -> Widget:
    return Choice(
        "preset",
        _("Preset"),
        preset_names(),
        rules.preset or "",
        lambda name: change(PRESETS[name]),
    ).at(box)


def option_stepper(
    box: FRect, option: str, rules: HouseRules, change: Callable[[HouseRules], object]
) -> Widget:
    names = {value: wording.name for value, wording in option_wordings(option).items()}
    value = getattr(rules, option)
    return Stepper(
        option,
        option_title(option),
        names,
        value,
        lambda new: change(rules.with_option(option, new)),
    ).at(box)


class HouseRulesScene(Page):
    """Without `change`, it only shows the rules in force."""

    default_focus = "back"

    def __init__(
        self, app: App, rules: HouseRules, change: Callable[[HouseRules], object] | None = None
    ) -> None:
        super().__init__(app)
        self.rules = rules
        self._change = change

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

    def by_hand(self, box: FRect) -> Iterator[Widget]:
        yield Ornament(paint_panel).at(box)
        lines = rows(box.inflate(-32, -box.height / 30), len(OPTIONS) + bool(self._change))
        if self._change:
            title, rest = columns(lines.pop(0), (1.35, 5.65), 14)
            yield self.heading(_("Preset"), title)
            yield preset_choice(_control(columns(rest, (2, 1))[0]), self.rules, self._set)
        for option, line in zip(OPTIONS, lines, strict=True):
            yield from self._option_row(option, *columns(line, (1.35, 1.95, 3.7), 14))

    def _option_row(self, option: str, title: FRect, value: FRect, note: FRect) -> Iterator[Widget]:
        wording = wording_in_force(self.rules, option)
        yield Label(option_title(option), Style(16, bold=True)).at(title)
        if self._change:
            yield option_stepper(_control(value), option, self.rules, self._set)
        else:
            yield Label(wording.name, Style(16, self.app.theme.gold, bold=True)).at(value)
        yield Label(
            wording.sentence, Style(15 if note.height > 46 else 13.5, self.app.theme.quiet)
        ).at(note)

    def _set(self, rules: HouseRules) -> None:
        assert self._change
        self.rules = rules
        self._change(rules)
        self.refresh()


def _control(cell: FRect) -> FRect:
    return box_at(cell.center, cell.width, min(36, cell.height - 6))
