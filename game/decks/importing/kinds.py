"""Tells a file's kind by its content, and names the kinds that we do not read."""

import re

from game.decks.errors import DeckError, DeckProblem
from game.decks.importing.log import Log
from game.decks.importing.package import WORD_TEXT, Package, damage_refused

_SIGNATURES = (
    (rb"%PDF-\d", DeckProblem.DOCUMENT, "PDF"),
    (rb"\{\\rtf", DeckProblem.DOCUMENT, "RTF"),
    (rb"\x89PNG\r", DeckProblem.PICTURE, "PNG"),
    (rb"\xff\xd8\xff", DeckProblem.PICTURE, "JPEG"),
    (rb"GIF8[79]a", DeckProblem.PICTURE, "GIF"),
    (rb"RIFF....WEBP", DeckProblem.PICTURE, "WebP"),
    (rb"BM....\0\0\0\0", DeckProblem.PICTURE, "BMP"),
    (rb"II\*\0\x08|MM\0\*", DeckProblem.PICTURE, "TIFF"),
    (rb"\0...ftyp(hei|mif|avif)", DeckProblem.PICTURE, "HEIF"),
    (rb"\x1f\x8b", DeckProblem.ARCHIVE, "GZIP"),
    (rb"7z\xbc\xaf", DeckProblem.ARCHIVE, "7z"),
    (rb"Rar!\x1a", DeckProblem.ARCHIVE, "RAR"),
)
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OLD_OFFICE_PARTS = (
    ("EncryptedPackage", DeckProblem.LOCKED, ""),
    ("WordDocument", DeckProblem.DOCUMENT, "Word (DOC)"),
    ("Workbook", DeckProblem.OTHER_SPREADSHEET, "XLS"),
    ("PowerPoint", DeckProblem.DOCUMENT, "PowerPoint (PPT)"),
)
_ZIP_PARTS = (
    ("ppt/", DeckProblem.DOCUMENT, "PowerPoint (PPTX)"),
    ("xl/workbook.bin", DeckProblem.OTHER_SPREADSHEET, "XLSB"),
    ("Index/Document.iwa", DeckProblem.OTHER_SPREADSHEET, "Apple Numbers"),
    ("collection.anki", DeckProblem.DOCUMENT, "Anki (APKG)"),
)
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b\x7f]")
_HTML = re.compile(r"<(!doctype html|html|body|meta|[uo]l|li|p|div|dl|h[1-6]|t[rd])[\s>]", re.I)


def office_package(content: bytes, suffix: str, log: Log) -> Package | None:
    """A DOCX or a workbook, or None for what may be text. Refuses the other kinds it knows."""
    for signature, reason, name in _SIGNATURES:
        if re.match(signature, content, re.DOTALL):
            raise DeckError(reason, name)
    if content.startswith(_OLD_OFFICE):
        found = (one for one in _OLD_OFFICE_PARTS if one[0].encode("utf-16-le") in content)
        raise DeckError(*next(found, _OLD_OFFICE_PARTS[1 if suffix == ".doc" else 2])[1:])
    if not content.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return None
    with damage_refused(*(DeckProblem.BROKEN_FILE, "DOCX") if suffix == ".docx" else ()):
        names = (package := Package(content, log)).parts
        kind = next(package.chunks("mimetype"), b"")[:100] if "mimetype" in names else b""
    for start, reason, name in _ZIP_PARTS:
        if any(known.startswith(start) for known in names):
            raise DeckError(reason, name)
    if b"opendocument.spreadsheet" in kind or any(n.startswith((WORD_TEXT, "xl/")) for n in names):
        return package
    if b"opendocument" in kind:
        raise DeckError(DeckProblem.DOCUMENT, "OpenDocument (ODT)")
    raise DeckError(DeckProblem.ARCHIVE, "ZIP")


def markup_kind(text: str) -> str | None:
    """Gives "html", "xml", or None for any other text. Refuses what is no list at all."""
    start = text[:4096].rstrip("\0")
    if len(_CONTROL.findall(start)) > 2 + len(start) // 50:
        raise DeckError(DeckProblem.BINARY)
    if not re.match(r"\s*<[?!a-zA-Z]", start):
        return None
    if _HTML.search(start):
        return "html"
    if "office:spreadsheet" in start or "opendocument.spreadsheet" in start:
        raise DeckError(DeckProblem.OTHER_SPREADSHEET, "XML")
    if "<svg" in start:
        raise DeckError(DeckProblem.PICTURE, "SVG")
    return "xml" if re.search(r"<\?xml|</\w+>|/>", start) else None
