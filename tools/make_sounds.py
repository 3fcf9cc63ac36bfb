"""Synthesise the game's sounds into assets/sounds, the same on every run."""

import wave
import zlib
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from thulla_desktop.resources import asset_path

Signal = NDArray[np.float64]

RATE = 44_100
HIGHEST_PEAK = 0.8

F_SHARP4 = 369.99
D4, A4, D5, E5, F_SHARP5, A5, D6 = 293.66, 440, 587.33, 659.26, 739.99, 880, 1174.66


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE)) / RATE


def mix(*parts: tuple[float, Signal]) -> Signal:
    """Add up signals, each given with its starting time."""
    placed = [(round(start * RATE), signal) for start, signal in parts]
    total = np.zeros(max(offset + len(signal) for offset, signal in placed))
    for offset, signal in placed:
        total[offset : offset + len(signal)] += signal
    return total


def band_pass(signal: Signal, low: float, high: float) -> Signal:
    padded = 2 * len(signal)
    hertz = np.maximum(np.fft.rfftfreq(padded, 1 / RATE), 1e-3)
    gain = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 6))
    return np.fft.irfft(np.fft.rfft(signal, padded) * gain)[: len(signal)]


def struck(time: Signal, attack: float, decay: float) -> Signal:
    """An envelope that rises, dies away, and reaches silence at its end."""
    rise = np.sin(np.minimum(time / attack, 1) * np.pi / 2) ** 2
    release = np.sin(np.minimum((1 - time / time[-1]) * 4, 1) * np.pi / 2) ** 2
    return np.asarray(rise * np.exp(-time / decay) * release)


def noise(rng: Generator, seconds: float, low: float, high: float) -> Signal:
    hiss = band_pass(rng.standard_normal(round(seconds * RATE)), low, high)
    return hiss / float(hiss.std())


def flick(rng: Generator, decay: float, brightness: float = 4500) -> Signal:
    """The edge of a card springing free."""
    seconds = 6 * decay
    return noise(rng, seconds, brightness / 4, brightness) * struck(clock(seconds), 0.001, decay)


def slide(rng: Generator, seconds: float, start: float, end: float) -> Signal:
    """Paper over felt, its tone moving from `start` to `end` hertz."""
    progress = clock(seconds) / seconds
    first, last = (noise(rng, seconds, tone / 3, tone) for tone in (start, end))
    grain = 1 + 0.22 * noise(rng, seconds, 30, 160)
    swell: Signal = np.sin(np.pi * progress) ** 2
    return (first * (1 - progress) + last * progress) * grain * swell


def pat(rng: Generator) -> Signal:
    """Cards landing flat on a covered table."""
    time = clock(0.08)
    table = np.sin(2 * np.pi * 170 * time) + 0.6 * noise(rng, 0.08, 180, 900)
    return table * struck(time, 0.002, 0.013)


def drumhead(pitch: float, decay: float, bend: float) -> Signal:
    """A membrane whose pitch falls by `bend` as it slackens after the blow."""
    time = clock(4.5 * decay)
    phase = 2 * np.pi * pitch * (time + bend * 0.03 * (1 - np.exp(-time / 0.03)))
    modes = ((1, 1), (1.59, 0.6), (2.14, 0.55), (2.65, 0.35), (3.16, 0.3), (4.06, 0.2))
    tone = np.zeros_like(time)
    for ratio, level in modes:
        tone += level * np.sin(ratio * phase) * struck(time, 0.002, decay / ratio**0.7)
    return tone


def dhol_bass(rng: Generator) -> Signal:
    return mix((0, drumhead(88, 0.11, 0.55)), (0, 0.2 * flick(rng, 0.006, 1400)))


def dhol_slap(rng: Generator) -> Signal:
    return mix((0, 0.5 * drumhead(410, 0.04, 0.1)), (0, 0.42 * flick(rng, 0.012, 4200)))


