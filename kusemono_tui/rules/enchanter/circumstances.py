"""The state that you are in may answer a command before its verb does."""

from .asides import OPTIONS
from .clock import pass_a_turn
from .events import Deed
from .puzzles import BEFORE
from .state import Act, Turn
from .story.replies import ABOUT_THE_GAME

_OUT_OF_THE_STORY = (
    *"score fullscore hint goals places objects map notes spells amusing time winnable".split(),
    *ABOUT_THE_GAME,
    *OPTIONS,
)
# What the dead can do, and what comes of it.
_LYING_STILL = {
    "wait": "You wait. You have never been so good at it.",
    "look examine search peek exits": "Your eyes are open, and pointed at the roof.",
    "diagnose": "You are dead, with a knife in your chest. The outlook is good.",
    "inventory": "You couldn't take it with you, apart from the knife.",
    "listen smell think sleep pray": "You lie still, and it comes to you.",
}


def is_answered(turn: Turn, act: Act, actor: str) -> bool:
    """Whether nothing is left for the verb to do. Any time that it took has passed."""
    if turn.world.has("slain") and act.verb not in _OUT_OF_THE_STORY:
        return _lie_dead(turn, act)
    if not actor and any(answer(turn, act) for answer in BEFORE):
        pass_a_turn(turn)
        return True
    return False


def _lie_dead(turn: Turn, act: Act) -> bool:
    """What needs a pulse is put off until you have one."""
    for verbs, words in _LYING_STILL.items():
        if act.verb in verbs.split():
            turn.say(words)
            pass_a_turn(turn)
            return True
    turn.say("(You are dead. That will have to wait, and so do you.)", Deed.NOTE)
    while turn.world.has("slain") and not turn.world.death:
        pass_a_turn(turn)
    return bool(turn.world.death)
