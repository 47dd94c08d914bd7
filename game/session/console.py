"""The host's place at a session: the TV's view, and a way to ask. Screens get nothing more."""

from game.rules import moves
from game.session.commands import Change, Command, Request
from game.session.session import Session
from game.session.views import View


class Console:
    def __init__(self, session: Session) -> None:
        self._session = session

    @property
    def view(self) -> View:
        return self._session.tv

    def allows(self, move: Change | moves.Undo) -> bool:
        return self._session.allows(move)

    def ask(self, what: Request) -> None:
        """About the moment that is on the TV. Raises Refused."""
        self._session.handle(Command(what, self.view.timing.moment))
