"""What can be reached, and what can't be done, while you are flying."""

from ..state import Act, Failure, Turn, World
from ..story.things import MOVERS, YOU
from .hooks import Hooks


def is_aloft(world: World, thing: str) -> bool:
    return MOVERS[thing].has("aloft") and not world.has(f"moved {thing}")


def _reach_the_hood(turn: Turn, act: Act) -> bool | None:
    if not is_aloft(turn.world, "hood"):
        return True
    if not turn.world.has("fly me"):
        raise Failure("The Founder is twenty feet tall. He insisted.")
    turn.world.put("hood", YOU)
    turn.say("You drift up the Founder's nose and unhood him. He looks no more pleased.")
    return None


HOOKS = Hooks(answers={("take pull touch", "hood"): _reach_the_hood})
