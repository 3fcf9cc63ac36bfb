"""Notices what is new on one screen: its text, and its focus."""

from collections.abc import Iterator

from thulla_desktop.scenes.spoken.controls import describe, is_bare_table
from thulla_desktop.scenes.spoken.screens import screen_text, table_notices
from thulla_desktop.ui.navigator import Scene
from thulla_desktop.ui.speech import Kind, Line
from thulla_desktop.ui.table.picker import Picker
from thulla_desktop.ui.widgets import Description
from thulla_desktop.wording.pronouncing import sentences


class ScreenWatch:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._text: list[str] | None = None
        self._notices = table_notices(scene)
        self._focus: tuple[object, Description] | None = None

    def text(self, *, after_key: bool) -> Iterator[Line]:
        earlier, self._text = self._text, screen_text(self.scene)
        noticed, self._notices = self._notices, table_notices(self.scene)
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
        if widget and changed and (moved_by_player or not is_bare_table(widget)):
            yield Line(Kind.FOCUS, str(describe(widget, self.scene)))

    def _current(self) -> tuple[object, Description] | None:
        widget = self.scene.widgets.focused
        if widget is None:
            return None
        description = describe(widget, self.scene)
        place = widget if isinstance(widget, Picker) else widget.key
        return (place, description) if any(description) else None
