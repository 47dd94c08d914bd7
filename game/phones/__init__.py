"""Guests' phones: one more source of commands, and reader of views. The routes are internal."""
