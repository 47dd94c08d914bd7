"""A real X server with a window manager, and the game as a process on it."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from game.resources import ROOT
from tests.eventually import eventually
from tests.needs import needs
from tools.xvfb import xvfb

PROGRAMS = ("Xvfb", "xdotool", "setxkbmap", "openbox", "xclip")


class XServer:
    def __init__(self, stack, screens, openbox):
        self._stack, self._owner = stack, None
        self.env = {name: value for name, value in os.environ.items() if name != "SDL_VIDEODRIVER"}
        # Software GL would cost ten milliseconds a frame.
        self.env |= {"SDL_FRAMEBUFFER_ACCELERATION": "0", "LC_ALL": "C.UTF-8"}
        self.env["DISPLAY"] = stack.enter_context(xvfb(*screens))
        self.run("setxkbmap", "pl")
        self.start("openbox", *openbox, stderr=subprocess.DEVNULL)
        eventually(self._manager_obeys, "a window manager")

    def _manager_obeys(self):
        """It shows itself before it is ready, and a window that comes then never gets the focus."""
        self.run("xdotool", "set_num_desktops", "7")
        return self.run("xdotool", "get_num_desktops").strip() == "7"

    def start(self, *command, **options):
        process = self._stack.enter_context(subprocess.Popen(command, env=self.env, **options))
        self._stack.callback(process.kill if command[0] == sys.executable else process.terminate)
        return process

    def run(self, *command):
        done = subprocess.run(command, env=self.env, capture_output=True, text=True, timeout=60)
        return done.stdout

    def play(self, *arguments):
        self._report = Path(self._stack.enter_context(TemporaryDirectory())) / "report.json"
        command = (sys.executable, "-m", "tests.watched_game", self._report, *arguments)
        game = self.start(*command, cwd=ROOT)
        eventually(
            lambda: "Czółko" in self.run("xdotool", "getactivewindow", "getwindowname"), "a window"
        )
        return game

    def copy(self, content, form="UTF8_STRING"):
        """Returns the process that then owns the clipboard."""
        if self._owner:
            self._owner.kill()
            self._owner.wait()
        xclip = ("xclip", "-selection", "clipboard", "-target")
        pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        owner = self._owner = self.start(*xclip, form, "-quiet", **pipes)
        owner.stdin.write(content)
        owner.stdin.close()
        eventually(lambda: form in self.run(*xclip, "TARGETS", "-out"), "a copy")
        return owner

    def press(self, *keys):
        for key in keys:
            self._press(key)

    def _press(self, key):
        """Once the game takes keys, and until it has had this one."""

        def times_heard():
            return stored(self._report)["heard"].get(key.rpartition("+")[2].lower(), 0)

        self._wait_for_the_game()
        before = times_heard()
        self.run("xdotool", "key", key)
        eventually(lambda: times_heard() > before, f"{key} reached the game")

    def type(self, text):
        self._wait_for_the_game()
        self.run("xdotool", "type", "--delay", "40", text)

    def close_the_window(self):
        self._wait_for_the_game()
        self.run("xdotool", "key", "alt+F4")

    def _wait_for_the_game(self):
        eventually(lambda: stored(self._report).get("ready"), "the game was ready for a key")

    def window_size(self):
        self._wait_for_the_game()
        command = ("xdotool", "getactivewindow", "getwindowgeometry")
        return eventually(lambda: self.run(*command), "a window").split()[-1]


@contextmanager
def x_server(*screens, openbox=()):
    """`openbox` holds arguments for the window manager."""
    if sys.platform != "linux":
        pytest.skip("this system's desktop is not X11")
    for program in PROGRAMS:
        needs(shutil.which(program), program)
    with ExitStack() as stack:
        yield XServer(stack, screens, openbox)


def stored(path):
    try:
        return json.loads(path.read_bytes())
    except FileNotFoundError:
        return {}
