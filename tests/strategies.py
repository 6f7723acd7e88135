"""Levels and commands for property tests."""

from functools import cache
from random import Random

from hypothesis import strategies as st

from kusemono_tui.rules import Refused
from kusemono_tui.rules.kusemono import Attitude, Caste, Kusemono, Swap, Zap
from kusemono_tui.rules.kusemono.commands import Use
from kusemono_tui.rules.kusemono.living.relics import Relic
from kusemono_tui.rules.kusemono.living.tools import TOOLS
from tests.scenes import WORDS, ant, scene

WIDTH, HEIGHT = 16, 7


@st.composite
def crowded_levels(draw, is_living=False):
    """Three small floors, where stairs, hunters and you soon get in each other's way."""
    maps, ground = [], "...#"
    if is_living:
        ground = ground * 3 + draw(st.sampled_from(["%%", ",,,", "::|", "///", "$!", "%,:|/$!;"]))
    for fixtures in ("@>>ABC", "<<>ABD", "<BCD"):
        tiles = draw(
            st.lists(st.sampled_from(ground), min_size=WIDTH * HEIGHT, max_size=WIDTH * HEIGHT)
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
    if is_living:
        # From a seed, since Hypothesis would favour the first few relics.
        dice = Random(draw(st.integers(0, 10**6)) + len("".join(maps).split("#")))
        letters |= {"hive": "living", "alarm": dice.choice([0, 3, 19])}
        letters["relics"] = dice.sample(list(Relic), dice.choice([3, 4]))
    return scene(*maps, hp=draw(st.sampled_from([20, 400])), shield=30, **letters)


@cache
def generated(seed):
    return Kusemono.new(seed, hive="living" if seed % 2 else "classic").encode()


levels = st.one_of(crowded_levels(), crowded_levels(is_living=True))
games = st.one_of(levels, levels, st.integers(0, 3).map(generated).map(Kusemono.decode))
targets = st.tuples(st.integers(-1, WIDTH), st.integers(-1, HEIGHT))
keys = st.sampled_from([*(c for word, c in WORDS.items() if word != "Q"), WORDS["."], WORDS[">"]])
aimed = st.one_of(
    targets.map(Swap), targets.map(Zap), st.builds(Use, st.sampled_from(list(TOOLS)), targets)
)
commands = st.lists(
    st.one_of(keys, keys, keys, keys, aimed),
    min_size=30,
    max_size=120,
)


def attempt(game, command):
    try:
        return game.apply(command)
    except Refused as refusal:
        return str(refusal)
