"""The 18 Game Modes of the Extended variant."""

from enum import StrEnum


class Mode(StrEnum):
    PANTOMIME = "pantomime"
    SEATED = "seated"
    HAND_ON_HEAD = "hand-on-head"
    HANDS_JOINED = "hands-joined"
    FROM_BEHIND = "from-behind"
    TELLING = "telling"
    STAMMERING = "stammering"
    SINGING = "singing"
    SHOUTING = "shouting"
    QUESTIONS = "questions"
    NOUNS = "nouns"
    SQUATS = "squats"
    JUMPING_JACKS = "jumping-jacks"
    PLATYPUS = "platypus"
    SOUNDS = "sounds"
    REPORTING = "reporting"
    TRAITOR = "traitor"
    ONE_WORD = "one-word"


# What the presets of the house rules switch off.
EXERCISE = frozenset({Mode.SQUATS, Mode.JUMPING_JACKS})
UNKIND = frozenset({Mode.STAMMERING})
LOUD = frozenset({Mode.SHOUTING, Mode.SINGING, Mode.SOUNDS, Mode.REPORTING, Mode.JUMPING_JACKS})
