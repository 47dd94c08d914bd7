"""Writing WAV and Ogg files, the same bytes on every run."""

import io
import wave
from pathlib import Path

import numpy as np

from tools.sounds.dsp import RATE, Signal


def write_wav(path: Path, sound: Signal) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(sound * 32767).astype(np.int16).tobytes())


def write_ogg(path: Path, sound: Signal) -> None:
    # Imported late, so that the tests can collect this module without it.
    import soundfile  # type: ignore[import-not-found, import-untyped, unused-ignore]

    stream = io.BytesIO()
    with soundfile.SoundFile(stream, "w", RATE, 1, format="OGG", subtype="VORBIS") as file:
        for start in range(0, len(sound), RATE):  # one long write can overflow libvorbis's stack
            file.write(sound[start : start + RATE])
    path.write_bytes(with_fixed_serial(stream.getvalue()))


def with_fixed_serial(ogg: bytes) -> bytes:
    """Replace the stream's random serial number, which would change the file on every run."""
    out = bytearray()
    while len(out) < len(ogg):
        start = len(out)
        body = start + 27 + ogg[start + 26]
        page = bytearray(ogg[start : body + sum(ogg[start + 27 : body])])
        page[14:18] = (1).to_bytes(4, "little")
        page[22:26] = bytes(4)  # the checksum is taken with its own field zeroed
        page[22:26] = checksum(page).to_bytes(4, "little")
        out += page
    return bytes(out)


def checksum(page: bytearray) -> int:
    """Ogg's CRC-32, which runs in the opposite bit order to zlib's."""
    crc = 0
    for byte in page:
        crc ^= byte << 24
        for _ in range(8):
            crc = (crc << 1) ^ (0x104C11DB7 if crc >> 31 else 0)
    return crc
