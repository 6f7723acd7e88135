"""What can be reached, and what can't be done, while you are flying."""

from ..state import Act, Failure, Turn, World
from ..story.things import MOVERS, YOU
from .hooks import Hooks

_AIRBORNE = {
    "jump": "You have nothing to jump off. You bob a little.",
    "stand": "You are upright, but not on anything. LAND if you want the floor.",
    "dance": "It is much the best that you have ever danced. There is nothing to tread on.",
}


def is_aloft(world: World, thing: str) -> bool:
    return MOVERS[thing].has("aloft") and not world.has(f"moved {thing}")


def _reach_the_hood(turn: Turn, act: Act) -> bool | None:
    if not is_aloft(turn.world, "hood"):
        return True
    if not turn.world.has("fly me"):
        raise Failure("The Founder is twenty feet tall. He insisted.")
    turn.world.put("hood", YOU)
    turn.say("You drift up past the Founder's nose and unhood him. He looks no more pleased.")
    return act.verb == "wear"


def land(turn: Turn, act: Act) -> None:
    if not turn.world.has("fly me"):
        raise Failure("You are as far down as the floor allows.")
    turn.world.clear("fly me")
    turn.say("You think heavy thoughts, and the floor comes up to meet them.")


def _in_the_air(turn: Turn, act: Act) -> bool:
    if turn.world.has("fly me") and not act.thing and act.verb in _AIRBORNE:
        raise Failure(_AIRBORNE[act.verb])
    return False


HOOKS = Hooks(answers={("take pull touch wear", "hood"): _reach_the_hood}, before=_in_the_air)
