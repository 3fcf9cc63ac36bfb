"""Which engine speaks on which system, and the Mac's own voice."""

import re
import subprocess
import sys
from collections.abc import Callable, Sequence

from thulla_desktop.ui.speech.dispatcher_engine import DispatcherEngine
from thulla_desktop.ui.speech.prism_engine import PrismEngine
from thulla_desktop.ui.speech.voice import Engine, EngineError, Voice, voice_for
from thulla_desktop.wording.i18n import _

_SAY = "/usr/bin/say"
_SAY_VOICE = re.compile(r"^(.+?) +([a-z]{2,3}[_-]\w+) +#", re.MULTILINE)


class SayEngine:
    """The `say` command of macOS, which needs no permission."""

    def __init__(self) -> None:
        try:
            listing = subprocess.check_output([_SAY, "-v", "?"], encoding="utf-8", timeout=30)
        except (OSError, subprocess.SubprocessError) as error:
            raise EngineError(error) from error
        # The nameless voice is the player's own, which is taken to speak English.
        self._voices: dict[str, str] = {"": "en", **dict(_SAY_VOICE.findall(listing))}
        self._process: subprocess.Popen[bytes] | None = None

    def say(self, text: str, languages: Sequence[str]) -> None:
        self.stop()
        options = ["-v", voice] if (voice := voice_for(languages, self._voices)) else []
        try:
            self._process = subprocess.Popen([_SAY, *options, f" {text}"])  # Never an option.
        except OSError as error:
            raise EngineError(error) from error

    def is_speaking(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def stop(self) -> None:
        if self._process:
            self._process.terminate()
            self._process.wait()

    def close(self) -> None:
        self.stop()


def system_voice() -> Voice:
    engines: dict[str, Callable[[], Engine]] = {"win32": PrismEngine, "darwin": _mac_engine}
    return Voice(engines.get(sys.platform, DispatcherEngine))


def _mac_engine() -> Engine:
    try:
        return PrismEngine()
    except EngineError:  # VoiceOver is not running.
        return SayEngine()


def what_to_install() -> str:
    if sys.platform in ("win32", "darwin"):
        return _(
            "Start a screen reader such as NVDA or VoiceOver, or add a voice in the system’s "
            "speech settings. Then press F2."
        )
    return _(
        "Install speech-dispatcher, its library libspeechd and the voice espeak-ng. Then press F2."
    )
