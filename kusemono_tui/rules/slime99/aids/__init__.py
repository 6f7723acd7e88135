"""Help for the player. Each knows only what a view does."""
