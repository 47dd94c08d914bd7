"""From places on the grid to pixels."""
