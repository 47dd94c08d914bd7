"""The audio device, cues and music."""
