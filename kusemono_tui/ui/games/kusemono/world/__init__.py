"""What the map is dressed in: stone and light, the overlay, effects and the overview."""
