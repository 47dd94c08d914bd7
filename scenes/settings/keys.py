"""Rebinding: every action with its keys and buttons."""

from collections.abc import Callable
from functools import partial

from game.i18n import N_, _
from scenes.parts.props import heading
from scenes.stage.drawing.box import BODY, Box
from scenes.stage.drawing.canvas import LEFT, Canvas
from scenes.stage.drawing.theme import BLUE
from scenes.stage.hints import draw_key, key_label, key_width
from scenes.stage.input.actions import Action, Context
from scenes.stage.input.bindings import DEFAULTS, MOST_KEYS, Shortcut, on_pad
from scenes.stage.menus.dialog import Answer, Question, draw_frame, frame
from scenes.stage.menus.item import Item
from scenes.stage.menus.menu import MenuScene
from scenes.stage.menus.widgets import button, one_line, plate, switch
from scenes.stage.scene import Hint, Scene, Stage

ACTIONS = {
    Action.GUESSED: N_("Guessed"),
    Action.FOUL: N_("Foul"),
    Action.BOMB: N_("Bomb"),
    Action.PASS: N_("Pass"),
    Action.UNDO: N_("Undo"),
    Action.BACK: N_("Pause, back"),
    Action.HELP: N_("How to play"),
    Action.MUTE: N_("Mute"),
    Action.FULL_SCREEN: N_("Full screen"),
    Action.NEXT_DISPLAY: N_("Next display"),
    Action.CHOOSE: N_("Choose"),
    Action.NEXT: N_("Next item"),
    Action.UP: N_("Up"),
    Action.DOWN: N_("Down"),
    Action.LEFT: N_("Left"),
    Action.RIGHT: N_("Right"),
    Action.RESET: N_("Reset rules"),
}
_LISTEN_SECONDS = 8


class Keys(MenuScene):
    name = "keys"

    def groups(self) -> list[list[Item]]:
        rows = [row for side in BODY.inset(6, 0).columns(2, 36) for row in side.rows(10, 12)]
        items = [
            Item(shortcut.name, row, partial(self._paint, shortcut), partial(self._offer, shortcut))
            for shortcut, row in zip(DEFAULTS, rows, strict=False)
        ]
        on, change = self.stage.preferences.two_button_clicker, self._set_two_buttons
        items.append(switch("two-buttons", rows[-3], _("Two-button clicker"), on, change))
        items.append(button("reset", rows[-2], _("Restore default keys"), self._reset))
        items.append(button("done", rows[-1], _("Done"), self.close))
        return [items[:10], items[10:]]

    def draw(self, canvas: Canvas) -> None:
        heading(canvas, _("Keys and buttons"), BLUE)
        self.draw_items(canvas)

    def _keys(self, shortcut: Shortcut) -> tuple[str, ...]:
        return self.stage.controls.bindings.keys[shortcut]

    def _paint(self, shortcut: Shortcut, canvas: Canvas, box: Box, selected: bool) -> None:
        ink, keys = plate(canvas, box, selected), list(self._keys(shortcut))
        while sum(key_width(key) + 8 for key in keys) > box.w - 220:
            del keys[len(keys) // 2]
        label, rest = box.inset(16, 0).split(-sum(key_width(key) + 8 for key in keys), 12)
        canvas.text(_(ACTIONS[shortcut.action]), one_line(label.inset(4, 0), 36), 36, ink, LEFT)
        x = rest.x
        for key in keys:
            x = draw_key(canvas, key, x + 8, box.cy).right

    def _offer(self, shortcut: Shortcut) -> None:
        keys = self._keys(shortcut)

        def listen(then: Callable[[Shortcut, str], None]) -> None:
            self.stage.push(Listening(self.stage, shortcut, then))

        answers: list[Answer] = [(_("Change the key or button"), partial(listen, self._replace))]
        if len(keys) < MOST_KEYS:
            answers.append((_("Add another"), partial(listen, self._add)))
        for key in keys:
            rest = tuple(other for other in keys if other != key)
            # Without a key of its own, an action could be out of reach for good.
            if not all(map(on_pad, rest)):
                words = _("Remove the button {key}") if on_pad(key) else _("Remove the key {key}")
                answers.append(
                    (words.format(key=key_label(key)), partial(self._bind, shortcut, rest))
                )
        self.stage.push(Question(self.stage, _(ACTIONS[shortcut.action]), "", answers))

    def _replace(self, shortcut: Shortcut, key: str) -> None:
        """Only the main one of its device, so that a clicker keeps its keys."""
        keys = self._keys(shortcut)
        main = next((each for each in keys if on_pad(each) == on_pad(key)), None)
        self._bind(shortcut, (key, *(each for each in keys if each not in (main, key)))[:MOST_KEYS])

    def _add(self, shortcut: Shortcut, key: str) -> None:
        self._bind(shortcut, tuple(dict.fromkeys((*self._keys(shortcut), key))))

    def _bind(self, shortcut: Shortcut, keys: tuple[str, ...]) -> None:
        self.stage.prefer(bindings=self.stage.controls.bindings.changed_with(shortcut, keys))

    def _set_two_buttons(self, on: bool) -> None:
        self.stage.prefer(two_button_clicker=on)
        if on:
            self.stage.tell(_("Right: Guessed, or Choose. Left: Foul, or Next item."))

    def _reset(self) -> None:
        self.stage.prefer(bindings={}, two_button_clicker=False)
        self.stage.tell(_("The default keys are back."))


class Listening(Scene):
    """Waits for a key, and gives up by itself, since any key might be the one meant."""

    name = "listening"
    overlay = True
    context = Context.REBINDING

    def __init__(
        self, stage: Stage, shortcut: Shortcut, then: Callable[[Shortcut, str], None]
    ) -> None:
        super().__init__(stage)
        self._shortcut, self._then = shortcut, then

    def hints(self) -> list[Hint]:
        return [] if self._shortcut.action is Action.BACK else [(Action.BACK, _("Cancel"))]

    def update(self) -> None:
        if self.stage.now > self.opened + _LISTEN_SECONDS + self.stage.preferences.picture_delay:
            self.close()

    def pressed(self, key: str) -> None:
        rival = self.stage.controls.bindings.rival(self._shortcut, key)
        if rival and rival.action is Action.BACK:
            self.back()
        elif rival:
            taken = _("{key} is already used for: {action}")
            self.stage.refuse(taken.format(key=key_label(key), action=_(ACTIONS[rival.action])))
        elif key != "key:paste":
            self.close()
            self._then(self._shortcut, key)

    def draw(self, canvas: Canvas) -> None:
        box = frame(330)
        draw_frame(canvas, box, _(ACTIONS[self._shortcut.action]))
        canvas.text(_("Press a key or a gamepad button."), box.inset(60, 0).band(150, 120), 56)
