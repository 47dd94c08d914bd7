"""The baselines: what a bare pygame script costs. `python -m tools.bench.bare WHAT WIDTH HEIGHT`"""

import sys
import time

# As the game does. Most players' Pythons have neither.
sys.modules.update(numpy=None, pkg_resources=None)  # type: ignore[call-overload]

import pygame  # noqa: E402
import pygame_menu  # noqa: E402, F401 - importing it is part of the baseline

CPU_SECONDS = 10


def main(what: str, width: int, height: int) -> None:
    pygame.init()
    screen = pygame.display.set_mode((width, height))
    picture = screen.copy()
    picture.fill((40, 30, 90))

    def frame() -> float:
        began = time.perf_counter()
        pygame.event.get()
        screen.blit(picture, (0, 0))
        pygame.display.flip()
        return time.perf_counter() - began

    frame()
    if what == "launch":
        print(0, flush=True)
    elif what == "frame":
        print(sorted(frame() for _frame in range(301))[150])
    elif what == "memory":
        import psutil

        print(psutil.Process().memory_info().rss)
    else:
        clock, began, used = pygame.time.Clock(), time.perf_counter(), time.process_time()
        while time.perf_counter() - began < CPU_SECONDS:
            frame()
            clock.tick(60)
        print((time.process_time() - used) / (time.perf_counter() - began))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
