"""Where the shipped files are: the same place in a checkout, a wheel and a frozen build."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ASSETS = ROOT / "assets"
FONTS = ROOT / "fonts"
