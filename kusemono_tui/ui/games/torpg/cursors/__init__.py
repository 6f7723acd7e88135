"""The screens that put a cursor on the map."""
