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
from game.rules.people import seat
from game.rules.settings import Settings, Variant
from game.session import Beat
from game.storage.folders import user_folder
from game.storage.store import Store
from game.table import Table
from scenes.demo.host import Host, SteppedClock, key_events
from scenes.demo.run import SEED
from scenes.demo.script import DemoScript
from scenes.launch import open_stage
from scenes.router import Router
from scenes.stage.actions import Action
from scenes.stage.loop import FRAME_SECONDS, Stage
from tools.bench.bare import CPU_SECONDS

Size = tuple[int, int]


def _open(size: Size, clock: Clock) -> Router:
    router = Router(open_stage(Store(user_folder()), clock, size), SEED)
    router.stage.step([])
    return router


def _start(router: Router, category: str = "sport", variant: Variant = Variant.BASIC) -> None:
    table = Table(seat(["Ola", "Kuba"]), Settings(variant))
    router.start(table.new_game([category], router.shelf, router.stage.store.seen(), router.random))


def _run_until(stage: Stage, reached: Callable[[], object]) -> None:
    """The game's own loop, in real time."""
    step = stage.step

    def watched(events: Iterable[Event]) -> bool:
        painted = step(events)
        stage.running = not reached()
        return painted

    stage.step, stage.running = watched, True  # type: ignore[method-assign]
    stage.run()
    del stage.step


def _to_card(router: Router) -> None:
    _start(router)
    session = router.session
    assert session
    session.go_on()
    _run_until(router.stage, lambda: session.beat is Beat.CARD)


def _timed_frames(stage: Stage) -> tuple[list[float], list[float]]:
    """Two lists that fill as the stage runs: all frames, and those that painted."""
    every: list[float] = []
    painting: list[float] = []
    step = stage.step

    def timed(events: Iterable[Event]) -> bool:
        began = time.perf_counter()
        pygame.event.get()
        painted = step(events)
        every.append(time.perf_counter() - began)
        painting.extend(every[-1:] if painted else ())
        return painted

    stage.step = timed  # type: ignore[method-assign]
    return every, painting


def _percentile(times: list[float], share: float) -> float:
    return sorted(times)[int(len(times) * share)]


def card_frames(size: Size) -> list[float]:
    clock = SteppedClock()
    router = _open(size, clock)
    _start(router)
    assert router.session
    router.session.go_on()
    clock.perform(router.stage, iter([3.0]))
    frames = _timed_frames(router.stage)
    clock.perform(router.stage, iter([29.9]), FRAME_SECONDS)
    return [_percentile(times, 0.5) for times in frames]


def game_frames(size: Size) -> list[float]:
    clock = SteppedClock()
    router = _open(size, clock)
    every, painting = _timed_frames(router.stage)
    clock.perform(router.stage, DemoScript(router).game(), FRAME_SECONDS)
    return [_percentile(every, 0.99), _percentile(painting, 0.99), max(every)]


def key_to_verdict(size: Size) -> list[float]:
    """The most frames, and the longest time, for keys that come just after a frame."""
    router = _open(size, real_clock)
    stage, heard = router.stage, list[str]()
    _to_card(router)
    session = router.session
    assert session
    stage.speaker.on_play.append(heard.append)
    frames, seconds = [], []
    for card in range(1, 6):
        _run_until(stage, lambda: session.beat is Beat.CARD and session.seconds_used > 1)
        stage.step([])
        began = time.perf_counter()
        for event in key_events("space"):
            pygame.event.post(event)
        frames.append(0)
        while heard.count("guessed") < card or stage.top.name != "verdict":
            stage.rest()
            stage.step(pygame.event.get())
            frames[-1] += 1
        seconds.append(time.perf_counter() - began)
    return [max(frames), max(seconds)]


def card_length(size: Size) -> list[float]:
    router = _open(size, real_clock)
    heard: dict[str, float] = {}
    router.stage.speaker.on_play.append(lambda cue: heard.update({cue: time.perf_counter()}))
    _to_card(router)
    _run_until(router.stage, lambda: "time-out" in heard)
    return [heard["time-out"] - heard["start"]]


def _cpu(stage: Stage) -> float:
    began, used = time.perf_counter(), time.process_time()
    _run_until(stage, lambda: time.perf_counter() - began >= CPU_SECONDS)
    return (time.process_time() - used) / (time.perf_counter() - began)


def cpu(size: Size) -> list[float]:
    router = _open(size, real_clock)
    began = router.stage.now
    _run_until(router.stage, lambda: router.stage.now > began + 2)
    at_rest = _cpu(router.stage)
    _to_card(router)
    # A whole card, as its last seconds cost the most.
    return [at_rest, sum(_cpu(router.stage) for _third in range(3)) / 3]


def memory(size: Size) -> list[float]:
    clock = SteppedClock()
    router = _open(size, clock)
    stage, after = router.stage, []
    clock.perform(stage, DemoScript(router).game())
    for category in islice(cycle(BUILT_IN), 100):
        _start(router, category, Variant.EXTENDED)
        while stage.top.name != "winner":
            clock.perform(
                stage,
                Host(stage).press(Action.GUESSED if stage.top.name == "turn" else Action.CHOOSE),
            )
            clock.perform(stage, iter([1.0]), 1.0)
        after.append(psutil.Process().memory_info().rss)
    return [max(after), after[19], after[-1]]


PROBES = {
    probe.__name__: probe
    for probe in (card_frames, game_frames, key_to_verdict, card_length, cpu, memory)
}

if __name__ == "__main__":
    print(*PROBES[sys.argv[1]]((int(sys.argv[2]), int(sys.argv[3]))))
