"""Widgets that set a value."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, TypeVar

from pygame import FRect, Vector2

from thulla_desktop.ui.drawing.boxes import columns
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.platform.inputs import Action, Key
from thulla_desktop.ui.text.style import ITEM, REMARK, SMALL, breadth
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets.base import Description, Node
from thulla_desktop.ui.widgets.button import Button, Control
from thulla_desktop.ui.widgets.display import Composite, Label, Ornament
from thulla_desktop.ui.widgets.layout import GAP, TIGHT, WIDE, Column, Panel, Row, same_height
from thulla_desktop.wording.i18n import pgettext
from thulla_desktop.wording.phrases import percent, with_commas

Value = TypeVar("Value")

_STEPS = {Action.LEFT: -1, Action.RIGHT: 1}


class _Selector(Control, Generic[Value]):
    """One of several named values. Left and right step through them, and Enter goes round."""

    takes_double_click = True

    def __init__(
        self,
        key: str,
        label: str,
        options: Mapping[Value, str],
        value: Value,
        change: Callable[[Value], object],
    ) -> None:
        super().__init__(key, label)
        self.options = options
        self.value = value
        self._change = change

    def describe(self) -> Description:
        value = self.options.get(self.value, chosen_or_not(False))
        return Description(self.label, pgettext("control", "choice"), value)

    def on_key(self, key: Key) -> bool:
        step = 1 if key.action is Action.CONFIRM else _STEPS.get(key.action, 0)
        if step:
            self._step(step)
        return bool(step)

    def _step(self, step: int) -> None:
        values = list(self.options)
        index = values.index(self.value) + step if self.value in values else 0
        self._change(values[index % len(values)])


class Choice(_Selector[Value]):
    """Every value side by side."""

    def segments(self) -> dict[Value, FRect]:
        shares = [breadth(name) + 6 for name in self.options.values()]
        return dict(zip(self.options, columns(self.box.inflate(-6, -6), shares), strict=True))

    def on_click(self, position: Vector2) -> None:
        segments = self.segments()
        self._change(min(segments, key=lambda value: _gap(segments[value], position.x)))

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        canvas.box(self.box, theme.control)
        for value, segment in self.segments().items():
            chosen = value == self.value
            if chosen:
                canvas.box(segment, theme.gold)
            elif self.pointer is not None and segment.collidepoint(self.pointer):
                canvas.box(segment, theme.control_hover)
            style = (SMALL.strong.coloured(Role.INK) if chosen else SMALL).centred
            canvas.text(self.options[value], segment.inflate(-8, 0), style)


def _gap(segment: FRect, x: float) -> float:
    return max(segment.left - x, x - segment.right)


class Stepper(_Selector[Value]):
    """One value at a time, between arrows."""

    def _can_step(self, step: int) -> bool:
        return True

    def on_click(self, position: Vector2) -> None:
        self._step(-1 if position.x < self.box.left + self.box.width / 3 else 1)

    def draw(self, canvas: Canvas) -> None:
        box = self.box
        canvas.box(box, self.fill_colour(canvas))
        for step, x in ((-1, box.left + 17), (1, box.right - 17)):
            colour = canvas.theme.gold if self._can_step(step) else canvas.theme.panel
            canvas.arrow((x, box.centery), 9, (step, 0), colour)
        name = self.options.get(self.value, "")
        canvas.text(name, box.inflate(-56, 0), SMALL.strong.centred)


class NumberStepper(Stepper[int]):
    """It stops at its least value and its greatest."""

    def _can_step(self, step: int) -> bool:
        return self.value != (max if step > 0 else min)(self.options)

    def _step(self, step: int) -> None:
        if self._can_step(step):
            super()._step(step)


class Toggle(Button):
    """A switch at the end of its label."""

    def __init__(self, key: str, label: str, value: bool, change: Callable[[bool], object]) -> None:
        super().__init__(key, label, lambda: change(not value), repeatable=True)
        self.value = value

    def describe(self) -> Description:
        return Description(self.label, pgettext("control", "switch"), on_or_off(self.value))

    def draw(self, canvas: Canvas) -> None:
        theme, box = canvas.theme, self.box
        canvas.box(box, self.fill_colour(canvas))
        canvas.text(self.label, FRect(box.x + 18, box.y, box.width - 84, box.height), SMALL)
        track = FRect(box.right - 56, box.centery - 12, 46, 24)
        canvas.box(track, theme.gold if self.value else theme.panel)
        knob = track.right - 12 if self.value else track.left + 12
        canvas.disc((knob, track.centery), 9, theme.ink if self.value else theme.quiet)


class RadioButton(Button):
    """One of a list of choices. `primary` says whether it is the chosen one."""

    def __init__(self, key: str, label: str, choose: Callable[[], object], *, chosen: bool) -> None:
        super().__init__(key, label, choose, primary=chosen)

    def describe(self) -> Description:
        value = with_commas(filter(None, [chosen_or_not(self.primary), self.detail]))
        return Description(self.label, pgettext("control", "option"), value)

    def draw(self, canvas: Canvas) -> None:
        box = self.box
        canvas.box(box, self.fill_colour(canvas))
        self.draw_name(canvas, FRect(box.left + 12, box.top, box.width - 26, box.height))

    def draw_name(self, canvas: Canvas, box: FRect) -> None:
        theme, mark = canvas.theme, (box.left + 11, box.centery)
        canvas.disc(mark, 9, theme.gold if self.primary else theme.quiet)
        canvas.disc(mark, 7, theme.panel)
        if self.primary:
            canvas.disc(mark, 4.5, theme.gold)
        name = FRect(box.left + 28, box.top, box.width - 28, box.height)
        canvas.text(self.label, name, ITEM.coloured(Role.GOLD if self.primary else None))


class PicturedOption(Composite, RadioButton):
    """One of a row of choices, each with a picture, a name and a sentence that says the same."""

    ring_radius = 16
    fills_row = True

    def __init__(
        self,
        key: str,
        label: str,
        choose: Callable[[], object],
        *,
        chosen: bool,
        detail: str,
        picture: Node,
    ) -> None:
        super().__init__(key, label, choose, chosen=chosen)
        self.detail = detail
        self.sentence = Label(detail, REMARK).sized(height=56)
        self.content = Column(
            Panel(picture.sized(grow=1), padding=(0, 0), fill=Role.FELT, radius=10).sized(grow=1),
            Ornament(self.draw_name).sized(least=ITEM.line_height + 6),
            self.sentence,
            gap=TIGHT,
            padding=(GAP, GAP),
        )

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        canvas.box(self.box, theme.panel if self.pointer is None else theme.control, 16)
        super().draw(canvas)
        if self.primary:
            canvas.box(self.box, theme.gold, 16, line=2)


def pictured_options(options: Sequence[PicturedOption]) -> Row:
    same_height(option.sentence for option in options)
    return Row(*options, gap=WIDE).sized(width=360 * len(options), grow=1)


class Slider(Control):
    """A value from 0 to 100, in tens."""

    takes_double_click = True

    def __init__(self, key: str, label: str, value: int, change: Callable[[int], object]) -> None:
        super().__init__(key, label)
        self.value = value
        self._change = change

    @property
    def _track(self) -> FRect:
        box = self.box
        return FRect(box.left + box.width * 0.36, box.centery - 3, box.width * 0.64 - 72, 6)

    def describe(self) -> Description:
        return Description(self.label, pgettext("control", "slider"), percent(self.value / 100))

    def on_key(self, key: Key) -> bool:
        if key.action in _STEPS:
            self._set(self.value + 10 * _STEPS[key.action])
        return key.action in _STEPS

    def on_press(self, position: Vector2) -> None:
        if position.x > self._track.left - 14:
            self.on_drag(position)

    def on_drag(self, position: Vector2) -> None:
        self._set(10 * round((position.x - self._track.left) / self._track.width * 10))

    def _set(self, value: int) -> None:
        if (value := max(0, min(100, value))) != self.value:
            self._change(value)

    def draw(self, canvas: Canvas) -> None:
        theme, box, track = canvas.theme, self.box, self._track
        canvas.box(box, self.fill_colour(canvas))
        canvas.text(self.label, FRect(box.x + 18, box.y, track.x - box.x - 30, box.h), SMALL)
        canvas.box(track, theme.panel)
        filled = FRect(track.topleft, (track.width * self.value / 100, track.height))
        canvas.box(filled, theme.gold)
        canvas.disc(filled.midright, 10, theme.gold)
        amount = FRect(track.right + 12, box.top, 44, box.height)
        canvas.text(percent(self.value / 100), amount, SMALL.strong.at_end)


def on_or_off(is_on: bool) -> str:
    return pgettext("control", "on") if is_on else pgettext("control", "off")


def chosen_or_not(chosen: bool) -> str:
    return pgettext("control", "chosen") if chosen else pgettext("control", "not chosen")
