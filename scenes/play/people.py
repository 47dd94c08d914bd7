"""People come and go between turns."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.i18n import _
from game.rules import moves
from game.rules.people import checked_name, smallest_team
from game.rules.settings import LONGEST_NAME
from game.rules.state import Player
from game.session.commands import Change
from scenes.parts.after_dark import mind_the_children
from scenes.parts.player_items import player_columns, stand_in_name
from scenes.parts.props import heading
from scenes.play.game_scene import SideMenu
from scenes.stage.attempt import attempt
from scenes.stage.drawing.box import BODY
from scenes.stage.drawing.canvas import Canvas
from scenes.stage.menus.dialog import Answer, Prompt, Question
from scenes.stage.menus.item import Item
from scenes.stage.menus.menu import MenuScene
from scenes.stage.menus.text_field import TextField
from scenes.stage.menus.widgets import button
from scenes.stage.scene import Stage

MENU, PLAYERS = BODY.inset(6).split(480, 30)


class PickPlayer(MenuScene):
    name = "pick-player"

    def __init__(
        self, stage: Stage, title: str, players: Sequence[Player], then: Callable[[Player], None]
    ) -> None:
        super().__init__(stage)
        self._title, self._players, self._then = title, players, then

    def groups(self) -> list[list[Item]]:
        return player_columns(self._players, BODY.inset(6), self._pick)

    def draw(self, canvas: Canvas) -> None:
        heading(canvas, self._title)
        self.draw_items(canvas)

    def _pick(self, player: Player) -> None:
        self.close()
        self._then(player)


class People(SideMenu):
    name = "people"

    @property
    def _present(self) -> list[Player]:
        return [player for player in self.view.players if player.present]

    def groups(self) -> list[list[Item]]:
        rows = MENU.band(0, 330).rows(3, 20, 76)
        menu = [
            button("join", rows[0], _("Add a latecomer"), self._ask_newcomer),
            button("put-off", rows[1], _("Postpone next turn"), self._put_off),
            button("done", rows[2], _("Done"), self.close),
        ]
        return [menu, *player_columns(self._present, PLAYERS, self._offer)]

    def draw(self, canvas: Canvas) -> None:
        heading(canvas, _("Players"))
        if guesser := self.view.next_guesser:
            text = _("Next to guess: {name}").format(name=guesser.name)
            canvas.text(text, MENU.band(360, 150), 48, canvas.theme.accent)
        note = _("Name wrong, or someone leaving? Choose the player.")
        canvas.text(note, MENU.band(530, 200), 40, canvas.theme.soft, heavy=False)
        self.draw_items(canvas)

    def _play(self, move: Change) -> None:
        """Raises Refused."""
        turn = self.view.turn
        self.console.ask(move)
        if turn and (turn.looked or turn.open_modes) and not isinstance(move, moves.Rename):
            self.stage.tell(_("Game Modes will be dealt again."))

    def _try(self, move: Change) -> None:
        attempt(self.stage, partial(self._play, move))

    def _put_off(self) -> None:
        self._try(moves.PutOff())

    def _offer(self, player: Player) -> None:
        def rename(name: str) -> None:
            self._play(moves.Rename(player.id, name))

        field = TextField(LONGEST_NAME, player.name)
        prompt = Prompt(self.stage, _("Change the name"), field, player.name, rename)
        answers: list[Answer] = [
            (_("Change the name"), partial(self.stage.push, prompt)),
            (_("Take out of the game"), partial(self._try, moves.Leave(player.id))),
            (_("Back"), None),
        ]
        if names := self.view.teams.names:
            team = ((player.team or 0) + 1) % len(names)
            move = partial(self._try, moves.ChangeTeam(player.id, team))
            answers.insert(2, (_("Move to: {name}").format(name=names[team]), move))
        text = _("If they leave, their points stay on the board.")
        self.stage.push(Question(self.stage, player.name, text, answers))

    def _ask_newcomer(self) -> None:
        stand_in = stand_in_name(self.view.players, len(self.view.players) + 1)

        def accept(name: str) -> None:
            name = checked_name(name or stand_in, self._present)
            prompt.close()
            self.seat_latecomer(name)

        prompt = Prompt(self.stage, _("Add a latecomer"), TextField(LONGEST_NAME), stand_in, accept)
        self.stage.push(prompt)

    def seat_latecomer(self, name: str) -> None:
        title = _("Who's on their right?")
        self.stage.push(PickPlayer(self.stage, title, self._present, partial(self._ask_age, name)))

    def _ask_age(self, name: str, after: Player) -> None:
        join = moves.Join(name, after.id)
        ways = [(_("Join the game"), join), (_("Join as a child"), replace(join, child=True))]
        if self.view.settings.extended:
            ways.append((_("Join, with no exercise"), replace(join, no_exercise=True)))
        answers = [(label, partial(self._mind_a_child, move)) for label, move in ways]
        self.stage.push(Question(self.stage, name, "", answers))

    def _mind_a_child(self, join: moves.Join) -> None:
        children = [join.name] if join.child else []
        mind_the_children(self.stage, self.view.categories, children, partial(self._ask_team, join))

    def _ask_team(self, join: moves.Join) -> None:
        teams = self.view.teams
        if not teams.names:
            self._join(join)
            return
        smallest = smallest_team(self._present, teams)
        order = sorted(range(len(teams.names)), key=lambda team: team != smallest)
        answers = [(teams.names[n], partial(self._join, replace(join, team=n))) for n in order]
        self.stage.push(Question(self.stage, _("Which team?"), "", answers))

    def _join(self, join: moves.Join) -> None:
        self._try(join)
        if any(each.helps_only and each.name == join.name for each in self._present):
            self.stage.tell(_("Round one is over, so they'll help but won't guess."))
