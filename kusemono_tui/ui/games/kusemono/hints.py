"""The line of keys during play, and the advice that a moment calls for."""

from ....rules.kusemono.aids.standing import can_shake_off_a_bite, sight_on_you
from ....rules.kusemono.commands import Wait
from ....rules.kusemono.living.assassins import weakness_of
from ....rules.kusemono.living.relics import Device, Relic
from ....rules.kusemono.state import Mode
from ....rules.kusemono.view import View
from ....rules.text import counted
from ...text.inks import COOL
from ...text.lines import Line
from ...widgets.key_line import Hint
from .living.panel import muster_line
from .living.relics import tools_of

_DEVICES = {
    Device.POTION_BAG: ("{potion}", "potion"),
    Device.SPELLBOOK: ("{spellbook}", "swap"),
    Device.ROD: ("{rod}", "rod"),
}


def play_hints(
    view: View, is_a_lesson: bool, is_held_up: bool, is_on_the_way: bool = False
) -> list[Hint]:
    """The most useful first, since only the first few fit."""
    if view.offer:
        looks = [Hint("{examine}", "look"), Hint("{map}", "map"), Hint("{relics}", "relics")]
        return [Hint("{confirm}", "back to the casket"), *looks, Hint("{help}", "help")]
    you, lacks = view.you, weakness_of(view.assassin).lacks
    magic = [Hint(*hint, you.shield > 0) for one, hint in _DEVICES.items() if one is not lacks]
    if tools := tools_of(view):
        magic.insert(0, Hint("{tool}", tools[0] if len(tools) == 1 else "tools"))
    near = [Hint("{plan}", "plan"), Hint("{next_target}", "ant", bool(view.occupied)), *magic]
    calm = [Hint("{explore}", "explore"), Hint("{travel}", "travel")]
    if is_on_the_way:
        calm = [Hint("{travel} {travel}", "go on"), calm[0]]
    aids = [Hint("{examine}", "look"), Hint("{map}", "map"), Hint("{overlay}", "danger")]
    if view.relics:
        aids.insert(0, Hint("{relics}", "relics"))
    aids += [Hint("{log}", "log"), Hint("{save}", "save")]
    just_seen = view.hunted or any(one.ticks == view.ticks for one in view.detections)
    is_worth_resting = is_held_up or (view.hunted and not view.ants)
    if view.hunted:
        others = [*near, *aids]
    elif view.occupied:
        others = [*near[:2], *magic[: bool(tools)], *calm, *magic[bool(tools) :], *aids]
    else:
        others = [Hint("{moves}", "move"), *calm, *aids, *near]
    return [
        *([Hint("{retry}", "retry"), Hint("{resign}", "leave")] if is_a_lesson else []),
        *([Hint("{climb_down}", "climb")] if view.stair_at(you.at) else []),
        *([Hint("{why}", "why")] if just_seen and view.detections else []),
        Hint("{mode}", "run" if you.mode is Mode.SEARCHING else "search"),
        Hint("{wait}", "stop" if you.steps_run else "wait"),
        *([Hint("{long_wait}", "rest")] if is_worth_resting else []),
        *others,
        Hint("{help}", "help"),
    ]


def tip(view: View) -> Line:
    if view.offer:
        return [("The casket's relics wait for your choice. {confirm} goes back to them.", COOL)]
    if view.you.has_danced:
        return [("You dance on: one more step or action, or {wait} to end the turn.", COOL)]
    if can_shake_off_a_bite(view):
        return [("With half a turn in hand, {wait} shakes off the bite before the ants act.", COOL)]
    if veil := view.you.veil:
        return [(f"Even on a shaded grid, no ant sees you for {counted(veil, 'turn')}.", COOL)]
    if _is_hidden_while_still(view):
        return [("You are watched, but the stillstone hides you if you wait.", COOL)]
    return muster_line(view.stair_at(view.you.at))


def _is_hidden_while_still(view: View) -> bool:
    if Relic.STONE not in view.relics or not any(sight_on_you(view, ant) for ant in view.ants):
        return False
    from ....rules.kusemono.aids.foresight import forecast

    return forecast(view, Wait()).is_unseen
