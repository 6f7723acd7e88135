"""What a module does when you activate it: the table, the aiming and the doing."""
