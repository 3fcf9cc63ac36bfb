"""Lets the player pick a card from a row: by click, by drag or by key."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pygame import FRect, Vector2

from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.platform.inputs import Action, Key
from thulla_desktop.ui.table.layout import LIFT, Pose
from thulla_desktop.ui.widgets import Description, Widget
from thulla_desktop.wording.i18n import _

_CLICK_SLOP = 16
_SETTLING_RATE = 22


class Picker(Widget):
    """The table draws the cards. The picker says which is in focus, and how far each is moved."""

    KEY = "cards"
    ring_radius = None
    is_mirrored = False

    def __init__(
        self,
        label: str,
        allowed: Sequence[int],
        choose: Callable[[int], object],
        refuse: Callable[[], object],
        name_card: Callable[[int], str],
    ) -> None:
        super().__init__(self.KEY, label)
        self.allowed = allowed
        self.index = allowed[0]
        self.poses: Sequence[Pose] = ()
        self.offsets: dict[int, Vector2] = {}
        self.dragged: int | None = None
        self.held: int | None = None
        """A card that has been chosen once. The mouse may wander without leaving it."""
        self.shows_focus = True
        """It is hidden while the player uses a pointer, lest it be taken for advice."""
        self._pointed_out: int | None = None
        self._is_hovered = False
        self._choose = choose
        self._refuse = refuse
        self._name_card = name_card
        self._grip: tuple[int, Vector2] | None = None

    def describe(self) -> Description:
        return Description("", value=self._name_card(self.index))

    def point_out(self, index: int) -> None:
        """Raise a card as advice, and move the focus to it."""
        self.index, self._pointed_out, self.held = index, index, None

    def arrange(self, box: FRect, poses: Sequence[Pose]) -> None:
        self.box, self.poses = box, poses

    def index_at(self, position: Vector2) -> int | None:
        """The topmost card there. A lifted card counts where it lay too, so hovering is steady."""
        for index, pose in reversed(list(enumerate(self.poses))):
            lifted = index == self.index and pose.moved(self._rest(index)).contains(position)
            if lifted or pose.contains(position):
                return index
        return None

    @property
    def hides_the_choice(self) -> bool:
        """Whether nothing shows which card Enter would play. Enter then only shows the focus."""
        return len(self.allowed) > 1 and not self._rest(self.index)

    @property
    def is_moving(self) -> bool:
        return any(
            index != self.dragged and self.offsets.get(index, Vector2()) != self._rest(index)
            for index in {self.index, *self.offsets}
        )

    def update(self, seconds: float) -> None:
        for index in {self.index, *self.offsets} - {self.dragged}:
            assert index is not None
            rest = self._rest(index)
            offset = self.offsets.get(index, Vector2()).lerp(rest, min(1, seconds * _SETTLING_RATE))
            self.offsets[index] = offset if offset.distance_to(rest) > 0.4 else rest

    def _rest(self, index: int) -> Vector2:
        is_touched = self._grip is not None or (self.pointer is not None and self._is_hovered)
        is_raised = self.shows_focus or is_touched or index in (self._pointed_out, self.held)
        lifts = (index == self.index and is_raised) + (index == self.held) / 2
        return Vector2(0, -LIFT * lifts)

    def on_key(self, key: Key) -> bool:
        at = self.allowed.index(self.index)
        moves = {Action.LEFT: at - 1, Action.RIGHT: at + 1, Action.FIRST: 0, Action.LAST: -1}
        if key.action in moves:
            self.index, self.held = self.allowed[moves[key.action] % len(self.allowed)], None
        elif key.action is Action.CONFIRM:
            if not self.hides_the_choice:
                self._choose(self.index)
        else:
            return False
        return True

    def on_hover(self, position: Vector2) -> None:
        index = self.index_at(position)
        self._is_hovered = index in self.allowed
        if index is not None and self._is_hovered and self.held is None:
            self.index = index

    def on_press(self, position: Vector2) -> None:
        index = self.index_at(position)
        if index is None:
            return
        if index in self.allowed:
            self.index, self._grip = index, (index, position)
            self.held = index if index == self.held else None
        else:
            self.offsets[index] = Vector2(0, -LIFT / 2)
            self._refuse()

    def on_drag(self, position: Vector2) -> None:
        if self._grip:
            index, start = self._grip
            if self.dragged is not None or position.distance_to(start) > _CLICK_SLOP:
                self.dragged = index
                self.offsets[index] = position - start + self._rest(index)

    def on_release(self, position: Vector2) -> None:
        grip, was_dragged = self._grip, self.dragged is not None
        self.on_interrupt()
        if grip is None:
            return
        index, start = grip
        clicked = not was_dragged and position.distance_to(start) <= _CLICK_SLOP
        if clicked or position.y < self.box.top:
            self._choose(index)

    def on_interrupt(self) -> None:
        self._grip = self.dragged = None

    def draw(self, canvas: Canvas) -> None:
        pass


class Felt(Widget):
    """Holds the focus while there is nothing to choose, so that Enter or a click only hurries."""

    ring_radius = None
    takes_double_click = True

    def __init__(self, hurry: Callable[[], None]) -> None:
        super().__init__(Picker.KEY, "")
        self._hurry = hurry

    def describe(self) -> Description:
        return Description(_("The table. Enter hurries the play."))

    def on_key(self, key: Key) -> bool:
        if key.action is Action.CONFIRM:
            self._hurry()
        return key.action in (Action.CONFIRM, Action.LEFT, Action.RIGHT)

    def on_press(self, position: Vector2) -> None:
        self._hurry()

    def draw(self, canvas: Canvas) -> None:
        pass
