"""Which engine speaks on which system."""

import sys

from thulla_desktop.ui.speech.dispatcher import Dispatcher
from thulla_desktop.ui.speech.readers import Reader
from thulla_desktop.ui.speech.voice import Voice
from thulla_desktop.wording.i18n import _

_USES_PRISM = sys.platform in ("win32", "darwin")


def system_voice() -> Voice:
    return Voice(Reader if _USES_PRISM else Dispatcher)


def what_to_install() -> str:
    if _USES_PRISM:
        return _(
            "Start a screen reader such as NVDA or VoiceOver, or add a voice in the system’s "
            "speech settings. Then press F2."
        )
    return _(
        "Install speech-dispatcher, its library libspeechd and the voice espeak-ng. Then press F2."
    )
