"""The scene manager: a stack of scenes, of which the top one gets the input and the time."""

from __future__ import annotations

from collections.abc import Iterable

from pygame import FRect

from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.platform.inputs import Action, Input, Interrupted, Key, Press
from thulla_desktop.ui.widgets import Widget, WidgetGroup
from thulla_desktop.ui.widgets.scrolling import Scroller

_CHOOSING = {
    *(Action.CONFIRM, Action.NEXT, Action.PREVIOUS, Action.FIRST, Action.LAST),
    *(Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN),
}


class Scene:
    """`build` turns the scene's state into widgets. Call `refresh` when that state changes."""

    is_overlay = False
    """Whether the scene below shows through, dimmed and still."""
    default_focus: str | None = None

    def __init__(self, navigator: Navigator) -> None:
        self.navigator = navigator
        self.widgets = WidgetGroup()
        self.scroller = Scroller(self.widgets, self.refresh)
        self.guarded_until = 0.0

    @property
    def area(self) -> FRect:
        return self.navigator.area

    @property
    def is_active(self) -> bool:
        """Whether the scene needs every frame, as it does while something moves."""
        return False

    def build(self) -> Iterable[Widget]:
        raise NotImplementedError

    def refresh(self) -> None:
        self.widgets.replace(list(self.build()), self.default_focus)
        self.navigator.redraw()

    def guard(self, seconds: float = 0.5) -> None:
        """Ignore clicks and Enter for a moment, since they were meant for what came before."""
        self.guarded_until = self.navigator.now + seconds

    def on_show(self) -> None:
        """The scene has come to the top of the stack, for the first time or again."""

    def on_language(self) -> None:
        """The language has changed, so words that the scene keeps between builds are stale."""

    def on_close(self) -> None:
        """The scene has left the stack."""

    def on_action(self, action: Action) -> bool:
        """A key that no widget wanted. Return whether it was used."""
        if action is Action.BACK:
            self.back()
        return action is Action.BACK

    def back(self) -> None:
        self.navigator.pop()

    def handle(self, event: Input) -> bool:
        return (
            any(each.handle(event) for each in self._scrollers())
            or self.widgets.handle(event)
            or (isinstance(event, Key) and self.on_action(event.action))
        )

    def update(self, seconds: float) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        if not self.is_overlay:
            canvas.felt()
        self.widgets.draw(canvas)

    def show_focus(self) -> None:
        for scroller in self._scrollers():
            scroller.show_focus()

    def _scrollers(self) -> list[Scroller]:
        """The innermost first."""
        return [each for each in self.widgets.all if isinstance(each, Scroller)]


class Navigator:
    def __init__(self, area: FRect) -> None:
        self.area = area
        self.now = 0.0
        self.scenes: list[Scene] = []
        self.needs_drawing = True
        self.has_drawn = False
        self.by_keys = True
        """Whether the player last chose something with the keys, and not with a pointer."""

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.top.handle(Interrupted())
        self.scenes.append(scene)
        self._show()

    def pop(self) -> None:
        self.pop_to(self.scenes[-2])

    def pop_to(self, scene: Scene) -> None:
        self._close_above(self.scenes.index(scene))
        self._show()

    def close(self, scene: Scene) -> None:
        """Pop the scene, and any above it."""
        self.pop_to(self.scenes[self.scenes.index(scene) - 1])

    def pop_to_root(self) -> None:
        self.pop_to(self.scenes[0])

    def replace(self, scene: Scene) -> None:
        """Put a scene in the top one's place."""
        self._close_above(len(self.scenes) - 2)
        self.push(scene)

    def push_on_root(self, scene: Scene) -> None:
        self._close_above(0)
        self.push(scene)

    def clear(self) -> None:
        self._close_above(-1)

    def resize(self, area: FRect) -> None:
        self.area = area
        for scene in self.scenes:
            scene.refresh()

    def handle(self, event: Input) -> None:
        confirms = isinstance(event, Key) and event.action is Action.CONFIRM
        if (confirms or isinstance(event, Press)) and self.now < self.top.guarded_until:
            return
        scene, focus = self.top, self.top.widgets.focus_key
        if scene.handle(event):
            self.redraw()
        if isinstance(event, Press) or (isinstance(event, Key) and event.action in _CHOOSING):
            self.by_keys = isinstance(event, Key)
        if isinstance(event, Key) and scene.widgets.focus_key != focus:
            scene.show_focus()

    def redraw(self) -> None:
        self.needs_drawing = True

    def draw(self, canvas: Canvas) -> None:
        if self.top.is_overlay:
            next(scene for scene in reversed(self.scenes) if not scene.is_overlay).draw(canvas)
            canvas.veil()
        self.top.draw(canvas)
        self.needs_drawing, self.has_drawn = False, True

    def _close_above(self, index: int) -> None:
        while len(self.scenes) > index + 1:
            self.scenes.pop().on_close()

    def _show(self) -> None:
        scene = self.top
        scene.on_show()
        scene.refresh()
        scene.show_focus()
