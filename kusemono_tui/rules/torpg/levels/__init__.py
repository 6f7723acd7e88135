"""The generated levels: each theme's way of digging, the set pieces, and what is put in them."""

from .building import a_form, build_dungeon, build_next_level, stock_up

__all__ = ["a_form", "build_dungeon", "build_next_level", "stock_up"]
