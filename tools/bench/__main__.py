"""Prints the table of docs/speed.md. `python tools/run.py bench [PART ...]`"""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.decks.importing import read_file
from game.decks.shelf import Shelf
from tools.bench import phones
from tools.bench.forced_wait import forced_wait
from tools.bench.room import Size, busy_cpu, measure, screen, years_of_parties
from tools.bench.table import Rows, against, row, thirty_seconds

HD, UHD = (1920, 1080), (3840, 2160)
_LAUNCHES = 15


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
    yield against("Launch to a title that takes keys", fresh, bare, "s", 1.5)
    yield against("… if the bare script skips numpy and pkg_resources", fresh, lean, "s", None)
    yield against("Launch with 50 decks and 1,000 games", used, fresh, "s", 1.1)


def frames() -> Rows:
    for name, size in (("1080p", HD), ("4K", UHD)):
        flip, (every, painting) = _bare("frame", size), _game("card_frames", size)
        yield against(f"Median frame of a card, {name}", every, flip, "ms", 0.5)
        yield against("… of the frames that paint", painting, flip, "ms", None)
    every, painting, slowest = _game("game_frames", UHD)
    yield against("99th-percentile frame of a game, 4K", every, flip, "ms", 3)
    yield against("… of the frames that paint", painting, flip, "ms", None)
    yield against("… the slowest", slowest, flip, "ms", None)


def timing() -> Rows:
    count, seconds = _game("key_to_verdict", HD)
    took = f"frame {count:.0f}, {seconds * 1e3:.0f} ms at worst"
    yield row(
        "Key to verdict and sound", took, "", "", f"next frame: {'met' if count == 1 else 'MISSED'}"
    )
    with busy_cpu():
        [length] = _game("card_length", HD)
    yield thirty_seconds("A card's length, every core busy", length)


def cpu() -> Rows:
    loop, (at_rest, card_up) = _bare("cpu", HD), _game("cpu", HD)
    yield against("CPU on the title at rest", at_rest, loop, "%", 0.25)
    yield against("CPU while a card is up", card_up, loop, "%", 0.4)


def memory() -> Rows:
    most, early, late = _game("memory", HD)
    yield against("Memory, the most in 100 games", most, _bare("memory", HD), "MB", 2.5)
    yield against("Memory after game 100, against game 20", late, early, "MB", 1.05)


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
    yield against("Importing 100,000 cards, against 10,000", many, few, "s", 12)


PARTS: dict[str, Callable[[], Rows]] = {
    part.__name__: part
    for part in (launch, frames, timing, cpu, memory, importing, forced_wait, *phones.PARTS)
}


def main(names: list[str]) -> None:
    if not set(names) <= PARTS.keys():
        sys.exit(f"The parts of the benchmark are: {', '.join(PARTS)}")
    print(row("Figure", "Czółko", "Baseline", "Ratio", "Target"), row(*["---"] * 5), sep="\n")
    with screen():
        for name in names or PARTS:
            for line in PARTS[name]():
                print(line, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
