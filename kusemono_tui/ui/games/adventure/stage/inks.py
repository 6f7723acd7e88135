"""The stage's own colours."""

from ....text.inks import DANGER, INVERSE, Ink, over

DUE = over(DANGER, INVERSE)
ANNOUNCED = Ink("bold #ffaf00", "bold #af5f00", "bold bright_yellow", "bold underline")
