"""Making sewers: from a seed, or from a scenario file."""
