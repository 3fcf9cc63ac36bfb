"""The queue of lines to speak: what is said next, and what may be cut short."""

from collections import deque
from enum import Enum, auto
from typing import NamedTuple

from thulla_desktop.ui.speech.voice import Voice
from thulla_desktop.wording.i18n import current_language
from thulla_desktop.wording.pronouncing import speakable

# No voice speaks Roman Urdu, and Urdu and Hindi voices read Latin letters as English.
_VOICE_LANGUAGES = {"ur_Latn": ("en-IN", "en")}


class Kind(Enum):
    NEWS = auto()
    """What happened in the game. It is never cut short."""
    TEXT = auto()
    CHANGE = auto()
    """Text that has changed. Like those below, it replaces any of its kind that still waits."""
    ANSWER = auto()
    FOCUS = auto()


class Line(NamedTuple):
    kind: Kind
    text: str


class Announcer:
    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._waiting: deque[Line] = deque()
        self._speaking: Kind | None = None

    @property
    def is_behind(self) -> bool:
        return bool(self._waiting)

    @property
    def is_silent(self) -> bool:
        return not (self._waiting or self._voice.is_speaking)

    def add(self, line: Line) -> None:
        if line.kind is Kind.FOCUS:
            self.drop(Kind.FOCUS)
        elif line.kind in (Kind.CHANGE, Kind.ANSWER):
            self._unqueue(line.kind)
        if text := speakable(line.text):
            self._waiting.append(Line(line.kind, text))

    def interrupt(self) -> None:
        """Cut to the next news. Text that waits behind news is kept, as nobody knows of it yet."""
        self.drop(Kind.ANSWER, Kind.FOCUS)
        if self._speaking is Kind.NEWS and self._voice.is_speaking:
            return
        self._voice.stop()
        while self._waiting and self._waiting[0].kind is not Kind.NEWS:
            self._waiting.popleft()

    def drop(self, *kinds: Kind) -> None:
        self._unqueue(*kinds)
        if self._speaking in kinds:
            self._voice.stop()

    def update(self) -> None:
        if self._waiting and not self._voice.is_speaking:
            self._speaking, text = self._waiting.popleft()
            code = current_language().code
            self._voice.say(text, _VOICE_LANGUAGES.get(code, (code,)))

    def _unqueue(self, *kinds: Kind) -> None:
        self._waiting = deque(line for line in self._waiting if line.kind not in kinds)
