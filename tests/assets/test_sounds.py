"""Measures the shipped sounds, with none of the generator's code."""

import wave
from functools import cache
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "sounds"
RATE = 44_100
HOP = 441  # pitch and rhythm are measured every 10 ms

VERDICTS = ["guessed", "foul", "bomb", "time-out", "passed"]
# The cues that are heard without seeing the screen.
BLIND = ["start", "ten-seconds", "tick", "guessed", "foul", "bomb", "time-out", "turn-end"]
BLIND += ["close-eyes", "chime"]
LOUD = [*BLIND, "passed", "count", "pause", "undo", "beep"]
LOUD += ["suspense", "traitor", "no-traitor", "fanfare"]
LOUD += ["curtain", "third-place", "second-place", "drum-roll", "star", "award"]
SOFT = ["move", "choose", "back", "refuse", "point", "news"]
PAIRS = list(combinations(BLIND, 2))

every_cue = pytest.mark.parametrize("name", LOUD + SOFT)


@cache
def load(name):
    with wave.open(str(FOLDER / f"{name}.wav")) as file:
        assert (file.getframerate(), file.getnchannels(), file.getsampwidth()) == (RATE, 1, 2)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32768


def band(sound, low, high):
    size = 1 << (len(sound) + RATE // 10).bit_length()
    f = np.fft.rfftfreq(size, 1 / RATE)
    return np.fft.irfft(np.fft.rfft(sound, size) * ((f >= low) & (f <= high)))[: len(sound)]


def loudness(name):
    window = RATE // 5
    energy = np.cumsum(band(np.pad(load(name), window), 300, 6000) ** 2)
    return 10 * np.log10(np.max(energy[window:] - energy[:-window]) / window)


@cache
def spectrogram(name):
    """Power from 350 to 4000 Hz, up to the last frame within 20 dB of the loudest."""
    frames = sliding_window_view(np.pad(load(name), 1024), 2048)[::HOP]
    f = np.fft.rfftfreq(4096, 1 / RATE)
    heard = (f >= 350) & (f <= 4000)
    power = np.abs(np.fft.rfft(frames * np.hanning(2048), 4096))[:, heard] ** 2
    total = power.sum(axis=1)
    return f[heard], power[: np.flatnonzero(total > total.max() / 100)[-1] + 1]


def contour(name):
    """The strongest partial, in semitones above A4, in each of 16 equal parts of the cue."""
    f, power = spectrogram(name)
    parts = np.array_split(power.repeat(2, axis=0), 16)  # doubled, as tick has under 16 frames
    pitch = [12 * np.log2(f[part.sum(axis=0).argmax()] / 440) for part in parts]
    # A stray jump to an overtone would make two cues look less alike than they are.
    return np.median(sliding_window_view(np.pad(pitch, 1, "edge"), 3), axis=1)


def envelope(name):
    level = np.sqrt(spectrogram(name)[1].sum(axis=1))
    return np.pad(level, (0, 200 - len(level)))


def contour_distance(a, b):
    """RMS semitones between two contours, once both are moved to the same register."""
    return np.std(contour(a) - contour(b))


def rhythm_likeness(a, b):
    """The correlation of two envelopes over the length of the longer one."""
    length = max(len(spectrogram(name)[1]) for name in (a, b))
    return np.corrcoef(envelope(a)[:length], envelope(b)[:length])[0, 1]


def test_the_folder_holds_these_cues_and_no_others():
    assert {path.stem for path in FOLDER.glob("*.wav")} == {*LOUD, *SOFT}


@every_cue
def test_peaks_leave_headroom(name):
    assert np.abs(load(name)).max() < 10 ** (-1 / 20)


@every_cue
def test_neither_end_clicks(name):
    sound = np.abs(load(name))
    assert sound[0] == sound[-1] == 0
    assert sound[:3].max() < 0.01
    assert sound[-44:].max() < 0.005


@every_cue
def test_there_is_no_dc(name):
    assert abs(load(name).mean()) < 0.0005


@every_cue
def test_there_is_no_leading_silence(name):
    assert np.abs(load(name)[:HOP]).max() > 0.01


@every_cue
def test_loudness_matches_the_group(name):
    assert loudness(name) == pytest.approx(-24 if name in SOFT else -14, abs=1)


@every_cue
def test_a_small_speaker_can_play_most_of_the_energy(name):
    sound = load(name)
    share = np.sum(band(sound, 400, 4000) ** 2) / np.sum(sound**2)
    assert share > (0.8 if name in BLIND else 0.7)


@pytest.mark.parametrize("name", VERDICTS)
def test_a_verdict_has_said_its_piece_within_700_ms(name):
    energy = load(name) ** 2
    assert energy[: int(0.7 * RATE)].sum() > 0.98 * energy.sum()


@pytest.mark.parametrize(
    ("name", "shortest", "longest"),
    [
        ("tick", 0.05, 0.3),
        ("count", 0.3, 0.6),
        ("turn-end", 1, 1.6),
        ("close-eyes", 1.1, 1.3),
        ("suspense", 1.6, 1.6),
        ("drum-roll", 2.8, 2.8),
        ("fanfare", 3.3, 3.7),
        ("beep", 0.08, 0.08),
    ],
)
def test_timed_cues_keep_their_length(name, shortest, longest):
    assert shortest <= len(load(name)) / RATE <= longest


@pytest.mark.parametrize(("a", "b"), PAIRS)
def test_blind_cues_differ_in_contour(a, b):
    assert contour_distance(a, b) > 2


@pytest.mark.parametrize(("a", "b"), PAIRS)
def test_blind_cues_differ_in_rhythm(a, b):
    assert rhythm_likeness(a, b) < 0.7


def test_the_drum_roll_swells():
    early, middle, late = (np.std(part) for part in np.array_split(load("drum-roll"), 3))
    assert 1.3 * early < middle < late / 1.3


def test_second_place_sounds_higher_than_third():
    assert np.median(contour("second-place")[1:5]) > np.median(contour("third-place")[1:5]) + 1


def test_count_is_far_below_tick():
    assert np.median(contour("tick")) - np.median(contour("count")) > 12


def test_the_loop_is_a_small_vorbis_file_of_the_right_length():
    ogg = (FOLDER / "loop.ogg").read_bytes()
    assert len(ogg) < 500_000
    assert ogg[:4] == b"OggS"
    assert ogg[28:35] == b"\x01vorbis"
    last_page = ogg.rindex(b"OggS\x00\x04")
    frames = int.from_bytes(ogg[last_page + 6 : last_page + 14], "little")
    assert 30 <= frames / int.from_bytes(ogg[40:44], "little") <= 45
