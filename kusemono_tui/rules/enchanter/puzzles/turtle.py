"""The rainbow turtle, and the gears."""

from ..fate import die
from ..scope import exits
from ..state import GONE, Act, Failure, Turn
from ..story.rooms import SHORE, WAYS
from ..story.spells import SPELLS
from ..story.things import YOU
from ..wording import worded
from .college import FORCING, open_the_chest
from .hooks import Hooks

_SCROLL = "dispel scroll"
_FETCHING = ("take", "give", "beg", "approach", "say")
_RANGE = (*SHORE, "slipway", "engine")
_FETCHED = {
    "jammed": (
        "The turtle strolls off under the hammers, with spears rattling from him like rain from "
        'a shed. In the end he lays an oily scroll in your hand. "I hurried," he says.'
    ),
    "": (
        "CRUNCH. A rainbow streak goes through the machinery in a spray of broken spears, and "
        'comes back. CRUNCH. The turtle lays an oily scroll in your hand. "So that," he says, '
        '"is what it is like. I don\'t think I care for it."'
    ),
}


def _cross(turn: Turn) -> None:
    if turn.world.has("jammed") or turn.world.has("fly me"):
        turn.think_twice("gears", "Hammers or no hammers, the air over there is mostly spears.")
        die(turn, "Speared in the gears", "You are pinned to the far wall, like a notice.", False)
        return
    turn.think_twice(
        "gears", "Hammers, and spears between the hammers. You are not built for either."
    )
    if turn.world.has("haste me"):
        die(
            turn,
            "Speared in the gears",
            "You flit between the hammers like a swallow, and meet a spear coming the other way. "
            "The hammers tidy up.",
            False,
        )
    else:
        die(turn, "Crushed in the gears", "You time it beautifully. CRUNCH.", False)


def _reach(turn: Turn, act: Act) -> bool:
    if not turn.world.has("gears"):
        raise Failure(
            "It is on the far side of the machinery. Somebody would have to go and get it."
        )
    return True


def _obey(turn: Turn, act: Act) -> None:
    world = turn.world
    if not world.has("talk me"):
        raise Failure("The turtle blinks, over several seconds. You don't speak Turtle.")
    is_for_it = _SCROLL in (act.thing, act.other) or "scroll" in act.text
    is_errand = (
        (is_for_it and act.verb in _FETCHING) or act.way == "e" or act.verb in ("enter", "inward")
    )
    if is_errand and world.room == "engine" and not world.has("gears"):
        _fetch(turn)
    elif act.thing == "chest" and act.verb in FORCING and not world.has("chest"):
        open_the_chest(
            turn,
            "The turtle climbs onto the chest, which takes a while, and relaxes. The lock goes "
            "off like a cork.",
        )
    elif act.thing == "chest" and act.verb in FORCING:
        raise Failure('"I have done that one," says the turtle. "It broke."')
    elif act.verb == "sit" and act.thing:
        raise Failure(
            worded('He looks {it} over. "It wouldn\'t be a kindness," he says.', act.thing)
        )
    elif act.verb == "follow":
        world.flags["led"] = 1
        turn.say('"Lead on," says the turtle. "Not too fast."')
    elif act.verb in ("wait", "sit"):
        world.clear("led")
        turn.say('"Now that," says the turtle, "I can do."')
    else:
        raise Failure(
            '"I can follow you," says the turtle, "or stay, or fetch a thing if you show me '
            'where it is. And I can sit on things. I am known for it."'
        )


def _beg(turn: Turn, act: Act) -> bool | None:
    if "scroll" not in act.text:
        return True
    _obey(turn, act)
    return None


def _fetch(turn: Turn) -> None:
    world = turn.world
    if not (world.has("haste turtle") or world.has("jammed")):
        turn.think_twice(
            "turtle",
            '"At my pace?" says the turtle, watching the hammers. "Well, if you are sure."',
        )
        world.put("turtle", GONE)
        turn.alarm(
            "He sets off. Spears rattle from his shell, and he is nearly a yard in when the "
            "first hammer comes down. There is not enough left to resurrect, though it is very "
            "colourful."
        )
        return
    world.put(_SCROLL, YOU)
    world.clear("led")
    turn.say(world.text(_FETCHED))
    turn.achieve("gears")


def _hasten(turn: Turn, act: Act) -> None:
    turn.world.start("haste turtle", SPELLS["haste"].turns)
    turn.say("The turtle begins to hum, and goes blurry at the edges. He blinks, and you miss it.")


def _each_turn(turn: Turn) -> None:
    world = turn.world
    place = world.places["turtle"]
    if world.has("led") and place not in (world.room, GONE):
        if world.room in _RANGE and place == world.came_from:
            world.put("turtle", world.room)
            turn.say(
                "The turtle is there before you."
                if world.has("haste turtle")
                else "The turtle arrives, in due course."
            )
        else:
            world.clear("led")
            turn.say('"This is as far as I go," the turtle calls after you.')
    elif place in SHORE and not (world.has("led") or world.has("slain")) and world.rng.one_in(4):
        way, room = world.rng.choice(
            [one for one in exits(world, place).items() if one[1] in SHORE]
        )
        is_listening = place == world.room and (world.has("talk me") or "talk" in world.memory)
        if world.room in SHORE and not is_listening:
            world.put("turtle", room)
            sights = {
                place: f"The turtle plods off {WAYS[way]}.",
                room: "A huge rainbow turtle plods up.",
            }
            turn.say(
                sights.get(world.room, "Along the shore, something large and bright plods by.")
            )


HOOKS = Hooks(
    answers={("take", _SCROLL): _reach, ("cast-haste", "turtle"): _hasten, ("beg", "turtle"): _beg},
    gates={("engine", "e"): _cross},
    orders={"turtle": _obey},
    each_turn=_each_turn,
)
