"""Keys, pads, the mouse and the clipboard."""
