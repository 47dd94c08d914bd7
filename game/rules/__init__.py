"""The rulebook, pure: no files, no clock, no screen."""
