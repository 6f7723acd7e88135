"""What the ants do with their turns."""
