"""A driver that has only a finger, paints nothing, and never waits for a worker."""

import gc
from dataclasses import replace
from unittest.mock import patch

from pygame import Vector2

from tests.jobs import InProcessJobs
from tests.storage.games import NOON, open_at_noon
from tools.driver import FRAME, Driver

_OBJECTS_BETWEEN_COLLECTIONS = 100_000
"""At the usual 700, collecting garbage takes a seventh of a tour."""
_WAYS_BACK = ("back", "cancel", "close", "ok", "done", "leave")


class Tourist(Driver):
    def __init__(self, language="en", zoom=100, window=(800, 600)):
        self._usual_threshold = gc.get_threshold()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        store = open_at_noon(None)
        store.save_settings(
            replace(store.settings(), language=language, size=zoom, speed="instant", welcomed=True)
        )
        super().__init__(window, store)
        self.app.jobs = InProcessJobs()
        self.app.today = NOON.date
        self.app.draw()  # The menu shows a rating only once it has been drawn whole.
        self.by_finger = True
        self.heard = set()
        """What the spoken mode has said."""

    def close(self):
        super().close()
        gc.set_threshold(*self._usual_threshold)

    def frame(self, seconds=FRAME):
        self.app.advance(seconds)

    def wait_until(self, condition, frames=20_000, frame=0.1):
        for _ in range(frames):
            if condition():
                return
            self.frame(frame)
        raise AssertionError(f"it never happened in {type(self.scene).__name__}")

    def screenshot(self, path):
        self.app.navigator.redraw()
        self.app.draw()
        super().screenshot(path)

    def settle(self):
        """Until the table, if there is one, is still."""
        self.frame()
        if table := getattr(self.scene, "table", None):
            self.wait_until(lambda: not table.is_moving)

    def finish_background_work(self):
        jobs = self.app.jobs
        jobs.in_background = True
        self.wait_until(lambda: jobs.is_idle)
        jobs.in_background = False

    def worker_busy(self):
        """A context in which no job is finished."""
        return patch.object(self.app.jobs, "_next_job", return_value=None)

    def worker_failing(self):
        return patch.object(self.app.jobs, "result_of", return_value=None)

    def tap(self, *keys):
        for key in keys:
            self._drag_into_sight(key)
            self.click(key)

    def choose(self, key, value):
        """A value of a `Choice`."""
        self._drag_into_sight(key)
        self.pause()
        self.click_at(self.scene.widgets[key].segments()[value].center)

    def tap_card(self, card=None):
        """By default the first on offer."""
        table = self.scene.table
        hand = table.tableau.hands[table.config.bottom_seat]
        self.pause()
        self.click_at(self.index_point(table.picker.index if card is None else hand.index(card)))

    def fill_in(self, key, text):
        """Type over what a text field holds."""
        self.tap(key)
        self.type(text)

    def go_back(self, times=1):
        for _ in range(times):
            self.tap(next(key for key in _WAYS_BACK if key in self.scene.widgets))

    def show(self, scene):
        self.app.navigator.push(scene)

    def prefer(self, **settings):
        self.app.change_settings(replace(self.app.settings, **settings))

    def _drag_into_sight(self, key):
        widget = self.scene.widgets[key]
        if widget.window and not widget.window.contains(widget.box):
            start = Vector2(widget.window.left + 4, widget.window.centery)
            self.pause()
            self.drag(start, start + Vector2(0, start.y - widget.box.centery))
