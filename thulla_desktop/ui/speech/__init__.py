"""Speech through the system's screen reader or speech engine."""

from thulla_desktop.ui.speech.announcer import Announcer, Kind, Line
from thulla_desktop.ui.speech.system import system_voice, what_to_install
from thulla_desktop.ui.speech.voice import Voice

__all__ = ["Announcer", "Kind", "Line", "Voice", "system_voice", "what_to_install"]