def pluck(pitch: float, decay: float, twang: float) -> Signal:
    """A wire over a small gourd. `twang`, from 0 to 1, is how hard it is plucked."""
    time = clock(4 * decay)
    phase = 2 * np.pi * pitch * (time + twang * 0.0004 * (1 - np.exp(-time / 0.02)))
    note = np.zeros_like(time)
    for harmonic in range(1, int(7000 / pitch)):
        gourd = 1 + 1.5 * twang * np.exp(-(((harmonic * pitch - 1900) / 700) ** 2))
        level = gourd * np.sin(np.pi * harmonic * 0.17) / harmonic ** (2.6 - 1.5 * twang)
        note += level * np.sin(harmonic * phase) * struck(time, 0.003, decay / harmonic**0.6)
    return note


def shuffle(rng: Generator) -> Signal:
    progress = np.linspace(0, 1, 34)
    starts = 0.42 * progress**0.8 + rng.uniform(0, 0.005, len(progress))
    levels = (0.4 + 0.6 * np.sin(np.pi * progress)) * rng.uniform(0.6, 1, len(progress))
    riffle = [
        (start, level * flick(rng, 0.004, rng.uniform(3000, 5200)))
        for start, level in zip(starts, levels, strict=True)
    ]
    return mix(*riffle, (0.41, 0.25 * slide(rng, 0.15, 3400, 1800)), (0.53, 0.7 * pat(rng)))


def deal(rng: Generator) -> Signal:
    return mix((0, 0.4 * slide(rng, 0.05, 4200, 2600)), (0.008, 0.8 * flick(rng, 0.006)))


def play(rng: Generator) -> Signal:
    swish = 0.2 * slide(rng, 0.055, 3600, 2200)
    return mix((0, swish), (0.03, 0.7 * flick(rng, 0.008, 3400)), (0.033, pat(rng)))


def pickup(rng: Generator) -> Signal:
    gathered = [(0.12 + 0.045 * n, (0.9 - 0.12 * n) * flick(rng, 0.006, 3400)) for n in range(4)]
    return mix((0, 0.55 * slide(rng, 0.34, 1500, 3800)), *gathered)


def discard(rng: Generator) -> Signal:
    sweep = 0.45 * slide(rng, 0.23, 3600, 1400)
    return mix((0, sweep), (0.19, 0.3 * flick(rng, 0.007, 2600)), (0.195, 0.9 * pat(rng)))


def thulla(rng: Generator) -> Signal:
    return mix((0, 0.65 * dhol_bass(rng)), (0.15, dhol_bass(rng)), (0.154, dhol_slap(rng)))


def away(rng: Generator) -> Signal:
    phrase = ((0, D5, 1), (0.11, D5, 0.6), (0.19, E5, 0.8), (0.3, F_SHARP5, 0.8))
    notes = [(start, level * pluck(pitch, 0.07, 0.9)) for start, pitch, level in phrase]
    return mix(*notes, (0.41, pluck(A5, 0.14, 0.9)))


def heap(rng: Generator) -> Signal:
    """A thick packet set down, and a wire that droops under it."""
    droop = [(0.1 + 0.11 * n, 0.4 * pluck(p, 0.07, 0.4)) for n, p in enumerate((A4, F_SHARP4, D4))]
    return mix((0, 1.4 * pat(rng)), (0, 0.7 * drumhead(70, 0.07, 0.4)), *droop)


def last_two(rng: Generator) -> Signal:
    """Two heartbeats on the dhol, under a fifth that is left hanging."""
    beats = [(0, 1), (0.19, 0.6), (0.72, 1), (0.91, 0.6)]
    drums = [(start, level * dhol_bass(rng)) for start, level in beats]
    return mix(*drums, (0, 0.6 * pluck(D4, 0.16, 0.6)), (0.72, 0.6 * pluck(A4, 0.16, 0.6)))


