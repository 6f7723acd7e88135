"""Players that get a view and return a command."""
