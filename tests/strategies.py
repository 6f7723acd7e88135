"""Levels and commands for property tests."""

from functools import cache

from hypothesis import strategies as st

from kusemono_tui.rules import Refused
from kusemono_tui.rules.kusemono import Attitude, Caste, Kusemono, Swap, Zap
from tests.scenes import WORDS, ant, scene

WIDTH, HEIGHT = 16, 7


@st.composite
def crowded_levels(draw):
    """Three small floors, where stairs, hunters and you soon get in each other's way."""
    maps = []
    for fixtures in ("@>>ABC", "<<>ABD", "<BCD"):
        tiles = draw(
            st.lists(st.sampled_from("...#"), min_size=WIDTH * HEIGHT, max_size=WIDTH * HEIGHT)
        )
        places = st.lists(st.integers(0, len(tiles) - 1), min_size=6, max_size=6, unique=True)
        for symbol, place in zip(fixtures, draw(places), strict=False):
            tiles[place] = symbol
        maps.append("\n".join("".join(tiles[y * WIDTH :][:WIDTH]) for y in range(HEIGHT)))
    letters = {
        letter: ant(draw(st.sampled_from(Caste)), draw(st.sampled_from(Attitude)))
        for letter in "ABCD"
    }
    if draw(st.booleans()):
        maps[0] = maps[0].replace(">", ".", 1)
        letters["on"] = ">"
    return scene(*maps, hp=draw(st.sampled_from([20, 400])), shield=30, **letters)


@cache
def generated(seed):
    return Kusemono.new(seed).encode()


games = st.one_of(
    crowded_levels(), crowded_levels(), st.integers(0, 3).map(generated).map(Kusemono.decode)
)
targets = st.tuples(st.integers(-1, WIDTH), st.integers(-1, HEIGHT))
keys = st.sampled_from([*(c for word, c in WORDS.items() if word != "Q"), WORDS["."], WORDS[">"]])
commands = st.lists(
    st.one_of(keys, keys, keys, keys, targets.map(Swap) | targets.map(Zap)),
    min_size=30,
    max_size=120,
)


def attempt(game, command):
    try:
        return game.apply(command)
    except Refused as refusal:
        return str(refusal)
