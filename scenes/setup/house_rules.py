"""Every departure from the rulebook, on one screen off the main path."""

from dataclasses import replace
from functools import partial
from typing import Any

from game import words
from game.i18n import _
from game.rules.modes import EXERCISE, LOUD, Mode
from game.rules.settings import CARDS_IN_A_TURN, ROUNDS, RULEBOOK_SECONDS, Settings
from scenes.parts.props import heading
from scenes.stage.drawing.box import BODY, Box
from scenes.stage.drawing.canvas import LEFT, Canvas
from scenes.stage.drawing.theme import GREEN, INK, RED
from scenes.stage.input.actions import Action
from scenes.stage.menus.item import Item
from scenes.stage.menus.menu import MenuScene
from scenes.stage.menus.widgets import button, illustrated, plate, stepper, switch
from scenes.stage.scene import Hint

RULES, MODES = BODY.split(830, 36)
_CLOCKS = (10, 15, 20, 30, 45, 60, 75, 90, 120, 180)
_NO_CLOCK = 0


class HouseRules(MenuScene):
    name = "house-rules"

    @property
    def _settings(self) -> Settings:
        return self.stage.preferences.settings

    def groups(self) -> list[list[Item]]:
        tiles = [column.rows(3, 16) for column in MODES.band(64, 500).columns(6, 14)]
        modes = list(Mode)
        grid = [
            [self._mode(modes[row * 6 + n], tiles[n][row]) for row in range(3)] for n in range(6)
        ]
        return [
            illustrated(self._rules(), "clock cards again skip dice crown mask sofa moon tick"),
            *grid,
        ]

    def _rules(self) -> list[Item]:
        now, rows = self._settings, RULES.split(80)[1].rows(10, 13)
        seconds = round(now.card_seconds() or _NO_CLOCK)
        clocks = [*sorted({*_CLOCKS, seconds} - {_NO_CLOCK}), _NO_CLOCK]

        def number(row: int, field: str, label: str, values: range) -> Item:
            value = getattr(now, field)
            return stepper(field, rows[row], label, values, value, str, partial(self._set, field))

        def rule(row: int, field: str, label: str, help_line: str) -> Item:
            on = now.may_pass if field == "passing" else getattr(now, field)
            return switch(field, rows[row], label, on, partial(self._set, field), help_line)

        def preset(row: int, label: str, modes: frozenset[Mode], help_line: str) -> Item:
            change = partial(self._switch_off, modes)
            return switch(
                f"preset {row}", rows[row], label, modes <= now.modes_off, change, help_line
            )

        return [
            stepper(
                "seconds",
                rows[0],
                _("Time for a card"),
                clocks,
                seconds,
                lambda value: words.seconds(value) if value else _("no clock"),
                self._set_clock,
                _("With no clock, a card can always be passed."),
            ),
            number(1, "cards_in_a_turn", _("Cards in a turn"), CARDS_IN_A_TURN),
            number(2, "rounds", _("Rounds"), ROUNDS),
            rule(3, "passing", _("Passing"), _("A passed card counts as not guessed.")),
            rule(4, "mixed_categories", _("Mixed categories"), _("Pick several for one game.")),
            rule(5, "tie_break", _("Tie-break"), _("One more card each, until someone leads.")),
            switch(
                "fouls",
                rows[6],
                _("A foul gives the Traitor nothing"),
                not now.traitor_takes_fouls,
                lambda on: self._change(traitor_takes_fouls=not on),
                _("By the rulebook, a Traitor can score by fouling on purpose."),
            ),
            preset(7, _("No exercise"), EXERCISE, _("No squats and no jumping.")),
            preset(8, _("Quiet"), LOUD, _("For when a baby is asleep next door.")),
            button("done", rows[9], _("Done"), self.close, align=LEFT),
        ]

    def _mode(self, mode: Mode, box: Box) -> Item:
        on = mode not in self._settings.modes_off

        def paint(canvas: Canvas, box: Box, selected: bool) -> None:
            plate(canvas, box, selected)
            if not on:
                canvas.panel(box.inset(8), canvas.theme.sunken, 22)
            canvas.picture(f"modes/{mode}", box.inset(8 if on else 36))
            mark = Box(box.right - 40, box.bottom - 40, 46, 46)
            canvas.disc(mark, GREEN if on else RED)
            canvas.icon("tick" if on else "cross", mark.inset(10), INK)

        name, rule = map(_, words.MODES[mode])
        choose = partial(self._switch_off, frozenset({mode}), on)
        return Item(mode, box, paint, choose, help_line=f"{name}: {rule}")

    def hints(self) -> list[Hint]:
        return [
            (Action.CHOOSE, _("Change")),
            (Action.RESET, _("Rulebook rules")),
            (Action.BACK, _("Back")),
        ]

    def act(self, action: Action) -> None:
        if action is Action.RESET:
            self.stage.speaker.play("undo")
            self.stage.prefer(settings=self._settings.by_the_rulebook())
        else:
            super().act(action)

    def draw(self, canvas: Canvas) -> None:
        heading(canvas, _("House rules"))
        caption = _("Game Modes in the Extended variant: {count}")
        canvas.text(caption.format(count=len(self._settings.modes)), MODES.band(0, 48), 36)
        place = MODES.band(594, MODES.h - 594)
        canvas.board(place)
        note = self.draw_items(canvas).help_line or _("The rulebook: five cards a turn, one round.")
        canvas.text(note, place.inset(28, 12), 36, heavy=False)

    def _change(self, **changes: Any) -> None:
        self.stage.prefer(settings=replace(self._settings, **changes))

    def _set(self, field: str, value: object) -> None:
        self._change(**{field: value})

    def _set_clock(self, seconds: int) -> None:
        usual = seconds in (_NO_CLOCK, RULEBOOK_SECONDS[self._settings.variant])
        self._change(clock=seconds != _NO_CLOCK, seconds=None if usual else seconds)

    def _switch_off(self, modes: frozenset[Mode], off: bool) -> None:
        before = self._settings.modes_off
        # Jumping jacks are in both presets, and stay off while either is on.
        kept = [
            each for each in (EXERCISE, LOUD) if each <= before and each != modes and len(modes) > 1
        ]
        self._change(modes_off=before | modes if off else (before - modes).union(*kept))
