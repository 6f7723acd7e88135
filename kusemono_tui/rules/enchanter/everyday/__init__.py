"""What any thing does, by its kind, when no puzzle has anything to say about it."""
