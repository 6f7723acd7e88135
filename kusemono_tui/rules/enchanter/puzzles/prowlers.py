"""The Warlock's growing hold, and the monsters that it lets out."""

from .. import numbers
from ..ambience import is_darkened
from ..events import Deed
from ..fate import die
from ..scope import exits
from ..state import Turn, World
from ..story.rooms import DEN, HOLD, LAIRS, REFUGES, ROOMS, WAYS
from ..story.things import MOVERS
from .hooks import Hooks
from .temple import capture

_SIGNS = (
    "Claws click on stone, just outside your light. Something is prowling here, and you have no "
    "Protection.",
    "Eyes open all round you, and under the eyes, teeth. You have time to {}, and no more.",
)
_COMPANY = ["turtle", *(id for id, thing in MOVERS.items() if thing.has("person"))]


def is_prowled(world: World, room: str) -> bool:
    return room in DEN or room in world.packs


def is_out_of_their_reach(world: World) -> bool:
    return world.has("protection me") or (world.has("fly me") and world.room not in DEN)


def _has_company(world: World, room: str) -> bool:
    """Prowlers like their people one at a time."""
    return any(world.places[one] == room for one in _COMPANY)


def _ways_for_a_pack(world: World, room: str) -> list[tuple[str, str]]:
    return [
        (way, end)
        for way, end in exits(world, room).items()
        if end not in REFUGES and end not in world.packs and not _has_company(world, end)
    ]


def scatter(turn: Turn) -> bool:
    """A flare of light sends a wandering pack off. Say whether there was one."""
    world = turn.world
    if world.room not in world.packs:
        return False
    turn.say("The prowlers get the flare full in their eyes, and leave, bumping into things.")
    _drive_off(world, world.packs.index(world.room))
    return True


def _drive_off(world: World, pack: int) -> None:
    """As far as its lair, or another's, where it sulks."""
    near = {world.room, *exits(world, world.room).values()}
    lairs = [lair for lair in LAIRS.values() if lair not in near]
    world.packs[pack] = next((lair for lair in lairs if lair not in world.packs), DEN[0])
    world.clear("stalked")


def _wander(turn: Turn) -> None:
    """A pack stays with its prey. It is always heard next door before it comes in."""
    world = turn.world
    has_moved = world.flags.get("moved on") == world.turns
    for pack, room in enumerate(world.packs):
        luck, is_here = world.whim(pack), room == world.room
        if _has_company(world, room):
            if is_here:
                turn.say("Some prowlers see that you have company, and remember an appointment.")
            _drive_off(world, pack)
            continue
        is_hunting = is_here and (has_moved or not is_out_of_their_reach(world))
        ways = [
            (way, end)
            for way, end in _ways_for_a_pack(world, room)
            if not (has_moved and end == world.room)
        ]
        if is_hunting or not ways or not luck.one_in(2):
            continue
        way, world.packs[pack] = luck.choice(ways)
        if is_here:
            turn.say(f"The prowlers give you up, and slink off {WAYS[way]}.")
        elif room not in exits(world, world.room).values() and _would_matter(turn):
            _be_heard(turn, world.packs[pack])


def _would_matter(turn: Turn) -> bool:
    """Whether a pack that comes next door is worth a word."""
    world = turn.world
    is_safe = world.room in REFUGES or _has_company(world, world.room)
    return not (is_safe or turn.is_passing or world.has("protection me"))


def _be_heard(turn: Turn, room: str) -> None:
    for way, end in exits(turn.world, turn.world.room).items():
        if end == room:
            turn.say(f"Claws come clicking, one room {WAYS[way]}.")


def _let_out_a_pack(world: World) -> None:
    """Out of your hearing."""
    due = [lair for hold, lair in LAIRS.items() if world.has(hold)][len(world.packs) :]
    if due and due[0] not in (world.room, *exits(world, world.room).values(), *world.packs):
        world.packs.append(due[0])


def _each_turn(turn: Turn) -> None:
    world = turn.world
    due = max(world.turns // numbers.HOLD_TURNS, world.score // numbers.HOLD_POINTS)
    for step, words in enumerate(HOLD[:due], 1):
        if (
            not world.has(f"hold {step}")
            and world.room not in ("cell", "tower")
            and world.has("light")
            and not world.has("slain")
        ):
            was_dark, world.flags[f"hold {step}"] = is_darkened(world), 1
            turn.say(words)
            if is_darkened(world) and not was_dark:
                turn.alarm("The dark comes down on this room like a lid.")
            break
    _wander(turn)
    _let_out_a_pack(world)
    _prowl(turn)


def _prowl(turn: Turn) -> None:
    world, room = turn.world, turn.world.room
    has_moved = world.flags.get("moved on") == world.turns
    is_retreating = has_moved and room in DEN and world.came_from in DEN[DEN.index(room) + 1 :]
    if not is_prowled(world, room) or (has_moved and room not in DEN):
        world.clear("stalked")
    if not is_prowled(world, room):
        return
    if is_out_of_their_reach(world):
        if not world.has("stalked"):
            turn.say(
                "Prowlers come at you from all sides, and slide off your Protection like eggs "
                "off a plate."
                if world.has("protection me")
                else "Prowlers mill about under your shoes, like guests waiting for a buffet."
            )
        world.flags["stalked"] = -1
    elif is_retreating or (world.has("haste me") and has_moved):
        world.flags["stalked"] = max(1, world.flags.get("stalked", 0))
        turn.alarm("Teeth snap shut just behind you.")
    else:
        count = world.flags["stalked"] = max(0, world.flags.get("stalked", 0)) + 1
        if count == 1 and has_moved and room not in DEN:
            # The safe thing is to keep going, so this stops neither a journey nor a line.
            turn.say(
                f"You edge past a pack of prowlers in the {ROOMS[room].name}."
                if turn.is_passing
                else "A pack of prowlers is nosing about here. You had better not stop.",
                Deed.WARNED,
            )
        elif count < numbers.STALK_TURNS:
            escape = "go back the way that you came" if room in DEN else "leave"
            turn.alarm(_SIGNS[count - 1].format(escape))
        elif not world.has("knife"):
            capture(
                turn,
                "The prowlers pull you down, and fetch you like a slipper to their masters, the "
                "cultists.",
            )
        else:
            die(
                turn,
                "Eaten by prowlers",
                "The prowlers share you out. There is some bickering over the hat.",
            )


HOOKS = Hooks(each_turn=_each_turn)
