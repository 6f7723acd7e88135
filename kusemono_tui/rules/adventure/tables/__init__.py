"""The game's content: monsters, items, spells, races and classes."""
