"""The score of every cue, in C major; only foul and traitor leave the key.

The guesser cannot see the screen, so each of their cues has its own contour, rhythm and
instrument, and any one of the three may be lost in the shouting.
"""

from collections.abc import Callable
from dataclasses import dataclass

from tools.sounds import instruments as play
from tools.sounds.dsp import Event, Signal, fade, mix
from tools.sounds.instruments import Instrument, chord

LOUD = -14.0
SOFT = -24.0


@dataclass(frozen=True)
class Cue:
    score: Callable[[], Signal]
    seconds: float
    level: float = LOUD
    wet: float = 0.2


def run(instrument: Instrument, notes: str, step: float, ring: float) -> Signal:
    """Evenly spaced notes."""
    return mix(*((i * step, instrument(note, ring)) for i, note in enumerate(notes.split())))


def stab(start: float, notes: str, seconds: float) -> Event:
    return start, mix((0, chord(play.brass, notes, seconds)), (0, 0.35 * play.snare(10)))


def start() -> Signal:
    return mix(
        stab(0, "G4 C5 G5", 0.18),
        stab(0.26, "G4 C5", 0.08),
        stab(0.37, "C5 E5 G5", 0.24),
    )


def ten_seconds() -> Signal:
    notes = "E6 A5 E6 A5 E6 A5"
    return mix(
        (0, run(play.marimba, notes, 0.15, 0.3)), (0, 0.5 * run(play.pluck, notes, 0.15, 0.2))
    )


def tick() -> Signal:
    # The upward flick keeps it apart from foul, the one level cue.
    return play.flick(play.woodblock("G6", 0.19), 9, 0.08)


def guessed() -> Signal:
    return mix(
        (0, 0.55 * run(play.marimba, "C5 E5 G5 C6", 0.065, 0.2)),
        (0, 0.2 * run(play.pluck, "C5 E5 G5 C6", 0.065, 0.2)),
        (0.26, chord(play.glockenspiel, "C6 G6 E6", 0.55)),
    )


def foul() -> Signal:
    return mix((0, play.buzzer("F#4", 0.1)), (0.15, play.buzzer("F#4", 0.47)))


def bomb() -> Signal:
    return play.explosion(1.0)


def time_out() -> Signal:
    return mix(
        (0, play.wah("F5", 0.17)),
        (0.2, play.wah("D5", 0.17)),
        (0.4, play.wah("B4", 0.28, bend=-2)),
    )


def turn_end() -> Signal:
    return mix(
        stab(0, "E4 G4 C5", 0.32),
        stab(0.4, "F4 C5 A5", 0.1),
        stab(0.54, "G4 D5 B5", 0.1),
        stab(0.68, "G4 D5 G5", 0.1),
        stab(0.94, "C4 E4 G4 C5", 0.5),
        (0.94, 0.4 * play.cymbal(0.65)),
        (0.94, 0.5 * play.kick()),
    )


def passed() -> Signal:
    # A card flicked away: neither a reward nor a blame.
    return mix(
        (0, 0.25 * fade(play.cymbal(0.25), 0.04, 0.1)),
        (0, run(play.pluck, "D6 C6 A5 G5", 0.035, 0.16)),
        (0.24, play.pluck("G5", 0.25)),
    )


def count() -> Signal:
    # A round, level note far below the tick.
    return mix((0, chord(play.marimba, "G4 C5", 0.55)), (0, 0.45 * play.flute("C5", 0.25)))


def pause() -> Signal:
    return mix((0, chord(play.marimba, "D5 G5", 0.25)), (0.13, chord(play.marimba, "G4 D5", 0.5)))


