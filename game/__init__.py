"""Everything that needs no screen. Internal: only the command line and stored files are offered."""

__version__ = "1.0.0"
