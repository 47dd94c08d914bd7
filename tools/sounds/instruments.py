"""The band. Each function plays one note or one hit, peaking at about one."""

from collections.abc import Callable, Iterable

import numpy as np

from tools.sounds.dsp import Signal, band, clock, fade, hertz, hiss, mix, phase, samples

Instrument = Callable[[str, float], Signal]
Mode = tuple[float, float, float]  # frequency, level and lifetime, against the fundamental's

TOP = 11_000  # partials above this add nothing on a TV, and must not alias


def struck(note: str, seconds: float, modes: Iterable[Mode], mallet: float) -> Signal:
    """A body that rings in its modes for about `seconds`, after a knock."""
    t, f = clock(seconds), hertz(note)
    sound = mallet * hiss(seconds, 900, 4000, seed=round(f)) * np.exp(-t / 0.004)
    for ratio, level, life in modes:
        if f * ratio < TOP:
            sound += level * np.sin(2 * np.pi * f * ratio * t) * np.exp(-4.5 * t / seconds / life)
    return fade(sound / float(np.abs(sound).max()), 0.001, seconds / 4)


def marimba(note: str, seconds: float) -> Signal:
    modes = [(1, 1, 1), (2, 0.16, 0.6), (3.99, 0.45, 0.3), (9.8, 0.12, 0.1)]
    return struck(note, seconds, modes, 0.12)


def glockenspiel(note: str, seconds: float) -> Signal:
    modes = [(1, 1, 1), (2.76, 0.3, 0.4), (5.4, 0.12, 0.2), (8.93, 0.05, 0.1)]
    return struck(note, seconds, modes, 0.06)


def bell(note: str, seconds: float) -> Signal:
    # The close pairs beat against each other, as in a real casting.
    modes = [(1, 1, 1), (1.003, 0.25, 1), (2, 0.4, 0.7), (2.005, 0.2, 0.6), (3.01, 0.25, 0.4)]
    return struck(note, seconds, [*modes, (4.17, 0.18, 0.25), (5.43, 0.1, 0.15)], 0.08)


def woodblock(note: str, seconds: float) -> Signal:
    modes = [(1, 1, 1), (1.58, 0.45, 0.5), (2.31, 0.4, 0.35), (3.4, 0.2, 0.2)]
    return struck(note, seconds, modes, 0.25)


def flick(sound: Signal, semitones: float, seconds: float) -> Signal:
    """Bend a hit up into its pitch, from `semitones` below and over `seconds`."""
    index = np.arange(len(sound))
    speed = 2 ** (-semitones / 12 * np.maximum(1 - index / samples(seconds), 0))
    return fade(np.interp(np.cumsum(speed), index, sound), 0.001, 0.02)


def pluck(note: str, seconds: float) -> Signal:
    # A string plucked near its bridge, whose high partials die first.
    modes = [(n, np.sin(n * 0.55) / n**1.1, 1 / (0.75 + 0.25 * n)) for n in range(1, 15)]
    return struck(note, seconds, modes, 0.02)


def bass(note: str, seconds: float) -> Signal:
    # The ear rebuilds from these harmonics the fundamental that a TV cannot play.
    modes = [(n, 1 / max(n - 1, 1) ** 0.9, 1.6 / n**0.4) for n in range(1, 9)]
    return fade(struck(note, seconds, modes, 0), 0.006, 0.03)


def blown(pitch: Signal, cutoff: Signal, even: float = 1) -> Signal:
    """A sawtooth through a moving low-pass; with weak even harmonics it turns reedy."""
    angle, sound = phase(pitch), np.zeros(len(pitch))
    for n in range(1, int(TOP / pitch.max()) + 1):
        level = (1 if n % 2 else even) / n**0.8 / np.sqrt(1 + (n * pitch / cutoff) ** 4)
        sound += level * np.sin(n * angle + 0.3 * n * n)  # spread phases keep the peak low
    return sound / float(np.abs(sound).max())


def vibrato(t: Signal, depth: float) -> Signal:
    """A pitch factor. Players only start their vibrato once the note has settled."""
    factor: Signal = 1 + depth * np.clip(t / 0.2 - 0.5, 0, 1) * np.sin(2 * np.pi * 5.8 * t)
    return factor


def brass(note: str, seconds: float) -> Signal:
    """Two players a few cents apart, who scoop into the note and blare on its attack."""
    t = clock(seconds)
    pitch = hertz(note) * (1 - 0.04 * np.exp(-t / 0.018)) * vibrato(t, 0.006)
    cutoff = 700 + (1 - np.exp(-t / 0.015)) * (1600 + 2200 * np.exp(-t / 0.15))
    sound = 0.75 * blown(pitch, cutoff) + 0.25 * blown(pitch * 1.005, cutoff)
    return fade(sound * (0.7 + 0.3 * np.exp(-t / 0.08)), 0.008, max(0.03, seconds * 0.3))


