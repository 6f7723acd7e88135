"""Square grids: positions, sight and walking distances."""
