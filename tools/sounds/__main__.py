"""Write every sound to assets/sounds and print its figures."""

from pathlib import Path

import numpy as np

from tools.sounds import music
from tools.sounds.cues import CUES
from tools.sounds.dsp import RATE, Signal
from tools.sounds.files import write_ogg, write_wav
from tools.sounds.mastering import loudness, master_cue, master_loop

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "sounds"


def report(name: str, sound: Signal) -> None:
    peak = 20 * np.log10(np.abs(sound).max())
    print(f"{name:12} {len(sound) / RATE:5.2f} s  loudness {loudness(sound):.1f}  peak {peak:.1f}")


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, cue in CUES.items():
        sound = master_cue(cue)
        write_wav(FOLDER / f"{name}.wav", sound)
        report(name, sound)
    loop = master_loop(music.loop(), music.LEVEL)
    write_ogg(FOLDER / "loop.ogg", loop)
    report("loop", loop)


if __name__ == "__main__":
    main()
