"""Packs a built folder, and holds the archive to its size limit."""

import shutil
from collections.abc import Iterable
from pathlib import Path

from game import __version__
from tools.freeze import DIST, GAME, BuildFailed

MOST_MEGABYTES = 35


def pack(folder: Path, system: str, into: Path = DIST) -> Path:
    # Zip keeps neither the links nor, with some unpackers, the right to run a file.
    form = "zip" if system.startswith("windows") else "gztar"
    name = into / f"{GAME}-{__version__}-{system}"
    packed = Path(shutil.make_archive(str(name), form, folder.parent, folder.name))
    size = _megabytes([packed])
    if size > MOST_MEGABYTES:
        packed.unlink()
        raise BuildFailed(f"{packed.name} takes {size:.1f} MB, over the {MOST_MEGABYTES} allowed.")
    print(f"{folder}: {_megabytes(folder.rglob('*')):.1f} MB\n{packed}: {size:.1f} MB", flush=True)
    return packed


def _megabytes(paths: Iterable[Path]) -> float:
    return sum(path.lstat().st_size for path in paths if path.is_file()) / 1e6
