"""The rooms, things, spells and words of the story. It is all data."""
