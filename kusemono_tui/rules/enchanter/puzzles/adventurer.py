"""The mirror, the Adventurer who comes out of it, and the door that only he can open."""

from ...text import listed
from .. import numbers
from ..fate import die
from ..scope import exits, in_view
from ..state import GONE, Act, Failure, Turn, World
from ..story.rooms import FAR, WAYS
from ..story.things import THINGS, YOU
from .college import FORCING, open_the_chest
from .hooks import Hooks

HIM = "adventurer"
_HIS_LUCK = 255
_ADMIRING_TURNS = 6  # at the trophy case, before he explores
_OPENING = "open go enter push pull turn use touch knock attack break approach say".split()


def is_hostile(world: World) -> bool:
    return world.has("turned") and not world.has("charm")


def _summon(turn: Turn, act: Act) -> bool | None:
    world = turn.world
    if world.places["stranger"] != world.room:
        return True
    world.put("stranger", GONE)
    world.put(HIM, world.room)
    world.flags["arrived"], world.talk.him, world.talk.it = world.turns + 1, HIM, HIM
    turn.say(
        "The mirror bulges like a soap bubble, and the Adventurer falls out of it with a noise "
        "of ironmongery. He looks at you, decides that you can't be picked up, and nods."
    )
    turn.achieve("summon")
    return None


def _through_the_glass(turn: Turn, act: Act) -> None:
    if act.verb.startswith("cast"):
        turn.say("The spell splashes off the glass. He would have to be on this side.")
    else:
        raise Failure("He is on the other side of the mirror, and can't see or hear you.")


def _break_the_mirror(turn: Turn, act: Act) -> None:
    if turn.world.has("mirror broken"):
        raise Failure("You have done all that you can there.")
    turn.think_twice("mirror", "It is the only window that there is on that place.")
    turn.world.flags["mirror broken"] = 1
    turn.world.put("stranger", GONE)
    turn.alarm("The other dungeon comes down in ten thousand pieces.")


def _charm(turn: Turn, act: Act) -> None:
    world = turn.world
    if not is_hostile(world):
        turn.say("He goes on liking you as much as he likes anything that isn't gold.")
        return
    world.clear("asleep adventurer")
    turn.say(
        'The red drains out of his eyes. "Sorry," he says. "I don\'t know what came over me. I '
        'mean, I always steal, but not from friends." He falls in behind you.'
    )
    _hand_back(turn, YOU, "He gives you back {}.")
    if any(world.has(f"stolen {thing}") for thing in world.within("case")):
        turn.say('"The rest is in the trophy case," he adds. "Habit."')
    turn.achieve("charm")


def _hand_back(turn: Turn, place: str, words: str) -> None:
    if loot := turn.world.within(HIM):
        for thing in loot:
            turn.world.put(thing, place)
        turn.say(words.format(listed(THINGS[thing].the for thing in loot)))


def _lull(turn: Turn, act: Act) -> None:
    turn.world.start("asleep adventurer", 8)
    turn.say("He lies down, muttering that time passes.")
    _hand_back(turn, turn.world.here, "He lets go of {}.")


def _attack(turn: Turn, act: Act) -> None:
    world = turn.world
    if not world.holds("knife") or act.other not in ("", "knife"):
        raise Failure("He has been attacked by experts, and doesn't recognise it.")
    if is_hostile(world) and not world.has("asleep adventurer"):
        turn.say("He parries without looking. This is the only thing that he is good at.")
        return
    turn.think_twice("murder", "He is defenceless, and you may have a use for him.")
    _hand_back(turn, world.here, "He lets go of {}.")
    world.put(HIM, GONE)
    turn.alarm(
        '"Oh," he says, "I should have saved." His body vanishes in a greasy black fog, '
        "beyond the reach of any resurrection."
    )


def _give(turn: Turn, act: Act) -> None:
    raise Failure("He would only put it in a case. You think better of it.")


def _talk(turn: Turn, act: Act) -> bool:
    if is_hostile(turn.world) and not turn.world.has("asleep adventurer"):
        raise Failure(
            '"Kill magician with sword," he mutters. He is not in a mood to be reasoned with.'
        )
    return True


