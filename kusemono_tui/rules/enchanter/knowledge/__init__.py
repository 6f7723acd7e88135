"""What is worked out from the world: its map, where things were seen, and its prospects."""
