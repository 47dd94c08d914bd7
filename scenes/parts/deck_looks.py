"""What each deck is called on screen, and its picture."""

from game.decks.builtin import BUILT_IN
from game.i18n import N_, _

# The four categories keep the names on the box in every language.
_BOXED = {
    "ale-coo": ("ALE COO?", N_("Say what?")),
    "cooltura": ("COOLTURA", N_("Film, music, books")),
    "sport": ("SPORT", N_("Games and stars")),
    "zycie-codzienne": ("ŻYCIE CODZIENNE", N_("Everyday life")),
}
_PACKS = {
    "children": N_("For children"),
    "animals": N_("Animals"),
    "food": N_("Food"),
    "world": N_("The world"),
}


def deck_title(category: str) -> str:
    if category in _BOXED:
        return _BOXED[category][0]
    return _(_PACKS[category]) if category in _PACKS else category


def deck_subtitle(category: str) -> str:
    return _(_BOXED[category][1]) if category in _BOXED else ""


def deck_picture(category: str) -> str:
    return f"decks/{category if category in BUILT_IN else 'own'}"
