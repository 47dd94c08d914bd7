"""The loop. Each frame takes the input, and paints what has changed."""

from collections.abc import Iterable

import pygame
from pygame.event import Event

from scenes.stage.dispatch import Director, Input
from scenes.stage.drawing.box import HINTS
from scenes.stage.hints import draw_hints
from scenes.stage.live import LiveStage

FRAME_SECONDS = 1 / 60
# Polling this seldom costs less than waiting for an event does.
_POLL_SECONDS = 1 / 30


class Loop:
    def __init__(self, stage: LiveStage, director: Director) -> None:
        self.stage, self._director = stage, director
        self._input = Input(stage, director)

    def run(self) -> None:
        while self.stage.running:
            self.step(pygame.event.get())
            self.rest()

    def rest(self) -> None:
        """Until something on screen is due to change, or it is time to look for input."""
        now, change = self.stage.now, self.stage.canvas.next_change
        wake = max(now + FRAME_SECONDS, min(change, now + _POLL_SECONDS))
        self._director.rest(min(_POLL_SECONDS, max(0.001, wake - self.stage.clock())))

    def step(self, events: Iterable[Event]) -> bool:
        """One frame. True if anything was painted."""
        stage = self.stage
        stage.begin_frame()
        self._director.tick()
        self._input.take(events)
        self._director.tell_the_phones()
        # The input may have changed who has a phone, and with that the TV's screen.
        self._director.follow()
        stage.top.update()
        stage.speaker.keep_connected(stage.now, self._director.busy)
        return self._draw()

    def _draw(self) -> bool:
        stage = self.stage
        stage.fit_the_window()
        canvas, top = stage.canvas, stage.top
        if stage.stale or top is not stage.drawn or stage.now >= canvas.due:
            self._compose()
        elif stage.now >= canvas.next_change:
            canvas.tick_again(stage.now)
        else:
            return False
        if areas := canvas.finish(stage.display.surface):
            pygame.display.update(areas)
        if top is not stage.drawn:
            stage.arrive(top)
        return bool(areas)

    def _compose(self) -> None:
        stage, canvas, top = self.stage, self.stage.canvas, self.stage.top
        stage.stale = False
        canvas.begin(stage.now)
        if top.overlay:
            next(scene for scene in reversed(stage.stack) if not scene.overlay).draw(canvas)
            canvas.veil()
        top.draw(canvas)
        draw_hints(canvas, top.hints(), stage.controls, top.context, self._input.act)
        if stage.preferences.muted:
            canvas.icon("mute", HINTS.split(-48)[1], canvas.theme.warning)
        stage.banner.draw(canvas)
