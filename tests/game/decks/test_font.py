import struct

from game.decks.font import missing_letters
from game.resources import FONTS


def characters(path):
    """The code points in a TrueType font's Windows Unicode map (cmap format 4)."""
    font = path.read_bytes()

    def read(form, place):
        return struct.unpack_from(">" + form, font, place)

    tables = dict(read("4s4xI", 12 + 16 * n) for n in range(read("H", 4)[0]))
    cmap = tables[b"cmap"]
    maps = dict(read("4sI", cmap + 4 + 8 * n) for n in range(read("H", cmap + 2)[0]))
    start = cmap + maps[b"\0\3\0\1"]
    size = read("H", start + 6)[0]
    found = set()
    for place in range(start + 14, start + 14 + size, 2):
        last = read("H", place)[0]
        first, delta, offset = (read("H", place + 2 + n * size)[0] for n in (1, 2, 3))
        for code in range(first, last + 1):
            glyph = (
                read("H", place + 2 + 3 * size + offset + 2 * (code - first))[0] if offset else code
            )
            if glyph and (glyph + delta) % 65536:
                found.add(code)
    return found


def coverage():
    """What fonts/coverage.txt must hold."""
    codes = set.intersection(*map(characters, FONTS.glob("*.ttf")))
    firsts = sorted(code for code in codes if code - 1 not in codes)
    lasts = sorted(code for code in codes if code + 1 not in codes)
    ranges = (f"{first:04X}-{last:04X}\n" for first, last in zip(firsts, lasts, strict=True))
    return "# The code points that every font here has. A test compares them.\n" + "".join(ranges)


def test_the_listed_coverage_is_that_of_the_fonts():
    assert (FONTS / "coverage.txt").read_text(encoding="utf-8") == coverage()


def test_the_usual_alphabets_are_covered_and_symbols_are_not():
    assert missing_letters("Zażółć gęślą jaźń, Größe, çğış, Привет „–”") == ""
    assert missing_letters("✓ → ★ 🎂") == "✓→★🎂"
