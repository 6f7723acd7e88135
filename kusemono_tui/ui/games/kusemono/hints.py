"""The line of keys during play, and the advice that a moment calls for."""

from ....rules.kusemono.aids.standing import can_shake_off_a_bite
from ....rules.kusemono.state import Mode
from ....rules.kusemono.view import View
from ...text.inks import COOL
from ...text.lines import Line
from ...widgets.key_line import Hint


def play_hints(view: View, is_a_lesson: bool, is_held_up: bool) -> list[Hint]:
    """The most useful first, since only the first few fit."""
    you, charged = view.you, view.you.shield > 0
    magic = [
        Hint("{potion}", "potion", charged),
        Hint("{spellbook}", "swap", charged),
        Hint("{rod}", "rod", charged),
    ]
    near = [Hint("{plan}", "plan"), Hint("{next_target}", "ant", bool(view.occupied)), *magic]
    calm = [Hint("{explore}", "explore"), Hint("{travel}", "travel")]
    aids = [Hint("{examine}", "look"), Hint("{map}", "map"), Hint("{overlay}", "danger")]
    aids += [Hint("{log}", "log"), Hint("{save}", "save")]
    just_seen = view.hunted or any(one.ticks == view.ticks for one in view.detections)
    is_worth_resting = is_held_up or (view.hunted and not view.ants)
    if view.hunted:
        others = [*near, *aids]
    elif view.occupied:
        others = [*near[:2], *calm, *magic, *aids]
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
    if not can_shake_off_a_bite(view):
        return []
    return [("With half a turn in hand, {wait} shakes off the bite before the ants act.", COOL)]
