"""What only the living hive puts on screen: its ground, its relics and its help."""
