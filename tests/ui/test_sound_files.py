import wave
from array import array
from math import sqrt
from typing import get_args

import pytest

from thulla_desktop.resources import asset_path
from thulla_desktop.ui.platform.sound import Sound

CARD_SOUNDS = ("shuffle", "deal", "play", "pickup", "discard")
NAMES = get_args(Sound)
RATE = 44_100
FULL_SCALE = 32_768


def samples(name):
    with wave.open(str(asset_path("sounds", f"{name}.wav"))) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return array("h", file.readframes(file.getnframes()))


def loudness(name):
    sound, window = samples(name), RATE // 20
    starts = range(0, len(sound), window // 2)
    return sqrt(max(sum(s * s for s in sound[at : at + window]) for at in starts) / window)


def test_the_sounds_are_all_there_and_small():
    files = list(asset_path("sounds").glob("*.wav"))
    assert {file.stem for file in files} == set(NAMES)
    assert sum(file.stat().st_size for file in files) < 1_100_000


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_is_audible_without_clipping_clicks_or_offset(name):
    sound = samples(name)
    assert 0.02 < max(map(abs, sound)) / FULL_SCALE < 0.85
    assert max(map(abs, sound[:2] + sound[-20:])) / FULL_SCALE < 0.002
    assert abs(sum(sound)) / len(sound) < 1


def test_dealing_is_short_enough_to_repeat_quickly():
    assert len(samples("deal")) / RATE < 0.07


def test_card_sounds_are_within_six_decibels_of_each_other():
    levels = [loudness(name) for name in CARD_SOUNDS]
    assert max(levels) < 2 * min(levels)


def test_the_turn_cue_is_quietest_and_a_thulla_loudest():
    ranked = sorted(NAMES, key=loudness)
    assert (ranked[0], ranked[-1]) == ("turn", "thulla")
