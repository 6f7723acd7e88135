"""`?`: how to talk to the game. It gives nothing away."""

from ...input.keymap import Keymap
from ...text.lines import Chapter

_START = (
    "The mission:: A Warlock is taking over the dungeon. You can't face him yet, so explore, "
    "find spells and solve what is in your way. Type what you want to do, in plain English.",
    "To begin:: It is dark, and you have a book. Try `OPEN BOOK`.",
    "Fair play:: Looking, reading and mistakes take no time. `UNDO` takes back a move, even a "
    "fatal one. If the game can no longer be won it says so, and `REWIND` goes back to just "
    "before. `HINT` gives a nudge, then a push, then the answer.",
    "Leaving:: The story is stored after every line, so `QUIT` loses nothing.",
)
_VERBS = (
    ("N S E W NE U D...", "move; also GO TO a room that you have seen, BACK, EXITS"),
    ("L  X THING  I  Z", "look, examine, inventory, wait"),
    ("TAKE  DROP  PUT", "also with ALL, ALL EXCEPT, IT and THEM"),
    ("OPEN  READ  CUT...", "and most other things that you would think to try"),
    ("ASK X ABOUT Y", "also ASK X FOR Y, TALK TO X, GIVE Y TO X"),
    ("X, DO SOMETHING", "give an order"),
    ("TOPICS  NOTES", "what you could ask someone; what you have been told"),
    ("MAP  PLACES  OBJECTS", "where you have been, and where you last saw things"),
    ("CONNECT A TO B", "and DISCONNECT A FROM B, when you have the means"),
    ("G  OOPS WORD", "again; put right a word that wasn't understood"),
    ("GOALS  FULLSCORE", "what is left to do, and what you have done"),
    ("HINT", "a nudge; also HINT ABOUT something"),
    ("SAVE NAME  RESTORE", "named saves, within this run"),
    ("UNDO  REWIND", "back a line; back to before the trouble"),
    ("SCRIPT", "write the story so far to a file"),
    ("QUIT  RESIGN", "leave for now; end the run"),
)
_MAGIC = (
    "Casting:: `GLIMMO`, `GLIMMO LAMP`, `CAST LIGHT SPELL` and `CAST LIGHT ON LAMP` all work. A "
    "spell is cast from your head, and then forgotten. With your book and a quiet moment, you "
    "memorise it as you go. For other moments, `MEMORIZE` it beforehand.",
    "Your head:: It holds five spells, or copies of one: `MEMORIZE GLIMMO TWICE`. A sixth pushes "
    "out the oldest. You can memorise only so many a day, and sleep empties it. `SPELLS` lists "
    "them.",
    "Scrolls:: `READ` one for its word. You can try the word once from the scroll. Write Magic "
    "copies it into your book for good, and tells you what it means. A spell in gold works once "
    "in all.",
    "Time:: Many spells wear off; the panel counts down. Some can't be cast twice running.",
)
_KEYS = (
    ("↑ ↓", "earlier and later lines"),
    ("Tab", "finish a word; again for the next choice"),
    ("← → Home End", "move in the line; with ctrl or alt, by a word"),
    ("ctrl+w alt+d", "rub out the word before, or the word after"),
    ("ctrl+u ctrl+k Esc", "rub out to the start, to the end, or all of it"),
    ("PgUp PgDn", "scroll the story"),
    (". , THEN AND", "put several commands on a line"),
    ("a paste", "runs line by line, until a death, a dead end or Esc"),
)


def chapters(keys: Keymap) -> dict[str, Chapter]:
    return {
        "Start": lambda width: keys.paragraphs(width, _START, {}),
        "Verbs": lambda width: keys.table(width, _VERBS),
        "Magic": lambda width: keys.paragraphs(width, _MAGIC, {}),
        "Keys": lambda width: keys.table(width, _KEYS),
    }
