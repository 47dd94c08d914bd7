"""One file for each screen, the router that picks them, and the demo. Internal."""
