"""Notices what is new at one table."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from thulla_desktop.rules.events import Event, Played, hide_taken_hands
from thulla_desktop.scenes.spoken.readings import read_advice, read_hands
from thulla_desktop.ui.speech import Kind, Line
from thulla_desktop.ui.table import Table
from thulla_desktop.wording.pronouncing import sentences
from thulla_desktop.wording.spoken_events import tell


class TableWatch:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._told: Sequence[Event] | None = None
        self._face_up: frozenset[int] = frozenset()
        self._prompt: object = None
        self._advice = ""
        self._announced = table.announcement

    @property
    def has_gone_back(self) -> bool:
        """Whether what was told no longer holds, as after an undo or a new deal."""
        told = self._told
        return told is not None and hide_taken_hands(self.table.events[: len(told)]) != told

    @property
    def has_ended_a_turn(self) -> bool:
        """Whether the screen may be passing to someone who must not hear the hand."""
        has_chosen = self._prompt and not self.table.picker
        return bool(has_chosen or self._face_up - self.table.tableau.face_up)

    def news(self) -> Iterator[Line]:
        table, events, told = self.table, self.table.events, self._told
        # The turn's end is noted here, since the next screen may come in the same frame.
        self._prompt = self._prompt if table.picker else None
        self._face_up &= table.tableau.face_up
        if told is None or self.has_gone_back:
            lying = list(takewhile(lambda event: isinstance(event, Played), reversed(events)))
            start = len(events) - len(lying)
            captions = (table.narrator.caption(events[: n + 1]) for n in range(start, len(events)))
            if table.caption not in captions:
                yield Line(Kind.TEXT, table.caption)
        else:
            start = len(told)
        self._told = hide_taken_hands(events)
        yield Line(Kind.NEWS, sentences(tell(events, start, table.narrator)))
        earlier, self._announced = self._announced, table.announcement
        if self._announced and self._announced is not earlier:
            yield Line(Kind.NEWS, self._announced.words)

    def hands(self) -> Iterator[Line]:
        """Those that have just been turned face up."""
        earlier, self._face_up = self._face_up, self.table.tableau.face_up
        if self._face_up - earlier:
            yield Line(Kind.TEXT, sentences(read_hands(self.table)))

    def offer(self, *, again: bool) -> Iterator[Line]:
        table, picker = self.table, self.table.picker
        if table.is_busy and picker:
            return
        prompt, advice = picker and (picker, picker.label), sentences(read_advice(table))
        if picker and (again or prompt != self._prompt):
            yield Line(Kind.NEWS, picker.label)
        if advice != self._advice:
            yield Line(Kind.TEXT, advice)
        self._prompt, self._advice = prompt, advice
