"""What every game promises the shell, tried under its `random` bot and with spoilt files."""

import json
from contextlib import suppress

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kusemono_tui.catalog import GAMES
from kusemono_tui.cli.agent import CommandReader
from kusemono_tui.rules import BadScenario, BadState, Difficulty, Refused
from kusemono_tui.rules.checkpoints import Restorable
from kusemono_tui.rules.kusemono import View as KusemonoView
from tests.games import LIVING_SAMPLE, SAMPLES
from tests.strategies import attempt
from tests.test_fuzz import spliced, with_odd_values

pytestmark = pytest.mark.parametrize(
    "sample", [LIVING_SAMPLE, *SAMPLES[1:]], ids=lambda sample: sample.rules.shelf
)


def through_json(value):
    return json.loads(msgspec.json.encode(value))


def as_framed(view):
    """Kusemono's frames leave out what can be worked out."""
    return msgspec.structs.replace(view, danger=()) if isinstance(view, KusemonoView) else view


def flail(sample, game, seed, count):
    """Each command in turn, for the caller to apply."""
    bot = GAMES[sample.id].bots()["random"](seed)
    for _ in range(count):
        if game.outcome is None:
            yield bot.choose(game.view())


def test_saving_refusing_and_framing_change_nothing(sample, soak):
    rules, reader = sample.rules, CommandReader(sample.rules)
    for seed in range(60 if soak else 2):
        game = (
            rules.new(seed, Difficulty.NORMAL) if seed % 2 else rules.from_scenario(sample.sturdy)
        )
        for command in flail(sample, game, seed, 600 if soak else 200):
            before, view = game.encode(), game.view()
            seen, twin = msgspec.json.encode(rules.to_frame(view)), rules.decode(before)
            if isinstance(game, Restorable):
                twin.checkpoints.update(game.checkpoints)
            assert rules.from_frame(json.loads(seen)) == as_framed(view)
            result = attempt(game, command)
            assert attempt(twin, reader.read(msgspec.json.encode(command))) == result
            assert game.encode() == (before if isinstance(result, str) else twin.encode())
            assert msgspec.json.encode(rules.to_frame(view)) == seen, "an old view has changed"


@given(st.data())
def test_a_spoilt_scenario_is_refused_or_plays(sample, data):
    try:
        game = sample.rules.from_scenario(data.draw(spliced(sample.sturdy.encode())))
    except BadScenario as error:
        assert str(error).isprintable()
    else:
        assert sample.rules.decode(game.encode()).view() == game.view()


@given(st.data())
def test_a_spoilt_save_or_frame_is_refused_or_works(sample, data):
    rules = sample.rules
    clean = rules.from_scenario(sample.sturdy)
    with suppress(BadState):
        game = rules.decode(json.dumps(with_odd_values(json.loads(clean.encode()), data)).encode())
        for command in flail(sample, game, 1, 12):
            with suppress(Refused):
                game.apply(command)
        assert game.summary().isprintable()
    with suppress(BadState):
        view = rules.from_frame(with_odd_values(through_json(rules.to_frame(clean.view())), data))
        assert "\\u001b" not in msgspec.json.encode(view).decode()


def test_every_state_and_frame_of_a_good_run_opens_again(sample, soak):
    """The readers check each field, so a stray bool or a negative count would lose a run."""
    rules, bots = sample.rules, GAMES[sample.id].bots()
    for seed in range(6 if soak else 1):
        game, bot = rules.new(seed, Difficulty.NORMAL), bots[list(bots)[seed % 2]](seed)
        for _ in range(rules.command_cap if soak else 400):
            if game.outcome is None:
                attempt(game, bot.choose(view := game.view()))
                assert rules.from_frame(through_json(rules.to_frame(view))) == as_framed(view)
                assert rules.decode(game.encode()).encode() == game.encode()


def test_a_scenario_reads_alike_however_it_was_saved_and_an_empty_one_is_refused(sample):
    clean = sample.rules.from_scenario(sample.sturdy).encode()
    windows = sample.sturdy.replace("\n", "\r\n")
    for saved in (windows.encode("utf-8-sig"), windows.encode("utf-16")):
        assert sample.rules.from_scenario(saved).encode() == clean
    with pytest.raises(BadScenario):
        sample.rules.from_scenario(b"\n")
