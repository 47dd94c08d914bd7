"""Signal basics: time, pitch, envelopes, filters, mixing and a room."""

import numpy as np
from numpy.typing import NDArray

RATE = 44_100

Signal = NDArray[np.float64]
Event = tuple[float, Signal]  # when it starts, in seconds, and what sounds

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def hertz(note: str) -> float:
    """The frequency of a note such as "A4", "F#5" or "Eb5"."""
    step = SEMITONES[note[0]] + {"": 0, "#": 1, "b": -1}[note[1:-1]]
    return 440 * 2 ** (int(note[-1]) - 4 + (step - 9) / 12)


def phase(frequency: Signal) -> Signal:
    return 2 * np.pi * np.cumsum(frequency) / RATE


def noise(seconds: float, seed: int) -> Signal:
    # RandomState is the one generator whose stream numpy promises never to change.
    return np.random.RandomState(seed).standard_normal(samples(seconds))


def fade(sound: Signal, attack: float, release: float) -> Signal:
    """Round both ends off to zero, so that neither clicks."""
    t = np.arange(len(sound)) / RATE
    ramp = np.minimum(t / attack, 1) * np.minimum(t[::-1] / release, 1)
    faded: Signal = sound * np.sin(np.pi / 2 * ramp) ** 2
    return faded


def band_gain(length: int, low: float, high: float) -> Signal:
    """The spectrum of a band-pass that falls by 24 dB an octave on either side."""
    f = np.maximum(np.fft.rfftfreq(length, 1 / RATE), 1e-6)
    gain: Signal = 1 / np.sqrt((1 + (low / f) ** 8) * (1 + (f / high) ** 8))
    return gain


def band(sound: Signal, low: float, high: float) -> Signal:
    size = 1 << (len(sound) + samples(0.05)).bit_length()  # padded, or the ends would wrap
    return np.fft.irfft(np.fft.rfft(sound, size) * band_gain(size, low, high))[: len(sound)]


def hiss(seconds: float, low: float, high: float, seed: int) -> Signal:
    """Noise in a band, at an RMS of one however wide the band is."""
    sound = band(noise(seconds, seed), low, high)
    return sound / float(sound.std())


def mix(*events: Event) -> Signal:
    out = np.zeros(max(samples(start) + len(sound) for start, sound in events))
    for start, sound in events:
        out[samples(start) : samples(start) + len(sound)] += sound
    return out


def room(sound: Signal, wet: float) -> Signal:
    """Put a sound in the one small studio that all of them share."""
    t = clock(0.7)
    tail = fade(hiss(0.7, 300, 4500, seed=1) * np.exp(-t / 0.085), 0.02, 0.1)
    tail /= np.sqrt(np.sum(tail**2) * 5)  # about unit gain inside its band
    length = len(sound) + len(tail)
    size = 1 << length.bit_length()
    echo = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(tail, size))[:length]
    return mix((0, sound), (0.012, wet * echo))
