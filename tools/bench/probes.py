"""The game's own figures, each from a fresh process. `python -m tools.bench.probes WHAT W H`"""

import sys
import time
from collections.abc import Callable, Iterable
from itertools import cycle, islice

import psutil
import pygame
from pygame.event import Event

from game.clock import Clock, real_clock
from game.decks.builtin import BUILT_IN
from game.lineup import Lineup
from game.rules.people import seat
from game.rules.settings import Settings, Variant
from game.session.beats import Beat
from game.session.commands import GoOn
from game.session.console import Console
from game.storage.folders import user_folder
from game.storage.store import Store
from scenes.demo.host import Host, SteppedClock, key_events
from scenes.demo.run import SEED
from scenes.demo.script import DemoScript
from scenes.launch import open_loop
from scenes.stage.input.actions import Action
from scenes.stage.loop import FRAME_SECONDS, Loop
from tools.bench.bare import CPU_SECONDS
from tools.bench.table import percentile

Size = tuple[int, int]


def _open(size: Size, clock: Clock) -> tuple[Loop, DemoScript]:
    loop, navigator = open_loop(Store(user_folder()), clock, size, SEED)
    loop.step([])
    return loop, DemoScript(navigator)


def _start(host: Host, category: str = "sport", variant: Variant = Variant.BASIC) -> Console:
    evening = host.evening
    evening.start(
        evening.dealer.shuffle(Lineup(seat(["Ola", "Kuba"]), Settings(variant)), [category])
    )
    assert evening.session
    return Console(evening.session)


def _run_until(loop: Loop, reached: Callable[[], object]) -> None:
    """The game's own loop, in real time."""
    while not reached():
        loop.step(pygame.event.get())
        loop.rest()


def _to_card(loop: Loop, host: Host) -> Console:
    console = _start(host)
    _run_until(loop, lambda: loop.stage.now >= console.view.timing.goes_on_at)
    console.ask(GoOn())
    _run_until(loop, lambda: console.view.timing.beat is Beat.CARD)
    return console


def _timed_frames(loop: Loop) -> tuple[list[float], list[float]]:
    """Two lists that fill as the stage runs: all frames, and those that painted."""
    every: list[float] = []
    painting: list[float] = []
    step = loop.step

    def timed(events: Iterable[Event]) -> bool:
        began = time.perf_counter()
        pygame.event.get()
        painted = step(events)
        every.append(time.perf_counter() - began)
        painting.extend(every[-1:] if painted else ())
        return painted

    loop.step = timed  # type: ignore[method-assign]
    return every, painting


def card_frames(size: Size) -> list[float]:
    clock = SteppedClock()
    loop, host = _open(size, clock)
    _start(host)
    clock.perform(loop, iter([1.0]))
    clock.perform(loop, host.press(Action.CHOOSE))
    clock.perform(loop, iter([3.0]))
    frames = _timed_frames(loop)
    clock.perform(loop, iter([29.9]), FRAME_SECONDS)
    return [percentile(times, 0.5) for times in frames]


def game_frames(size: Size) -> list[float]:
    clock = SteppedClock()
    loop, host = _open(size, clock)
    every, painting = _timed_frames(loop)
    clock.perform(loop, host.game(), FRAME_SECONDS)
    return [percentile(every, 0.99), percentile(painting, 0.99), max(every)]


def key_to_verdict(size: Size) -> list[float]:
    """The most frames, and the longest time, for keys that come just after a frame."""
    loop, host = _open(size, real_clock)
    stage, heard = loop.stage, list[str]()
    console = _to_card(loop, host)
    stage.speaker.on_play.append(heard.append)
    frames, seconds = [], []
    for card in range(1, 6):
        _run_until(
            loop, lambda: stage.top.name == "turn" and stage.now > console.view.timing.began + 1
        )
        loop.step([])
        began = time.perf_counter()
        for event in key_events("space"):
            pygame.event.post(event)
        frames.append(0)
        while heard.count("guessed") < card or stage.top.name != "verdict":
            loop.rest()
            loop.step(pygame.event.get())
            frames[-1] += 1
        seconds.append(time.perf_counter() - began)
    return [max(frames), max(seconds)]


def card_length(size: Size) -> list[float]:
    loop, host = _open(size, real_clock)
    heard: dict[str, float] = {}
    loop.stage.speaker.on_play.append(lambda cue: heard.update({cue: time.perf_counter()}))
    _to_card(loop, host)
    _run_until(loop, lambda: "time-out" in heard)
    return [heard["time-out"] - heard["start"]]


def _cpu(loop: Loop) -> float:
    began, used = time.perf_counter(), time.process_time()
    _run_until(loop, lambda: time.perf_counter() - began >= CPU_SECONDS)
    return (time.process_time() - used) / (time.perf_counter() - began)


def cpu(size: Size) -> list[float]:
    loop, host = _open(size, real_clock)
    began = loop.stage.now
    _run_until(loop, lambda: loop.stage.now > began + 2)
    at_rest = _cpu(loop)
    _to_card(loop, host)
    # A whole card, as its last seconds cost the most.
    return [at_rest, sum(_cpu(loop) for _third in range(3)) / 3]


def memory(size: Size) -> list[float]:
    clock = SteppedClock()
    loop, host = _open(size, clock)
    stage, after = loop.stage, []
    clock.perform(loop, host.game())
    for category in islice(cycle(BUILT_IN), 100):
        _start(host, category, Variant.EXTENDED)
        loop.step([])
        while stage.top.name != "winner":
            clock.perform(
                loop,
                host.press(Action.GUESSED if stage.top.name == "turn" else Action.CHOOSE),
            )
            clock.perform(loop, iter([1.0]), 1.0)
        after.append(psutil.Process().memory_info().rss)
    return [max(after), after[19], after[-1]]


PROBES = {
    probe.__name__: probe
    for probe in (card_frames, game_frames, key_to_verdict, card_length, cpu, memory)
}

if __name__ == "__main__":
    print(*PROBES[sys.argv[1]]((int(sys.argv[2]), int(sys.argv[3]))))
