"""gettext, with a language that can change while the game runs. Texts are written in English."""

import gettext
import locale
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from game.languages import ENGLISH, LANGUAGES, Language
from game.resources import ASSETS

# One catalogue for each part, so that they can be worked on side by side.
DOMAINS = ("czolko", "decks")

_language = ENGLISH
_guests_language: ContextVar[Language | None] = ContextVar("guests_language", default=None)


def set_language(code: str) -> None:
    global _language
    _language = LANGUAGES[code]


def language() -> Language:
    """That of the interface."""
    return _guests_language.get() or _language


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """To one phone, in this thread alone. A language that the game lacks changes nothing."""
    before = _guests_language.set(LANGUAGES.get(code))
    try:
        yield
    finally:
        _guests_language.reset(before)


def system_language() -> str:
    """The system's, if the game speaks it, else English."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if name := os.environ.get(variable):
            break
    else:
        name = _desktop_language()
    # LANGUAGE may list several, the most wanted first.
    wanted = (re.split("[^a-z]", each)[0] for each in name.split(":"))
    return next((code for code in wanted if code in LANGUAGES), ENGLISH.code)


def _desktop_language() -> str:
    """A program started by a double click has no LANG on Windows or macOS."""
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":
        import subprocess

        command = ["/usr/bin/defaults", "read", "-g", "AppleLocale"]
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout
    return locale.getlocale()[0] or ""


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    chain = gettext.NullTranslations()
    for domain in DOMAINS:
        chain.add_fallback(gettext.translation(domain, ASSETS / "locale", [code], fallback=True))
    return chain


def _(text: str) -> str:
    return _catalogue(language().code).gettext(text)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue(language().code).ngettext(one, many, count)


def pgettext(context: str, text: str) -> str:
    return _catalogue(language().code).pgettext(context, text)


def N_(text: str) -> str:
    """Marks a text in a table for the catalogue; `_` translates it when it is shown."""
    return text
