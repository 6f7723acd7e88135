"""What is drawn over and beside the map: the overlay, effects and the overview."""
