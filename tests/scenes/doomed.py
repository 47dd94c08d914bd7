"""A process that plays game after game at full speed, and tells of each state, until killed."""

import sys
from random import Random
from zlib import crc32

import msgspec

from game.rules.state import Phase, State
from tests.scenes.room import EVERY_WAY, EXTENDED, Room, start_some_game


def tell(*words):
    print(*words, flush=True)


def main(seed):
    room, random = Room((160, 90)), Random(seed)
    save = room.store.save_game

    def telling(game):
        tell("state", game.id, game.state.phase, fingerprint(game.state))
        save(game)
        if random.random() < 0.1:
            room.store.flush()
            tell("flushed")

    room.store.save_game = telling
    tell("notices", len(room.store.notices))
    if room.store.unfinished:
        room.choose("continue")
        tell("screen", room.screen)
    if seed % 2:
        # Every other run sets out on the next way to play, for the run after it to resume.
        start_some_game(room, random, *EVERY_WAY[seed // 2 % len(EVERY_WAY)])
    while True:
        if not room.session or room.session.tv.phase is Phase.WINNER:
            room.start(variant=EXTENDED, seconds=4, cards_in_a_turn=2)
        if len(room.session.tv.queue) > 3 and room.screen == "scoreboard" and not seed % 2:
            room.end_early()
            continue
        room.press(random.choice(["return", "space", "space", "f"]))
        room.wait(random.random() * 2, 0.5)


def fingerprint(state):
    """The same for 4 seconds and 4.0."""
    return crc32(
        msgspec.json.encode(
            msgspec.convert(msgspec.to_builtins(state), State), order="deterministic"
        )
    )


if __name__ == "__main__":
    main(int(sys.argv[1]))
