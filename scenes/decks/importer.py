"""The preview of an import. Roles, sheet and encoding can be changed before anything is stored."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game import words
from game.decks.editing import OpenDeck
from game.decks.errors import DeckError
from game.decks.importing import ENCODINGS, Choices, Reading, Role, read_file, read_pasted
from game.decks.limits import MAX_NAME
from game.decks.shelf import Shelf
from game.decks.words import explain, role_name
from game.i18n import _
from scenes.decks.background_read import BackgroundRead
from scenes.decks.notes import Notes
from scenes.parts.props import heading
from scenes.stage.drawing.box import BODY, Box
from scenes.stage.drawing.canvas import LEFT, Canvas
from scenes.stage.drawing.theme import GREEN
from scenes.stage.menus.item import Item
from scenes.stage.menus.menu import MenuScene
from scenes.stage.menus.text_field import TextField
from scenes.stage.menus.widgets import Pages, button, doorway, entry, illustrated, stepper
from scenes.stage.scene import Stage

AREA = BODY.inset(6, 0)
SOURCE, TABLE, REMARKS, FOOT = (
    AREA.band(0, 68),
    AREA.band(88, 364),
    AREA.band(468, 176),
    AREA.band(668, 80),
)
NAME, NOTES, STORE = (FOOT._replace(x=x, w=w) for x, w in ((196, 606), (830, 400), (1258, 560)))
_COLUMNS, _ROWS = 4, 5


class Importer(MenuScene):
    """Of a file, as a new deck, or of pasted text, into an open one."""

    name = "import"
    across = True
    first = "import"

    def __init__(
        self,
        stage: Stage,
        shelf: Shelf,
        source: Path | str,
        deck: OpenDeck | None = None,
        then: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(stage)
        self._shelf, self._source, self._deck, self._then = shelf, source, deck, then
        self._name = TextField(MAX_NAME)
        if isinstance(source, Path):
            self._name.set(shelf.free_name(source.stem))
        self._pages = Pages(_COLUMNS)
        self._reading: Reading | None = None
        self._problem = ""
        self.job: BackgroundRead | None = None
        self._read(Choices())

    def _read(self, choices: Choices) -> None:
        if self.job:
            self.job.cancel()
        self._choices = choices
        if isinstance(self._source, Path):
            self.job = BackgroundRead(partial(read_file, self._source, choices))
        else:
            self.job = BackgroundRead(partial(read_pasted, self._source, choices.columns))

    def update(self) -> None:
        if self.job and self.job.done:
            job, self.job, self._problem = self.job, None, ""
            try:
                self._reading = job.result()
            except DeckError as error:
                self._problem = explain(error)
            self.stage.redraw()

    def close(self) -> None:
        if self.job:
            self.job.cancel()
        super().close()

    def groups(self) -> list[list[Item]]:
        reading = self._reading
        if reading is None:
            return [
                [button("cancel", Box.around(FOOT.cx, FOOT.cy, 480, FOOT.h), _("Back"), self.close)]
            ]
        roles = self._roles(reading)
        columns = [
            stepper(
                f"role {n}",
                box.band(14, 64),
                "",
                list(Role),
                roles[n],
                role_name,
                partial(self._set_role, n),
            )
            for n, box in self._columns(reading)
        ]
        foot = []
        if not self._deck:
            name = entry("name", NAME, self._name, _("The deck's name"), self._store)
            foot += illustrated([name], "pencil")
        if reading.notes:
            show = partial(self.stage.push, Notes(self.stage, reading.notes))
            foot.append(doorway("notes", NOTES, _("Notes"), str(len(reading.notes)), show))
        label = _("Add {cards}").format(cards=words.cards(len(reading.cards)))
        return [
            self._source_items(reading),
            columns,
            [*foot, button("import", STORE, label, self._store)],
        ]

    def _source_items(self, reading: Reading) -> list[Item]:
        left, right = SOURCE.columns(2, 28)
        items = []
        if len(reading.sheets) > 1:
            sheets = range(len(reading.sheets))
            sheet = reading.sheets.index(self._choices.sheet or reading.sheet or "")
            items.append(
                stepper(
                    "sheet",
                    left,
                    _("Sheet"),
                    sheets,
                    sheet,
                    reading.sheets.__getitem__,
                    self._set_sheet,
                )
            )
        elif reading.encoding:
            encoding = self._choices.encoding or reading.encoding
            offered = ENCODINGS if encoding in ENCODINGS else (*ENCODINGS, encoding)
            items.append(
                stepper(
                    "encoding",
                    left,
                    _("Encoding"),
                    offered,
                    encoding,
                    str.upper,
                    self._set_encoding,
                )
            )
        return items + self._pages.turner(right, len(reading.roles), _("Columns"))

    def _roles(self, reading: Reading) -> tuple[Role, ...]:
        """Never fewer than two: a role for the second is how whole lines get split."""
        chosen = self._choices.columns or ()
        roles = (*chosen, *reading.roles[len(chosen) :], Role.SKIP)
        return roles[: max(2, len(reading.roles))]

    def _columns(self, reading: Reading) -> list[tuple[int, Box]]:
        shown = self._pages.shown(len(self._roles(reading)))
        return list(zip(shown, TABLE.inset(16, 0).columns(len(shown), 20, 700), strict=True))

    def draw(self, canvas: Canvas) -> None:
        theme, source = canvas.theme, self._source
        heading(canvas, source.name if isinstance(source, Path) else _("Pasted lines"), GREEN)
        if self._reading:
            self._draw_table(canvas, self._reading)
        place = REMARKS if self._reading else AREA.band(100, 440)
        if self.job:
            canvas.again_at(canvas.now + 0.05)
            bar = Box.around(place.cx, place.cy + 40, 1100, 40)
            canvas.text(_("Reading…"), bar.band(-90, 70), 52)
            canvas.panel(bar, theme.raised, 20)
            canvas.panel(bar._replace(w=max(40, bar.w * self.job.share)), GREEN, 20)
        elif self._problem:
            canvas.text(self._problem, place.inset(60, 0), 56, theme.warning)
        elif self._reading:
            lines = [explain(note) for note in self._reading.notes[:4]] or [
                _("Everything was read as it stands.")
            ]
            for line, row in zip(lines, place.inset(16, 0).rows(4, 0), strict=False):
                canvas.text(line, row, 32, theme.accent, LEFT, heavy=False)
        self.draw_items(canvas)

    def _draw_table(self, canvas: Canvas, reading: Reading) -> None:
        theme = canvas.theme
        canvas.board(TABLE)
        rows = [reading.header, *reading.rows] if reading.header else reading.rows
        for number, column in self._columns(reading):
            used = self._roles(reading)[number] is not Role.SKIP
            for row, box in zip(
                rows, column.inset(12, 0).band(94, 262).rows(_ROWS, 0), strict=False
            ):
                colour = (
                    theme.accent if row is reading.header else theme.text if used else theme.soft
                )
                if any(row[number : number + 1]):
                    canvas.text(row[number], box, 40, colour, heavy=used)

    def _set_role(self, column: int, role: Role) -> None:
        assert self._reading
        roles = self._roles(self._reading)
        roles = (*roles[:column], role, *roles[column + 1 :])
        self._read(replace(self._choices, columns=roles))

    def _set_sheet(self, number: int) -> None:
        assert self._reading
        self._read(Choices(sheet=self._reading.sheets[number]))

    def _set_encoding(self, encoding: str) -> None:
        self._read(replace(self._choices, encoding=encoding))

    def _store(self) -> None:
        if self.job or self._problem or self._reading is None:
            self.stage.speaker.play("refuse")
            return
        cards = self._reading.cards
        try:
            if self._deck:
                added = self._deck.add(cards)
                done = _("Added: {added}. Already in the deck: {known}.").format(
                    added=added, known=len(cards) - added
                )
            else:
                name = self._shelf.create(self._name.text, cards)
                done = _("The deck is ready: {name}").format(name=name)
        except DeckError as error:
            self.stage.refuse(explain(error))
            self.select("import" if self._deck else "name")
            return
        self.stage.tell(done)
        self.close()
        if self._then:
            self._then()
