"""The lists of items, spells, NPCs and the like. Each is a `Menu`."""
