"""The jewelled egg."""

from ..scope import set_open
from ..state import GONE, Act, Failure, Turn
from .hooks import Hooks

_FIDDLING = (
    "You turn a little handle. It clicks, and the egg opens by a hair. Inside, something slides "
    "along the paper with a sound like a razor on a strop.",
    "You push a little knob. The egg opens by another hair, and something inside goes snip, "
    "experimentally. One more should do it, whatever it is.",
)


def _is_shut(turn: Turn) -> bool:
    return not (turn.world.has("egg") or turn.world.has("egg ruined"))


def _ruin(turn: Turn, how: str) -> None:
    world = turn.world
    world.flags["egg ruined"] = 1
    world.put("summon scroll", GONE)
    world.put("confetti", "egg")
    set_open(world, "egg", True)
    turn.alarm(f"{how} Forty tiny blades whirr, and the scroll inside becomes confetti.")


def _fiddle(turn: Turn, act: Act) -> bool | None:
    if not _is_shut(turn):
        return True
    if (count := turn.world.count("fiddled")) <= len(_FIDDLING):
        turn.alarm(_FIDDLING[count - 1])
    else:
        _ruin(turn, "The last handle turns, and the egg unfolds, playing a little tune.")
    return None


def _open_by_hand(turn: Turn, act: Act) -> bool | None:
    if not _is_shut(turn):
        return True
    if act.other:
        return _smash(turn, act)
    raise Failure(
        "It has no lid, only all those little handles. You could TURN them, if you trust whoever "
        "made it."
    )


def _smash(turn: Turn, act: Act) -> bool | None:
    if not _is_shut(turn):
        return True
    turn.think_twice("egg", "It is a delicate thing, and so is whatever is inside.")
    _ruin(turn, "The egg bursts open, and takes it personally.")
    return None


def _open_by_magic(turn: Turn, act: Act) -> bool | None:
    if not _is_shut(turn):
        return True
    set_open(turn.world, "egg", True)
    turn.say(
        "The egg sighs and unfolds, without one handle turning. In a ring of disappointed blades "
        "lies a tiny scroll, bordered in gold."
    )
    turn.achieve("egg")
    return None


HOOKS = Hooks(
    answers={
        ("turn push pull use open", "handles"): _fiddle,
        ("turn", "egg"): _fiddle,
        ("open", "egg"): _open_by_hand,
        ("break attack cut", "egg"): _smash,
        ("cast-open", "egg, handles"): _open_by_magic,
    }
)
