"""Where the story overrules the ordinary verbs. Each module is one puzzle, or a few small ones."""

from . import (
    adventurer,
    college,
    duel,
    egg,
    flight,
    knot,
    lawn,
    maze,
    prowlers,
    stair,
    temple,
    turtle,
)
from .hooks import Answers, Gates, Orders

# In the order that they have their turns.
_ALL = (adventurer, college, egg, flight, knot, lawn, maze, prowlers, stair, temple, duel, turtle)

ANSWERS: Answers = {
    (verb, thing): answer
    for puzzle in _ALL
    for (verbs, things), answer in puzzle.HOOKS.answers.items()
    for verb in verbs.split()
    for thing in things.split(", ")
}
GATES: Gates = {way: gate for puzzle in _ALL for way, gate in puzzle.HOOKS.gates.items()}
ORDERS: Orders = {who: obey for puzzle in _ALL for who, obey in puzzle.HOOKS.orders.items()}
EACH_TURN = tuple(puzzle.HOOKS.each_turn for puzzle in _ALL if puzzle.HOOKS.each_turn)
BEFORE = tuple(puzzle.HOOKS.before for puzzle in _ALL if puzzle.HOOKS.before)
