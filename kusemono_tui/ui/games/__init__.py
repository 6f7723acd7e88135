"""Each game's own board, panel, keys and screens, under the same names."""
