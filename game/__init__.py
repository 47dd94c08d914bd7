"""Everything that needs no screen. Internal: only the command line and stored files are offered."""

__version__ = "2.0.0"
