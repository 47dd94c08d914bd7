"""The one wrapper around pygame-menu.

Each item is one of its widgets, with its true rectangle on the grid. The library holds the
selection, moves it for keys and the mouse, and calls the widget that is pressed. Only the painting
is ours: its own repaints the whole menu, which costs seven full-screen blits at 4K.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import pygame
import pygame_menu
from pygame.event import Event
from pygame_menu.widgets.core.widget import Widget

from game.resources import FONTS
from scenes.stage.input.actions import Action
from scenes.stage.menus.item import Item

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
_ALONG_ONE_ROW = _ACROSS_ROWS | {Action.UP: pygame.K_UP, Action.DOWN: pygame.K_DOWN}
_STEPS = {Action.LEFT: -1, Action.RIGHT: 1}
# The library keeps a surface of its own size, on which nothing is ever drawn.
_UNSEEN_SIZE = (100, 100)


class _ItemWidget(Widget):
    def __init__(self, item: Item, **callbacks: Any) -> None:
        self.item = item
        super().__init__(widget_id=item.key, **callbacks)

    def get_value(self) -> Item:
        return self.item

    def get_rect(self, *args: Any, **kwargs: Any) -> pygame.Rect:
        return pygame.Rect(self.item.box or (0, 0, 0, 0))

    def update(self, events: Any) -> bool:
        event, item = events[0], self.item
        if event.type == pygame.KEYDOWN:
            step = _STEPS.get(event.action) if item.adjust else None
            pressed = event.action is Action.CHOOSE
        else:
            clicked = event.type == pygame.MOUSEBUTTONUP and self.get_rect().collidepoint(event.pos)
            arrows = zip((-1, 1), item.arrows if clicked else (), strict=False)
            step = next((step for step, arrow in arrows if arrow.holds(*event.pos)), None)
            pressed = clicked and not item.field
        if step:
            self.change(step)
        elif pressed:
            self.apply()
        return bool(step or pressed)

    def _check_mouseover(self, *args: Any, **kwargs: Any) -> bool:
        # It would swap the system's cursor, and keep this widget in a global.
        return False

    def _apply_font(self) -> None:
        """The canvas paints, so this and the next two have nothing to do."""

    def _draw(self, surface: pygame.Surface) -> None:
        pass

    def _render(self, *args: Any) -> bool | None:
        return None


class _LibraryMenu(pygame_menu.Menu):
    def collide(self, event: Any) -> bool:
        # With the mouse over it, a menu drags the pointer along with the arrow keys.
        return False


@cache
def _theme() -> pygame_menu.Theme:
    font = str(FONTS / "Nunito-Bold.ttf")
    return pygame_menu.Theme(title=False, title_font=font, widget_font=font, widget_padding=0)


class Menu:
    def __init__(
        self, across: bool, press: Callable[[Item], None], adjust: Callable[[Item, int], None]
    ) -> None:
        self._across, self._press, self._adjust = across, press, adjust
        self._menu: pygame_menu.Menu | None = None
        self._widgets: dict[str, _ItemWidget] = {}
        self._layout: list[list[str]] = []

    @property
    def selected(self) -> Item:
        widget = self._menu and self._menu.get_selected_widget()
        assert isinstance(widget, _ItemWidget)
        return widget.item

    def show(self, groups: Sequence[Sequence[Item]], first: str) -> None:
        """The selection stays on its item, or else goes to `first`, or else to the top."""
        layout = [[item.key for item in group] for group in groups if group]
        items = [item for group in groups for item in group]
        if layout == self._layout:
            for item in items:
                self._widgets[item.key].item = item
            return
        before = self.selected.key if self._menu else first
        self._layout = layout
        self._build(items)
        self.select(before if before in self._widgets else first)

    def select(self, key: str) -> None:
        if self._menu and key in self._widgets:
            self._menu.select_widget(self._widgets[key])

    def take(self, action: Action) -> bool:
        """False if menus have no use for the action."""
        rows = _ALONG_ONE_ROW if len(self._layout) == 1 else _ACROSS_ROWS
        key = (rows if self._across else _DOWN_COLUMNS).get(action)
        if key is not None:
            self._send(Event(pygame.KEYDOWN, key=key, mod=0, action=action))
        return key is not None

    def hover(self, spot: tuple[float, float]) -> None:
        self._send(Event(pygame.MOUSEMOTION, pos=spot, rel=(1, 1)))

    def click(self, spot: tuple[float, float]) -> None:
        self._send(Event(pygame.MOUSEBUTTONUP, pos=spot, button=pygame.BUTTON_LEFT))

    def _send(self, event: Event) -> None:
        assert self._menu
        self._menu.update([event])

    def _build(self, items: Sequence[Item]) -> None:
        layout = self._layout
        self._menu = menu = _LibraryMenu(
            "",
            *_UNSEEN_SIZE,
            columns=len(layout),
            rows=list(map(len, layout)) if len(layout) > 1 else None,
            theme=_theme(),
            screen_dimension=_UNSEEN_SIZE,
            overflow=False,
            center_content=False,
            joystick_enabled=False,
            keyboard_ignore_nonphysical=False,
            mouse_motion_selection=True,
            mouse_visible_update=False,
            verbose=False,
        )
        self._widgets = {
            item.key: _ItemWidget(item, onreturn=self._press, onchange=self._adjust)
            for item in items
        }
        menu.disable_render()
        for widget in self._widgets.values():
            menu.add.generic_widget(widget)
        menu.enable_render()