def cheer(rng: Generator) -> Signal:
    """The tune of getting away, with the dhol behind it and the octave to finish."""
    slaps = [(start, 0.5 * dhol_slap(rng)) for start in (0.19, 0.3, 0.6)]
    basses = [(start, 0.55 * dhol_bass(rng)) for start in (0, 0.41, 0.71)]
    ending = (0.6, 0.7 * pluck(A5, 0.07, 0.9)), (0.71, pluck(D6, 0.15, 0.9))
    return mix((0, away(rng)), *ending, *slaps, *basses)


def drum_roll(rng: Generator) -> Signal:
    """Three bars of a swung dance beat, which grow into a roll and a last stroke."""
    bars = [(0.42 * bar, 0.6 + 0.15 * bar) for bar in range(3)]
    basses = [(start, level * dhol_bass(rng)) for start, level in bars]
    slaps = [(at + swing, level * dhol_slap(rng)) for at, level in bars for swing in (0.14, 0.35)]
    roll = [(1.26 + 0.06 * n, (0.5 + 0.08 * n) * dhol_slap(rng)) for n in range(7)]
    return mix(*basses, *slaps, *roll, (1.68, 1.2 * dhol_bass(rng)), (1.684, dhol_slap(rng)))


def refuse(rng: Generator) -> Signal:
    return mix((0, drumhead(210, 0.022, 0.1)), (0, 0.08 * flick(rng, 0.003, 1200)))


def turn(rng: Generator) -> Signal:
    time = clock(0.32)
    chime = np.sin(2 * np.pi * D5 * time) + 0.15 * np.sin(2 * np.pi * D6 * time)
    return chime * struck(time, 0.012, 0.08)


def lost(rng: Generator) -> Signal:
    """The fifth, then the keynote: an ending with no major or minor in it."""
    return mix((0, 0.8 * pluck(A4, 0.14, 0.35)), (0.24, pluck(D4, 0.2, 0.35)))


def won(rng: Generator) -> Signal:
    run = [(0.085 * n, 0.7 * pluck(p, 0.07, 0.8)) for n, p in enumerate((A4, D5, E5, F_SHARP5, A5))]
    chord = [(0.51 + 0.014 * n, 0.55 * pluck(p, 0.22, 0.7)) for n, p in enumerate((D5, A5, D6))]
    drums = [
        (0, 0.22 * dhol_bass(rng)),
        (0.34, 0.25 * dhol_slap(rng)),
        (0.51, 0.35 * dhol_bass(rng)),
    ]
    return mix(*run, *chord, *drums)


# Each sound's level in decibels below full scale, over its loudest twentieth of a second.
LEVELS: dict[Callable[[Generator], Signal], float] = {
    shuffle: -26,
    deal: -29,
    play: -24,
    thulla: -15,
    pickup: -25,
    discard: -27,
    heap: -20,
    last_two: -19,
    away: -20,
    cheer: -18,
    drum_roll: -17,
    refuse: -25,
    turn: -31,
    lost: -21,
    won: -18,
}


def master(signal: Signal, decibels: float) -> Signal:
    """Remove any offset, keeping the ends silent, and set the level."""
    bell = np.hanning(len(signal))
    centred: Signal = signal - bell * signal.sum() / bell.sum()
    window = min(len(signal), RATE // 20)
    loudest = np.sqrt(np.convolve(centred**2, np.ones(window) / window, "valid").max())
    gain: float = min(10 ** (decibels / 20) / loudest, HIGHEST_PEAK / np.abs(centred).max())
    return centred * gain


def save(signal: Signal, path: Path) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(signal * 32767).astype("<i2").tobytes())


def main() -> None:
    for recipe, decibels in LEVELS.items():
        name = recipe.__name__
        rng = np.random.default_rng(zlib.crc32(name.encode()))
        save(master(recipe(rng), decibels), asset_path("sounds", f"{name}.wav"))


if __name__ == "__main__":
    main()
