"""Some sentences are other ways of saying something else."""

from ..events import Deed
from ..scope import exits, in_view, is_open, people
from ..state import Act, Failure, Turn, World
from ..story.depths import COLOURS
from ..story.details import WHOLE_OF
from ..story.grammar import RELATIONS
from ..story.grammar.forms import BESIDE
from ..story.rooms import WAYS
from ..story.things import SPELL_ON, THINGS, WORN
from ..talking import SPEECH, as_a_topic, listener
from ..wording import name_of
from .posture import is_getting_off

_SHOVING = ("move", "push", "shift", "clear", "press", "slide", "shove", "transfer")
_WEDGING = ("jam", "block", "wedge", "stop")
_BOTTOMLESS = ("chasm", "sea", "gears")
_BLADES = ("knife", "axe")
_OVER_THE_EDGE = {("bridge", "d"): "chasm", ("engine", "e"): "gears"}
_WAYS_IN_GENERAL = ("way", "room", "floor")


def plainly(turn: Turn, act: Act) -> Act:
    world = turn.world
    act = of_wholes(_as_shutting(world, act))
    if act.verb in SPEECH and not act.thing:
        return act._replace(thing=listener(turn))
    if act.verb == "sailor" and "adventurer" in in_view(world):
        return Act("sailor", "adventurer")
    if act.verb == "give" and not act.other:
        act = act._replace(other=listener(turn))
    if act.verb == "farewell" and not act.thing and people(world):
        act = act._replace(thing=listener(turn))
    if act.verb == "examine" and act.other:
        turn.say(f"(You needn't bring {name_of(act.other)} into it.)", Deed.NOTE)
    if act.verb == "say":
        return Act("ask", listener(turn), text=act.text)
    if act.verb == "hang" and THINGS[act.thing].has("clothes") and (pegs := _with(world, "hook")):
        turn.say(f"(on {THINGS[pegs].the})", Deed.NOTE)
        return Act("put", act.thing, pegs, how="on")
    if act.verb == "knock" and not act.thing and (door := _called(world, "door")):
        if THINGS[door].has("perilous"):
            turn.think_twice("knock", f"That would mean touching {THINGS[door].the}.")
        turn.say(f"(on {THINGS[door].the})", Deed.NOTE)
        return act._replace(thing=door)
    for rephrase in (_as_magic, _as_dealing, _as_handling, _as_moving):
        act = rephrase(world, act)
    return act


def of_wholes(act: Act) -> Act:
    """What is done to the lid is done to the box, unless the lid has its own answer."""

    def whole(id: str) -> str:
        is_part = id in WHOLE_OF and THINGS[id].has("integral")
        is_its_own = act.verb in ("examine", "read", "count") or (id and THINGS[id].reply(act.verb))
        return WHOLE_OF[id] if is_part and not is_its_own else id

    return act._replace(thing=whole(act.thing), other=whole(act.other))


def _as_shutting(world: World, act: Act) -> Act:
    """A lid that is up can be pushed or pulled only one way."""
    is_a_lid = act.thing in WHOLE_OF and THINGS[act.thing].name == "lid"
    if act.verb in ("push", "pull") and is_a_lid and is_open(world, WHOLE_OF[act.thing]):
        return act._replace(verb="close")
    return act


def _with(world: World, trait: str) -> str:
    return next((one for one in in_view(world) if THINGS[one].has(trait)), "")


def _called(world: World, noun: str) -> str:
    return next((one for one in in_view(world) if THINGS[one].nouns[0] == noun), "")


def _has(id: str, *traits: str) -> bool:
    return bool(id) and any(map(THINGS[id].has, traits))


def _as_magic(world: World, act: Act) -> Act:
    is_scroll = act.thing in SPELL_ON
    if act.verb in ("copy", "put") and is_scroll and act.other == "book":
        return Act("cast", act.thing, spell="write")
    if act.verb == "copy" and is_scroll and not act.other:
        return Act("cast", act.thing, spell="write")
    if act.verb == "copy" and is_scroll:
        raise Failure("A spell can be copied only into your book.")
    if act.verb == "copy" and act.other:
        return Act("write-on", act.other, said="write on")
    if act.verb == "copy":
        raise Failure("Only a scroll's spell can be copied, into your book.")
    if act.verb == "erase-way":
        return _as_disconnecting(world, act.way)
    if act.verb == "lull":
        return Act("cast", act.thing, spell="sleep")
    if act.verb == "use" and is_scroll:
        raise Failure("READ it to learn its word. Then say the word, or copy it into your book.")
    if act.verb == "use" and act.thing in ("pencil", "map"):
        return Act("draw")
    if act.verb == "write-on" and act.thing == "map":
        return Act("draw")
    if act.verb == "draw" and act.thing not in ("", "map", "pencil"):
        return act._replace(verb="write-on" if act.said.startswith("draw") else "clean")
    return act


def _as_disconnecting(world: World, way: str) -> Act:
    """With no direction, it is the way that you came by."""
    room = exits(world, world.room).get(way, "") if way else world.came_from
    if not room:
        raise Failure(f"There is no passage {WAYS.get(way, 'behind you')}.")
    if room not in COLOURS and world.room in COLOURS:
        raise Failure("That way leads off the map.")
    return Act("disconnect", way=room)


