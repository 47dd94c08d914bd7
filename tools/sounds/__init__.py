"""The synthesiser behind assets/sounds. Run it with `python -m tools.sounds`."""
