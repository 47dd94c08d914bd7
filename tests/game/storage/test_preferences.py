import json
from dataclasses import asdict, fields, replace

import pytest

from game.rules.settings import Settings
from game.storage import versioned
from game.storage.preferences import Preferences, good_values, whole_lines
from game.storage.records import PreferencesFile
from game.storage.store import PREFERENCES, stored_preferences
from game.storage.versioned import FileNotice, FileProblem
from tests.game.storage.folder import SAMPLES, contents, opened, restarted, troubles

WHOLE = (SAMPLES / PREFERENCES).read_bytes()
STORED = json.loads(WHOLE)
GOOD = good_values(versioned.decode(WHOLE, PreferencesFile), [])
DEFAULT = Preferences()


def start_with(home, content):
    home.mkdir()
    (home / PREFERENCES).write_bytes(content)
    return restarted(home)


def start_changed(home, **changes):
    return start_with(home, json.dumps(STORED | changes).encode())


def test_a_first_start_has_the_defaults_and_stores_nothing(home):
    store = restarted(home)
    assert (store.preferences, store.unfinished, store.seen()) == (DEFAULT, None, {})
    assert (troubles(store), contents(home)) == ([], {})


def test_every_preference_is_remembered(home):
    with opened(home) as store:
        for field in fields(GOOD):
            store.prefer(**{field.name: getattr(GOOD, field.name)})
    assert restarted(home).preferences == GOOD


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *((field.name, "wrong") for field in fields(Preferences)),
        ("display", -1),
        ("full_screen", 0),
        ("margin", 11),
        ("picture_delay", 3.1),
        ("picture_delay", 10**400),
        ("secret_seconds", 2),
        ("secret_seconds", 13),
        ("volume", 11),
        ("volume", True),
        ("volume", None),
        ("players", [{"id": 0, "name": "Ola"}, {"id": 0, "name": "Kuba"}]),
        ("players", [{"id": -1, "name": "Ola"}]),
        ("players", [{"id": 0, "name": "\x00"}]),
        ("categories", ["sport", 1]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_one_bad_value_resets_only_itself_with_one_notice(home, name, value):
    store = start_changed(home, **{name: value})
    assert store.preferences == replace(GOOD, **{name: getattr(DEFAULT, name)})
    assert list(store.notices) == [FileNotice(FileProblem.BAD_VALUES, home / PREFERENCES, name)]
    again = restarted(home)
    assert (again.preferences, troubles(again)) == (store.preferences, [])


@pytest.mark.parametrize(
    ("name", "value"),
    [*((field.name, "wrong") for field in fields(Settings)), ("rounds", 99), ("modes_off", ["x"])],
)
def test_one_bad_house_rule_resets_only_itself(home, name, value):
    store = start_changed(home, settings=STORED["settings"] | {name: value})
    rules = replace(GOOD.settings, **{name: getattr(Settings(), name)})
    assert store.preferences == replace(GOOD, settings=rules)
    assert store.notices[0].detail == name


@pytest.mark.parametrize("keys", ["key:f", ["key:f", 5], None])
def test_one_bad_binding_resets_only_itself(home, keys):
    store = start_changed(home, bindings=STORED["bindings"] | {"card.foul\x00": keys})
    assert store.preferences == GOOD
    assert store.notices[0].detail == "card.foul"


def test_missing_and_unknown_fields_are_no_trouble(home):
    store = start_with(home, b'{"version": 1, "volume": 2, "confetti": true}')
    assert (store.preferences, troubles(store)) == (Preferences(volume=2), [])


def test_a_file_cut_short_keeps_the_values_before_the_cut(home):
    store = start_with(home, WHOLE[: WHOLE.index(b'"volume":10') + len(b'"volume":1')])
    assert (store.preferences.secret_seconds, store.preferences.volume) == (9, DEFAULT.volume)
    assert restarted(home).preferences == store.preferences


def test_a_file_cut_at_any_byte_gives_no_value_that_was_never_stored():
    good, default = asdict(GOOD), asdict(DEFAULT)
    for length in range(len(WHOLE)):
        salvaged = asdict(good_values(whole_lines(WHOLE[:length]), []))
        assert all(value in (good[name], default[name]) for name, value in salvaged.items())


def test_a_typing_slip_costs_only_its_line(home):
    store = start_with(home, WHOLE.replace(b'"margin":4', b'"margin":four'))
    assert store.preferences == replace(GOOD, margin=0)
    assert troubles(store) == [FileProblem.DAMAGED]


def test_nothing_is_guessed_from_a_newer_format(home):
    assert start_with(home, WHOLE.replace(b'"version":1', b'"version":99')).preferences == DEFAULT


@pytest.mark.parametrize(
    ("content", "language"), [(WHOLE, "pl"), (b"{", None), (b'{"version":1,"language":"x"}', None)]
)
def test_the_command_line_reads_the_language_and_changes_nothing(home, content, language):
    assert stored_preferences(home).language is None
    home.mkdir()
    (home / PREFERENCES).write_bytes(content)
    assert stored_preferences(home).language == language
    assert contents(home) == {PREFERENCES: content}
