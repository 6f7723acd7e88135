"""What the map is drawn from, bottom to top."""
