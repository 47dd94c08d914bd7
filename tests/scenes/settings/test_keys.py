"""Rebinding."""

import pytest

from scenes.stage.input.bindings import DEFAULTS, Bindings


def rebind(room, slot, key, how="Change"):
    room.choose(slot)
    room.answer(how)
    room.press(key)


@pytest.fixture
def keys(room):
    room.choose("settings", "keys")
    return room


def test_every_action_is_listed(keys):
    assert {slot.name for slot in DEFAULTS} <= {item.key for item in keys.stage.top.items()}


def test_a_new_key_works_the_hints_follow_and_the_clicker_keeps_its_own(keys, open_room):
    rebind(keys, "card.guessed", "g")
    room = open_room().start().to_card()
    assert "G" in room.texts
    room.press("space")
    assert room.verdicts == []
    room.judge("g", "page down")
    assert room.verdicts == ["guessed", "guessed"]


@pytest.mark.parametrize(
    ("slot", "key", "refusal"),
    [
        ("card.guessed", "f", "F is already used for: Foul"),
        ("card.foul", "m", "M is already used for: Mute"),
        ("any.mute", "space", "Space is already used for: Guessed"),
    ],
)
def test_a_conflict_is_refused_by_name(keys, slot, key, refusal):
    rebind(keys, slot, key)
    assert refusal in keys.texts
    assert keys.store.preferences.bindings == {}


def test_one_key_may_serve_in_two_contexts(keys):
    rebind(keys, "menu.next", "f", "Add")
    assert keys.store.preferences.bindings == {
        "menu.next": ("key:page up", "key:tab", "pad:rb", "key:f")
    }


def test_a_pads_button_is_rebound_and_all_is_reset(keys):
    keys.choose("card.foul")
    keys.answer("Change")
    keys.button("rightshoulder")
    assert keys.store.preferences.bindings == {"card.foul": ("pad:rb", "key:f", "key:page up")}
    keys.choose("reset")
    assert keys.stage.controls.bindings.keys == DEFAULTS


def test_the_last_key_of_an_action_cannot_be_removed(keys):
    keys.choose("menu.up")
    assert not keys.shows("Remove the key")


def test_waiting_for_a_key_ends_with_escape_or_by_itself(keys):
    rebind(keys, "card.pass", "escape")
    assert keys.screen == "keys"
    keys.choose("any.back")
    keys.answer("Change")
    keys.wait(9)
    assert (keys.screen, keys.store.preferences.bindings) == ("keys", {})


@pytest.mark.parametrize("bad", [(), ("key:f",), ("pad:a",), ("space",), ("key:",)])
def test_an_unusable_stored_binding_resets_only_itself(bad):
    bindings = Bindings({"card.guessed": bad, "any.mute": ("key:n",), "no.such": ("key:x",)})
    changed = {slot.name for slot in DEFAULTS if bindings.keys[slot] != DEFAULTS[slot]}
    assert changed == {"any.mute"}
