"""One own deck. Phrase, Enter, Bomb, Enter adds a card. The cards are hidden until asked for."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game import words
from game.decks.checks import unfit
from game.decks.editing import OpenDeck
from game.decks.export import export_to_documents
from game.decks.font import cannot_draw
from game.decks.limits import MAX_BOMB, MAX_NAME, MAX_PHRASE, MAX_TEXT
from game.decks.notes import Flaw
from game.decks.shelf import Shelf
from game.decks.words import explain
from game.i18n import _
from game.rules.cards import Card
from scenes.decks.background import Background
from scenes.decks.importer import Importer
from scenes.decks.notes import Notes
from scenes.parts.props import heading
from scenes.stage.attempt import attempt
from scenes.stage.drawing.box import BODY, Box
from scenes.stage.drawing.canvas import LEFT, Canvas
from scenes.stage.drawing.theme import deck_colour
from scenes.stage.input.actions import Action
from scenes.stage.input.clipboard import ClipboardError, read_clipboard
from scenes.stage.menus.dialog import Prompt, Question, inform
from scenes.stage.menus.item import Item
from scenes.stage.menus.menu import MenuScene
from scenes.stage.menus.text_field import TextField, mask
from scenes.stage.menus.widgets import Pages, button, doorway, entry, switch
from scenes.stage.scene import Hint, Stage

FORM, LIST = BODY.inset(6, 0).split(760, 44)
ROWS = LIST.inset(24).rows(9, 12)
# How often the file is looked at, as a spreadsheet may save it meanwhile.
WATCH_SECONDS = 1.0


class Editor(MenuScene):
    name = "deck-editor"

    def __init__(self, stage: Stage, shelf: Shelf, deck: str, play: Callable[[str], None]) -> None:
        """Raises DeckError."""
        super().__init__(stage)
        self._shelf, self._play = shelf, play
        self._deck = OpenDeck(shelf, deck)
        self._phrase, self._bomb = TextField(MAX_PHRASE), TextField(MAX_BOMB)
        self._changing: tuple[Card, int] | None = None
        self._watched_at = self.stage.now
        self._told_of = self._deck.original
        self._shown = False
        self._pages = Pages(len(ROWS) - 2)
        self.job: Background[Path] | None = None
        if warning := cannot_draw(deck):
            stage.tell(warning)

    @property
    def _masked(self) -> bool:
        return self._phrase.masked

    def groups(self) -> list[list[Item]]:
        rows = FORM.band(330, FORM.h - 330).rows(5, 14)
        export = _("Exporting…") if self.job else _("Export")
        form = [
            entry("phrase", FORM.band(50, 92), self._phrase, _("Type a phrase…"), self._to_bomb),
            entry("bomb", FORM.band(208, 92), self._bomb, _("It may stay empty"), self._keep),
            switch("mask", rows[0], _("Hide what I type"), self._masked, self._mask),
            button("paste", rows[1], _("Paste a whole list"), self._paste, "file"),
            button("play", rows[2], _("Play this deck"), self._ask_to_play, "cards"),
            button("export", rows[3], export, self._export, "folder"),
            button("done", rows[4], _("Done"), partial(self._leave, self.close), "tick"),
        ]
        show = switch("show", ROWS[0], _("Show cards"), self._shown, self._show)
        return [form, [show, *(self._card_items() if self._shown else self._deck_items())]]

    def _card_items(self) -> list[Item]:
        cards, restore = self._deck.cards, self._restore_item(ROWS[-2])
        self._pages.size = len(ROWS) - 2 - len(restore)
        # The newest first, as they are the ones with a typo to fix.
        places = (len(cards) - 1 - number for number in self._pages.shown(len(cards)))
        listed = [
            doorway(
                f"card {n}", row, cards[n].phrase, cards[n].bomb, partial(self._offer, cards[n], n)
            )
            for n, row in zip(places, ROWS[1:], strict=False)
        ]
        return listed + restore + self._pages.turner(ROWS[-1], len(cards))

    def _deck_items(self) -> list[Item]:
        left_out = self._deck.left_out
        items = self._restore_item(ROWS[-4 if left_out else -3])
        if left_out:
            show = partial(self.stage.push, Notes(self.stage, left_out))
            items.append(doorway("left out", ROWS[-3], _("Skipped"), str(len(left_out)), show))
        return [
            *items,
            button("rename", ROWS[-2], _("Rename deck"), self._ask_name, "pencil"),
            button("delete", ROWS[-1], _("Delete deck"), self._delete, "bin"),
        ]

    def _restore_item(self, box: Box) -> list[Item]:
        if not self._deck.can_restore:
            return []
        restore = partial(attempt, self.stage, self._deck.restore)
        return [button("restore", box, _("Bring card back"), restore, "plus")]

    def hints(self) -> list[Hint]:
        labels = {"phrase": _("Next"), "bomb": self._keeping()}
        choose = labels.get(self.current().key, _("Choose"))
        return [(Action.CHOOSE, choose), (Action.PASTE, _("Paste")), (Action.BACK, _("Back"))]

    def update(self) -> None:
        if self.job and self.job.done:
            job, self.job = self.job, None
            told = _("Your deck is in this file")
            attempt(self.stage, lambda: inform(self.stage, told, str(job.result())))
            self.stage.redraw()
        if self.stage.now >= self._watched_at + WATCH_SECONDS:
            self._watched_at = self.stage.now
            attempt(self.stage, self._watch)
        if self._deck.original != self._told_of:
            self._told_of = self._deck.original
            if self._told_of:
                kept = _("The old version is in decks/bin/{file}.")
                self.stage.tell(kept.format(file=self._told_of.name))

    def _watch(self) -> None:
        if not self._deck.refresh():
            return
        if self._deck.gone:
            self.stage.tell(_("The deck's file is gone. Any change here will save it again."))
        else:
            changed = _("The deck was changed outside the game. It now has {cards}.")
            self.stage.tell(changed.format(cards=words.cards(len(self._deck.cards))))

    def act(self, action: Action) -> None:
        if action is Action.PASTE:
            self._paste(self.current().field)
        elif action is Action.UNDO and self._deck.can_restore:
            attempt(self.stage, self._deck.restore)
        else:
            super().act(action)

    def back(self) -> None:
        if self._changing is not None:
            self._clear()
        else:
            self._leave(super().back)

    def _leave(self, then: Callable[[], None]) -> None:
        """Asks first if the fields hold something that the deck does not."""

        def keep() -> None:
            if self._keep():
                then()

        if self.job:
            # An export takes a moment, and its outcome is told here.
            return
        card = self._typed_card()
        if not card.phrase or (self._changing and self._changing[0] == card):
            then()
            return
        answers = [(self._keeping(), keep), (_("Don't save it"), then)]
        self.stage.push(
            Question(self.stage, _("You haven't added this card"), self._phrase.shown, answers)
        )

    def _keeping(self) -> str:
        return _("Add the card") if self._changing is None else _("Save the change")

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        heading(canvas, self._deck.name, deck_colour(self._deck.name))
        canvas.text(_("Phrase"), FORM.band(0, 44), 36, theme.soft, LEFT)
        canvas.text(_("Bomb"), FORM.band(158, 44), 36, theme.soft, LEFT)
        canvas.board(LIST)
        if not self._shown:
            free = ROWS[-len(self._deck_items())].y - ROWS[1].y
            area = Box.around(LIST.cx, ROWS[1].y + free / 2 - 6, ROWS[1].w - 24, 290)
            picture, lines = area.split(300, 20)
            canvas.picture("mascot/shut", picture)
            count = words.cards(len(self._deck.cards))
            canvas.text(count, lines.band(30, 120), 96, theme.accent)
            canvas.text(_("Hidden, so nobody can peek."), lines.band(154, 100), 40, heavy=False)
        self.draw_items(canvas)

    def _show(self, shown: bool) -> None:
        """A list in view would give away each masked card, so the two exclude each other."""
        self._shown = shown
        if shown:
            self._mask(False)

    def _mask(self, masked: bool) -> None:
        self._phrase.masked = self._bomb.masked = masked
        if masked:
            self._shown = False
            self.selected = "phrase"

    def _to_bomb(self) -> None:
        if self._phrase.text.strip():
            self.select("bomb")

    def _clear(self) -> None:
        self._phrase.set("")
        self._bomb.set("")
        self._changing = None
        self.selected = "phrase"

    def _typed_card(self) -> Card:
        category = self._changing[0].category if self._changing else ""
        return Card(self._phrase.text, self._bomb.text, category).tidied()

    def _keep(self) -> bool:
        """False if the card was refused, and so is still in the fields."""
        card = self._typed_card()
        self.selected = "phrase"
        if card.phrase:
            attempt(self.stage, partial(self._store, card))
        return not self._typed_card().phrase

    def _store(self, card: Card) -> None:
        if self._changing is None:
            kept = bool(self._deck.add([card]))
        else:
            old, place = self._changing
            kept = self._deck.change(old, card, place)
        if not kept:
            self.stage.refuse(_("This deck already has that phrase."))
            return
        if self._changing is None:
            self._pages.page = 0
        self._clear()
        for note in unfit(card, 0):
            if note.kind is Flaw.MISSING_LETTERS:
                self.stage.tell(cannot_draw(note.detail))
            else:
                self.stage.tell(
                    explain(replace(note, text=mask(note.text)) if self._masked else note)
                )

    def _offer(self, card: Card, place: int) -> None:
        def change() -> None:
            if self._changing == (card, place):
                self.selected = "phrase"
                return
            # Whatever is in the fields is kept first.
            if not self._keep():
                return
            self._phrase.set(card.phrase)
            self._bomb.set(card.bomb)
            self._changing = (card, place)

        def remove() -> None:
            if attempt(self.stage, partial(self._deck.remove, card, place)):
                if self._changing and self._changing[0] == card:
                    self._clear()
                self.selected = f"card {place - 1}" if place else "show"

        answers = [(_("Change"), change), (_("Remove"), remove), (_("Back"), None)]
        self.stage.push(Question(self.stage, card.phrase, card.bomb, answers))

    def _paste(self, field: TextField | None = None) -> None:
        """One short line goes into the field, and anything else to the preview."""
        try:
            text = read_clipboard()
        except ClipboardError as error:
            self.stage.refuse(str(error))
            return
        line = text.strip()
        if not line:
            self.stage.refuse(_("Copy a list first, one card per line."))
        elif field and len(line) <= MAX_TEXT and len(line.splitlines()) == 1 and "\t" not in line:
            self.typed(line)
        else:
            self.stage.push(
                Importer(self.stage, self._shelf, text, self._deck, masked=self._masked)
            )

    def _ask_to_play(self) -> None:
        def play() -> None:
            if self._deck.cards:
                self._play(self._deck.name)
            else:
                self.stage.refuse(_("This deck has no cards yet."))

        self._leave(play)

    def _export(self) -> None:
        def export() -> None:
            self._deck.refresh()
            if cards := self._deck.cards:
                name = self._deck.name
                self.job = Background(lambda _progress: export_to_documents(cards, name))
            else:
                self.stage.refuse(_("This deck has no cards yet."))

        if not self.job:
            attempt(self.stage, export)

    def _ask_name(self) -> None:
        field = TextField(MAX_NAME, self._deck.name)
        self.stage.push(Prompt(self.stage, _("Rename deck"), field, "", self._deck.rename))

    def _delete(self) -> None:
        if attempt(self.stage, lambda: self._shelf.delete(self._deck.name)):
            self.stage.tell(_("Deleted: {name}").format(name=self._deck.name))
            self.close()
