"""A view as a replay keeps it. Your modules stand apart, so a step stores them only on a change."""

from msgspec import structs

from ..contract import BadState, Frame
from ..formats.stored import framed, unframed
from .levels.themes import theme_at
from .numbers import LAST_LEVEL
from .soundness import is_sound
from .view import View

_APART = ("worn", "pack")


def to_frame(view: View) -> Frame:
    you = structs.asdict(view.you)
    return framed(view, view.sight) | {name: you.pop(name) for name in _APART} | {"you": you}


def from_frame(frame: Frame) -> View:
    if not isinstance(you := frame.get("you"), dict):
        raise BadState("it is damaged (a frame has no player)")
    view = unframed(frame | {"you": you | {k: frame.get(k) for k in _APART}}, View, is_sound)
    is_older_than_themes = "theme" not in frame and view.last_floor == LAST_LEVEL
    return structs.replace(view, theme=theme_at(view.floor)) if is_older_than_themes else view