def _ask(turn: Turn, act: Act) -> bool | None:
    _talk(turn, act)
    if not {"see", "sees"}.intersection(act.text.split()):
        return True
    turn.say(
        '"A door," he says. "Little wooden one. Why, what do you see?"'
        if turn.world.room == "threshold"
        else '"Nothing that I can pick up," he says.'
    )
    return None


def _obey(turn: Turn, act: Act) -> None:
    world = turn.world
    _talk(turn, act)
    is_meant = act.way == "n" or "door" in act.text.split()
    is_door = act.thing == "door" or (is_meant and world.room == "threshold")
    if is_door and act.verb in _OPENING and not world.has("door"):
        turn.say(
            '"This one?" He strolls through the lightning, under the gargoyles, and lifts a '
            "latch that you hadn't noticed. And it is only a small wooden door, and always was. "
            "He glances in, sees no treasure, and wanders off to look at the trophy case."
        )
        world.put(HIM, "trophy")
        world.start("admiring", _ADMIRING_TURNS)
        turn.achieve("door")
    elif act.thing == "chest" and act.verb in FORCING and not world.has("chest"):
        open_the_chest(
            turn, "He has been waiting all his life to be asked. It takes one blow of the sword."
        )
    elif act.verb in ("follow", "wait"):
        world.flags["staying"] = int(act.verb == "wait")
        world.flags["retained"] = int(world.has("door"))
        turn.say('"Right," he says.')
    elif act.verb in ("beg", "give", "drop"):
        raise Failure('"I don\'t put things down," he says. "That is how they get lost."')
    elif is_door:
        raise Failure('"I only open them," he says.')
    else:
        raise Failure('He thinks about it. "I\'m better at doors," he says.')


def _point_at_the_door(turn: Turn, act: Act) -> bool | None:
    world = turn.world
    is_attending = HIM in in_view(world) and not (is_hostile(world) or world.has(f"asleep {HIM}"))
    if world.has("door") or not is_attending:
        return True
    turn.say("It is rude to point, but the Adventurer was brought up on hints.")
    _obey(turn, Act("open", "door"))
    return None


def _touch_the_door(turn: Turn, act: Act | None = None) -> bool:
    world = turn.world
    if world.has("door"):
        return True
    forgot = " Every spell in your head has been shaken out." if world.memory else ""
    world.memory.clear()
    turn.alarm(
        "There is a violet bang. You get up from the far end of the passage, smoking "
        f"slightly.{forgot} No magician is ever going to open that."
    )
    return False


def _open_by_magic(turn: Turn, act: Act) -> None:
    turn.say(
        "It is open."
        if turn.world.has("door")
        else "The spell fizzles against the runes like spit on a stove. A gargoyle sniggers."
    )


def _open_by_hand(turn: Turn, act: Act) -> None:
    if _touch_the_door(turn):
        raise Failure("It is open, and had better stay so.")


def _dispel(turn: Turn, act: Act) -> bool | None:
    if turn.world.has("door"):
        return True
    turn.say(
        "Runes, lightning and gargoyles go out like a lamp. It is a small wooden door, and it "
        "isn't even locked. Anyone but a magician could have told you so."
    )
    turn.achieve("door")
    return None


def _each_turn(turn: Turn) -> None:
    world = turn.world
    if not world.has("summon"):
        _haunt_the_mirror(turn)
    elif world.places[HIM] == GONE or world.has("asleep adventurer"):
        return
    elif is_hostile(world):
        _prey_on_you(turn)
    elif world.has("door") and not world.has("retained"):
        _roam(turn)
    else:
        _tag_along(turn)


def _haunt_the_mirror(turn: Turn) -> None:
    world = turn.world
    is_there = world.places["stranger"] == "mirror"
    if world.room != "mirror" or world.has("mirror broken") or turn.is_passing:
        return
    if not is_there:
        world.put("stranger", "mirror")
        turn.say("In the mirror, the Adventurer comes back, carrying slightly more.")
    elif world.count("watched") % 5 == 0:
        world.put("stranger", "")
        turn.say("In the mirror, the Adventurer wanders out of sight.")


