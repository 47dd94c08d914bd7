"""The screens of a running game. Each draws the TV's view, and asks the session."""
