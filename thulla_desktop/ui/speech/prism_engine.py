"""Speech through Prism: the running screen reader, or on Windows the system's voice."""

import time
from collections.abc import Container, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from thulla_desktop.ui.speech.voice import EngineError, voice_for

_STARTING_SECONDS = 0.25
"""For so long, an engine may not yet admit that it is speaking."""
_SECONDS_A_LETTER = 0.06
"""A guess, for a screen reader that does not tell when it has finished."""


class PrismEngine:
    def __init__(self) -> None:
        try:
            import prism
        except (ImportError, OSError) as error:
            raise EngineError(error) from error
        self._errors = (prism.PrismError, RuntimeError, ValueError)
        with self._reporting():
            self._context = prism.Context()
            # UI Automation is mute without a reader, and aborts under Wine. AVSpeech asks for
            # Personal Voice permission, and waits up to two minutes for the answer.
            ids = prism.BackendId
            chosen, self._backend = self._best_backend(left_out=(ids.UIA, ids.AV_SPEECH))
            self._features = self._backend.features
        # VoiceOver reports, at most, that a text has not yet been handed to it.
        self._reports_end = self._features.supports_is_speaking and chosen != ids.VOICE_OVER
        self._languages: Sequence[str] = ()
        self._busy_until = 0.0

    def say(self, text: str, languages: Sequence[str]) -> None:
        features, backend = self._features, self._backend
        if languages != self._languages and features.supports_set_voice:
            self._languages = languages
            with suppress(*self._errors):
                self._choose_voice()
        with self._reporting():
            (backend.output if features.supports_output else backend.speak)(text)
        guess = 0 if self._reports_end else _SECONDS_A_LETTER * len(text)
        self._busy_until = time.monotonic() + _STARTING_SECONDS + guess

    def is_speaking(self) -> bool:
        if time.monotonic() < self._busy_until:
            return True
        with self._reporting():
            return bool(self._reports_end and self._backend.speaking)

    def stop(self) -> None:
        with suppress(*self._errors):  # Some cannot stop, and some object if they are silent.
            self._backend.stop()

    def close(self) -> None:
        del self._backend, self._context

    def _best_backend(self, left_out: Container[object]) -> tuple[object, Any]:
        """The id and the back end of the first that starts."""
        context = self._context
        ids = map(context.id_of, range(context.backends_count))
        for each in sorted(ids, key=context.priority_of, reverse=True):
            if each not in left_out:
                with suppress(*self._errors):
                    return each, context.create(each)
        raise EngineError("there is no screen reader and no voice")

    def _choose_voice(self) -> None:
        """The player's own voice is kept if it speaks the language."""
        backend = self._backend
        own = [backend.voice] if self._features.supports_get_voice else []
        voices = (*own, *range(backend.voices_count))
        tags = {voice: backend.get_voice_language(voice) for voice in voices}
        if (voice := voice_for(self._languages, tags)) is not None:
            backend.voice = voice

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except self._errors as error:
            raise EngineError(error) from error
