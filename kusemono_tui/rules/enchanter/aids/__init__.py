"""The verbs that help you to keep track of the story, and those that its puzzles add."""

from collections.abc import Callable

from .. import moving, sleeping, talking
from ..puzzles.flight import land
from ..state import Act, Turn
from . import hints, mapping, progress, whereabouts

# Each takes a turn, unless it fails or sets `turn.is_free`.
VERBS: dict[str, Callable[[Turn, Act], None]] = {
    "fly": moving.fly,
    "land": land,
    "yawn": sleeping.yawn,
}
# These take none.
TIMELESS: dict[str, Callable[[Turn, Act], None]] = {
    "hint": hints.hint,
    "goals": progress.goals,
    "fullscore": progress.full_score,
    "notes": progress.notes,
    "amusing": progress.amusing,
    "places": whereabouts.places,
    "objects": whereabouts.objects,
    "map": mapping.draw_map,
    "topics": talking.list_topics,
}
FOR_THE_DEAD: tuple[str, ...] = (
    *("score", "restart", "diagnose"),
    *("goals", "fullscore", "notes", "amusing", "places", "objects", "map"),
)
