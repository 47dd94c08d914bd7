"""The loop. Each frame takes the input, and paints what has changed."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

import pygame
from pygame.event import Event

from scenes.stage.dispatch import Director, Input
from scenes.stage.drawing.box import HINTS
from scenes.stage.drawing.rehearsal import rehearse
from scenes.stage.hints import draw_hints
from scenes.stage.input.actions import Context
from scenes.stage.input.bell import something_is_pressed
from scenes.stage.live import LiveStage

FRAME_SECONDS = 1 / 60
# The longest sleep, and that of a scene that naps.
_TICK_SECONDS, _NAP_SECONDS = 1 / 30, 0.25
# With a change due sooner than this, a slice of preparing could make it late.
_STILL_SECONDS = 0.08


class Loop:
    def __init__(self, stage: LiveStage, director: Director) -> None:
        self.stage, self._director = stage, director
        self._input = Input(stage, director)
        self._slices: Iterator[None] | None = None

    def run(self) -> None:
        while self.stage.running:
            self.step(pygame.event.get())
            self.rest()

    def rest(self) -> None:
        """Until the screen or the game is due to change, or a key comes."""
        stage = self.stage
        now, change = stage.now, stage.canvas.next_change
        due = max(now + FRAME_SECONDS, min(change, self._director.next_change))
        wake = min(due, now + _TICK_SECONDS)
        stage.bell.alert = stage.top.context is Context.CARD
        if change > now + _STILL_SECONDS:
            # A screen that was only imagined must not end the party.
            with suppress(Exception):
                while stage.clock() < wake and self.prepare() and not something_is_pressed():
                    pass
        # With time to spare, nothing is left to prepare.
        if stage.top.naps and stage.bell.wakes_at_a_press and stage.clock() < wake:
            wake = min(due, now + _NAP_SECONDS)
        self._director.rest(max(0.001, wake - stage.clock()))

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

    def prepare(self) -> bool:
        """One slice of getting the next screens ready. False if none is left."""
        stage = self.stage
        if self._slices is None:
            stage.canvas.wings.call_off()
            self._slices = rehearse(stage.canvas, self._director.coming(), lambda: stage.now)
        return next(self._slices, False) is None

    def _draw(self) -> bool:
        stage = self.stage
        stage.fit_the_window()
        canvas, top = stage.canvas, stage.top
        if stage.stale or top is not stage.drawn:
            self._slices = None
            self._compose()
        elif stage.now >= canvas.due:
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
