"""Keys: their names, their actions, and the guard against a held one."""
