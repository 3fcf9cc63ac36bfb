"""Choosing a language, and the first start's offer of one."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from thulla_desktop.scenes.shell.dialogs import Dialog
from thulla_desktop.scenes.shell.parts import bands
from thulla_desktop.scenes.shell.shell import Shell, change_settings
from thulla_desktop.session.settings import SIZES
from thulla_desktop.ui.drawing.boxes import box_at
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.text.style import SMALL
from thulla_desktop.ui.widgets import (
    Button,
    Column,
    Control,
    Heights,
    Node,
    RadioButton,
    Row,
    Toggle,
    Widget,
)
from thulla_desktop.ui.widgets.fan import fan
from thulla_desktop.wording.i18n import LANGUAGES, _, current_language


def language_list(shell: Shell) -> Column:
    """Each language is named in its own script."""
    return Column(
        *(
            RadioButton(
                f"language:{code}",
                language.name,
                partial(change_settings, shell, language=code),
                chosen=language == current_language(),
            ).sized(height=44)
            for code, language in LANGUAGES.items()
        )
    )


class LanguageButton(Button):
    """It shows a globe, for whoever cannot read the language in use."""

    def __init__(self, action: Callable[[], object]) -> None:
        super().__init__("language", _("Language"), action, detail=current_language().name)

    def measure(self, canvas: Canvas, width: float) -> Heights:
        return Control.measure(self, canvas, width)

    def draw(self, canvas: Canvas) -> None:
        box, ink = self.box, canvas.theme.gold
        canvas.box(box, self.fill_colour(canvas))
        centre = (box.left + 17, box.centery)
        for width in (18, 9):
            canvas.box(box_at(centre, width, 18), ink, line=1.2)
        canvas.fill(box_at(centre, 17, 1.2), ink)
        words = FRect(box.left + 30, box.top, box.width - 42, box.height)
        canvas.text(self.detail, words, SMALL.strong.centred)


class LanguageScene(Dialog):
    width = 340

    def on_show(self) -> None:
        self.default_focus = f"language:{current_language().code}"

    def title(self) -> str:
        return _("Language")

    def body(self) -> Node:
        return language_list(self.shell)


def welcome(shell: Shell, go: Callable[[str], object]) -> None:
    """`go` opens a destination by its key."""
    if not shell.settings.welcomed:
        shell.navigator.push(WelcomeScene(shell, go))


class WelcomeScene(Dialog):
    """Opens in the system's language, if the game has it. It leads on to the player's name."""

    is_overlay = False
    width = 660
    default_focus = "done"

    def __init__(self, shell: Shell, go: Callable[[str], object]) -> None:
        super().__init__(shell)
        self._go = go

    def build(self) -> Iterator[Widget]:
        yield bands(self.area)
        yield from super().build()

    def title(self) -> str:
        return _("Welcome to Thulla")

    def buttons(self) -> Sequence[Button]:
        return [Button("done", _("Next"), self._go_on, primary=True)]

    def body(self) -> Node:
        now, change = self.shell.settings, partial(change_settings, self.shell)
        comforts = Column(
            fan("- AS QH 10D").sized(grow=1),
            Toggle(
                "large",
                _("Large cards and text"),
                now.is_enlarged,
                lambda on: change(size=SIZES[-1] if on else SIZES[0]),
            ),
            Toggle("spoken", _("Spoken mode (F2)"), now.spoken, lambda on: change(spoken=on)),
        )
        return Row(language_list(self.shell), comforts.sized(grow=1.5), gap=24)

    def back(self) -> None:
        change_settings(self.shell, welcomed=True)
        super().back()

    def _go_on(self) -> None:
        self.back()
        self._go("identity")
