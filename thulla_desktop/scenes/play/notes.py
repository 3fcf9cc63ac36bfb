"""House rules that explain themselves in the top bar, while play goes on."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from pygame import FRect

from thulla_desktop.scenes.shell.dialogs import Message
from thulla_desktop.scenes.shell.parts import paint_gold_rim
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.text.style import REMARK
from thulla_desktop.ui.widgets import Button, Picture, Widget
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.readings import named
from thulla_desktop.wording.rule_notes import RuleNote

_READING_SECONDS = 10


class _NoteButton(Button):
    def __init__(self, note: RuleNote, action: Callable[[], object]) -> None:
        super().__init__("rule note", _("House rule"), action)
        self._note = note

    def draw(self, canvas: Canvas) -> None:
        """It says as much as two lines can hold."""
        note, inside, style = self._note, self.box.inflate(-28, -2), REMARK.coloured(None).centred
        wordings = f"{note.title}\n{note.text}", named(self.label, note.text), note.text, note.title
        fitting = (each for each in wordings if canvas.line_count(each, inside.width, style) <= 2)
        canvas.box(self.box, self.fill_colour(canvas))
        canvas.text(next(fitting, self.label), inside, style)


class RuleNotes:
    """Shows one note at a time. It counts as explained once it is opened or has had its time."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._waiting: dict[str, RuleNote] = {}
        self._shown_at = 0.0

    def is_new(self, note: RuleNote) -> bool:
        return note.key not in self._shell.settings.explained and note.key not in self._waiting

    def add(self, note: RuleNote, *, ends_deal: bool = False) -> None:
        """A note that `ends_deal` opens at once, since the result is about to hide the bar."""
        if ends_deal:
            self.clear()
        if not self._waiting:
            self._shown_at = self._shell.navigator.now
        self._waiting[note.key] = note
        if ends_deal:
            self._open()
            self._shell.navigator.top.guard()

    def move_on(self) -> None:
        """A person has played, or the deal has ended, so a note that has had its time can go."""
        if self._waiting and self._shell.navigator.now - self._shown_at >= _READING_SECONDS:
            self._retire()

    def clear(self) -> None:
        self._waiting.clear()

    @property
    def notice(self) -> Callable[[FRect], Iterator[Widget]] | None:
        return self._widgets if self._waiting else None

    @property
    def _note(self) -> RuleNote:
        return next(iter(self._waiting.values()))

    def _widgets(self, box: FRect) -> Iterator[Widget]:
        yield _NoteButton(self._note, self._open).at(box)
        yield Picture(f"{self._note.title}\n{self._note.text}", paint_gold_rim).at(box)

    def _retire(self) -> None:
        shell, key = self._shell, self._note.key
        del self._waiting[key]
        self._shown_at = shell.navigator.now
        shell.change_settings(replace(shell.settings, explained=shell.settings.explained | {key}))

    def _open(self) -> None:
        note = self._note
        self._retire()
        advice = _(
            "If your family plays differently, change it under House rules for your next game."
        )
        self._shell.navigator.push(Message(self._shell, note.title, f"{note.text}\n{advice}"))
