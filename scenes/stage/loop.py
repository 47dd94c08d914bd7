"""The loop and the stack of scenes. Each frame takes the input, and paints what has changed."""

import math
import time
from collections.abc import Iterable, Set
from pathlib import Path
from typing import Any, Protocol

import pygame
from pygame.event import Event

from game.clock import Clock
from game.i18n import set_language
from game.storage.preferences import Preferences
from game.storage.store import Store
from scenes.stage.audio_device import init_all_but_audio
from scenes.stage.banner import Banner
from scenes.stage.bindings import Bindings
from scenes.stage.box import HINTS
from scenes.stage.canvas import Canvas
from scenes.stage.controls import Controls
from scenes.stage.display import Display
from scenes.stage.hints import draw_hints
from scenes.stage.input import Input
from scenes.stage.scene import Scene
from scenes.stage.speaker import Speaker
from scenes.stage.theme import DARK, LIGHT

FRAME_SECONDS = 1 / 60
# Polling this seldom costs less than waiting for an event does.
_POLL_SECONDS = 1 / 30
# A window that is being switched loses its focus and may report a held key again.
_SWITCH_SECONDS = 0.5
_LOOKS = {"margin", "light_theme", "reduced_motion"}
_KEYS = {"bindings", "two_button_clicker"}


class Director(Protocol):
    """Whoever knows which scenes there are."""

    @property
    def busy(self) -> bool: ...
    def tick(self) -> None: ...
    def follow(self) -> None: ...
    def interrupt(self) -> None: ...
    def show_help(self) -> None: ...
    def take_file(self, path: Path) -> None: ...


class Stage:
    director: Director

    def __init__(self, display: Display, store: Store, clock: Clock) -> None:
        self.display, self.store, self.clock = display, store, clock
        self.now = clock()
        self.running = True
        self.stack: list[Scene] = []
        self.controls = Controls(self._new_bindings())
        self.speaker = Speaker(store.preferences)
        self.banner = Banner()
        self.canvas = self._new_canvas()
        self._input = Input(self)
        self._stale = True
        self._drawn: Scene | None = None
        self._shown_at = self._switched_at = -math.inf

    @property
    def top(self) -> Scene:
        return self.stack[-1]

    @property
    def preferences(self) -> Preferences:
        return self.store.preferences

    @property
    def switching(self) -> bool:
        return self.now < self._switched_at + _SWITCH_SECONDS

    def start_devices(self) -> None:
        """After a first frame, as looking for pads can stall for seconds."""
        pygame.display.update(self.canvas.finish(self.display.surface))
        init_all_but_audio()
        self.speaker.connect(self.now)
        self.controls.pads.look_for_pads()

    def push(self, scene: Scene) -> None:
        self.stack.append(scene)

    def close(self, scene: Scene) -> None:
        """With everything above it."""
        if scene in self.stack[1:]:
            del self.stack[self.stack.index(scene) :]
            self.top.uncovered()

    def redraw(self) -> None:
        self._stale = True

    def tell(self, text: str) -> None:
        self.banner.show(text, self.now)
        self.redraw()

    def refuse(self, text: str) -> None:
        self.speaker.play("refuse")
        self.tell(text)

    def quit(self) -> None:
        self.running = False

    def prefer(self, **changes: Any) -> None:
        """Stores preferences, and puts them to work at once."""
        self.store.prefer(**changes)
        self._follow_preferences(changes.keys())
        window = (self.display.index, self.display.full_screen)
        wanted = (changes.get("display", window[0]), changes.get("full_screen", window[1]))
        if wanted != window:
            self.reopen(*wanted)

    def _follow_preferences(self, changed: Set[str]) -> None:
        self.speaker.follow(self.preferences)
        if "language" in changed and self.preferences.language:
            set_language(self.preferences.language)
        if _KEYS & changed:
            self.controls.bindings = self._new_bindings()
        if _LOOKS & changed:
            self.canvas = self._new_canvas()
        self.redraw()

    def run(self) -> None:
        while self.running:
            self.step(pygame.event.get())
            self.rest()

    def rest(self) -> None:
        """Until something on screen is due to change, or it is time to look for input."""
        wake = max(self.now + FRAME_SECONDS, min(self.canvas.next_change, self.now + _POLL_SECONDS))
        time.sleep(min(_POLL_SECONDS, max(0.001, wake - self.clock())))

    def step(self, events: Iterable[Event]) -> bool:
        """One frame. True if anything was painted."""
        self.now = self.clock()
        if self.store.catch_up():
            self._follow_preferences({"language", *_KEYS, *_LOOKS})
        self.director.tick()
        self._input.take(events)
        self.top.update()
        self.speaker.keep_connected(self.now, self.director.busy)
        return self._draw()

    def guarded(self, seconds: float | None = None) -> bool:
        """True until the room has had this long to see the screen."""
        seconds = self.top.guard if seconds is None else seconds
        seen_at = self._shown_at + self.preferences.picture_delay
        return self.top is not self._drawn or self.switching or self.now < seen_at + seconds

    def reopen(self, index: int, full_screen: bool) -> None:
        self.display.reopen(index, full_screen)
        self._switched_at = self.clock()
        self.controls.release_all()
        self.canvas.forget()
        self.redraw()

    def _new_bindings(self) -> Bindings:
        return Bindings(self.preferences.bindings, self.preferences.two_button_clicker)

    def _new_canvas(self) -> Canvas:
        chosen = self.preferences
        theme = LIGHT if chosen.light_theme else DARK
        return Canvas(self.display.surface.get_size(), chosen.margin, theme, chosen.reduced_motion)

    def _draw(self) -> bool:
        screen, top = self.display.surface, self.top
        if screen.get_size() != self.canvas.size:
            self.canvas, self._stale = self._new_canvas(), True
        canvas = self.canvas
        if self._stale or top is not self._drawn or self.now >= canvas.due:
            self._compose(canvas, top)
        elif self.now >= canvas.next_change:
            canvas.tick_again(self.now)
        else:
            return False
        if areas := canvas.finish(screen):
            pygame.display.update(areas)
        if top is not self._drawn:
            self._arrive(top)
        return bool(areas)

    def _compose(self, canvas: Canvas, top: Scene) -> None:
        self._stale = False
        canvas.begin(self.now)
        if top.overlay:
            next(scene for scene in reversed(self.stack) if not scene.overlay).draw(canvas)
            canvas.veil()
        top.draw(canvas)
        draw_hints(canvas, top.hints(), self.controls, top.context, self._input.act)
        if self.preferences.muted:
            canvas.icon("mute", HINTS.split(-48)[1], canvas.theme.warning)
        self.banner.draw(canvas)

    def _arrive(self, scene: Scene) -> None:
        self._drawn, self._shown_at = scene, self.clock()
        if scene.opened == self.now:
            # A slow first frame must not eat the scene's opening motion.
            scene.opened = self._shown_at
        wishes = (each.music for each in reversed(self.stack) if each.music is not None)
        self.speaker.want_music(next(wishes, True))
        pygame.display.set_allow_screensaver(scene.screensaver)
