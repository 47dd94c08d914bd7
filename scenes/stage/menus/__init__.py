"""Screens with items to choose from."""
