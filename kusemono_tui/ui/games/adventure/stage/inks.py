"""The stage's own colours."""

from ....text.inks import COOL, DANGER, INVERSE, Ink, over
from .. import inks

TRAP, SHRINE = "^", "_"
BLOCKS = {**inks.BLOCKS, TRAP: over(DANGER, INVERSE), SHRINE: over(COOL, INVERSE)}

DUE = over(DANGER, INVERSE)
ANNOUNCED = Ink("bold #ffaf00", "bold #af5f00", "bold bright_yellow", "bold underline")
