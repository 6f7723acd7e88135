"""The parts of the play screen: the room or the fight, the output below it, and its pages."""
