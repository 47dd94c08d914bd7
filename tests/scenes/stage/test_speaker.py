"""The speaker under load."""

import subprocess
import sys

from game.resources import ROOT

# With pygame.mixer.music in place of a channel, this hangs within a second.
HAMMER = """
import time
from game.storage.preferences import Preferences
from scenes.stage.speaker import Speaker

speaker = Speaker(Preferences())
speaker.connect(0)
for beep in range(25):
    speaker.play("beep")
    until = time.monotonic() + 0.06
    speaker.wait_for_music()
    while time.monotonic() < until:
        speaker.keep_connected(0, busy=False)
        speaker.want_music(not speaker.music)
        speaker.follow(Preferences(music_volume=beep % 10))
"""


def test_the_music_can_change_at_the_moment_that_a_cue_ends():
    assert subprocess.run([sys.executable, "-c", HAMMER], cwd=ROOT, timeout=60).returncode == 0