def _roam(turn: Turn) -> None:
    """With his work done he explores, until you ask him along. He stops to be talked to."""
    world, luck = turn.world, turn.world.whim(_HIS_LUCK)
    place = world.places[HIM]
    ways = [(way, room) for way, room in exits(world, place).items() if room not in FAR]
    if world.has("admiring") or not ways or not luck.one_in(8 if place == world.room else 3):
        return
    way, room = luck.choice(ways)
    world.put(HIM, room)
    if turn.is_passing:
        return
    if place == world.room:
        turn.say(f'"{WAYS[way].capitalize()}," says the Adventurer, and goes.')
    elif room == world.room:
        turn.say("The Adventurer wanders in behind his lantern, and adds you to his map.")


def _tag_along(turn: Turn) -> None:
    world = turn.world
    is_behind = world.places[HIM] == world.came_from and not world.has("staying")
    if is_behind and world.room not in FAR and world.places[HIM] != world.room:
        world.put(HIM, world.room)
        turn.say("The Adventurer clanks in after you.")
    is_due = world.turns >= world.flags.get("arrived", 0) + numbers.TRUSTING_TURNS
    if not world.has("turned") and (is_due or world.room == "threshold"):
        world.flags["turned"] = 1
        world.clear("staying")
        seen = (
            "The Adventurer's eyes turn red, and he draws his sword."
            if HIM in in_view(world)
            else "Somewhere, a sword is drawn."
        )
        turn.alarm(
            f'A tired voice speaks out of the air. "That one is carrying treasure," it says. {seen}'
        )


def _prey_on_you(turn: Turn) -> None:
    """A visit gives you two moves: he steals after the first, and strikes after the second."""
    world = turn.world
    if world.places[HIM] not in (world.room, ""):
        if world.places[HIM] == world.came_from:
            turn.say("Behind you, the Adventurer slips off to lurk somewhere. He will be back.")
        _slip_away(world)
    elif not world.places[HIM]:
        if not world.has("lurking") and world.room not in FAR:
            for thing in world.within(HIM):
                world.put(thing, "case")
            world.put(HIM, world.room)
            turn.alarm("The Adventurer sidles in, red-eyed, with his sword out.")
    elif world.has("protection me"):
        turn.say("The Adventurer lunges, slides off your Protection, and leaves to think it over.")
        _slip_away(world)
    elif world.has("fly me"):
        turn.say("The Adventurer jumps at your feet a few times, and goes to look for a ladder.")
        _slip_away(world)
    elif world.count("visit") == 1:
        if carried := world.within(YOU):
            world.put(thing := world.rng.choice(carried), HIM)
            world.flags[f"stolen {thing}"] = 1
            turn.alarm(f'The Adventurer relieves you of {THINGS[thing].the}. "Taken," he says.')
    else:
        _strike(turn)
        _slip_away(world)


def _strike(turn: Turn) -> None:
    world = turn.world
    if world.rng.one_in(2):
        turn.alarm("The Adventurer swings at you, misses, and makes off towards the Trophy Room.")
    elif (wounds := world.count("wounds")) < numbers.MOST_WOUNDS:
        how = (
            "It is only a scratch."
            if wounds == 1
            else "You won't survive another, unless you sleep it off."
        )
        turn.alarm(f"The Adventurer cuts you, and makes off towards the Trophy Room. {how}")
    else:
        die(
            turn,
            "Slain by the Adventurer",
            "The Adventurer runs you through, and waits to see if he gets any points.",
        )


def _slip_away(world: World) -> None:
    world.put(HIM, "")
    world.clear("visit")
    world.start("lurking", world.rng.between(3, 6))


HOOKS = Hooks(
    answers={
        ("cast-summon", "stranger, glass"): _summon,
        (
            "talk ask beg topics give attack touch take kiss wave follow "
            "cast-charm cast-sleep cast-haste",
            "stranger",
        ): _through_the_glass,
        ("break attack throw", "glass"): _break_the_mirror,
        ("cast-charm", HIM): _charm,
        ("cast-sleep", HIM): _lull,
        ("attack cut", HIM): _attack,
        ("give", HIM): _give,
        ("talk ask beg topics", HIM): _ask,
        ("touch push pull knock attack break cut", "door"): _touch_the_door,
        ("open close", "door"): _open_by_hand,
        ("point", "door"): _point_at_the_door,
        ("cast-open", "door"): _open_by_magic,
        ("cast-dispel", "door"): _dispel,
    },
    gates={("threshold", "n"): _touch_the_door},
    orders={HIM: _obey, "stranger": _through_the_glass},
    each_turn=_each_turn,
)
