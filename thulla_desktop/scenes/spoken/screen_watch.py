"""Notices what is new on one screen: its text, and its focus."""

from collections.abc import Iterator

from thulla_desktop.scenes.spoken.readings import screen_text
from thulla_desktop.scenes.table import TableScene
from thulla_desktop.ui.navigator import Scene
from thulla_desktop.ui.speech import Kind, Line
from thulla_desktop.ui.table.picker import Felt, Picker
from thulla_desktop.ui.widgets import Description
from thulla_desktop.wording.pronouncing import sentences


class ScreenWatch:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._text: list[str] | None = None
        self._notices = self._table_notices()
        self._focus: tuple[object, Description] | None = None

    def text(self, *, after_key: bool) -> Iterator[Line]:
        earlier, self._text = self._text, screen_text(self.scene)
        noticed, self._notices = self._notices, self._table_notices()
        if earlier is None:
            yield Line(Kind.TEXT, sentences(self._text))
            return
        new = [part for part in self._text if part not in earlier]
        if after_key:
            new += [part for part in self._notices if part not in noticed]
        yield Line(Kind.CHANGE, sentences(new))

    def value(self) -> Iterator[Line]:
        """A new value of the control that already had the focus."""
        earlier, now = self._focus, self._current()
        if earlier and now and earlier != now:
            (was_at, was), (at, description) = earlier, now
            if (at, description.label) == (was_at, was.label):
                self._focus = now
                yield Line(Kind.FOCUS, description.value)

    def focus(self, *, moved_by_player: bool) -> Iterator[Line]:
        earlier, self._focus = self._focus, self._current()
        widget = self.scene.widgets.focused
        changed = self._focus and self._focus != earlier
        if widget and changed and (moved_by_player or not isinstance(widget, Felt)):
            yield Line(Kind.FOCUS, str(widget.describe()))

    def _current(self) -> tuple[object, Description] | None:
        widget = self.scene.widgets.focused
        if widget is None:
            return None
        description = widget.describe()
        place = widget if isinstance(widget, Picker) else widget.key
        return (place, description) if any(description) else None

    def _table_notices(self) -> list[str]:
        return self.scene.controller.notices() if isinstance(self.scene, TableScene) else []
