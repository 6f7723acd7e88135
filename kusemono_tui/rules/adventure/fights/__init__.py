"""Rounds of combat, and all that can be done in one."""
