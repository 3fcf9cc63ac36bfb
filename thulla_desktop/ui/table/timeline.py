"""Runs beats on elapsed time. It can be cut short at any frame."""

from collections import deque
from collections.abc import Callable

from thulla_desktop.ui.platform.sound import Sound
from thulla_desktop.ui.table.choreography import Beat
from thulla_desktop.ui.table.tableau import Tableau


class Timeline:
    def __init__(self, tableau: Tableau, play_sound: Callable[[Sound], object]) -> None:
        self.shown = tableau
        """Where the current beat starts from."""
        self.caption = ""
        self.tempo = 1.0
        self.least_reading_time = 0.0
        self._play_sound = play_sound
        self._beats: deque[Beat] = deque()
        self._elapsed = 0.0
        self._strokes = 0

    @property
    def beat(self) -> Beat | None:
        return self._beats[0] if self._beats else None

    @property
    def final(self) -> Tableau:
        return self._beats[-1].tableau if self._beats else self.shown

    @property
    def progress(self) -> float:
        length = self._length(self._beats[0]) if self._beats else 0
        return min(1.0, self._elapsed / length) if length else 1.0

    @property
    def moment(self) -> object:
        """Equal between two frames that look the same."""
        beat = self.beat
        is_still = beat is None or beat.for_reading or (beat.tableau is self.shown and not beat.cue)
        return self.shown, beat, self.caption, None if is_still else self.progress

    def add(self, beat: Beat) -> None:
        self._beats.append(beat)

    def advance(self, seconds: float) -> None:
        self._elapsed += seconds
        while beat := self.beat:
            self._announce(beat)
            if self._elapsed < self._length(beat):
                return
            self._elapsed -= self._length(beat)
            self._finish_beat()
        self._elapsed = 0.0

    def finish(self) -> None:
        while self._beats:
            self._finish_beat()
        self._elapsed = 0.0

    def _length(self, beat: Beat) -> float:
        least = self.least_reading_time if beat.for_reading else 0.0
        return max(least, beat.seconds * self.tempo)

    def _announce(self, beat: Beat) -> None:
        self.caption = self.caption if beat.caption is None else beat.caption
        due = min(beat.strokes, 1 + int(self.progress * beat.strokes))
        if beat.sound and due > self._strokes:
            self._play_sound(beat.sound)
            self._strokes = due

    def _finish_beat(self) -> None:
        beat = self._beats.popleft()
        self.caption = self.caption if beat.caption is None else beat.caption
        self.shown = beat.tableau
        self._strokes = 0
