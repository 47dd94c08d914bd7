"""The Settings screen and the aids that it opens."""
