"""The players' words for what the rules and the files report."""

from game.i18n import N_, _, language, ngettext
from game.rules.cards import tidy
from game.rules.modes import Mode
from game.rules.refusals import Reason, Refused
from game.rules.settings import FEWEST_PLAYERS, LONGEST_NAME, MOST_PLAYERS, Settings, Variant
from game.rules.state import Verdict
from game.storage.versioned import FileNotice, FileProblem

VERDICTS = {
    Verdict.GUESSED: N_("Guessed"),
    Verdict.FOUL: N_("Foul"),
    Verdict.BOMB: N_("Bomb"),
    Verdict.TIME_OUT: N_("Time out"),
    Verdict.PASSED: N_("Pass"),
}
VARIANTS = {Variant.BASIC: N_("Basic"), Variant.EXTENDED: N_("Extended")}

# Each Game Mode's name, and its rule as told to its holder.
MODES = {
    Mode.PANTOMIME: (N_("Pantomime"), N_("Gestures and movement only. Not a sound!")),
    Mode.SEATED: (N_("Seated pantomime"), N_("Mime in silence, and stay in your seat.")),
    Mode.HAND_ON_HEAD: (
        N_("Pantomime with hand on head"),
        N_("Mime in silence, with one hand kept on your head."),
    ),
    Mode.HANDS_JOINED: (
        N_("Pantomime with hands joined"),
        N_("Mime in silence, with both hands kept together."),
    ),
    Mode.FROM_BEHIND: (
        N_("Pantomime from behind"),
        N_("Mime in silence, your back to the guesser. You may glance at each new phrase."),
    ),
    Mode.TELLING: (N_("Telling"), N_("Lucky you: just talk, any way you like.")),
    Mode.STAMMERING: (N_("Stammering telling"), N_("Give your hints with a stammer.")),
    Mode.SINGING: (N_("Singing telling"), N_("Sing every word.")),
    Mode.SHOUTING: (N_("Shouting telling"), N_("Shout every word.")),
    Mode.QUESTIONS: (N_("Questions only"), N_("Make each sentence a question.")),
    Mode.NOUNS: (N_("Nouns only"), N_("Say nothing but nouns.")),
    Mode.SQUATS: (N_("Telling with squats"), N_("Do a squat after every word.")),
    Mode.JUMPING_JACKS: (
        N_("Telling with jumping jacks"),
        N_("Do a jumping jack after every word."),
    ),
    Mode.PLATYPUS: (N_("Platypus"), N_("Make every third word “platypus”, in any form.")),
    Mode.SOUNDS: (N_("Imitating sounds"), N_("Only noises (woof, bang) or humming. No gestures.")),
    Mode.REPORTING: (N_("Reporting"), N_("Stand at attention and report like a soldier.")),
    Mode.TRAITOR: (N_("Traitor"), N_("Talk freely, and mislead! Cards not guessed are yours.")),
    Mode.ONE_WORD: (
        N_("One Word at a Time"),
        N_("All helpers take turns, one word each, to build a hint together."),
    ),
}

_REFUSALS = {
    Reason.NOT_NOW: N_("That cannot be done just now."),
    Reason.TOO_SOON: N_("Not so fast!"),
    Reason.TOO_LATE: N_("Too late: the game has moved on."),
    Reason.NOT_YOURS: N_("That is for someone else to press."),
    Reason.NO_BOMB_RULE: N_("The Bomb rule is off. A helper who says the Bomb commits a foul."),
    Reason.NO_BOMB_ON_CARD: N_("This card has no Bomb."),
    Reason.NO_PASSING: N_("Passing is a house rule, and it is off."),
    Reason.NOTHING_TO_UNDO: N_("There is nothing to undo."),
    Reason.NO_SPARE_CARD: N_("The deck has no card to spare."),
    Reason.NOBODY_TO_GO_FIRST: N_("Nobody else is waiting for a turn."),
    Reason.TOO_FEW_PLAYERS: N_("A game needs at least {fewest} players."),
    Reason.TOO_MANY_PLAYERS: N_("A game takes at most {most} players."),
    Reason.NAME_EMPTY: N_("A name cannot be empty."),
    Reason.NAME_TOO_LONG: N_("A name takes at most {longest} characters: {name}"),
    Reason.NAME_TAKEN: N_("Two players cannot share a name: {name}"),
    Reason.TOO_FEW_MODES: N_("Too few Game Modes. Helpers: {needed}, modes switched on: {have}."),
    Reason.TOO_FEW_CARDS: N_("Too few cards. The game needs {needed}, and the deck has {have}."),
    Reason.TOO_FEW_CHILDRENS_CARDS: N_(
        "Too few cards for the children. They need {needed}, and their pack has {have}."
    ),
    Reason.TIE_BREAK_RUNNING: N_("Nobody can join during a tie-break."),
}

_FILE_PROBLEMS = {
    FileProblem.DAMAGED: N_("The file {file} is damaged."),
    FileProblem.NEWER: N_("The file {file} comes from a newer version of the game."),
    FileProblem.BUSY: N_(
        "The file {file} is in use, or out of reach. It is safe, and will be tried again."
    ),
    FileProblem.UNEXPECTED: N_("Something could not be saved. You can play on. Details: {path}"),
    FileProblem.BAD_VALUES: N_("Bad values in {file} are back to their defaults: {detail}."),
    FileProblem.UNWRITABLE: N_("You can play on, but nothing can be saved in {path}."),
    FileProblem.DISK_FULL: N_("The disk is full. You can play on, but nothing can be saved."),
    FileProblem.SECOND_COPY: N_(
        "Czółko is already running. This copy saves only results and decks."
    ),
}


def explain_refusal(refused: Refused) -> str:
    return _(_REFUSALS[refused.reason]).format(
        needed=refused.needed,
        have=refused.have,
        name=refused.name,
        fewest=FEWEST_PLAYERS,
        most=MOST_PLAYERS,
        longest=LONGEST_NAME,
    )


def explain_notice(notice: FileNotice) -> str:
    path, detail = notice.path, notice.detail
    text = _(_FILE_PROBLEMS[notice.problem]).format(file=path.name, path=path, detail=detail)
    if notice.problem in (FileProblem.DAMAGED, FileProblem.NEWER):
        fate = _("It is kept as {name}.") if detail else _("It is left as it is.")
        text += " " + fate.format(name=detail)
    return tidy(text)


def cards(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


def seconds(amount: float, decimals: int = 0) -> str:
    return f"{amount:.{decimals}f} s".replace(".", language().decimal_sign)


def house_rules(settings: Settings) -> list[str]:
    """A few words for each rule that is not the rulebook's."""
    rulebook = Settings()
    turn, rounds, off = settings.cards_in_a_turn, settings.rounds, len(settings.modes_off)
    changes = (
        (not settings.clock, _("no clock")),
        (settings.clock and settings.seconds, seconds(settings.seconds or 0)),
        (turn != rulebook.cards_in_a_turn, _("{cards} a turn").format(cards=cards(turn))),
        (rounds > 1, ngettext("{count} round", "{count} rounds", rounds).format(count=rounds)),
        (settings.may_pass, _("passing")),
        (settings.mixed_categories, _("mixed categories")),
        (off, ngettext("{count} mode off", "{count} modes off", off).format(count=off)),
        (not settings.traitor_takes_fouls, _("no fouls for the Traitor")),
        (settings.tie_break, _("tie-break")),
    )
    return [words for changed, words in changes if changed]
