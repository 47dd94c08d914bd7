"""Tells a file's kind by its content, and names the kinds that we do not read."""

import re

from game.decks.errors import DeckError, Refusal
from game.decks.importing.package import Package, damage_refused

_SIGNATURES = (
    (rb"%PDF-\d", Refusal.DOCUMENT, "PDF"),
    (rb"\{\\rtf", Refusal.DOCUMENT, "RTF"),
    (rb"\x89PNG\r", Refusal.PICTURE, "PNG"),
    (rb"\xff\xd8\xff", Refusal.PICTURE, "JPEG"),
    (rb"GIF8[79]a", Refusal.PICTURE, "GIF"),
    (rb"RIFF....WEBP", Refusal.PICTURE, "WebP"),
    (rb"BM....\0\0\0\0", Refusal.PICTURE, "BMP"),
    (rb"II\*\0\x08|MM\0\*", Refusal.PICTURE, "TIFF"),
    (rb"\0...ftyp(hei|mif|avif)", Refusal.PICTURE, "HEIF"),
    (rb"\x1f\x8b", Refusal.ARCHIVE, "GZIP"),
    (rb"7z\xbc\xaf", Refusal.ARCHIVE, "7z"),
    (rb"Rar!\x1a", Refusal.ARCHIVE, "RAR"),
)
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OLD_OFFICE_PARTS = (
    ("EncryptedPackage", Refusal.LOCKED, ""),
    ("WordDocument", Refusal.DOCUMENT, "Word (DOC)"),
    ("Workbook", Refusal.OTHER_SPREADSHEET, "XLS"),
    ("PowerPoint", Refusal.DOCUMENT, "PowerPoint (PPT)"),
)
_ZIP_PARTS = (
    ("word/", Refusal.DOCUMENT, "Word (DOCX)"),
    ("ppt/", Refusal.DOCUMENT, "PowerPoint (PPTX)"),
    ("xl/workbook.bin", Refusal.OTHER_SPREADSHEET, "XLSB"),
    ("Index/Document.iwa", Refusal.OTHER_SPREADSHEET, "Apple Numbers"),
    ("collection.anki", Refusal.DOCUMENT, "Anki (APKG)"),
)
_MARKUP = (
    ("opendocument.spreadsheet", Refusal.OTHER_SPREADSHEET, "ODS"),
    ("office:spreadsheet", Refusal.OTHER_SPREADSHEET, "XML"),
    ("<html|<!doctype html|<table|<[uo]l", Refusal.DOCUMENT, "HTML"),
    ("<svg", Refusal.PICTURE, "SVG"),
    (r"<\?xml|</\w+>", Refusal.DOCUMENT, "XML"),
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
            raise DeckError(Refusal.DOCUMENT, "Word (DOC)")
        raise DeckError(Refusal.OTHER_SPREADSHEET, "XLS")
    if content.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        _refuse_other_zip(content)
        return True
    return False


def refuse_unless_plain(text: str) -> None:
    start = text[:4096].rstrip("\0")
    if len(_CONTROL.findall(start)) > 2 + len(start) // 50:
        raise DeckError(Refusal.BINARY)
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
        raise DeckError(Refusal.OTHER_SPREADSHEET, "ODS")
    if b"opendocument" in kind:
        raise DeckError(Refusal.DOCUMENT, "OpenDocument (ODT)")
    for start, reason, name in _ZIP_PARTS:
        if any(known.startswith(start) for known in names):
            raise DeckError(reason, name)
    if not any(known.startswith("xl/") for known in names):
        raise DeckError(Refusal.ARCHIVE, "ZIP")
