"""Who plays, and by which rules. Every change goes straight into the preferences."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.dealer import Dealer
from game.i18n import N_, _
from game.rules import people
from game.rules.refusals import Refused
from game.rules.settings import LONGEST_NAME, MOST_PLAYERS, Variant
from game.rules.state import Player
from game.words import VARIANTS, explain_refusal, house_rules
from scenes.parts.places import Go, Place
from scenes.parts.player_items import player_item, stand_in_name
from scenes.parts.props import heading
from scenes.setup.first_guesser import FirstGuesser
from scenes.setup.house_rules import HouseRules
from scenes.setup.seat import Seat
from scenes.stage.attempt import attempt
from scenes.stage.drawing.box import BODY
from scenes.stage.drawing.canvas import Canvas
from scenes.stage.input.actions import Action
from scenes.stage.menus.item import Item
from scenes.stage.menus.menu import MenuScene
from scenes.stage.menus.text_field import TextField
from scenes.stage.menus.widgets import button, entry, stepper, switch
from scenes.stage.scene import Hint, Stage

PEOPLE, RULES = BODY.band(0, 696).split(1070, 36)
NOTE = BODY.band(712, 52)
_CASTING = N_("Casting to a TV? Set its delay, or secrets may still be up as eyes open.")


class Setup(MenuScene):
    name = "setup"

    def __init__(self, stage: Stage, go: Go, dealer: Dealer) -> None:
        super().__init__(stage)
        self._go, self._dealer = go, dealer
        self.first = "next" if len(stage.preferences.players) > 1 else "add"
        self._new = TextField(LONGEST_NAME)

    @property
    def _players(self) -> tuple[Player, ...]:
        return self.stage.preferences.players

    def groups(self) -> list[list[Item]]:
        return [*self._people(), self._rules()]

    def _people(self) -> list[list[Item]]:
        players = self._players
        count = min(len(players) + 1, MOST_PLAYERS)
        columns = PEOPLE.inset(24, 0).band(70, PEOPLE.h - 92).listing(count, 12, 84)
        boxes = [box for column in columns for box in column]
        note = _("Rename, move, mark as a child or remove.")
        items = [
            player_item(player, box, partial(self._open_seat, player), note)
            for player, box in zip(players, boxes, strict=False)
        ]
        if len(players) < MOST_PLAYERS:
            field = entry("add", boxes[-1], self._new, _("Type a name…"), self._enter_name)
            items.append(
                replace(field, help_line=_("Add everyone in the order they sit, clockwise."))
            )
        return [items[: len(columns[0])], items[len(columns[0]) :]]

    def _rules(self) -> list[Item]:
        stage, settings = self.stage, self.stage.preferences.settings
        rows = RULES.inset(6, 0).band(6, 400).rows(4, 18, 84)
        extended = _("Each helper draws a secret Game Mode. One may be a Traitor!")
        items = [
            stepper(
                "variant",
                rows[0],
                _("Variant"),
                list(Variant),
                settings.variant,
                lambda variant: _(VARIANTS[variant]),
                lambda variant: self._change(variant=variant),
                extended if settings.extended else _("The helpers describe each phrase freely."),
            ),
            switch(
                "bomb",
                rows[1],
                _("Bomb rule"),
                settings.bomb_rule,
                lambda on: self._change(bomb_rule=on),
                _("A guesser who says the Bomb loses the card."),
            ),
            button("house-rules", rows[2], _("House rules"), lambda: stage.push(HouseRules(stage))),
        ]
        if settings.extended:
            items.append(button("delay", rows[3], _("Picture delay"), self._set_delay))
        place = RULES.inset(6, 0).band(RULES.h - 104, 100)
        return [*items, button("next", place, _("Next"), self._go_on)]

    def hints(self) -> list[Hint]:
        if self.current().field:
            return [
                (Action.CHOOSE, _("Add")),
                (Action.RIGHT, _("That's all")),
                (Action.BACK, _("Back")),
            ]
        resettable = not self.takes_typing and house_rules(self.stage.preferences.settings)
        return [*super().hints(), *([(Action.RESET, _("Rulebook rules"))] if resettable else [])]

    @property
    def takes_typing(self) -> bool:
        """People just start typing a name. Only on House rules is R still its key."""
        return self.selected != "house-rules"

    def typed(self, text: str) -> None:
        if text.strip() and len(self._players) < MOST_PLAYERS:
            self.select("add")
        super().typed(text)

    def act(self, action: Action) -> None:
        at_the_end = self.current().field and self._new.caret == len(self._new.text)
        if action is Action.RIGHT and at_the_end:
            self.select("next")
        elif action is Action.RESET:
            self.stage.prefer(settings=self.stage.preferences.settings.by_the_rulebook())
        else:
            super().act(action)

    def draw(self, canvas: Canvas) -> None:
        theme, settings = canvas.theme, self.stage.preferences.settings
        heading(canvas, _("Who is playing?"))
        canvas.board(PEOPLE)
        canvas.text(_("Players, clockwise"), PEOPLE.band(12, 48), 36, theme.soft)
        top = 408 if settings.extended else 306
        free = RULES.inset(6, 0).band(top, RULES.h - top - 118)
        if changes := house_rules(settings):
            canvas.text(", ".join(changes), free, 40, theme.accent)
        else:
            canvas.picture("mascot/sly" if settings.extended else "mascot/happy", free)
        note = self.draw_items(canvas).help_line or (_(_CASTING) if settings.extended else "")
        if note:
            canvas.text(note, NOTE, 40, theme.soft, heavy=False)

    def _change(self, **changes: Any) -> None:
        self.stage.prefer(settings=replace(self.stage.preferences.settings, **changes))

    def _set_delay(self) -> None:
        self._go(Place.PICTURE_DELAY)

    def _open_seat(self, player: Player) -> None:
        self.stage.push(Seat(self.stage, player.id))

    def _enter_name(self) -> None:
        attempt(self.stage, self._add)
        if len(self._players) == MOST_PLAYERS:
            self.select("next")

    def _add(self) -> None:
        players = self._players
        name = self._new.text.strip() or stand_in_name(players, len(players) + 1)
        self.stage.prefer(players=(*players, people.new_player(name, players)))
        self._new.set("")

    def _go_on(self) -> None:
        # A name that was typed but not entered is still meant to play.
        if self._new.text.strip() and not attempt(self.stage, self._add):
            self.select("add")
            return
        try:
            people.check_table(len(self._players), self.stage.preferences.settings)
        except Refused as refused:
            self.stage.refuse(explain_refusal(refused))
            self.select("house-rules" if refused.needed else "add")
            return
        self.stage.push(FirstGuesser(self.stage, self._dealer))
