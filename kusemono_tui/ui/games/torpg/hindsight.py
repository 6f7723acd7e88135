"""What the recap of a death says: who did the damage, and what you still had."""

from collections import Counter
from collections.abc import Sequence

from ....rules.map.grid import Pos, bearing, distance
from ....rules.text import counted, listed
from ....rules.torpg import View
from ....rules.torpg.aids.targets import clear_steps, is_struck_next, is_usable, strikes_on
from ....rules.torpg.forms import FORMS
from ....rules.torpg.state import UP, stair_in
from ...game_ui import Hindsight

_LAST_FIGHT = 30  # turns
_NEAR = 6  # cells, for a stair


def _standing(view: View) -> str:
    return f"Time {view.turn}, Int {view.you.integrity}/{view.you.max_integrity}"


def _causes(views: Sequence[View]) -> list[str]:
    last, before = views[-1], views[max(0, len(views) - 2)]
    return [*_damage(last), *_the_mark(before, last.you.at), *_chances(before)]


def _damage(view: View) -> list[str]:
    wounds = [wound for wound in view.wounds if view.turn - wound.turn <= _LAST_FIGHT]
    if not wounds:
        return []
    totals, final = Counter[str](), wounds[-1]
    for wound in wounds:
        totals[wound.by] += wound.amount
    shares = listed(f"{amount} from the {by}" for by, amount in totals.most_common())
    span = counted(final.turn - wounds[0].turn + 1, "turn")
    stopped = f", after your defences had stopped {final.stopped}" if final.stopped else ""
    lines = [f"The last blow did {final.amount}{stopped}."]
    if len(wounds) > 1:
        lines.append(f"Your last {len(wounds)} wounds came in {span}: {shares}.")
    if (form := FORMS.get(final.by)) and form.trick:
        lines.append(f"The {final.by}: {form.trick}")
    return lines


def _the_mark(view: View, died_at: Pos) -> list[str]:
    """If you ended your last action where an attack was about to land."""
    if not is_struck_next(view, died_at):
        return []
    you, strike = view.you.at, strikes_on(view, died_at)[0]
    here = [] if is_struck_next(view, you) else [you]
    ways = [bearing(you, at) for at in (*here, *clear_steps(view))]
    escape = f"These were clear of it: {listed(ways)}." if ways else "No step led out of it."
    return [f"You were on a cell marked for the {strike.form}'s {strike.pattern}. {escape}"]


def _chances(view: View) -> list[str]:
    you, figures, lines = view.you, view.figures, []
    ready = [one.active.name for one in you.actives if one.active and is_usable(view, one)]
    if ready:
        lines.append(f"Before your last action, you could have used {listed(ready, 'or')}.")
    elif not you.energy:
        lines.append("You had no energy, so your shield could not recharge.")
    if you.ring == 1:
        lines.append("The yellow rings were touching you.")
    if figures.weight > figures.capacity and figures.speed < 100:
        lines.append(f"You were overloaded, at speed {figures.speed / 100:.2f}.")
    stair = stair_in(view.map, UP)
    if view.floor and stair and distance(stair, you.at) <= _NEAR:
        lines.append(f"Nothing follows you by a stair, and one was {bearing(you.at, stair)}.")
    return lines


HINDSIGHT = Hindsight[View](_standing, _causes)
