"""Choosing a language, and the first start's offer of one."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from thulla_desktop.scenes.shell.app import App
from thulla_desktop.scenes.shell.page import Command, Dialog, button_row
from thulla_desktop.session.settings import SIZES
from thulla_desktop.ui.drawing.boxes import Stack, box_at, columns
from thulla_desktop.ui.drawing.canvas import Align, Canvas, Style
from thulla_desktop.ui.widgets import Button, Picture, RadioButton, Toggle, Widget
from thulla_desktop.ui.widgets.fan import paint_fan
from thulla_desktop.wording.i18n import LANGUAGES, _, current_language


def language_list(app: App, box: FRect) -> Iterator[Widget]:
    """Each in its own script. A choice takes effect at once."""

    def choose(code: str) -> None:
        app.change_settings(replace(app.settings, language=code))

    stack = Stack(box, gap=8)
    height = min(44, (box.height + 8) / len(LANGUAGES) - 8)
    for code, language in LANGUAGES.items():
        yield RadioButton(
            language_key(code),
            language.name,
            stack.take(height),
            partial(choose, code),
            chosen=language == current_language(),
        )


def language_key(code: str) -> str:
    return f"language:{code}"


class LanguageButton(Button):
    """It shows a globe, for whoever cannot read the language in use."""

    def __init__(self, box: FRect, action: Callable[[], object]) -> None:
        super().__init__("language", _("Language"), box, action, detail=current_language().name)

    def draw(self, canvas: Canvas) -> None:
        box, ink = self.box, canvas.theme.gold
        canvas.box(box, self.fill_colour(canvas))
        centre = (box.left + 17, box.centery)
        for width in (18, 9):
            canvas.box(box_at(centre, width, 18), ink, line=1.2)
        canvas.fill(box_at(centre, 17, 1.2), ink)
        words = FRect(box.left + 30, box.top, box.width - 42, box.height)
        canvas.text(self.detail, words, Style(15, bold=True, align=Align.CENTRE))


class LanguageScene(Dialog):
    def build(self) -> Iterator[Widget]:
        self.default_focus = language_key(current_language().code)
        widgets, stack = self.panel(_("Language"), 340, 400)
        yield from widgets
        yield from language_list(self.app, stack.take(260))
        yield from button_row(stack.take(44), [Command("done", _("Done"), self.back, primary=True)])


def welcome(app: App) -> None:
    if not app.settings.welcomed:
        app.navigator.push(WelcomeScene(app))


class WelcomeScene(Dialog):
    """Opens in the system's language, if the game has it."""

    default_focus = "done"

    def build(self) -> Iterator[Widget]:
        now = self.app.settings
        widgets, stack = self.panel(_("Welcome to Thulla"), 660, 400)
        yield from widgets
        languages, comforts = columns(stack.take(252), (2, 3), 24)
        yield from language_list(self.app, languages)
        side = Stack(comforts, gap=8)
        yield Picture(side.take(148), partial(paint_fan, "- AS QH 10D"))
        yield Toggle(
            "large",
            _("Large cards and text"),
            side.take(44),
            now.is_enlarged,
            lambda on: self.change(replace(now, size=SIZES[-1] if on else SIZES[0])),
        )
        yield Toggle(
            "spoken",
            _("Spoken mode (F2)"),
            side.take(44),
            now.spoken,
            lambda on: self.change(replace(now, spoken=on)),
        )
        stack.skip(8)
        yield from button_row(stack.take(44), [Command("done", _("Done"), self.back, primary=True)])

    def back(self) -> None:
        self.app.change_settings(replace(self.app.settings, welcomed=True))
        super().back()
