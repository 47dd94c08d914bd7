"""From a score to a finished sound: room, tone, length, loudness and peaks."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from tools.sounds.cues import Cue
from tools.sounds.dsp import Signal, band, band_gain, fade, room, samples

CEILING = 10 ** (-1.5 / 20)  # leaves room for the mixer's resampling


def loudness(sound: Signal) -> float:
    """The loudest 200 ms, as RMS in dBFS, of what a small speaker plays.

    LUFS would not do: its 400 ms blocks are longer than many cues, and it counts the bass.
    """
    window = samples(0.2)
    energy = np.cumsum(band(np.pad(sound, window), 300, 6000) ** 2)
    return float(10 * np.log10(np.max(energy[window:] - energy[:-window]) / window))


def at_level(sound: Signal, level: float) -> Signal:
    return sound * 10 ** ((level - loudness(sound)) / 20)


def limit(sound: Signal) -> Signal:
    """Duck smoothly around each peak above the ceiling."""
    reach = samples(0.003)
    needed = CEILING / np.maximum(np.abs(sound), CEILING)
    held = sliding_window_view(np.pad(needed, 2 * reach, "edge"), 2 * reach + 1).min(axis=1)
    kernel = np.hanning(2 * reach + 1)
    limited: Signal = sound * np.convolve(held, kernel / kernel.sum(), "valid")
    return limited


def master_cue(cue: Cue) -> Signal:
    # Bass that the TV cannot play would only use up headroom.
    sound = band(room(cue.score(), cue.wet), 180, 8000)[: samples(cue.seconds)]
    sound = fade(sound, 0.001, min(0.08, cue.seconds / 4))
    for _ in range(4):  # limiting takes a little loudness away, so close in on both
        sound = limit(at_level(sound, cue.level))
    return sound


def master_loop(sound: Signal, level: float) -> Signal:
    # Filtered as a circle, unlike the cues, so that the seam stays whole.
    spectrum = np.fft.rfft(sound) * band_gain(len(sound), 70, 8000)
    return at_level(np.fft.irfft(spectrum, len(sound)), level)