def undo() -> Signal:
    # Plucks played backwards sound like a tape rewinding.
    rewind = run(play.pluck, "E5 A5", 0.13, 0.3)[::-1]
    return fade(rewind[len(rewind) // 3 :], 0.005, 0.008)


def close_eyes() -> Signal:
    # Two yawns. Falling in steps would be too much like time-out.
    return mix(
        (0, play.flute("E6", 0.62, bend=-9)),
        (0.6, play.flute("C6", 0.62, bend=-12)),
        (0, 0.2 * run(play.marimba, "C5 E5", 0.6, 0.6)),
    )


def chime() -> Signal:
    return mix((0, 0.9 * play.bell("C6", 0.9)), (0.45, play.bell("C7", 1.4)))


def suspense() -> Signal:
    # One hand is a little weaker and late, or the roll would sound like an engine.
    strokes = 37
    return mix(
        *(
            (
                i * 0.042 + i % 2 * 0.003,
                (0.3 + (i / strokes) ** 2) * (1 - i % 2 * 0.2) * play.snare(i),
            )
            for i in range(strokes)
        )
    )


def traitor() -> Signal:
    # Tiptoes up C minor and leers on the tritone.
    return mix(
        (0, play.pluck("C5", 0.22)),
        (0.2, play.pluck("Eb5", 0.22)),
        (0.3, play.pluck("G5", 0.22)),
        (0.55, 0.7 * chord(play.wah, "C4 Eb4 A4 F#5", 0.75)),
    )


def no_traitor() -> Signal:
    # The "amen" cadence, a breath let out.
    return mix(
        (0, chord(play.pluck, "F4 A4 C5 F5", 0.6, strum=0.02)),
        (0, 0.5 * play.flute("F5", 0.4)),
        (0.38, chord(play.pluck, "C4 G4 C5 E5", 0.9, strum=0.025)),
        (0.38, 0.5 * play.flute("E5", 0.75)),
        (0.55, 0.25 * run(play.glockenspiel, "G6 C7", 0.1, 0.6)),
    )


def curtain() -> Signal:
    # A harp's sweep, left hanging on the dominant.
    return mix(
        (0, run(play.pluck, "G4 B4 D5 F5 G5 B5 D6 F6", 0.06, 0.5)),
        (0.5, 0.8 * chord(play.glockenspiel, "D6 G6", 0.7)),
        (0, 0.2 * fade(play.cymbal(1.1), 0.4, 0.3)),
    )


def runner_up(upbeat: str, held: str) -> Signal:
    """A "ta-daa" over applause. Second place is third's a step higher, and first resolves them."""
    return mix(
        stab(0, upbeat, 0.1),
        stab(0.15, held, 0.6),
        (0.15, 0.3 * play.cymbal(0.7)),
        (0.3, 0.3 * play.applause(1.7)),
    )


def drum_roll() -> Signal:
    # The snare swells while a held dominant climbs under it.
    strokes = 68
    swell = [0.3 + (i / strokes) ** 2 for i in range(strokes)]
    steps = ["G4 D5", "G4 F5", "B4 G5", "D5 B5"]
    return mix(
        *(
            (i * 0.04 + i % 2 * 0.003, level * (1 - i % 2 * 0.2) * play.snare(i))
            for i, level in enumerate(swell)
        ),
        *(
            (i * 0.65, (0.05 + 0.04 * i) * chord(play.organ, notes, 0.85))
            for i, notes in enumerate(steps)
        ),
    )


def star() -> Signal:
    return mix((0, run(play.glockenspiel, "G5 C6 E6 G6 C7", 0.04, 0.7)), (0, 0.3 * play.kick()))


def award() -> Signal:
    return mix(
        (0, run(play.marimba, "G4 C5 E5", 0.09, 0.25)),
        stab(0.3, "C5 E5 G5", 0.35),
        (0.3, 0.5 * run(play.glockenspiel, "G6 E6 C7", 0.08, 0.7)),
        (0.45, 0.3 * play.applause(1.5)),
    )


def news() -> Signal:
    return mix((0, run(play.marimba, "C6 C6 G5 C6 E6", 0.08, 0.2)), (0.32, play.bell("E6", 0.4)))


def fanfare() -> Signal:
    return mix(
        *(stab(i * 0.13, "E4 G4", 0.09) for i in range(3)),
        stab(0.39, "E4 G4 C5", 0.33),
        stab(0.78, "G4 C5 E5", 0.33),
        stab(1.17, "A4 C5 F5", 0.2),
        stab(1.43, "A4 C5 A5", 0.09),
        stab(1.56, "B4 D5 G5", 0.2),
        stab(1.82, "D5 G5 B5", 0.09),
        stab(1.95, "C4 G4 E5 G5 C6", 1.3),
        *(
            (at, 0.5 * mix((0, play.kick()), (0, play.bass(note, 0.5))))
            for at, note in [(0.39, "C3"), (1.17, "F3"), (1.56, "G3"), (1.95, "C3")]
        ),
        (0.39, 0.3 * play.cymbal(0.7)),
        (1.95, 0.5 * play.cymbal(1.5)),
        (2.08, 0.35 * run(play.glockenspiel, "C6 E6 G6 C7 G6 C7 E7", 0.065, 0.9)),
    )


def beep() -> Signal:
    # Dry and instant, because the ear is to compare its attack with a flash.
    return play.pluck("C6", 0.4)


def move() -> Signal:
    return play.marimba("G5", 0.13)


def choose() -> Signal:
    return run(play.marimba, "G5 C6", 0.06, 0.22)


def back() -> Signal:
    return run(play.marimba, "E5 C5", 0.06, 0.2)


def refuse() -> Signal:
    return mix(*((at, chord(play.pluck, "B4 A4", 0.11)) for at in (0, 0.1)))


def point() -> Signal:
    return mix((0, 0.6 * play.woodblock("C5", 0.06)), (0.012, play.glockenspiel("E6", 0.25)))


CUES = {
    "start": Cue(start, 0.7),
    "ten-seconds": Cue(ten_seconds, 1.1),
    "tick": Cue(tick, 0.18, wet=0.1),
    "guessed": Cue(guessed, 0.8),
    "foul": Cue(foul, 0.7, wet=0.12),
    "bomb": Cue(bomb, 1.0),
    "time-out": Cue(time_out, 0.78),
    "turn-end": Cue(turn_end, 1.6),
    "passed": Cue(passed, 0.55),
    "count": Cue(count, 0.5),
    "pause": Cue(pause, 0.6),
    "undo": Cue(undo, 0.45),
    "close-eyes": Cue(close_eyes, 1.28, wet=0.25),
    "chime": Cue(chime, 1.8),
    "suspense": Cue(suspense, 1.6),
    "traitor": Cue(traitor, 1.45),
    "no-traitor": Cue(no_traitor, 1.35),
    "curtain": Cue(curtain, 1.25, wet=0.25),
    "third-place": Cue(lambda: runner_up("A4 C5", "F4 C5 F5"), 2.0),
    "second-place": Cue(lambda: runner_up("B4 D5", "G4 D5 G5"), 2.0),
    "drum-roll": Cue(drum_roll, 2.8),
    "star": Cue(star, 0.85),
    "fanfare": Cue(fanfare, 3.5, wet=0.25),
    "award": Cue(award, 1.95),
    "beep": Cue(beep, 0.08, wet=0),
    "move": Cue(move, 0.14, SOFT, wet=0.1),
    "choose": Cue(choose, 0.3, SOFT),
    "back": Cue(back, 0.28, SOFT),
    "refuse": Cue(refuse, 0.26, SOFT, wet=0.1),
    "point": Cue(point, 0.28, SOFT),
    "news": Cue(news, 0.75, SOFT),
}
