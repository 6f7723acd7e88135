"""Modules on screen: their figures, their lists, and wearing and trading them."""
