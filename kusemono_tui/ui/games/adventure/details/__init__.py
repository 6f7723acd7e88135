"""All about one item, spell, monster or adventurer. Each line is a paragraph, with its decimals."""

from .adventurers import adventurer_lines
from .facts import effect_lines, effect_names, fact
from .items import ink_of

__all__ = ["adventurer_lines", "effect_lines", "effect_names", "fact", "ink_of"]
