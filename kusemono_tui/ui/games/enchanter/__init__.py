"""Enchanter's screens."""
