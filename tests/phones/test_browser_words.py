"""The page's scripts and its words agree. This needs no browser."""

import re

from game.phones.web import files
from game.phones.web.texts import texts

SCRIPTS = "".join(
    file.plain.decode() for name, file in files.table().items() if name.endswith(".js")
)


def test_every_word_that_a_script_asks_for_is_there_and_none_is_spare():
    names = set(texts()["page"])
    assert set(re.findall(r'\bt\("([\w-]+)"', SCRIPTS)) <= names
    assert names <= set(re.findall(r'"([\w-]+)"', SCRIPTS))
