"""Checks that run after every frame of a room."""

from functools import cache

from babel.messages.mofile import read_mo

from game.i18n import _
from game.resources import ROOT
from game.rules.modes import Mode
from game.words import MODES

# These list every Game Mode, or come after the verdicts are final.
_OPEN_ABOUT_MODES = {"game-modes", "modes-off", "modes", "open-deal"}
_OPEN_ABOUT_PHRASES = {"turn", "recap"}


@cache
def _the_screens_own_words():
    """A card may say "Sprint" too."""
    found = set()
    for path in ROOT.glob("assets/locale/*/LC_MESSAGES/czolko.mo"):
        with path.open("rb") as file:
            messages = [each for each in read_mo(file) if not each.pluralizable]
        found.update(text for each in messages for text in (each.id, each.string))
    return found


def after_each_frame(room, check):
    step = room.loop.step

    def checked(events):
        painted = step(events)
        check()
        return painted

    room.loop.step = checked


def watch_secrets(room):
    """Fails on a secret or a phrase out of place. Returns the screens seen, as they come."""
    seen = set()

    def check():
        stack, texts = room.stage.stack, set(room.texts)
        shown = next(scene for scene in reversed(stack) if not scene.overlay).name
        seen.add(room.screen)
        secrets = {_(words) for mode in Mode if mode is not Mode.ONE_WORD for words in MODES[mode]}
        dealt_openly = room.session and room.turn and room.turn.open
        assert shown != "open-deal" or dealt_openly
        if texts & secrets and shown not in _OPEN_ABOUT_MODES and not dealt_openly:
            assert room.screen == "secret"
            cued, cue = room.sounds[-1]
            assert cue == "close-eyes"
            assert room.clock.now >= cued + 2 - 1e-9
        if room.session and room.turn and shown not in _OPEN_ABOUT_PHRASES:
            hidden = {play.card.phrase for play in room.turn.plays} - _the_screens_own_words()
            # A monkey may type one word both as a name and as a card.
            hidden -= {player.name for player in room.session.state.players}
            if shown == "corrections":
                # A card that comes again may also be one of those that are being corrected.
                hidden -= {p.card.phrase for turn in room.session.tv.past_turns for p in turn.plays}
            if shown == "banish":
                hidden -= {play.card.phrase for play in room.session.tv.turn.recap}
            assert not texts & hidden, f"{texts & hidden} on {room.screen}"
        if shown == "turn":
            cues = [name for _time, name in room.sounds[-60:] if name in ("count", "pause")]
            assert room.screen == "turn"
            assert not cues or cues[-3:] == ["count"] * len(cues[-3:])

    after_each_frame(room, check)
    return seen
