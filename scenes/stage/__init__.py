"""What screens stand on: the loop and its stack, display, controls, sound, theme and widgets."""