def wah(note: str, seconds: float, bend: float = 0) -> Signal:
    """A trumpet whose plunger opens and shuts, sliding by `bend` semitones."""
    t = clock(seconds)
    pitch = hertz(note) * 2 ** (bend / 12 * (t / seconds) ** 2) * vibrato(t, 0.015)
    cutoff = 600 + 2400 * np.sin(np.pi * (t / seconds) ** 0.7) ** 2
    return fade(blown(pitch, cutoff), 0.012, seconds * 0.3)


def buzzer(note: str, seconds: float) -> Signal:
    """A reed with a second one a semitone off. Its fundamental is cut, to leave the rasp."""
    t = clock(seconds)
    pitch, cutoff = np.full(len(t), hertz(note)), np.full(len(t), 3500.0)
    sound = blown(pitch, cutoff, 0.5) + 0.6 * blown(pitch * 1.059, cutoff, 0.5)
    return fade(band(np.tanh(1.3 * sound), 600, 3500), 0.004, 0.025)


def flute(note: str, seconds: float, bend: float = 0) -> Signal:
    """A breathy note that eases `bend` semitones away in its middle."""
    t, f = clock(seconds), hertz(note)
    slide = 0.5 + 0.5 * np.tanh((t / seconds - 0.45) * 8)
    pitch = f * 2 ** (bend / 12 * slide) * vibrato(t, 0.008)
    sound = blown(pitch, pitch * 1.2, 0.6) + 0.012 * hiss(seconds, f, 3 * f, seed=2)
    return fade(sound * np.exp(-0.7 * t / seconds), 0.025, seconds / 2)


def organ(note: str, seconds: float) -> Signal:
    pitch = hertz(note) * vibrato(clock(seconds), 0.002)
    return fade(blown(pitch, 2 * pitch, 0.7), 0.15, 0.3)


def chord(instrument: Instrument, notes: str, seconds: float, strum: float = 0) -> Signal:
    """Notes together. The last one is the tune, so it stands above the rest."""
    *under, tune = notes.split()
    voices = [0.4 * instrument(note, seconds) for note in under] + [instrument(tune, seconds)]
    return mix(*((i * strum, voice) for i, voice in enumerate(voices)))


def snare(seed: int) -> Signal:
    t = clock(0.18)
    skin = np.sin(2 * np.pi * 330 * t) + 0.7 * np.sin(2 * np.pi * 525 * t)
    wires = hiss(0.18, 600, 4000, seed) * np.exp(-t / 0.035)
    return fade(0.25 * skin * np.exp(-t / 0.02) + 0.3 * wires, 0.001, 0.04)


def cymbal(seconds: float) -> Signal:
    t = clock(seconds)
    return fade(0.3 * hiss(seconds, 2500, 7000, 3) * np.exp(-4 * t / seconds), 0.002, seconds / 3)


def applause(seconds: float) -> Signal:
    """A dozen pairs of hands, each with its own pitch and pace."""
    random, claps = np.random.RandomState(8), []
    for hands in range(12):
        low, pace = random.uniform(700, 1500), random.uniform(0.17, 0.26)
        clap = fade(hiss(0.05, low, 2 * low, hands) * np.exp(-clock(0.05) / 0.009), 0.001, 0.01)
        for at in np.arange(random.uniform(0, pace), seconds - 0.08, pace):
            claps.append((float(at) + random.uniform(0, 0.02), random.uniform(0.3, 0.6) * clap))
    return fade(mix(*claps), 0.15, seconds / 2)


def shaker(seed: int) -> Signal:
    return fade(0.4 * hiss(0.08, 4500, 8000, seed) * np.exp(-clock(0.08) / 0.02), 0.008, 0.02)


def kick() -> Signal:
    t = clock(0.16)
    return fade(np.sin(phase(75 + 260 * np.exp(-t / 0.018))) * np.exp(-t / 0.045), 0.002, 0.04)


def explosion(seconds: float) -> Signal:
    """A crack and a roar that darkens, overdriven so that its weight lies in the midrange."""
    t = clock(seconds)
    crack = hiss(seconds, 1500, 5000, 4) * np.exp(-t / 0.07)
    blast = hiss(seconds, 700, 1800, 5) * np.exp(-t / 0.16)
    roar = hiss(seconds, 380, 750, 6) * np.exp(-t / 0.24)
    dive = np.sin(phase(330 + 1500 * np.exp(-t / 0.11))) * np.exp(-t / 0.18)
    thump = np.sin(phase(70 + 160 * np.exp(-t / 0.06))) * np.exp(-t / 0.12)
    grit = 1 + 0.3 * hiss(seconds, 25, 70, 7)
    sound = np.tanh(0.7 * ((crack + blast + roar) * grit + 1.6 * dive + thump))
    return fade(sound, 0.001, seconds / 3)
