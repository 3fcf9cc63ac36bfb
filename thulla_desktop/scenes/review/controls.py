"""The controls that move through a deal, and the picture of a move."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial

from pygame import FRect, Vector2

from thulla_desktop.rules import Play, Take
from thulla_desktop.scenes.shell.dialogs import Dialog
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.ui.art import CARD_ASPECT
from thulla_desktop.ui.drawing.boxes import box_at
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import Button, Column, Node, Ornament, Widget
from thulla_desktop.wording.i18n import _


def move_picture(move: Play | Take) -> Node:
    """The card that was played or, for a take, the back of one."""
    card = move.card if isinstance(move, Play) else None

    def paint(canvas: Canvas, box: FRect) -> None:
        canvas.card(card, box.center, min(box.width, box.height / CARD_ASPECT))

    return Ornament(paint)


class Scrubber(Widget):
    """The whole deal as a line to click or drag along, with a tick at each thulla.

    `marks` pins a colour to some of the moves.
    """

    takes_double_click = True

    def __init__(
        self,
        move: int,
        moves: int,
        thullas: Collection[int],
        marks: Mapping[int, Role],
        seek: Callable[[int], object],
    ) -> None:
        super().__init__("scrubber", _("Place in the deal"), enabled=moves > 0)
        self._move, self._moves = move, moves
        self._thullas, self._marks = thullas, marks
        self._seek = seek

    @property
    def _track(self) -> FRect:
        return box_at(self.box.center, self.box.width - 28, 6)

    def on_press(self, position: Vector2) -> None:
        self.on_drag(position)

    def on_drag(self, position: Vector2) -> None:
        self._seek(round((position.x - self._track.left) / self._track.width * self._moves))

    def draw(self, canvas: Canvas) -> None:
        theme, track = canvas.theme, self._track
        canvas.box(track, theme.control_hover)
        canvas.box(FRect(track.topleft, (self._x(self._move) - track.left, track.h)), theme.gold)
        for move in self._thullas:
            canvas.fill(box_at((self._x(move), track.centery), 2, 12), theme.quiet)
        for move, colour in self._marks.items():
            canvas.arrow((self._x(move), track.centery - 11), 11, (0, 1), theme.colour(colour))
        canvas.disc((self._x(self._move), track.centery), 8, theme.gold)

    def _x(self, move: int) -> float:
        return self._track.left + self._track.width * move / max(1, self._moves)


class StepButton(Button):
    def __init__(self, direction: int, step: Callable[[int], object], *, enabled: bool) -> None:
        key, label = ("next", _("Next move")) if direction > 0 else ("previous", _("Previous move"))
        super().__init__(key, label, partial(step, direction), enabled=enabled, repeatable=True)
        self._direction = direction

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.box, self.fill_colour(canvas))
        ink = canvas.theme.gold if self.enabled else canvas.theme.disabled
        centre, ahead = Vector2(self.box.center), Vector2(self._direction, 0)
        canvas.arrow(centre - ahead, 11, ahead, ink)
        canvas.fill(box_at(centre + 6 * ahead, 3, 13), ink)


class RunButton(Button):
    """Starts or stops the deal running by itself."""

    def __init__(self, toggle: Callable[[], object], *, running: bool) -> None:
        super().__init__("run", _("Pause") if running else _("Watch"), toggle, repeatable=True)
        self._running = running

    def draw(self, canvas: Canvas) -> None:
        theme, centre = canvas.theme, Vector2(self.box.center)
        canvas.box(self.box, theme.gold if self.pointer is None else theme.gold_hover)
        if self._running:
            for side in (-5, 5):
                canvas.box(box_at(centre + Vector2(side, 0), 5, 18), theme.ink, 1)
        else:
            canvas.arrow(centre + Vector2(2, 0), 16, (1, 0), theme.ink)


class MoreDialog(Dialog):
    """Each of `choices` closes it and then acts."""

    width = 380

    def __init__(self, shell: Shell, choices: Sequence[Button]) -> None:
        super().__init__(shell)
        self._choices = choices
        for each in choices:
            each.action = partial(self.close_and, each.action)

    def title(self) -> str:
        return _("This deal")

    def body(self) -> Node:
        return Column(*self._choices, gap=10, padding=(0, 4))

    def buttons(self) -> Sequence[Button]:
        return [Button("cancel", _("Cancel"), self.back)]
