"""Brings the Polish catalogues up to date with the source and compiles them.

python tools/translations.py [DOMAIN ...]
"""

import io
import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "assets/locale/pl/LC_MESSAGES"
DOMAINS = ("czolko", "decks")
DECK_SOURCES = ("game/decks/", "game/commands/deck")


def in_source(domain: str) -> Catalog:
    """Every text that the domain's modules ask for."""
    catalog = Catalog(locale="pl")
    for path in [
        ROOT / "main.py",
        *sorted(ROOT.glob("game/**/*.py")),
        *sorted(ROOT.glob("scenes/**/*.py")),
    ]:
        name = path.relative_to(ROOT).as_posix()
        if name.startswith(DECK_SOURCES) == (domain == "decks"):
            for _line, text, _comments, context in extract_from_file("python", path):
                catalog.add(text, context=context)
    return catalog


def stored(domain: str) -> Catalog:
    with (FOLDER / f"{domain}.po").open("rb") as file:
        return read_po(file, locale="pl")


def compiled(catalog: Catalog) -> bytes:
    content = io.BytesIO()
    write_mo(content, catalog)
    return content.getvalue()


def untranslated(catalog: Catalog) -> list[str]:
    return [
        str(message.id)
        for message in catalog
        if message.id and not (all(message.string or [""]) and not message.fuzzy)
    ]


def update(domain: str) -> None:
    path, catalog = FOLDER / f"{domain}.po", stored(domain)
    catalog.update(in_source(domain), no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalog, width=100, no_location=True, ignore_obsolete=True)
    path.with_suffix(".mo").write_bytes(compiled(stored(domain)))
    for text in untranslated(catalog):
        print(f"{path.name}: untranslated: {text}")


if __name__ == "__main__":
    for chosen in sys.argv[1:] or DOMAINS:
        update(chosen)
