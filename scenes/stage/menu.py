"""The one wrapper around pygame-menu.

pygame-menu holds the selection, moves it through columns and presses its item. The look is ours:
its own drawing repaints the whole menu, which costs seven full-screen blits at 4K.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import pygame
import pygame_menu
from pygame.event import Event
from pygame_menu.widgets.core.widget import Widget

from game.decks.font import missing_letters
from game.i18n import _
from game.resources import FONTS
from game.rules.cards import tidy
from scenes.stage.actions import Action, Context
from scenes.stage.box import Box
from scenes.stage.canvas import Canvas, Target
from scenes.stage.clipboard import ClipboardError, read_clipboard
from scenes.stage.loop import Stage
from scenes.stage.scene import Hint, Scene
from scenes.stage.text_field import TextField

_MORE_THAN_ANY_FIELD = 1000
_DOWN_COLUMNS = {
    Action.UP: pygame.K_UP,
    Action.DOWN: pygame.K_DOWN,
    Action.LEFT: pygame.K_LEFT,
    Action.RIGHT: pygame.K_RIGHT,
    Action.NEXT: pygame.K_DOWN,
    Action.CHOOSE: pygame.K_RETURN,
}
# pygame-menu knows only columns, so rows are columns with the arrows turned.
_ACROSS_ROWS = _DOWN_COLUMNS | {
    Action.UP: pygame.K_LEFT,
    Action.DOWN: pygame.K_RIGHT,
    Action.LEFT: pygame.K_UP,
    Action.RIGHT: pygame.K_DOWN,
}


@dataclass(frozen=True)
class Item:
    key: str  # the selection stays with it when the menu changes
    box: Box | None  # None while scrolled out of view
    paint: Callable[[Canvas, Box, bool], None]
    choose: Callable[[], object]
    adjust: Callable[[int], None] | None = None
    arrows: tuple[Box, ...] = ()  # where a click adjusts it down and up
    field: TextField | None = None
    note: str = ""


class _Entry(Widget):
    """An item as pygame-menu sees it."""

    def _apply_font(self) -> None:
        pass

    def _draw(self, surface: pygame.Surface) -> None:
        pass

    def _render(self, *args: Any) -> bool | None:
        self._rect.size = (1, 1)
        return None

    def update(self, events: Any) -> bool:
        pressed = any(event.key == pygame.K_RETURN for event in events)
        if pressed:
            self.apply()
        return pressed


@cache
def _theme() -> pygame_menu.Theme:
    font = str(FONTS / "Nunito-Bold.ttf")
    return pygame_menu.Theme(title=False, title_font=font, widget_font=font, widget_padding=0)


class MenuScene(Scene):
    """A screen with items, which it lists afresh whenever they are needed."""

    across = False  # the groups are rows, not columns
    first = ""  # the key of the preselected item, if not the topmost

    def __init__(self, stage: Stage, selected: str = "") -> None:
        super().__init__(stage)
        self.selected = selected or self.first
        self._selected_at = -1.0
        self._menu: pygame_menu.Menu | None = None
        self._layout: list[list[str]] = []

    def groups(self) -> Sequence[Sequence[Item]]:
        raise NotImplementedError

    def items(self) -> list[Item]:
        return [item for group in self.groups() for item in group]

    def current(self, items: list[Item] | None = None) -> Item:
        items = items or self.items()
        return next((item for item in items if item.key == self.selected), items[0])

    @property
    def context(self) -> Context:
        return Context.TYPING if self.current().field else Context.MENU

    def hints(self) -> list[Hint]:
        return [(Action.CHOOSE, _("Choose")), *super().hints()]

    def select(self, key: str) -> None:
        if key != self.current().key:
            self.stage.speaker.play("move")
            self._selected_at = self.stage.now
        self.selected = key

    def draw_items(self, canvas: Canvas) -> Item:
        items = self.items()
        current = self.current(items)
        for item in items:
            if item.box:
                chosen = item is current
                click = partial(self.select, item.key) if item.field else partial(self._press, item)
                # A passing mouse must not take the keyboard from someone typing.
                hover = None if current.field else partial(self.select, item.key)
                canvas.targets.append(Target(item.box, click, hover))
                with canvas.popping(item.box, self._selected_at if chosen else -1, 0.94, 0.16):
                    item.paint(canvas, item.box, chosen)
                for step, arrow in zip((-1, 1), item.arrows, strict=False):
                    canvas.targets.append(Target(arrow, partial(self._adjust, item, step)))
        return current

    def typed(self, text: str) -> None:
        field = self.current().field
        if field and not field.insert(text):
            self.stage.tell(_("No more fits here. The limit is {most}.").format(most=field.longest))
        elif field and missing_letters(tidy(text)):
            self.stage.tell(_("That character cannot be shown, and will look like “?”."))

    def urgent(self, action: Action) -> bool:
        return action in (Action.ERASE, Action.DELETE)

    def act(self, action: Action) -> None:
        item = self.current()
        if item.field and action is Action.PASTE:
            self._paste()
        elif item.field and item.field.edit(action):
            return
        elif item.adjust and action in (Action.LEFT, Action.RIGHT):
            self._adjust(item, 1 if action is Action.RIGHT else -1)
        elif key := (_ACROSS_ROWS if self.across else _DOWN_COLUMNS).get(action):
            self._send(key, item)
        else:
            super().act(action)

    def _paste(self) -> None:
        try:
            self.typed(read_clipboard().strip()[:_MORE_THAN_ANY_FIELD])
        except ClipboardError as error:
            self.stage.refuse(str(error))

    def _adjust(self, item: Item, step: int) -> None:
        assert item.adjust
        self.select(item.key)
        item.adjust(step)
        self.stage.speaker.play("move")

    def _press(self, item: Item) -> None:
        self.select(item.key)
        self.stage.speaker.play("choose")
        item.choose()

    def _send(self, key: int, item: Item) -> None:
        keys = [[each.key for each in group] for group in self.groups() if group]
        if self._menu is None or keys != self._layout:
            self._menu, self._layout = self._build(keys), keys
        if len(keys) == 1 and key in (pygame.K_LEFT, pygame.K_RIGHT) and self.across:
            key = pygame.K_UP if key == pygame.K_LEFT else pygame.K_DOWN
        self._menu.select_widget(item.key)
        self._menu.update([Event(pygame.KEYDOWN, key=key, mod=0)])
        if key != pygame.K_RETURN and (entry := self._menu.get_selected_widget()):
            self.select(entry.get_id())

    def _build(self, keys: list[list[str]]) -> pygame_menu.Menu:
        side = 64 + sum(map(len, keys))
        menu = pygame_menu.Menu(
            "",
            side,
            side,
            columns=len(keys),
            rows=list(map(len, keys)) if len(keys) > 1 else None,
            theme=_theme(),
            screen_dimension=(side, side),
            center_content=False,
            joystick_enabled=False,
            keyboard_ignore_nonphysical=False,
            mouse_enabled=False,
            mouse_visible_update=False,
            verbose=False,
        )
        menu.disable_render()
        for key in (key for group in keys for key in group):
            entry = _Entry(widget_id=key, onreturn=lambda: self._press(self.current()))
            menu.add.generic_widget(entry)
        return menu.enable_render()