def _as_dealing(world: World, act: Act) -> Act:
    """With somebody."""
    is_to_someone = _has(act.other, "person", "animal")
    if act.verb in ("give", "show") and _has(act.thing, "person", "animal") and not is_to_someone:
        act = act._replace(thing=act.other, other=act.thing)
        is_to_someone = True
    is_feeding = _has(act.thing, "food") and _has(act.other, "animal")
    is_handing = act.verb in ("put", "throw", "use") and act.how == "to"
    if is_to_someone and (is_handing or (is_feeding and act.verb in ("show", "throw", "use"))):
        act = act._replace(verb="give")
    is_mention = act.verb == "show" or (act.verb == "give" and not _has(act.thing, "portable"))
    if is_to_someone and is_mention:
        return Act("ask", act.other, text=as_a_topic(act.thing))
    if act.verb == "show":
        return Act("talk", act.other)
    if act.verb == "feed" and _has(act.thing, "animal") and world.holds("loaf"):
        return Act("give", "loaf", act.thing)
    return act


def _as_handling(world: World, act: Act) -> Act:
    verb, first_word = act.verb, act.said.partition(" ")[0]
    is_portable, is_worn = _has(act.thing, "portable"), world.places.get(act.thing) == WORN
    is_a_tool = act.how in ("with", "using") and verb not in ("give", "compare")
    if _has(act.other, "self") and is_a_tool:
        act = act._replace(other="", how="")  # your own hands go without saying
    if verb == "take" and first_word == "remove" and (is_worn or act.thing == "robe"):
        return act._replace(verb="doff")
    if verb == "doff" and not _has(act.thing, "clothes") and not world.holds(act.thing):
        return act._replace(verb="take", said="")
    if (verb == "lift" or act.said == "pick") and _has(act.thing, "shut") and not is_portable:
        return act._replace(verb="open")
    if verb == "lower" and _has(act.thing, "shut") and is_open(world, act.thing):
        return act._replace(verb="close")
    if verb == "lift" and is_portable and not (is_worn or world.holds(act.thing)):
        return act._replace(verb="take")
    if verb == "recite" or (verb in ("unfold", "turn") and _has(act.thing, "paper")):
        return act._replace(verb="read")
    if verb == "use" and act.other and act.thing in _BLADES:
        return Act("cut", act.other, act.thing, said="cut", how="with")
    if verb == "throw" and (edge := _OVER_THE_EDGE.get((world.room, act.way))):
        return act._replace(other=edge)
    is_overboard = act.how in ("off", "over") and world.room == "bridge" and _has(act.other, "huge")
    if verb in ("throw", "put") and is_overboard:
        return act._replace(other="chasm")
    is_lobbed = RELATIONS.get(act.how) == "in" and _has(act.other, "container", "hollow", "hole")
    if verb == "throw" and is_lobbed:
        return act._replace(verb="put")
    if verb == "pour" and _has(act.thing, "container"):
        return act._replace(verb="empty")
    return _as_putting(world, act) if verb == "put" else act


def _as_putting(world: World, act: Act) -> Act:
    if act.said in _SHOVING and not _has(act.thing, "portable"):
        return Act("push", act.thing, said="push")
    is_wedging = act.said in _WEDGING and not act.how  # WEDGE IT WITH, and not WEDGE IT IN
    if is_wedging and act.other not in _BOTTOMLESS:
        is_prising = (
            act.said == "wedge" and _has(act.other, "shut") and not is_open(world, act.other)
        )
        return Act("open" if is_prising else "prop", act.other, said=act.said)
    if _has(act.other, "self") and _has(act.thing, "clothes"):
        return Act("wear", act.thing)
    if _has(act.other, "self") or act.other == "robe":
        return Act("stow", act.thing, said="put away")
    is_beside = act.how in BESIDE.split("/")
    if RELATIONS.get(act.how) in ("under", "behind") and act.other in _BOTTOMLESS:
        raise Failure(f"You can't get {act.how} {THINGS[act.other].the}.")
    return Act("drop", act.thing) if is_beside or act.other == "room" else act


def _as_moving(world: World, act: Act) -> Act:
    verb, thing = act.verb, act.thing
    way = THINGS[thing].way if thing else ""
    if is_getting_off(world, act):
        return Act("alight")
    if verb == "drop" and act.said == "leave" and not _has(thing, "portable"):
        verb, act = "alight", act._replace(verb="alight")
    is_seated = world.seat is not None
    if verb == "alight" and thing == "room":
        return Act("leave")
    if verb == "alight" and not (thing or is_seated) and act.said == "get down":
        return Act("go", way="d") if world.has("fly me") else Act("dodge", said="duck")
    if verb == "sit" and act.said.rpartition(" ")[2] in BESIDE.split("/"):
        return Act("sit", "floor")
    if verb == "climb" and act.said == "descend":
        verb, act = "go", act._replace(verb="go", way="d")
    if verb == "climb" and act.said.endswith(" up") and way == "d":
        return Act("go", way="u")
    if verb == "go" and thing and not (way or _has(thing, "hole") or thing in _WAYS_IN_GENERAL):
        along = {"u": "climb", "d": "alight"}.get(act.way)
        return Act(along, thing, said="climb") if along else act
    if verb in ("cross", "jump-over") and thing == "chasm":
        is_walking = verb == "cross" or world.has("fly me")
        across = "w" if world.came_from == "fork" else "e"
        return Act("go", way=across) if is_walking else Act("jump", thing)
    if verb in ("cross", "jump-over") and thing == "cultist":
        return Act("go", way="e")
    if verb in ("cross", "jump-over", "head-for", "follow") and way:
        return act._replace(verb="enter")
    if verb == "head-for":
        return Act("enter" if _has(thing, "roomy", "bed") else "approach", thing, said="get into")
    if verb == "use" and (way or _has(thing, "bed", "seat")) and not _has(thing, "perilous"):
        return Act("enter", thing, said="get into")
    if verb == "climb" and _has(thing, "ground") and is_seated:
        return Act("alight")
    if verb == "jump" and world.room == "bridge":
        return Act("jump", "chasm")
    if verb == "jump" and thing:
        return Act("go", way=way) if way == "d" else Act("alight", thing)
    return act
