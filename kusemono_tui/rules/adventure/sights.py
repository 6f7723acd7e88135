"""A room, in words."""

from collections import Counter

from ..text import listed, with_article
from .events import Deed
from .state import UP, Chest, Room, Turn, Way


def look(turn: Turn) -> None:
    room = turn.world.room
    ways = [way for way in Way if way in room.doors]
    doors = [f"{way.word} (locked)" if way in room.locked else way.word for way in ways]
    exits = [f"Doors: {listed(doors)}."] if doors else []
    turn.tell(Deed.LOOKED, " ".join([f"{room.name}, {turn.world.where}.", *sights(room), *exits]))


def sights(room: Room) -> list[str]:
    kinds = Counter((monster.name, bool(monster.title)) for monster in room.monsters)
    foes = [
        f"{count} {_plural(name)}" if count > 1 else name if is_boss else with_article(name)
        for (name, is_boss), count in kinds.items()
    ]
    chests = {Chest.LOCKED: "A locked chest.", Chest.SHUT: "A chest.", Chest.OPEN: "An open chest."}
    guarding = " to guard it" if room.chest in (Chest.LOCKED, Chest.SHUT) else " here"
    facts = [
        foes and f"You face {listed(foes)}!",
        room.npcs and f"You meet {listed(with_article(npc.trade) for npc in room.npcs)}.",
        room.chest and chests[room.chest],
        room.trap and f"{with_article(room.trap).capitalize()} is set{guarding}.",
        room.shrine and f"{with_article(room.shrine).capitalize()} stands here.",
        room.items and f"On the ground: {listed(item.spoken for item in room.items[-6:])}.",
        room.stair and f"Stairs lead {'up' if room.stair == UP else 'down'}.",
        room.portal is not None and "A portal shimmers.",
    ]
    return [fact for fact in facts if fact and isinstance(fact, str)]


def _plural(name: str) -> str:
    for one, many in (("wolf", "wolves"), ("fungus", "fungi"), ("y", "ies"), ("ch", "ches")):
        if name.endswith(one):
            return name.removesuffix(one) + many
    return f"{name}s"
