"""What each deck is called on screen, and its picture."""

from game.decks.builtin import BUILT_IN, short_name
from game.i18n import N_, _

_TITLES_AND_SUBTITLES = {
    "ale-coo": (N_("SAY WHAT?"), N_("Say what?")),
    "cooltura": (N_("CULTURE"), N_("Film, music, books")),
    "sport": (N_("SPORT"), N_("Games and stars")),
    "zycie-codzienne": (N_("EVERYDAY LIFE"), N_("Everyday life")),
    "children": (N_("For children"), N_("Easy enough for a six-year-old")),
    "animals": (N_("Animals"), N_("From the sofa to the savannah")),
    "food": (N_("Food"), N_("Don't play this one hungry")),
    "world": (N_("The world"), N_("Countries, cities and sights")),
    "teens": (N_("Teens"), N_("Games, the internet and school")),
    "act-it-out": (N_("Act it out"), N_("Every card can be mimed")),
    "christmas": (N_("Christmas"), N_("And all the other holidays")),
    "songs": (N_("Songs"), N_("Tunes everyone can hum")),
    "screen": (N_("Film and TV"), N_("Cult films, series and their heroes")),
    "jobs": (N_("Jobs"), N_("Somebody's got to do them")),
    "history": (N_("History"), N_("From cave paintings to floppy disks")),
    "after-dark": (N_("After dark"), N_("Cheeky, and for adults only")),
}
_ON_THE_BOX = {
    "ale-coo": "ALE COO?",
    "cooltura": "COOLTURA",
    "sport": "SPORT",
    "zycie-codzienne": "ŻYCIE CODZIENNE",
}


def deck_title(category: str) -> str:
    """In the interface's language, as at the head of a card."""
    if category not in BUILT_IN:
        return category
    return _(_TITLES_AND_SUBTITLES[short_name(category)][0])


def tile_title(category: str) -> str:
    """Where they are picked, the four categories keep the names on the box."""
    return _ON_THE_BOX.get(category) or deck_title(category)


def deck_subtitle(category: str) -> str:
    if category not in BUILT_IN:
        return _("Your own deck")
    return _(_TITLES_AND_SUBTITLES[short_name(category)][1])


def deck_picture(category: str) -> str:
    return f"decks/{short_name(category) if category in BUILT_IN else 'own'}"
