"""The menu loop: sixteen swung bars in C major, eight of A and eight of B."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from tools.sounds import instruments as play
from tools.sounds.dsp import Event, Signal, mix, room, samples
from tools.sounds.instruments import Instrument

BEAT = 60 / 108  # a whole number of samples, so the loop keeps time over its seam
SWING = 0.6  # where in the beat its second eighth falls
LEVEL = -28.0

# The bass's root and fifth, then the chord.
CHORDS = {
    "C": ("C3", "G2", "E4 G4 C5"),
    "Am": ("A2", "E3", "E4 A4 C5"),
    "Dm": ("D3", "A2", "F4 A4 C5"),
    "Em": ("E3", "B2", "E4 G4 B4"),
    "F": ("F2", "C3", "F4 A4 C5"),
    "G": ("G2", "D3", "F4 G4 B4"),
}

# A bar is a chord and eight eighths. The tune stays below the chime, and in short
# notes, so that neither the chime nor the held notes of close-eyes can pass for a part of it.
PART_A = [
    ("C", "E5 . G5 E5 . C5 . D5"),
    ("Am", "E5 . . C5 A4 . . ."),
    ("Dm", "D5 . F5 D5 . A4 . C5"),
    ("G", "D5 . . B4 G4 . . ."),
    ("C", "E5 . G5 E5 . C5 . E5"),
    ("Am", "A5 . . G5 E5 . C5 ."),
    ("G", "D5 E5 F5 D5 . B4 . C5"),
    ("C", ". . . . . G4 A4 C5"),
]
PART_B = [
    ("F", "A5 . . A5 . . G5 F5"),
    ("G", "G5 . D5 . . . . ."),
    ("Em", "G5 . . G5 . . F5 E5"),
    ("Am", "E5 . C5 . . . . ."),
    ("Dm", "F5 . . F5 . . E5 D5"),
    ("Em", "E5 . G5 . . E5 . ."),
    ("F", "F5 . A5 . . F5 E5 ."),
    ("G", "D5 . . . G4 A4 B4 D5"),
]


@cache
def note(instrument: Instrument, name: str, seconds: float) -> Signal:
    return instrument(name, seconds)


def bar(number: int, harmony: str, tune: str, lead: Instrument) -> Iterator[Event]:
    def at(eighth: int) -> float:
        return (4 * number + eighth // 2 + eighth % 2 * SWING) * BEAT

    root, fifth, chord = CHORDS[harmony]
    for eighth, name, seconds in [(0, root, 0.6), (3, root, 0.2), (4, fifth, 0.5), (7, root, 0.2)]:
        yield at(eighth), 0.6 * note(play.bass, name, seconds)
    for name in chord.split():  # a faint bed, or the short notes would leave holes
        yield at(0), 0.045 * note(play.organ, name, 4 * BEAT + 0.15)
    for eighth in (2, 5, 6):
        for string, name in enumerate(chord.split()):
            yield at(eighth) + string * 0.009, 0.2 * note(play.pluck, name, 0.3)
    for eighth, name in enumerate(tune.split()):
        yield at(eighth), (0.1 if eighth % 2 else 0.16) * play.shaker(8 * number + eighth)
        if name != ".":
            yield at(eighth), (0.6 if eighth % 2 else 0.7) * note(lead, name, 0.6)
    for eighth in (0, 4):
        yield at(eighth), 0.35 * play.kick()
    for eighth in (2, 5, 6, 7) if number % 8 == 7 else (2, 6):
        yield at(eighth), 0.16 * play.snare(eighth)


def loop() -> Signal:
    bars = [(*b, play.marimba) for b in PART_A] + [(*b, play.pluck) for b in PART_B]
    sound = room(mix(*(event for i, b in enumerate(bars) for event in bar(i, *b))), 0.2)
    # What still rings at the end is added to the beginning, so there is no seam.
    length = samples(4 * len(bars) * BEAT)
    sound[: len(sound) - length] += sound[length:]
    # Cut just before the downbeat, where a lossy codec has the least to get wrong.
    return np.roll(sound[:length], samples(0.01))
