"""Which keys and pad buttons ask for which action."""

from collections.abc import Mapping
from typing import NamedTuple

from scenes.stage.actions import Action, Context


class Slot(NamedTuple):
    context: Context
    action: Action

    @property
    def name(self) -> str:
        """As in the preferences file."""
        return f"{self.context}.{self.action}"


def _keys(keys: str, buttons: str = "") -> tuple[str, ...]:
    return (*(f"key:{key}" for key in keys.split(",")), *(f"pad:{b}" for b in buttons.split()))


# Page Down, Page Up, the full stop and F5 are what presenter clickers send.
DEFAULTS = {
    Slot(Context.CARD, Action.GUESSED): _keys("space,page down", "a"),
    Slot(Context.CARD, Action.FOUL): _keys("f,page up", "b"),
    Slot(Context.CARD, Action.BOMB): _keys("b,.", "x"),
    Slot(Context.CARD, Action.PASS): _keys("s", "y"),
    Slot(Context.ANY, Action.UNDO): _keys("u,backspace", "lb"),
    Slot(Context.ANY, Action.BACK): _keys("escape,f5", "start"),
    Slot(Context.ANY, Action.HELP): _keys("f1", "back"),
    Slot(Context.ANY, Action.MUTE): _keys("m"),
    Slot(Context.ANY, Action.FULL_SCREEN): _keys("f11,alt+return"),
    Slot(Context.ANY, Action.NEXT_DISPLAY): _keys("f8"),
    Slot(Context.MENU, Action.CHOOSE): _keys("return,enter,space,page down", "a"),
    Slot(Context.MENU, Action.NEXT): _keys("page up,tab", "rb"),
    Slot(Context.MENU, Action.UP): _keys("up", "up"),
    Slot(Context.MENU, Action.DOWN): _keys("down", "down"),
    Slot(Context.MENU, Action.LEFT): _keys("left", "left"),
    Slot(Context.MENU, Action.RIGHT): _keys("right", "right"),
    Slot(Context.MENU, Action.RESET): _keys("r", "y"),
}
MOST_KEYS = 6
# Some clickers send only Right and Left. On a card these serve unless they are bound there.
_ARROWS_ON_A_CARD = {"key:right": Action.GUESSED, "key:left": Action.FOUL}
_ARROWS_ELSEWHERE = {"key:right": Action.CHOOSE, "key:left": Action.NEXT}


def on_pad(key: str) -> bool:
    return key.startswith("pad:")


class Bindings:
    """A changed binding that is unusable, as after editing the file, gives way to its default."""

    def __init__(self, changed: Mapping[str, tuple[str, ...]], two_buttons: bool = False) -> None:
        self.two_buttons = two_buttons
        self.keys = dict(DEFAULTS)
        for slot in DEFAULTS:
            keys = tuple(dict.fromkeys(changed.get(slot.name, ())))[:MOST_KEYS]
            known = all(key.startswith(("key:", "pad:")) and key[4:] for key in keys)
            if known and not all(map(on_pad, keys)):
                self.keys[slot] = keys
        while clashing := [slot for slot in self._changed_slots() if self._clashes(slot)]:
            self.keys[clashing[0]] = DEFAULTS[clashing[0]]

    def action(self, key: str, context: Context) -> Action | None:
        if action := self.clicked(key, context):
            return action
        for slot, keys in self.keys.items():
            if key in keys and slot.context in (context, Context.ANY):
                return slot.action
        return _ARROWS_ON_A_CARD.get(key) if context is Context.CARD else None

    def clicked(self, key: str, context: Context) -> Action | None:
        """What a two-button clicker asks for, once it has been chosen."""
        arrows = _ARROWS_ON_A_CARD if context is Context.CARD else _ARROWS_ELSEWHERE
        return arrows.get(key) if self.two_buttons else None

    def uses(self, key: str) -> bool:
        return any(key in keys for keys in self.keys.values())

    def first_key(self, action: Action, pad: bool) -> str | None:
        if self.two_buttons and not pad:
            for key, meant in (*_ARROWS_ON_A_CARD.items(), *_ARROWS_ELSEWHERE.items()):
                if meant is action:
                    return key
            if action in (Action.LEFT, Action.RIGHT):
                return None
        keys = (key for slot in self.keys if slot.action is action for key in self.keys[slot])
        return next((key for key in keys if on_pad(key) == pad), None)

    def rival(self, slot: Slot, key: str) -> Slot | None:
        """Another action that the key would ask for at the same time."""
        for other, keys in self.keys.items():
            meet = other.context is slot.context or Context.ANY in (other.context, slot.context)
            if meet and other != slot and key in keys:
                return other
        return None

    def changed_with(self, slot: Slot, keys: tuple[str, ...]) -> dict[str, tuple[str, ...]]:
        """What the preferences keep."""
        after = self.keys | {slot: keys}
        return {each.name: bound for each, bound in after.items() if bound != DEFAULTS[each]}

    def _changed_slots(self) -> list[Slot]:
        return [slot for slot, keys in self.keys.items() if keys != DEFAULTS[slot]]

    def _clashes(self, slot: Slot) -> bool:
        return any(self.rival(slot, key) for key in self.keys[slot])
