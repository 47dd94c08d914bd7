"""A wrong command line, which gets one line and exit status 2."""

import re

from game.i18n import N_, _

# argparse speaks only English. What it says is matched here, so that it can be translated.
_COMPLAINTS = {
    r"unrecognized arguments: (?P<text>.*)": N_("Unknown arguments: {text}"),
    r"the following arguments are required: (?P<text>.*)": N_("Missing: {text}"),
    r"argument (?P<option>.*): expected one argument": N_("{option} needs a value."),
    r"argument .*: invalid choice: (?P<text>.*) \(choose from (?P<choices>.*)\)": N_(
        "{text} is not one of: {choices}"
    ),
}


class WrongUse(Exception):
    pass


def in_our_words(complaint: str) -> str:
    for pattern, words in _COMPLAINTS.items():
        if match := re.fullmatch(pattern, complaint, re.DOTALL):
            return _(words).format(**match.groupdict())
    return complaint.removeprefix("argument ")
