"""How the light, and the spells on you, bear on what you see and do."""

from .state import Act, Turn, World
from .story.rooms import ROOMS
from .story.things import MOVERS

_GLOOMY = [id for id, room in ROOMS.items() if room.gloom]


def can_see(world: World) -> bool:
    return world.has("light")


def found_by_feel(world: World) -> list[str]:
    """What has been put down here. The book glows, besides."""
    lying = world.within(world.here)
    return [one for one in lying if MOVERS[one].has("portable") and world.has(f"moved {one}")]


def darkness(world: World) -> str:
    """What stands for the room when you can't see it."""
    return (
        "It is pitch dark. The only thing that you can see is a faint glow, from the edges of your "
        "spell book."
    )


def remarks(world: World) -> list[str]:
    """Sentences that follow the room's description."""
    gloom = ROOMS[world.room].gloom
    return [gloom] if gloom and world.has(f"hold {1 + _GLOOMY.index(world.room) % 3}") else []


def before(turn: Turn, act: Act) -> None:
    """Any act of your own comes here first, and may be refused."""
