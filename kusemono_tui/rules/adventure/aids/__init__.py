"""Help that works from the view alone: ways through a level, and fights that hold no risk."""
