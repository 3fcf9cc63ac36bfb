"""The frames that screens are built in: a page under the top bar, and a dialog over a scene."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, cast

from pygame import FRect

from thulla_desktop.scenes.shell.app import App
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.session.settings import Settings
from thulla_desktop.ui.drawing.boxes import Stack, box_at, columns, within
from thulla_desktop.ui.drawing.canvas import Align, Canvas, Style
from thulla_desktop.ui.navigator import Scene
from thulla_desktop.ui.platform.scaling import SMALLEST_AREA
from thulla_desktop.ui.text.style import breadth
from thulla_desktop.ui.widgets import Button, Label, Panel, Picture, Widget
from thulla_desktop.wording.i18n import _

BAR_HEIGHT = 44
HEADER_HEIGHT = BAR_HEIGHT + 10
SHORT_BODY = 328
"""The height of a page's body at the largest size in the smallest window."""
FULL_BODY = 464
"""The same at the usual size."""
_LARGEST_PAGE = (960, 660)
_FOOTER_HEIGHT = 44


class Command(NamedTuple):
    """A button that has no place yet."""

    key: str
    label: str
    action: Callable[[], object]
    primary: bool = False
    enabled: bool = True
    repeatable: bool = False

    def at(self, box: FRect, detail: str = "") -> Button:
        return Button(
            self.key,
            self.label,
            box,
            self.action,
            primary=self.primary,
            enabled=self.enabled,
            repeatable=self.repeatable,
            detail=detail,
        )


def button_row(room: FRect, commands: Sequence[Command], widest: float = 200) -> list[Button]:
    """Buttons side by side in the middle of `room`, each about as wide as its label needs."""
    row = box_at(room.center, min(room.width, (widest + 12) * len(commands)), room.height)
    shares = [max(10, breadth(command.label)) + 6 for command in commands]
    return [
        command.at(box) for command, box in zip(commands, columns(row, shares, 12), strict=True)
    ]


class AppScene(Scene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.navigator)
        self.shell = shell
        self.app = cast(App, shell)

    @property
    def below_the_bar(self) -> FRect:
        return FRect(0, HEADER_HEIGHT, self.area.width, self.area.height - HEADER_HEIGHT)

    def change(self, settings: Settings) -> None:
        self.app.change_settings(settings)
        self.refresh()

    def top_bar(self, title: str, detail: str, commands: Sequence[Command]) -> Iterator[Widget]:
        """The title and a quieter detail, with small buttons at the far end."""
        canvas, theme = self.app.canvas, self.app.theme
        yield Picture(FRect(0, 0, self.area.width, HEADER_HEIGHT), _paint_bar)
        padding = 20 if self.area.width < SMALLEST_AREA[0] else 26
        widths = [canvas.text_width(c.label, Style(15, bold=True)) + padding for c in commands]
        left = end = self.area.width - 4 - sum(width + 8 for width in widths)
        for command, width in zip(commands, widths, strict=True):
            yield command.at(FRect(left, 7, width, 30))
            left += width + 8
        heading = Style(24, theme.gold, bold=True)
        start = min(end, canvas.text_width(title, heading) + 34)
        yield Label(title, FRect(18, 0, start - 28, BAR_HEIGHT), heading)
        room, quiet = FRect(start, 0, end - start - 10, BAR_HEIGHT), Style(15, theme.quiet)
        parts = detail.split(" · ")
        if len(parts) > 1 and canvas.text_width(detail, quiet) > room.width:
            half = len(parts) // 2
            detail = "\n".join(" · ".join(line) for line in (parts[:half], parts[half:]))
        yield Label(detail, room, quiet)

    def heading(self, text: str, box: FRect) -> Label:
        return Label(text, box, Style(19, self.app.theme.gold, bold=True))

    def remark(self, text: str, box: FRect, align: Align = Align.START) -> Label:
        return Label(text, box, Style(14, self.app.theme.quiet, align=align))


def _paint_bar(canvas: Canvas, box: FRect) -> None:
    canvas.fill(box, canvas.theme.panel)
    canvas.embroidery(FRect(0, BAR_HEIGHT, box.width, HEADER_HEIGHT - BAR_HEIGHT))


class Page(AppScene):
    """A whole screen: a title, a body, and a row of buttons at the foot."""

    least_body_height: float = SHORT_BODY
    """With less room than this, as large text leaves, the body scrolls."""

    def title(self) -> str:
        raise NotImplementedError

    def subtitle(self) -> str:
        return ""

    def body(self, box: FRect) -> Iterable[Widget]:
        raise NotImplementedError

    def commands(self) -> Sequence[Command]:
        return [self.back_command()]

    def bar_commands(self) -> Sequence[Command]:
        return []

    def back_command(self) -> Command:
        return Command("back", _("Back"), self.back)

    def build(self) -> Iterator[Widget]:
        page = within(self.below_the_bar.inflate(-32, -26), _LARGEST_PAGE)
        stack = Stack(page, gap=12)
        yield from self.top_bar(self.title(), self.subtitle(), self.bar_commands())
        yield from self.scroller.lay_out(
            stack.take(page.height - _FOOTER_HEIGHT - 12), self.least_body_height, self.body
        )
        yield from button_row(stack.rest, self.commands())


class Dialog(AppScene):
    """A panel over the dimmed scene below, which stands still meanwhile."""

    is_overlay = True

    def panel(self, title: str, width: float, height: float) -> tuple[list[Widget], Stack]:
        """The panel with its title, and the room left inside it."""
        box = box_at(self.area.center, min(width, self.area.width - 24), height)
        stack = Stack(box.inflate(-48, -36), gap=10)
        style = Style(24, self.app.theme.gold, bold=True, align=Align.CENTRE)
        rim = Picture(
            box, lambda canvas, box: canvas.box(box, canvas.theme.control_hover, 18, line=1.5)
        )
        return [Panel(box), rim, Label(title, stack.take(36), style)], stack


class Message(Dialog):
    """Something to read. Each of `choices` closes it and then acts; with none there is an OK."""

    def __init__(self, app: App, title: str, text: str, choices: Sequence[Command] = ()) -> None:
        super().__init__(app)
        self.title, self.text = title, text
        self._choices = choices or [Command("ok", _("OK"), lambda: None, primary=True)]
        self.default_focus = next((c.key for c in self._choices if c.primary), None)

    def build(self) -> Iterator[Widget]:
        lines = self.app.canvas.line_count(self.text, 532, Style(17))
        height = min(self.area.height - 152, 22 * lines + 12)
        widgets, stack = self.panel(self.title, 580, height + 136)
        yield from widgets
        yield Label(self.text, stack.take(height), Style(17, align=Align.CENTRE))
        closing = [choice._replace(action=self._closing(choice.action)) for choice in self._choices]
        yield from button_row(stack.take(44), closing)

    def _closing(self, action: Callable[[], object]) -> Callable[[], None]:
        def close_and_act() -> None:
            self.navigator.pop()
            action()

        return close_and_act
