"""Things that the puzzles add to the story."""

from .kinds import Thing

# Those that move, by id.
PROPS: dict[str, Thing] = {}
# Those that don't, by room. They come after the room's own scenery.
FIXTURES: dict[str, tuple[Thing, ...]] = {}
