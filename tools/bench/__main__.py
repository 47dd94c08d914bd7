"""Prints the table of docs/speed.md. `python tools/run.py bench [PART ...]`"""

import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.decks.importing import read_file
from game.decks.shelf import Shelf
from tools.bench.forced_wait import forced_wait
from tools.bench.room import Size, busy_cpu, measure, screen, years_of_parties

HD, UHD = (1920, 1080), (3840, 2160)
_LAUNCHES = 15
_UNITS = {"ms": (1e3, 2), "s": (1, 3), "%": (100, 1), "MB": (1e-6, 0)}

Rows = Iterator[str]


def _row(*cells: str) -> str:
    return "| " + " | ".join(cells) + " |"


def _against(figure: str, ours: float, baseline: float, unit: str, most: float | None) -> str:
    scale, decimals = _UNITS[unit]
    amounts = (f"{amount * scale:.{decimals}f} {unit}" for amount in (ours, baseline))
    ratio = ours / baseline
    verdict = f"≤ {most}×: {'met' if ratio <= most else 'MISSED'}" if most else ""
    return _row(figure, *amounts, f"{ratio:.2f}×", verdict)


def _bare(what: str, size: Size) -> float:
    return measure("bare", what, size)[0][0]


def _game(what: str, size: Size) -> list[float]:
    return measure("probes", what, size)[0]


def launch() -> Rows:
    with years_of_parties() as home:
        # In turns, so that a slow spell of the machine falls on all of them.
        kinds = [("bare", "launch", None), ("bare", "lean", None)]
        games = [("launched", "launch", None), ("launched", "launch", home)]
        runs = [
            [measure(module, what, HD, at)[1] for module, what, at in (*kinds, *games)]
            for _run in range(_LAUNCHES)
        ]
    bare, lean, fresh, used = map(median, zip(*runs, strict=True))
    yield _against("Launch to a title that takes keys", fresh, bare, "s", 1.5)
    yield _against("… if the bare script skips numpy and pkg_resources", fresh, lean, "s", None)
    yield _against("Launch with 50 decks and 1,000 games", used, fresh, "s", 1.1)


def frames() -> Rows:
    for name, size in (("1080p", HD), ("4K", UHD)):
        flip, (every, painting) = _bare("frame", size), _game("card_frames", size)
        yield _against(f"Median frame of a card, {name}", every, flip, "ms", 0.5)
        yield _against("… of the frames that paint", painting, flip, "ms", None)
    every, painting, slowest = _game("game_frames", UHD)
    yield _against("99th-percentile frame of a game, 4K", every, flip, "ms", 3)
    yield _against("… of the frames that paint", painting, flip, "ms", None)
    yield _against("… the slowest", slowest, flip, "ms", None)


def timing() -> Rows:
    count, seconds = _game("key_to_verdict", HD)
    took = f"frame {count:.0f}, {seconds * 1e3:.0f} ms at worst"
    yield _row(
        "Key to verdict and sound", took, "", "", f"next frame: {'met' if count == 1 else 'MISSED'}"
    )
    with busy_cpu():
        [length] = _game("card_length", HD)
    verdict = f"within 50 ms: {'met' if abs(length - 30) <= 0.05 else 'MISSED'}"
    yield _row("A card's length, every core busy", f"{length:.3f} s", "30 s", "", verdict)


def cpu() -> Rows:
    loop, (at_rest, card_up) = _bare("cpu", HD), _game("cpu", HD)
    yield _against("CPU on the title at rest", at_rest, loop, "%", 0.25)
    yield _against("CPU while a card is up", card_up, loop, "%", 0.4)


def memory() -> Rows:
    most, early, late = _game("memory", HD)
    yield _against("Memory, the most in 100 games", most, _bare("memory", HD), "MB", 2.5)
    yield _against("Memory after game 100, against game 20", late, early, "MB", 1.05)


def importing() -> Rows:
    def seconds(count: int) -> float:
        with TemporaryDirectory() as folder:
            path = Path(folder) / "cards.csv"
            path.write_text("".join(f"Żółte hasło {n};bomba {n}\n" for n in range(count)), "utf-8")
            began = time.perf_counter()
            Shelf(Path(folder) / "decks").create("Cards", read_file(path).cards)
            return time.perf_counter() - began

    few, many = map(
        median, zip(*((seconds(10_000), seconds(100_000)) for _run in range(5)), strict=True)
    )
    yield _against("Importing 100,000 cards, against 10,000", many, few, "s", 12)


PARTS: dict[str, Callable[[], Rows]] = {
    part.__name__: part for part in (launch, frames, timing, cpu, memory, importing, forced_wait)
}


def main(names: list[str]) -> None:
    if not set(names) <= PARTS.keys():
        sys.exit(f"The parts of the benchmark are: {', '.join(PARTS)}")
    print(_row("Figure", "Czółko", "Baseline", "Ratio", "Target"), _row(*["---"] * 5), sep="\n")
    with screen():
        for name in names or PARTS:
            for row in PARTS[name]():
                print(row, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
