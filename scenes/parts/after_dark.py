"""The warning before a child sees the adults' pack."""

from collections.abc import Callable, Sequence

from game import words
from game.decks.builtin import AFTER_DARK
from game.i18n import _
from scenes.stage.menus.dialog import Question
from scenes.stage.scene import Stage


def mind_the_children(
    stage: Stage, categories: Sequence[str], children: Sequence[str], then: Callable[[], object]
) -> None:
    """Goes on at once, unless that pack and a child would be in one game."""
    if AFTER_DARK not in categories or not children:
        then()
        return
    text = _("After dark is for adults, and every helper sees the cards. Children: {names}")
    text = text.format(names=words.names(children, 5))
    answers = [(_("Back"), None), (_("Play anyway"), then)]
    stage.push(Question(stage, _("There's a child in the room!"), text, answers))
