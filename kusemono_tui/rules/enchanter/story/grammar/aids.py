"""The sentences that ask about the game: its goals, its map, and what there is to talk about."""

AIDS: dict[str, tuple[str, ...]] = {}
