"""What a room may hold besides monsters and loot: traps, shrines, and unwelcome company."""
