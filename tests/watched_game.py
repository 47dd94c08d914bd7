"""The real program, which also notes in a file what keys it has had, and if it takes one now."""

import json
import sys
from collections import Counter
from pathlib import Path

import pygame

import main
from scenes.demo.host import Host
from scenes.stage.loop import Loop


def watch(report):
    step, heard, draft = Loop.step, Counter(), report.with_suffix(".draft")

    def reporting(loop, events):
        heard.update(pygame.key.name(each.key) for each in events if each.type == pygame.KEYDOWN)
        painted = step(loop, events)
        ready = bool(pygame.key.get_focused()) and Host(loop._director).keys_are_taken()
        draft.write_text(json.dumps({"ready": ready, "heard": heard}))
        draft.replace(report)
        return painted

    Loop.step = reporting


if __name__ == "__main__":
    watch(Path(sys.argv[1]))
    sys.exit(main.main(sys.argv[2:]))
