"""The speaker never holds the game up."""

import subprocess
import sys
import threading

import pygame
import pytest

from game.resources import ROOT

# With pygame.mixer.music in place of a channel, this hangs within a second.
HAMMER = """
import time
from game.storage.preferences import Preferences
from scenes.stage.sound.speaker import Speaker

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


def test_a_cue_waits_for_the_music_to_be_decoded_and_the_loop_does_not(room, monkeypatch):
    speaker, decoded = room.stage.speaker, threading.Event()
    monkeypatch.setattr(speaker, "_decode", lambda: decoded.wait(20))
    speaker.connect(room.stage.now)
    room.send()
    speaker.play("fanfare")
    assert not pygame.mixer.get_busy()
    decoded.set()
    speaker.wait_for_music()
    room.send()
    assert pygame.mixer.get_busy()


@pytest.mark.parametrize("devices", [[], ["TV"]])
def test_on_windows_the_mixer_is_opened_only_if_a_device_is_listed(open_room, monkeypatch, devices):
    monkeypatch.setattr("scenes.stage.sound.audio_device.ASK_FIRST", True)
    monkeypatch.setattr("pygame._sdl2.audio.get_audio_device_names", lambda _capture: devices)
    assert open_room().stage.speaker.connected == bool(pygame.mixer.get_init()) == bool(devices)
