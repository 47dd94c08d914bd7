"""A number as a spreadsheet shows it."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

# Quoted or escaped text, a currency, what only pads or colours, and any other character.
_PIECE = re.compile(r'"([^"]*)"|\\(.)|\[\$([^-\]]*)[^\]]*\]|\[[^\]]*\]|[_*].|(.)')


def formatted(value: float, pattern: str) -> str:
    r"""
    >>> formatted(1500, '#,##0 "zł"'), formatted(0.5, "# ?/?"), formatted(950, r"00\-000")
    ('1,500 zł', '1/2', '00-950')
    """
    sections = pattern.split(";")
    sign = "-" if value < 0 and len(sections) == 1 else ""
    pieces = _PIECE.findall(sections[1 if value < 0 and not sign else 0])
    code = "".join(piece[3] for piece in pieces)
    places = [n for n, piece in enumerate(pieces) if piece[3] in ("0", "#", "?")]
    if not places or "E" in code.upper():
        return f"{value:.15g}"
    texts = ["".join(piece) for piece in pieces]
    number = Decimal(f"{abs(value) * (100 if '%' in code else 1):.15g}")
    if fraction := re.search(r"/(\?+|\d+)", code):
        most = 10 ** len(fraction[1]) - 1 if "?" in fraction[1] else int(fraction[1])
        whole, part = divmod(Fraction(number).limit_denominator(max(1, most)), 1)
        return sign + f"{whole or ''} {part or ''}".strip() or "0"
    before, _point, after = (re.sub("[^0#?]", "", half) for half in code.partition("."))
    number = Context(prec=999, rounding=ROUND_HALF_UP).quantize(number, Decimal(10) ** -len(after))
    digits, _point, decimals = f"{number:{',' if ',' in code else ''}f}".partition(".")
    digits = digits.zfill(before.count("0"))
    if after or "," in code:
        decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
        texts[places[0] : places[-1] + 1] = [f"{digits}.{decimals}".rstrip(".")]
    else:
        # Digits fill the places from the right, around whatever stands between them.
        for place in reversed(places):
            digits, texts[place] = (
                ("", digits) if place == places[0] else (digits[:-1], digits[-1:])
            )
    return sign + "".join(texts).strip()
