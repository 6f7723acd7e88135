"""Help for the player, worked out from views alone."""
