"""The line of keys in play: first what is underfoot, then what suits a fight or a lull."""

from ....rules.map.grid import direction_to, distance, tile
from ....rules.torpg import View, rage
from ....rules.torpg.aids.fitting import fittings
from ....rules.torpg.aids.targets import blow_on, by_nearness, shooter_in_reach, volley_on
from ....rules.torpg.gear import upgrade_price
from ....rules.torpg.state import DOWN, UP, stair_in
from ....rules.torpg.turns import needs_rest
from ...input.keymap import SHARED, Stroke
from ...widgets.key_line import Hint

_MOVES = {Stroke("", action).direction: action for action in SHARED}


def hints_for(view: View) -> list[Hint]:
    return [
        *_underfoot(view),
        *(_in_a_fight(view) if view.monsters else _in_a_lull(view)),
        Hint("{inventory}", "inventory"),
        Hint("{examine}", "look"),
        Hint("{wait}", "wait"),
        Hint("{describe}", "describe"),
        Hint("{map}", "map"),
        Hint("{log}", "log"),
        Hint("{save}", "save"),
        Hint("{help}", "help"),
    ]


def _underfoot(view: View) -> list[Hint]:
    at = view.you.at
    stairs = {DOWN: Hint("{go_down}", "go down"), UP: Hint("{go_up}", "go up", view.floor > 0)}
    hints = list(filter(None, [stairs.get(tile(view.map, at))]))
    if view.fabricator == at:
        hints.append(Hint("{pick_up}", "trade"))
    elif lying := view.modules_at(at):
        has_two_places = len(fittings(view.you, lying[0])) > 1 and len(lying) == 1
        other = [Hint("{wear_other}", "other slot")] if has_two_places else []
        hints += [Hint("{wear}", "wear"), *other, Hint("{pick_up}", "pick up")]
    return hints


def _in_a_fight(view: View) -> list[Hint]:
    you = view.you
    hints = [
        _blow(view),
        Hint("{rage}", "roar") if rage.is_ripe(you) else None,
        Hint("{fire}", "fire", any(volley_on(view, one) for one in view.monsters))
        if you.blasters
        else Hint("{fire}", "fight"),
        Hint("{aim}", "aim") if you.actives else None,
        Hint("{next_target}", "mark") if len(view.monsters) > 1 else None,
        None if shooter_in_reach(view) else Hint("{stand}", "stand"),
    ]
    return list(filter(None, hints))


def _blow(view: View) -> Hint | None:
    """The key that hits the nearest monster, if that beats a shot."""
    you, monster = view.you.at, by_nearness(view)[0]
    if distance(you, monster.at) != 1:
        return None
    most, (_, shot) = blow_on(view, monster)[1], volley_on(view, monster) or (0, 0)
    key = f"{{{_MOVES[direction_to(you, monster.at)]}}}"
    return Hint(key, f"hit for {most}") if most > shot else None


def _in_a_lull(view: View) -> list[Hint]:
    you, stair = view.you, stair_in(view.map, DOWN)
    prices = filter(None, map(upgrade_price, you.worn))
    hints = [
        Hint("{explore}", "explore"),
        Hint("{go_down}", "to the stair") if stair and stair != you.at else None,
        Hint("{rage}", "roar") if rage.is_ripe(you) else None,
        Hint("{upgrade}", "upgrade") if any(price <= you.bits for price in prices) else None,
        Hint("{rest}", "rest") if needs_rest(you) else None,
        Hint("{travel}", "travel"),
    ]
    return list(filter(None, hints))
