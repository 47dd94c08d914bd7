"""The title, How to play, and the screen after a crash."""
