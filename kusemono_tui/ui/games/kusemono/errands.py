"""Where the ant under the cursor is going, on the map and in words."""

from ....rules.kusemono.aids.errands import Aim, Errand
from ....rules.kusemono.aids.memory import Memory
from ....rules.kusemono.castes import Caste, Habit
from ....rules.kusemono.view import AntView, View
from ....rules.map.grid import Pos, bearing, tile
from ...text.inks import TEXT
from ...text.lines import Line
from ...widgets.map_widget import Picture
from . import inks
from .living.ground import BARE

_MARKS = {Aim.PATROLS: "=", Aim.RETURNS: "_", Aim.INVESTIGATES: "*"}
_IF_UNKNOWN = {
    Aim.WANDERS: "It wanders, so you can't tell where it will go.",
    Aim.KEEPS_POST: "It keeps its post.",
    Aim.PATROLS: "It patrols, but you have yet to see where.",
    Aim.RETURNS: "It is going back to a post that you haven't seen.",
    Aim.INVESTIGATES: "It goes to look at something that you didn't see it notice.",
    Aim.HUNTS: "It hunts for you.",
}


def mark_errand(picture: Picture, memory: Memory, at: Pos | None) -> None:
    view = memory.view
    if at is None or not (ant := view.known_ant_at(at)):
        return
    aim, grids = memory.errands.of(ant, view)
    for grid in grids:
        if aim is Aim.HUNTS or tile(picture.rows, grid) not in BARE:
            picture.wash(grid, inks.BLOCKER)
        elif aim in _MARKS:
            picture.mark(grid, _MARKS[aim], inks.ERRAND)


def errand_line(memory: Memory, at: Pos | None) -> Line:
    view = memory.view
    if at is not None and (ant := view.known_ant_at(at)):
        return _in_words(ant, memory.errands.of(ant, view), view)
    if at in memory.posts:
        return [("It has stood still for a long time, as if at a post. ", TEXT)]
    return []


def _in_words(ant: AntView, errand: Errand, view: View) -> Line:
    aim, grids = errand
    if not grids or (aim is Aim.PATROLS and grids == (ant.at,)) or aim is Aim.KEEPS_POST:
        return [(f"{_IF_UNKNOWN[aim]} ", TEXT)]
    if aim is Aim.HUNTS and grids[0] == view.you.at:
        return [("It makes for the grid that you are on. ", TEXT)]
    where, mark = bearing(view.you.at, grids[0]), (_MARKS.get(aim, "&"), inks.ERRAND)
    where = "where you stand" if where == "here" else f"{where} of you"
    if aim is Aim.PATROLS:
        return [("It patrols. You have seen it pass along ", TEXT), mark, (". ", TEXT)]
    deed = {Aim.RETURNS: "is going back to its post at", Aim.HUNTS: "hunts for you at"}
    more = ""
    if aim is Aim.HUNTS and ant.caste is Caste.TRAILER:
        more = ", and then along your trail"
    elif aim is Aim.INVESTIGATES and ant.habit is Habit.ATTEND_QUEEN:
        more = ", if that is near the Queen"
    return [(f"It {deed.get(aim, 'goes to look at')} ", TEXT), mark, (f", {where}{more}. ", TEXT)]
