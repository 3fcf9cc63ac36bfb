"""A page that lists things, as many at a time as fit."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from thulla_desktop.scenes.shell.app import App
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.ui.drawing.boxes import Stack, box_at, columns, rows
from thulla_desktop.ui.drawing.canvas import Align, Canvas, Style
from thulla_desktop.ui.platform.inputs import Action, Input, Key
from thulla_desktop.ui.theme import Colour
from thulla_desktop.ui.widgets import Button, Label, Ornament, Widget, paint_panel
from thulla_desktop.ui.widgets.fan import paint_fan
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import with_commas

Badge = Callable[[Canvas, Vector2], None]

_GAP = 6
_PAGER_HEIGHT = 30
_SIDE_BUTTON = (96, 34)
_ASIDE_WIDTH = 280
_STEPS = {Action.UP: -1, Action.DOWN: 1}


class Entry(NamedTuple):
    title: str
    open: Callable[[], object] | None
    badge: Badge
    detail: str = ""
    aside: tuple[str, str] | None = None
    """Two quiet lines at the far end."""
    commands: Sequence[Button] = ()


class Row(Button):
    ring_radius = 12

    def __init__(self, key: str, box: FRect, entry: Entry) -> None:
        action = entry.open or (lambda: None)
        super().__init__(key, entry.title, action, detail=entry.detail)
        self.box = box
        self.entry = entry
        self.detail = with_commas(filter(None, [entry.detail, *(entry.aside or ())]))

    def draw(self, canvas: Canvas) -> None:
        theme, box, entry = canvas.theme, self.box, self.entry
        canvas.box(box, self.fill_colour(canvas), 12)
        entry.badge(canvas, Vector2(box.left + 28, box.centery))
        words = FRect(box.left + 56, box.top + 4, box.width - 70, box.height - 8)
        if entry.aside:
            width = min(_ASIDE_WIDTH, words.width * 0.42)
            words.width -= width + 8
            aside = FRect(words.right + 8, words.top, width, words.height)
            for text, line in zip(entry.aside, rows(aside, 2), strict=True):
                canvas.text(text, line, Style(14, theme.quiet, align=Align.END), shrink=False)
        if entry.detail:
            words, below = rows(words, (5, 4))
            canvas.text(entry.detail, below, Style(14, theme.quiet))
        canvas.text(entry.title, words, Style(17, bold=True), shrink=False)


class ArrowButton(Button):
    def __init__(self, command: Button, box: FRect, direction: int) -> None:
        key, label, action = command.key, command.label, command.action
        super().__init__(key, label, action, enabled=command.enabled, repeatable=True)
        self.box = box
        self._direction = direction

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.box, self.fill_colour(canvas))
        self.draw_icon(canvas, canvas.theme.gold if self.enabled else canvas.theme.disabled)

    def draw_icon(self, canvas: Canvas, ink: Colour) -> None:
        canvas.arrow(self.box.center, 11, (self._direction, 0), ink)


def text_badge(text: str, *, lit: bool = False) -> Badge:
    def paint(canvas: Canvas, centre: Vector2) -> None:
        theme = canvas.theme
        canvas.disc(centre, 18, theme.gold if lit else theme.panel)
        style = Style(15, theme.ink if lit else theme.text, bold=True, align=Align.CENTRE)
        canvas.text(text, box_at(centre, 34, 22), style)

    return paint


def empty_state(app: App, box: FRect, title: str, text: str) -> Iterator[Widget]:
    stack = Stack(box_at(box.center, min(box.width, 580), min(box.height, 240)), gap=6)
    yield Ornament(partial(paint_fan, "- - AS")).at(stack.take(stack.rest.height - 110))
    yield Label(title, Style(24, app.theme.gold, True, Align.CENTRE)).at(stack.take(34))
    yield Label(text, Style(16, app.theme.quiet, align=Align.CENTRE)).at(stack.rest)


class ListPage(Page):
    """The arrows walk on from one page to the next. Page Up, Page Down, Home and End jump."""

    row_height = 48

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._anchor = 0
        self._count = 0
        self._page_size = 1

    def count(self) -> int:
        raise NotImplementedError

    def entries(self, start: int, count: int) -> Iterable[Entry]:
        raise NotImplementedError

    def when_empty(self) -> tuple[str, str]:
        """A title, and a sentence under it."""
        raise NotImplementedError

    def header(self, stack: Stack) -> Iterable[Widget]:
        """Widgets above the list, which take their room from `stack`."""
        return ()

    def by_hand(self, box: FRect) -> Iterator[Widget]:
        yield Ornament(paint_panel).at(box)
        stack = Stack(box.inflate(-28, -28), gap=10)
        yield from self.header(stack)
        self._count = self.count()
        if not self._count:
            yield from empty_state(self.app, stack.rest, *self.when_empty())
            return

        room, pitch = stack.rest, self.row_height + _GAP
        if is_paged := self._count * pitch > room.height + _GAP:
            room = stack.take(room.height - _PAGER_HEIGHT - 10)
        self._page_size = int((room.height + _GAP) // pitch)
        self._anchor = min(self._anchor, self._count - 1)
        start = self._anchor - self._anchor % self._page_size
        self.default_focus = _row_key(self._anchor)
        lines = rows(room, self._page_size, _GAP)
        for slot, entry in enumerate(self.entries(start, self._page_size)):
            yield from _row_widgets(start + slot, lines[slot], entry)
        if is_paged:
            yield from self._pager(stack.rest, start)

    def handle(self, event: Input) -> bool:
        focused = self.widgets.focused
        if isinstance(focused, Row):
            self._anchor = int(focused.key.removeprefix("row"))
            step = _STEPS.get(event.action) if isinstance(event, Key) else None
            if step and 0 <= self._anchor + step < self._count:
                self.go_to(self._anchor + step)
                return True
        return super().handle(event)

    def on_action(self, action: Action) -> bool:
        targets = {
            Action.PAGE_UP: self._anchor - self._page_size,
            Action.PAGE_DOWN: self._anchor + self._page_size,
            Action.FIRST: 0,
            Action.LAST: self._count - 1,
        }
        if action in targets and self._count:
            self.go_to(targets[action])
            return True
        return super().on_action(action)

    def go_to(self, index: int) -> None:
        """Show and focus this entry, or the nearest that there is."""
        self._anchor = max(0, index)
        if _row_key(self._anchor) not in self.widgets:
            self.refresh()
        if self._count:
            self.widgets.focus(_row_key(self._anchor))

    def show_changes(self, index: int | None = None) -> None:
        """List the entries afresh, with the focus on this one or where it was."""
        self.refresh()
        self.go_to(self._anchor if index is None else index)

    def _pager(self, box: FRect, start: int) -> Iterator[Widget]:
        end = min(self._count, start + self._page_size)
        back, where, onward = columns(box_at(box.center, 340, box.height), (1, 4, 1), 6)
        turn_back = partial(self._turn_to, start - self._page_size)
        previous = Button("previous", _("Previous page"), turn_back, enabled=start > 0)
        turn_on = partial(self._turn_to, end)
        following = Button("next", _("Next page"), turn_on, enabled=end < self._count)
        place = _("{first:,}–{last:,} of {count:,}")
        yield ArrowButton(previous, back, -1)
        yield self.remark(
            place.format(first=start + 1, last=end, count=self._count), where, Align.CENTRE
        )
        yield ArrowButton(following, onward, 1)

    def _turn_to(self, index: int) -> None:
        self._anchor = index
        self.refresh()


def _row_key(index: int) -> str:
    return f"row{index}"


def _row_widgets(index: int, line: FRect, entry: Entry) -> Iterator[Widget]:
    width, height = _SIDE_BUTTON
    line.width -= (width + 8) * len(entry.commands)
    yield Row(_row_key(index), line, entry)
    for number, command in enumerate(entry.commands):
        box = FRect(line.right + 8 + number * (width + 8), line.centery - height / 2, width, height)
        command.key += str(index)
        yield command.at(box)
