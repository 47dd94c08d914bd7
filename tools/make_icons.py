"""Render the PNG, Windows and macOS app icons from assets/images/icon.svg.

Run after changing the drawing: python tools/make_icons.py
"""

from io import BytesIO
from pathlib import Path

import pygame
from PIL import Image

IMAGES = Path(__file__).resolve().parent.parent / "assets" / "images"
MASTER_SIZE = 1024  # the largest picture that an .icns file holds
PNG_SIZE = 256
ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)


def render(source: Path, size: int) -> Image.Image:
    """Rasterise a square SVG with the renderer that the game uses."""
    svg = source.read_bytes().replace(b"<svg ", b'<svg width="%d" height="%d" ' % (size, size), 1)
    surface = pygame.image.load(BytesIO(svg), source.name)
    return Image.frombytes("RGBA", surface.get_size(), pygame.image.tobytes(surface, "RGBA"))


def main() -> None:
    """Write icon.png, icon.ico and icon.icns beside their source."""
    master = render(IMAGES / "icon.svg", MASTER_SIZE)
    small = master.resize((PNG_SIZE, PNG_SIZE), Image.Resampling.LANCZOS)
    small.save(IMAGES / "icon.png", optimize=True)
    master.save(IMAGES / "icon.ico", sizes=[(size, size) for size in ICO_SIZES])
    master.save(IMAGES / "icon.icns")


if __name__ == "__main__":
    main()
