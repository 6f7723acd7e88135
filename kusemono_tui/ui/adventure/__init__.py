"""Adventure Time's screens."""
