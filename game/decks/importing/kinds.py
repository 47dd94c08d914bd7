"""Tells a file's kind by its content, and names the kinds that we do not read."""

import re

from game.decks.errors import DeckError, DeckProblem
from game.decks.importing.package import Package, damage_refused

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
    ("word/", DeckProblem.DOCUMENT, "Word (DOCX)"),
    ("ppt/", DeckProblem.DOCUMENT, "PowerPoint (PPTX)"),
    ("xl/workbook.bin", DeckProblem.OTHER_SPREADSHEET, "XLSB"),
    ("Index/Document.iwa", DeckProblem.OTHER_SPREADSHEET, "Apple Numbers"),
    ("collection.anki", DeckProblem.DOCUMENT, "Anki (APKG)"),
)
_MARKUP = (
    ("opendocument.spreadsheet", DeckProblem.OTHER_SPREADSHEET, "ODS"),
    ("office:spreadsheet", DeckProblem.OTHER_SPREADSHEET, "XML"),
    ("<html|<!doctype html|<table|<[uo]l", DeckProblem.DOCUMENT, "HTML"),
    ("<svg", DeckProblem.PICTURE, "SVG"),
    (r"<\?xml|</\w+>", DeckProblem.DOCUMENT, "XML"),
)
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b\x7f]")


def is_workbook(content: bytes, suffix: str) -> bool:
    """False for what may be text. Refuses every other kind that it knows."""
    for signature, reason, name in _SIGNATURES:
        if re.match(signature, content, re.DOTALL):
            raise DeckError(reason, name)
    if content.startswith(_OLD_OFFICE):
        for part, reason, name in _OLD_OFFICE_PARTS:
            if part.encode("utf-16-le") in content:
                raise DeckError(reason, name)
        if suffix == ".doc":
            raise DeckError(DeckProblem.DOCUMENT, "Word (DOC)")
        raise DeckError(DeckProblem.OTHER_SPREADSHEET, "XLS")
    if content.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        _refuse_other_zip(content)
        return True
    return False


def refuse_unless_plain(text: str) -> None:
    start = text[:4096].rstrip("\0")
    if len(_CONTROL.findall(start)) > 2 + len(start) // 50:
        raise DeckError(DeckProblem.BINARY)
    if re.match(r"\s*<[?!a-zA-Z]", start):
        for sign, reason, name in _MARKUP:
            if re.search(sign, start, re.IGNORECASE):
                raise DeckError(reason, name)


def _refuse_other_zip(content: bytes) -> None:
    with damage_refused():
        package = Package(content)
        names = package.parts
        kind = next(package.chunks("mimetype"), b"")[:100] if "mimetype" in names else b""
    if b"opendocument.spreadsheet" in kind:
        raise DeckError(DeckProblem.OTHER_SPREADSHEET, "ODS")
    if b"opendocument" in kind:
        raise DeckError(DeckProblem.DOCUMENT, "OpenDocument (ODT)")
    for start, reason, name in _ZIP_PARTS:
        if any(known.startswith(start) for known in names):
            raise DeckError(reason, name)
    if not any(known.startswith("xl/") for known in names):
        raise DeckError(DeckProblem.ARCHIVE, "ZIP")
