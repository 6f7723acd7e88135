"""`d`: the view in words, for a screen reader."""

from ....rules.kusemono.aids.foresight import Plan, plans
from ....rules.kusemono.aids.standing import is_noticed
from ....rules.kusemono.state import DOWN, Mode
from ....rules.kusemono.view import View
from ....rules.kusemono.watching import watched_from
from ....rules.map.grid import Pos, bearing, crow_flight, distance, tile
from ...screens.text_screen import TextScreen
from ...text.inks import TEXT
from ...text.lines import wrapped
from .glyphs import known_stairs
from .panel import by_nearness


def description_screen(view: View) -> TextScreen:
    paragraphs = describe(view)
    return TextScreen(
        {
            "Around you": lambda width: [
                line for p in paragraphs for line in wrapped([(p, TEXT)], width)
            ]
        },
        opened_by="describe",
    )


def describe(view: View) -> list[str]:
    you = view.you
    standing = "noticed" if is_noticed(view) else "hunted" if view.hunted else "unnoticed"
    mode = f"searching, range {you.search_range}"
    if you.mode is Mode.RUNNING:
        mode = f"running, steps left {you.steps_left}"
    figures = f"HP {you.hp} of {you.max_hp}, shield {you.shield}, floor {view.floor}"
    lines = [f"You are {standing}, and {mode}. {figures}."]
    lines += [
        f"{ant.caste.label.capitalize()}, {ant.attitude}, {bearing(you.at, ant.at)}. "
        f"Its sight on you is {watched_from(view.map, ant.at).get(you.at, 0)}, "
        f"and its suspicion {ant.suspicion}."
        for ant in by_nearness(view)
    ] or ["You see no ant."]
    lines += _listed("Ants out of sight", you.at, list(view.felt))
    lines += _listed("The ants think that you are", you.at, list(filter(None, [view.last_known])))
    stairs = known_stairs(view)
    downs = [at for at in stairs if tile(view.map, at) == DOWN]
    lines += _listed("Stairs down", you.at, downs) or ["You know of no stair down."]
    lines += _listed("Stairs up", you.at, [at for at in stairs if at not in downs])
    return lines + _choices(you.at, plans(view))


def _choices(you: Pos, choices: dict[Pos, Plan]) -> list[str]:
    moves = {at: plan for at, plan in choices.items() if not plan.victim}
    safe = [at for at, plan in moves.items() if plan.is_unseen]
    attacks = [at for at, plan in choices.items() if plan.victim]
    lines = _listed("Open steps", you, [at for at in moves if distance(at, you) == 1])
    if len(safe) == len(moves):
        lines.append("Every grid in reach is safe from the ants that you know of.")
    else:
        lines += _listed("Safe grids in reach", you, safe) or ["No grid in reach is safe."]
    return lines + _listed("Ants that you can attack this turn", you, attacks)


def _listed(what: str, you: Pos, places: list[Pos]) -> list[str]:
    nearest_first = sorted(places, key=lambda at: (crow_flight(at, you), at))
    return [f"{what}: {'; '.join(bearing(you, at) for at in nearest_first)}."] if places else []
