"""What one key does in several commands. Each yields them, or raises `Refused` to say why not."""

from collections.abc import Callable, Collection, Iterator

from .....rules import adventure as do
from .....rules.adventure import Area, Chest, Command, View, Way
from .....rules.adventure.aids import mopping_up, routes
from .....rules.adventure.belongings import has_room
from .....rules.adventure.danger import is_badly_hurt
from .....rules.contract import Refused
from .....rules.text import listed

Seeing = Callable[[], View]
Routine = Iterator[Command]

_MOST_COMMANDS = 30  # of a fight, in case luck or regeneration drags it out


def finishing(see: Seeing) -> Routine:
    if not see().monsters:
        raise Refused("There is nothing here to fight.")
    for count in range(_MOST_COMMANDS):
        if risk := mopping_up.risk_in(see()):
            raise Refused(f"{'Stopped' if count else 'This fight needs you'}: {risk}.")
        yield mopping_up.next_command(see())
        if not see().monsters:
            return
    raise Refused("Stopped: it is taking too long.")


def roaming(see: Seeing) -> Routine:
    need_a_level(see())
    # What was in a chest is worth a look before going on.
    has_chest = _has_a_safe_chest(see())
    yield from _taking(see)
    while not has_chest and not (view := see()).monsters:
        if not (goals := routes.unseen(view)):
            raise Refused(_all_explored(view))
        is_barred = routes.first_step(view, goals, through_locks=True) is None
        yield do.Move(_step(view, routes.rooms_with(view, "M") if is_barred else goals))
        if (view := see()).room.letter in goals and not view.monsters:
            yield from _taking(see)
            if view.npcs or view.room.shrine or view.room.locked or "C" in view.room.things:
                return


def travelling(see: Seeing, letter: str) -> Routine:
    need_a_level(view := see())
    if letter == view.room.letter:
        raise Refused("You are there already.")
    if letter not in known_letters(view):
        raise Refused(f"You know of no room {letter}.")
    yield from _walking(see, {letter})


def seeking_a_stair(see: Seeing, stair: str) -> Routine:
    if not (goals := routes.rooms_with(see(), stair)):
        raise Refused(
            f"There are no stairs {'down' if stair == '>' else 'up'} here. {{roam}} explores."
        )
    yield from _walking(see, goals)


def known_letters(view: View) -> list[str]:
    return sorted({room.letter for room in view.rooms} | routes.unseen(view))


def _walking(see: Seeing, goals: Collection[str]) -> Routine:
    while (view := see()).room.letter not in goals and not view.monsters:
        yield do.Move(_step(view, goals))


def need_a_level(view: View) -> None:
    if view.monsters:
        raise Refused("Not in the middle of a fight.")
    if view.area is not Area.DUNGEON:
        raise Refused("There is nowhere to walk to. {teleport} teleports.")


def _has_a_safe_chest(view: View) -> bool:
    """One that needs no key and has no trap holds no decision."""
    return view.chest is Chest.SHUT and not view.room.trap


def _taking(see: Seeing) -> Routine:
    if _has_a_safe_chest(see()):
        yield do.Open()
    if not (view := see()).monsters and any(has_room(view.pack, item) for item in view.ground):
        yield do.Get()


def _step(view: View, goals: Collection[str]) -> Way:
    """A step that needs a key, or may meet monsters with the odds against you, is yours to take."""
    way = routes.first_step(view, goals) or routes.first_step(view, goals, through_locks=True)
    if way is None:
        raise Refused(f"Monsters bar the way, in {listed(sorted(routes.rooms_with(view, 'M')))}.")
    key, beyond = f"{{go_{way.word}}}", view.room.doors[way]
    if way in view.room.locked:
        raise Refused(f"The way on is locked. {key} tries a key.")
    if beyond in routes.rooms_with(view, "M"):
        raise Refused(f"Monsters wait in {beyond}. {key} goes in.")
    for who in view.party if beyond in routes.unseen(view) else ():
        if who.health and is_badly_hurt(who.health, who.sheet.max_health):
            cure = "Rest" if who.name else "Heal"
            raise Refused(
                f"{who.does('are')} too badly hurt to explore. {cure} first, or go on with {key}."
            )
    return way


def _all_explored(view: View) -> str:
    left = {"monsters": "M", "a chest": "C", "loot": "X"}
    notes = [
        f"{what} in {listed(sorted(rooms))}"
        for what, thing in left.items()
        if (rooms := routes.rooms_with(view, thing))
    ]
    remains = f" You left {'; '.join(notes)}." if notes else ""
    is_away = routes.rooms_with(view, ">") - {view.room.letter}
    onward = " {stairs_down} goes to the stairs." if is_away else ""
    return f"The level is all explored.{remains}{onward}"
