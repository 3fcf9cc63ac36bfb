"""speech-dispatcher, which Orca speaks through too, by way of the system's libspeechd."""

import ctypes
from collections.abc import Sequence
from ctypes import POINTER, c_char_p, c_int, c_size_t, c_void_p
from itertools import count, takewhile

from thulla_desktop.ui.speech.voice import EngineError

_LIBRARY = "libspeechd.so.2"
_THREADED = 1
_MESSAGE_PRIORITY = 2
_END, _CANCEL = 2, 8

_Callback = ctypes.CFUNCTYPE(None, c_size_t, c_size_t, c_int)


class _Connection(ctypes.Structure):
    """The first of `SPDConnection`'s public fields."""

    _fields_ = (("on_begin", c_void_p), ("on_end", _Callback), ("on_cancel", _Callback))


class DispatcherEngine:
    def __init__(self) -> None:
        try:
            self._library = library = ctypes.CDLL(_LIBRARY)
        except OSError as error:
            raise EngineError(error) from error
        library.spd_open.restype = POINTER(_Connection)
        library.spd_list_modules.restype = POINTER(c_char_p)
        self._connection = library.spd_open(b"thulla", b"main", None, _THREADED)
        if not self._connection:
            raise EngineError("speech-dispatcher does not answer")
        self._language = ""
        self._latest = self._ended = 0
        self._callback = _Callback(self._note_end)
        self._listen(self._callback)
        try:
            if not self._has_synthesiser():
                raise EngineError("speech-dispatcher has no synthesiser")
            self._call("spd_set_notification_on", _END)
            self._call("spd_set_notification_on", _CANCEL)
        except EngineError:
            self.close()
            raise

    def say(self, text: str, languages: Sequence[str]) -> None:
        if languages[0] != self._language:  # The server finds the nearest voice by itself.
            self._call("spd_set_language", languages[0].encode())
            self._language = languages[0]
        self._latest = self._call("spd_say", _MESSAGE_PRIORITY, text.encode())

    def is_speaking(self) -> bool:
        return self._ended < self._latest

    def stop(self) -> None:
        self._call("spd_cancel")

    def close(self) -> None:
        # Closing kills the library's thread, which must not be inside Python by then. It is that
        # thread which reads the reply to the cancel, so it has left the callback for good.
        self._listen(_Callback())
        self._library.spd_cancel(self._connection)
        self._library.spd_close(self._connection)

    def _listen(self, callback: object) -> None:
        self._connection.contents.on_end = self._connection.contents.on_cancel = callback

    def _note_end(self, message: int, client: int, state: int) -> None:
        self._ended = max(self._ended, message)

    def _has_synthesiser(self) -> bool:
        modules = self._library.spd_list_modules(self._connection)
        if not modules:
            return False
        names = set(takewhile(bool, (modules[index] for index in count())))
        self._library.free_spd_modules(modules)
        return bool(names - {b"dummy"})

    def _call(self, function: str, *arguments: int | bytes) -> int:
        result: int = getattr(self._library, function)(self._connection, *arguments)
        if result < 0:
            raise EngineError(f"{function} failed")
        return result
