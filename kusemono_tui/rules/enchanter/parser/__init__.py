"""From a typed line to what the player meant. It knows the story only through its data."""
