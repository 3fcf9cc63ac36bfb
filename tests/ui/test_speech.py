"""Pronunciation, the voice's thread, and a real speech-dispatcher."""

import shutil
import subprocess
import sys
import tempfile
import time
from array import array
from contextlib import closing
from pathlib import Path
from threading import Event
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from thulla_desktop.ui.speech import Voice, dispatcher_engine, system
from thulla_desktop.ui.speech.dispatcher_engine import DispatcherEngine
from thulla_desktop.ui.speech.prism_engine import PrismEngine
from thulla_desktop.ui.speech.voice import EngineError
from thulla_desktop.wording.i18n import ENGLISH, LANGUAGES, use_language
from thulla_desktop.wording.pronouncing import speakable


def eventually(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.01)
    raise AssertionError("it never happened")


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("Meher leads the Q♥.", "Meher leads the queen of hearts."),
        ("\u2068Zoya\u2069: \u206610♦\u2069\u200f", "Zoya: 10 of diamonds"),
        ("Gone: J♠ 10♠.", "Gone: jack of spades, 10 of spades."),
        ("4 seats · Casual", "4 seats, Casual"),
        ("Try a club ♣. Look for the ♣.", "Try a club. Look for the clubs."),
        ("<audio src='x'/>[[rate 9]]\r\n.\r\nQUIT\0\ud800", "audio src='x'/ rate 9 . QUIT"),
    ],
)
def test_what_is_written_becomes_speakable(written, spoken):
    assert speakable(written) == spoken


def test_an_engine_that_hangs_keeps_nobody_waiting():
    release, engine = Event(), MagicMock(**{"is_speaking.return_value": False})
    voice = Voice(lambda: release.wait() and engine)
    voice.say("stale", ["en"])
    voice.say("fresh", ["en"])
    assert voice.is_speaking
    release.set()
    eventually(lambda: not voice.is_speaking)
    voice.close()
    eventually(lambda: engine.close.called)
    engine.say.assert_called_once_with("fresh", ["en"])


def test_an_engine_that_restarts_loses_nothing():
    first, second = (MagicMock(**{"is_speaking.return_value": False}) for _ in range(2))
    first.say.side_effect = [None, EngineError()]
    voice = Voice(iter([first, second]).__next__)
    for text in ("one", "two"):
        voice.say(text, ["en"])
        eventually(lambda: not voice.is_speaking)
    voice.close(wait=True)
    second.say.assert_called_once_with("two", ["en"])
    assert not voice.failed


@pytest.mark.parametrize("engine", [DispatcherEngine, PrismEngine])
def test_a_missing_library_is_no_voice(engine, monkeypatch):
    monkeypatch.setattr(dispatcher_engine, "_LIBRARY", "libthulla-missing.so")
    monkeypatch.setitem(sys.modules, "prism", None)
    voice = Voice(engine)
    voice.say("Hello", ["en"])
    eventually(lambda: voice.failed)
    assert not voice.is_speaking


def install_prism(monkeypatch, **working):
    """A stand-in for Prism, in which only these back ends start."""
    priorities = {"voice": 1, "av_speech": 2, "uia": 3, "voice_over": 4}

    def create(name):
        assert name not in ("av_speech", "uia")
        if name not in working:
            raise OSError
        return working[name]

    context = SimpleNamespace(
        backends_count=len(priorities),
        id_of=list(priorities).__getitem__,
        priority_of=priorities.get,
        create=create,
    )
    ids = SimpleNamespace(**{name.upper(): name for name in priorities})
    stand_in = SimpleNamespace(PrismError=OSError, Context=lambda: context, BackendId=ids)
    monkeypatch.setitem(sys.modules, "prism", stand_in)


