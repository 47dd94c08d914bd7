"""The backdrop's light, in any colour."""

import colorsys
from functools import lru_cache

from scenes.stage.drawing.theme import BLACK, INK, WHITE, Colour, Lighting, Theme, mix

# The hues that turn to mud in the dark, and the amber that stands in for them.
_YELLOWS, _AMBER = (0.09, 0.19), 0.085


def luminance(colour: Colour) -> float:
    """As contrast ratios count it."""
    red, green, blue = (c / 3294 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _as_bright_as(colour: Colour, wanted: float) -> Colour:
    darker = luminance(colour) > wanted
    end, low, high = BLACK if darker else WHITE, 0.0, 1.0
    for _halving in range(9):
        share = (low + high) / 2
        far_enough = (luminance(mix(colour, end, share)) <= wanted) == darker
        low, high = (low, share) if far_enough else (share, high)
    return mix(colour, end, high)


def blaze(colour: Colour) -> Lighting:
    """Too bright for words, which need a ground of their own on it."""
    glow = mix(colour, WHITE, 0.8)
    return Lighting(glow, mix(colour, WHITE, 0.1), mix(colour, INK, 0.35), glow)


@lru_cache(maxsize=32)
def lit_in(colour: Colour, theme: Theme) -> Lighting:
    """As bright as the theme says, whatever the colour, so that words keep their contrast."""
    hue, saturation, _value = colorsys.rgb_to_hsv(*colour)
    if luminance(theme.panel) < 0.5 and _YELLOWS[0] < hue < _YELLOWS[1]:
        hue = _AMBER
    # A pale colour would fade to grey.
    red, green, blue = map(round, colorsys.hsv_to_rgb(hue, min(0.88, saturation * 4), 255))
    glow, ray, edge, line = (_as_bright_as((red, green, blue), each) for each in theme.luminances)
    return Lighting(glow, ray, mix(edge, theme.edge, 0.25), line)
