"""The next screens are made ready while the loop rests, and nobody can tell but by the speed."""

import threading
import zlib
from random import Random

import pygame
import pytest
from pygame.event import Event

from game.rules.modes import Mode
from game.rules.settings import Variant
from scenes.demo.script import DemoScript
from scenes.stage.drawing import lettering, pictures
from scenes.stage.drawing.sprites import Packed, Wings
from scenes.stage.input.bell import Bell
from tests.scenes.room import EVERY_WAY, guests, start_some_game
from tests.scenes.watch import after_each_frame

SMALL = (320, 180)


@pytest.fixture
def made_once():
    """Not here, where what one thread renders is set against what another does."""


def prepare_all(room):
    while room.loop.prepare():
        pass
    for thread in threading.enumerate():
        if thread.name == "wings":
            thread.join()


def with_time_to_prepare(room):
    after_each_frame(room, lambda: prepare_all(room))
    return room


def made_in_frames(room, monkeypatch, module, maker):
    """A list that fills with each screen, and what one of its own frames had to make."""
    made, make, step, inside = [], getattr(module, maker), room.loop.step, []

    def making(what, *rest):
        if inside:
            made.append((room.screen, what))
        return make(what, *rest)

    def stepping(events):
        inside.append(True)
        step(events)
        inside.clear()

    monkeypatch.setattr(module, maker, making)
    room.loop.step = stepping
    return made


def test_no_frame_of_a_turn_draws_a_large_picture_or_a_phrase(open_room, monkeypatch):
    room = open_room(SMALL)
    svgs = made_in_frames(room, monkeypatch, pictures, "picture")
    lines = made_in_frames(room, monkeypatch, lettering, "render")
    with_time_to_prepare(room).start(modes=[Mode.TRAITOR, Mode.NOUNS], bomb_rule=True)
    assert ("handoff", "mascot/shut") in svgs
    svgs.clear()
    phrases = " ".join(play.card.phrase for play in room.turn.plays)
    room.deal().to_card().judge("space", "f", "b", "space", "space")
    room.leave_recap()
    while room.screen != "scoreboard":
        room.wait(3)
        room.press("return")
    assert [made for made in svgs if not made[1].startswith(("icons/", "badges/", "crown"))] == []
    assert [line for screen, line in lines if screen == "turn" and line in phrases] == []


@pytest.mark.parametrize("players", [4, 8])
def test_an_open_deal_finds_its_pictures_ready(open_room, monkeypatch, players):
    room = open_room(SMALL)
    svgs = made_in_frames(room, monkeypatch, pictures, "picture")
    with_time_to_prepare(room).start(
        guests(players), variant=Variant.EXTENDED, open_deal=True, cards_in_a_turn=1
    )
    room.deal().to_card().judge("space")
    svgs.clear()
    room.leave_recap()
    room.press("return")
    assert room.screen == "open-deal"
    assert [name for _screen, name in svgs if name.startswith("modes/")] == []


def test_what_is_prepared_and_when_is_the_same_whoever_is_the_traitor(open_room):
    def orders(modes):
        room, asked = open_room(SMALL), []
        room.store.forget_seen()
        room.stage.canvas.wings.order = lambda key, make, first=False: asked.append(
            (room.clock.now, key)
        )
        with_time_to_prepare(room).start(modes=modes, cards_in_a_turn=1)
        room.deal().to_card().judge("space")
        room.leave_recap()
        return asked

    first = orders([Mode.SINGING, Mode.NOUNS])
    assert {f"modes/{mode}" for mode in Mode} | {"mascot/sly"} <= {key[0] for _at, key in first}
    assert orders([Mode.SQUATS, Mode.TRAITOR]) == first


@pytest.mark.long
def test_preparing_changes_no_pixel_and_nothing_in_the_game(open_room, tmp_path, monkeypatch):
    def film(prepared):
        monkeypatch.setenv("CZOLKO_HOME", str(tmp_path / str(prepared)))
        room, frames = open_room((480, 270)), []
        after_each_frame(room, lambda: frames.append((room.screen, zlib.crc32(room.pixels()))))
        if prepared:
            with_time_to_prepare(room)
        room.clock.perform(room.loop, DemoScript(room.navigator).game())
        return frames, room.sounds, room.session.state

    assert film(prepared=True) == film(prepared=False)


@pytest.mark.long
@pytest.mark.parametrize(("variant", "sides"), EVERY_WAY)
def test_every_way_to_play_can_be_prepared_for(open_room, variant, sides):
    room = with_time_to_prepare(open_room(SMALL))
    start_some_game(room, Random(f"{variant}{sides}"), variant, sides, tables=(4, 5, 12))
    room.play_to_the_end()
    assert room.screen == "winner"


def test_nothing_is_prepared_while_a_card_is_up(room):
    room.start().to_card().wait(1)
    assert not room.loop.prepare()


@pytest.mark.parametrize("line", ["Żółw", "_", " "])
def test_a_packed_line_comes_back_as_it_was(room, line):
    whole = lettering.render(line, 400, True, (9, 80, 200), 5000)
    surface, left, top = Packed.of(whole).unpacked()
    ink = whole.get_bounding_rect()
    assert surface.get_size() == ink.size
    if ink:
        assert (left, top) == ink.topleft
        pixels = (pygame.image.tobytes(each, "RGBA") for each in (surface, whole.subsurface(ink)))
        assert len(set(pixels)) == 1


def test_a_picture_that_is_being_made_is_waited_for(room, monkeypatch):
    monkeypatch.setattr("scenes.stage.drawing.sprites._LONGEST_WAIT_SECONDS", 60)
    wings, begun, go_on = Wings(3000), threading.Event(), threading.Event()

    def slowly():
        begun.set()
        go_on.wait(60)
        return pictures.picture("crown", (8, 8), None)

    wings.order("crown", slowly)
    begun.wait(60)
    assert not wings.find("another")
    threading.Timer(0.02, go_on.set).start()
    assert wings.find("crown")


def test_the_wings_drop_the_oldest_when_they_are_full(room):
    wings = Wings(3000)
    for number in range(20):
        wings.order(number, lambda: pictures.picture("crown", (8, 8), None))
    prepare_all(room)
    assert wings.find(19)
    assert not wings.find(0)


@pytest.mark.parametrize("by_key", [False, True])
def test_a_key_or_a_ring_ends_a_sleep_of_an_hour(room, by_key):
    bell = Bell()
    bell.alert = True
    key = Event(pygame.KEYDOWN, key=pygame.K_SPACE)
    pygame.event.clear()
    threading.Timer(0.02, (lambda: pygame.event.post(key)) if by_key else bell.set).start()
    bell.wait(3600)
    assert len(pygame.event.get(pygame.KEYDOWN)) == by_key