def test_voiceover_is_given_time_by_the_length_of_the_text(monkeypatch):
    install_prism(monkeypatch, voice_over=MagicMock(speaking=False, voices_count=0))
    clock = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr("thulla_desktop.ui.speech.prism_engine.time", clock)
    engine = PrismEngine()
    engine.say("Meher leads the queen of hearts.", ["en"])
    clock.monotonic = lambda: 1.5
    assert engine.is_speaking()
    clock.monotonic = lambda: 3
    assert not engine.is_speaking()


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
def test_a_mac_without_voiceover_speaks_through_say(monkeypatch, tmp_path):
    say, said = tmp_path / "say", tmp_path / "said"
    voices = "Eddy (English (UK)) en_GB    # Hello\\nLekha               hi_IN    # Namaste\\n"
    say.write_text(f'#!/bin/sh\n[ "$2" = "?" ] && printf "{voices}" || echo "$@" >> "{said}"\n')
    say.chmod(0o700)
    install_prism(monkeypatch)
    monkeypatch.setattr(system, "_SAY", str(say))
    monkeypatch.setattr(system, "sys", SimpleNamespace(platform="darwin"))
    voice = system.system_voice()
    for text, language in [("-v Ali leads", "en"), ("Namaste", "hi")]:
        voice.say(text, [language])
        eventually(lambda: not voice.is_speaking)
    voice.close(wait=True)
    assert said.read_text().splitlines() == [" -v Ali leads", "-v Lekha  Namaste"]


def test_the_event_loop_runs_while_an_engine_closes(game, monkeypatch):
    pumped, closed = Event(), Event()
    monkeypatch.setattr("pygame.event.pump", pumped.set)
    monkeypatch.setattr("thulla_desktop.ui.speech.voice._CLOSING_SECONDS", 30)
    engine = MagicMock(close=lambda: pumped.wait(30) and closed.set())
    voice = Voice(lambda: engine)
    voice.say("Goodbye", ["en"])
    voice.close(wait=True)
    assert closed.is_set()


@pytest.mark.parametrize(
    ("languages", "expected"), [(["en"], 1), (["hi"], 3), (["en-IN", "en"], 2), (["pa"], 1)]
)
def test_prism_keeps_the_players_voice_unless_another_has_the_language(
    languages, expected, monkeypatch
):
    tags = ["en-US", "en-GB", "en_IN", "hi-IN", "pap"]
    backend = MagicMock(voice=1, voices_count=len(tags), get_voice_language=tags.__getitem__)
    install_prism(monkeypatch, voice=backend)
    PrismEngine().say("Hello", languages)
    assert backend.voice == expected
    backend.output.assert_called_once_with("Hello")


@pytest.fixture
def recording(monkeypatch):
    """A speech-dispatcher of the test's own, and the file that takes the place of its speaker."""
    if not shutil.which("speech-dispatcher"):
        pytest.skip("speech-dispatcher is not installed")
    with tempfile.TemporaryDirectory() as name:  # A socket's path must be short.
        folder = Path(name)
        sound, address = folder / "sound.raw", folder / "socket"
        (folder / "alsa.conf").write_text(
            f'pcm.default {{ type file slave.pcm {{ type null }} file "|cat >> {sound}" }}'
        )
        (folder / "speechd.conf").write_text(
            'AudioOutputMethod "alsa"\nAddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\n'
        )
        sound.touch()
        for variable in ("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"):
            monkeypatch.setenv(variable, name)
        monkeypatch.setenv("ALSA_CONFIG_PATH", str(folder / "alsa.conf"))
        monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{address}")
        options = ["-s", "-t", "0", "-C", folder, "-L", folder, "-S", address, "-c", "unix_socket"]
        with subprocess.Popen(["speech-dispatcher", *options]) as server:
            try:
                eventually(address.exists)
                yield sound
            finally:
                server.terminate()


def test_speech_dispatcher_speaks_every_language(recording):
    sayings = {
        "en": "queen of hearts, 10",
        "en-IN": "paan ki begum, 10",
        "hi": "पान की बेगम, 10",
        "ur": "پان کی بیگم, 10",
        "pa": "ਪਾਨ ਦੀ ਬੇਗਮ, 10",
    }

    def sound_of(text, language):
        start = recording.stat().st_size
        engine.say(text, [language])
        eventually(lambda: not engine.is_speaking() and recording.stat().st_size > start + 8000)
        sound = recording.read_bytes()[start:]
        return array("h", sound[: len(sound) // 2 * 2])

    with closing(DispatcherEngine()) as engine:
        for language, text in sayings.items():
            assert max(sound_of(text, language)) > 2000


def test_hindi_names_the_queen_as_feminine_and_a_suit_only_once():
    use_language(LANGUAGES["hi"])
    try:
        assert speakable("Q♥ K♥") == "पान की बेगम, पान का बादशाह"
        assert speakable("चिड़ी ♣") == "चिड़ी"
    finally:
        use_language(ENGLISH)
