"""A walk through every screen, with the longest names and the fullest table."""

from dataclasses import replace

import pygame
from pygame.event import Event

from game.i18n import _
from game.rules.cards import Card
from game.rules.modes import Mode
from game.rules.people import seat
from game.rules.settings import Settings
from scenes.demo.script import DemoScript
from tests.scenes.room import EXTENDED
from tests.scenes.tour_importer import importing

LONG_NAMES = [f"Małgorzata Żółwik {number:02}" for number in range(19)]
EVERY_HOUSE_RULE = Settings(
    EXTENDED, True, 180, True, 10, 5, True, True, frozenset(Mode), False, True
)


def browse(room):
    """Each item may have a note and hints of its own."""
    first = room.selected
    for item in room.stage.top.items():
        room.stage.top.select(item.key)
        room.stage.redraw()
        room.send()
    room.stage.top.select(first)


def peek(room, *keys):
    room.choose(*keys)
    if hasattr(room.stage.top, "items"):
        browse(room)
    room.press("escape")


def side_screens(room, folder):
    room.choose("decks")
    peek(room, "new")
    room.press("escape")
    room.clock.perform(room.loop, DemoScript(room.navigator).tour())
    room.choose("settings")
    browse(room)
    peek(room, "seen")
    room.choose("keys")
    peek(room, "menu.choose")
    room.choose("card.foul", _("Change the key or button"))
    room.to_title()
    _decks(room, folder)
    room.navigator.show_crash(folder / "error.log")
    room.send()
    room.to_title()


def _decks(room, folder):
    room.shelf.create("Us", [Card(f"Joke {number}", "Bomb") for number in range(9)])
    (room.shelf.folder / "Bad.csv").write_bytes(b"\x89PNG\r\n\x1a\n\0")
    (folder / "wide.csv").write_text("".join(f"a{n};b{n};c;d;e;f\n" for n in range(9)))
    (room.shelf.folder / "Odd.csv").write_text("phrase;bomb;category\nKot;mysz;\n;sam;\n")
    room.choose("decks", "deck Odd")
    peek(room, "left out")
    room.press("escape")
    room.choose("deck Us", "show", "card 8", _("Remove"), "card 7", _("Change"))
    browse(room)
    room.press("escape")
    browse(room)
    room.choose("mask")
    room.type("Half")
    room.press("escape", "escape")
    peek(room, "export")
    room.choose("delete", "import")
    room.stage.top.enter(room.shelf.folder)
    room.drop(folder / "wide.csv")
    peek(room, "notes")
    room.to_title()
    importing(room, folder)


def menus(room):
    for players, settings in ((0, Settings()), (3, Settings(clock=False)), (19, EVERY_HOUSE_RULE)):
        room.stage.prefer(players=seat(LONG_NAMES[:players]), settings=settings)
        room.choose("play")
        browse(room)
        peek(room, "house-rules")
        room.to_title()
    children = tuple(replace(player, child=player.id % 2 == 0) for player in seat(LONG_NAMES))
    room.stage.prefer(players=children, settings=Settings(mixed_categories=True))
    room.shelf.create("Nasze wakacje na Mazurach", [Card(f"Joke {n}") for n in range(30)])
    room.choose("play")
    peek(room, "player 1")
    room.choose("next", "player 0")
    browse(room)
    peek(room, "deck Nasze wakacje na Mazurach", "play")
    peek(room, "deck Bad", "play")
    room.to_title()


def games(room):
    others = [mode for mode in Mode if mode not in (Mode.ONE_WORD, Mode.TRAITOR)]
    deals = [list(Mode), [Mode.TRAITOR, *others], others[:4], others[4:12], others[12:]]
    for deal in (*deals, [Mode.ONE_WORD, Mode.NOUNS], [Mode.ONE_WORD, *others[:8]]):
        cards = 10 if len(deal) == 17 else 2
        room.start(
            LONG_NAMES[: len(deal) + 1],
            deal,
            bomb_rule=True,
            passing=True,
            cards_in_a_turn=cards,
            rounds=2,
        )
        room.press("escape")
        peek(room, "people")
        room.choose("resume")
        room.to_card().press("escape")
        room.choose("remind", "player 1")
        room.press("u")
        room.to_card().judge(
            "space", *["b", "f", "s"] * (cards // 4), *["f"] * (cards - 1 - cards // 4 * 3)
        )
        browse(room)
        room.leave_recap()
        while room.screen != "scoreboard":
            room.press("return")
        room.press("escape")
        room.choose("end", _("End now, with the scores as they are"))
    _odds_and_ends(room)


def _odds_and_ends(room):
    room.start(LONG_NAMES[:3], cards_in_a_turn=1, tie_break=True, seconds=112).press("escape")
    room.choose("people")
    peek(room, "player 1")
    room.choose("join", "text", "player 0", _("Join the game"), "player 3", _("Leave the game"))
    room.to_title()
    peek(room, "play")
    room.navigator.show_crash(None)
    room.choose("title", "continue")
    room.to_card().judge("space")
    room.leave_recap()
    for _turn in range(2):
        room.press("return")
        room.play_turn()
    room.press("return", "escape")
    room.choose("end", _("End now, with the scores as they are"))
    room.start(LONG_NAMES[:2], [Mode.TRAITOR], cards_in_a_turn=2, seconds=1).to_card().judge(
        "space"
    )
    room.send(Event(pygame.WINDOWFOCUSLOST))
    room.choose("resume")
    room.to_card().until(lambda: room.screen == "recap")
    room.choose(*["card 1"] * 2, "continue")
    for count in (19, 5):
        room.start(LONG_NAMES[:count], cards_in_a_turn=1, clock=False).play_turn("f")
        room.press("escape")
        room.choose("end", _("End now, with the scores as they are"))
    room.start().press("escape")
    room.choose("end", _("End now, with the scores as they are"))
