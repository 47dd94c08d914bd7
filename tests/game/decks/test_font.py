import struct

from game.decks.font import cannot_draw, missing_letters
from game.resources import FONTS


def characters(path):
    """The code points in a TrueType font's Windows Unicode map (cmap format 12 or 4)."""
    font = path.read_bytes()

    def read(form, place):
        return struct.unpack_from(">" + form, font, place)

    tables = dict(read("4s4xI", 12 + 16 * n) for n in range(read("H", 4)[0]))
    cmap = tables[b"cmap"]
    maps = dict(read("4sI", cmap + 4 + 8 * n) for n in range(read("H", cmap + 2)[0]))
    if wide := maps.get(b"\0\3\0\x0a"):
        start = cmap + wide
        groups = (read("II", start + 16 + 12 * n) for n in range(read("I", start + 12)[0]))
        return {code for first, last in groups for code in range(first, last + 1)}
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


def coverage(family):
    """What the family's list in fonts/ must hold."""
    codes = set.intersection(*map(characters, FONTS.glob(f"{family}-*.ttf"))) - {0}
    firsts = sorted(code for code in codes if code - 1 not in codes)
    lasts = sorted(code for code in codes if code + 1 not in codes)
    ranges = (f"{first:04X}-{last:04X}\n" for first, last in zip(firsts, lasts, strict=True))
    return f"# The code points in every {family} here. A test compares them.\n" + "".join(ranges)


def test_the_listed_coverage_is_that_of_the_fonts():
    assert (FONTS / "coverage.txt").read_text(encoding="utf-8") == coverage("Nunito")
    assert (FONTS / "coverage-emoji.txt").read_text(encoding="utf-8") == coverage("NotoEmoji")


def test_the_usual_alphabets_and_emoji_are_covered_and_other_symbols_are_not():
    assert missing_letters("Zażółć gęślą jaźń, Größe, çğış, Привет „–” 🎂❤️👍🏽🇵🇱1️⃣") == ""
    assert missing_letters("✓ → ★ 🎂") == "✓→★"


def test_the_message_is_for_what_would_be_drawn_as_a_question_mark():
    assert cannot_draw("Z\u0307aneta\t\u200b👨\u200d👩\u200d👧\n") == ""
    for text in ("龟", "Ola شمس", "Γειά", "สวัสดี"):
        assert "cannot be shown" in cannot_draw(text)
