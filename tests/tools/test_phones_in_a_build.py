"""A build's check of phones, on the source, which is here denied what a build leaves out."""

import os
import sys

import pytest

from game.resources import ROOT
from tools.freeze import BuildFailed, contents, phones
from tools.freeze.check import Program

_GAME = "import sys; sys.modules.update(dict.fromkeys({})); import main; sys.exit(main.main())"


def seat_a_guest(folder, *also_missing):
    code = _GAME.format([*contents.UNUSED_MODULES, *also_missing])
    program = Program([sys.executable, "-c", code], folder, os.environ | {"PYTHONPATH": str(ROOT)})
    phones.seats_a_guest(program.start, folder / "guests")


def test_phones_need_nothing_that_a_build_leaves_out(tmp_path):
    seat_a_guest(tmp_path)


@pytest.mark.long
@pytest.mark.parametrize("module", ["aiohttp", "segno", "psutil"])
def test_the_check_fails_without_one_of_their_libraries(tmp_path, module):
    with pytest.raises(BuildFailed, match=module):
        seat_a_guest(tmp_path, module)
