"""The short effects: what they show, and that they get in nobody's way."""

import json

import pytest

from kusemono_tui.rules.kusemono.game import RULES
from kusemono_tui.storage.replay_file import unpack
from kusemono_tui.ui.games.kusemono.glyphs import picture_of
from kusemono_tui.ui.games.kusemono.layers import effects
from kusemono_tui.ui.session import ReplaySession, Step
from tests.runs import played, record_of
from tests.scenes import ant, command, hive, scene
from tests.ui.driving import burst, map_cells, next_frame, shell, timers_of


@pytest.fixture(autouse=True)
def frames_wait(monkeypatch):
    monkeypatch.setattr(effects, "FRAME_SECONDS", 999)


def frames(game, word):
    before, order = game.view(), command(word)
    step = Step(order, game.apply(order))
    return effects.frames_of(before, game.view(), step)


def touched(some_frames):
    return {grid for frame in some_frames for grid in frame}


def drawn(app):
    return "".join(glyph for glyph, _ in map_cells(app).values()).strip()


def has_a_timer(app):
    return bool(timers_of(app))


@pytest.mark.parametrize(("key", "blade"), zip("hjyu", "-|\\/", strict=True))
def test_a_stab_is_a_blade_on_the_victims_grid(key, blade):
    game = scene("w.w\nw@.\n.w.")
    ants = {ant.at for ant in game.view().ants}
    first = frames(game, key)[0]
    (victim,) = ants - {ant.at for ant in hive(game).here.ants} & first.keys()
    assert {grid: glyph for grid, (glyph, _) in first.items()} == {victim: blade}


def test_a_ball_flies_to_what_it_hits_and_bursts_there():
    shot = frames(scene(".........\n@.....w..\n........."), "z8,1")
    assert touched(shot[:3]) == {(x, 1) for x in range(1, 6)}
    assert touched(shot[3:]) == {(x, y) for x in (5, 6, 7) for y in (0, 1, 2)}


def test_an_effect_is_the_same_whatever_lies_out_of_sight():
    shots = [frames(scene(f"@..#{far}\n####{far}"), "z3,0") for far in ("w.", "..", "##")]
    assert shots[0] == shots[1] == shots[2]
    assert max(x for x, _ in touched(shots[0])) == 3


def test_a_swap_flashes_at_both_ends_and_a_miss_does_not():
    assert all({(0, 0), (8, 0)} <= frame.keys() for frame in frames(scene("@.......w"), "r8,0"))
    assert frames(scene("@.......w"), "r7,0") == []


def test_a_shout_spreads_a_step_at_a_time_as_far_as_it_is_heard():
    shout = frames(scene("...@....t.........\n" + "#" * 18 + "\n" + "." * 18), ".")
    assert [sorted(frame)[-1] for frame in shout[:4]] == [(8, 0), (9, 0), (10, 0), (11, 0)]
    # Westwards it is heard for 6 steps. Eastwards you know the ground no further than you see.
    assert touched(shout) == {(x, 0) for x in range(2, 13)} - {(3, 0)}


def test_a_bite_flashes_on_you_and_a_plain_step_shows_nothing():
    game = scene("@A", A=ant("soldier", "active"))
    assert touched(frames(game, ".") + frames(game, ".")) == {(0, 0)}
    assert frames(scene("@.."), "l") == []


def test_no_frame_hides_a_figure():
    game = scene("@...ss\n....ss")
    shot, plain = frames(game, "z4,0"), picture_of(game.view())
    assert touched(shot) & plain.figures
    for frame in shot:
        picture = picture_of(game.view())
        effects.draw(picture, frame)
        assert all(picture.at(grid)[0] == plain.at(grid)[0] for grid in plain.figures)


async def test_an_effect_plays_to_its_end_and_leaves_no_timer(store):
    async with shell(store, scene("@w.."), effects=True).run_test() as pilot:
        assert not has_a_timer(pilot.app)
        await burst(pilot, "l")
        shown = []
        while has_a_timer(pilot.app):
            shown.append(drawn(pilot.app)[1])
            await next_frame(pilot)
        assert ("".join(shown), drawn(pilot.app)) == ("--**%%", "@...")


@pytest.mark.parametrize(("key", "after"), [("l", ".@.."), ("c", "@..."), ("x", "@...")])
async def test_the_next_key_counts_and_cuts_it_short(store, key, after):
    async with shell(store, scene("@w.."), effects=True).run_test() as pilot:
        await burst(pilot, "l")
        assert drawn(pilot.app) == "@-.."
        await burst(pilot, key)
        assert (drawn(pilot.app), has_a_timer(pilot.app)) == (after, False)


async def test_a_burst_shows_only_its_last_steps_effect(store):
    async with shell(store, scene("@w.."), effects=True).run_test() as pilot:
        await burst(pilot, "lll")
        assert drawn(pilot.app) == "..@."


@pytest.mark.parametrize("settings", [{}, {"effects": True, "screen_reader": True}])
async def test_the_setting_and_a_screen_reader_turn_them_off(store, settings):
    async with shell(store, scene("@w.."), **settings).run_test() as pilot:
        await burst(pilot, "l")
        assert (drawn(pilot.app), has_a_timer(pilot.app)) == ("@...", False)


async def test_a_replay_shows_them_going_forward_but_not_back(store):
    async with shell(store, scene("@w.."), effects=True).run_test() as pilot:
        await burst(pilot, ["l", "l", "Q", "o"])
        await burst(pilot, ["R", "home"])
        await burst(pilot, "l")
        assert drawn(pilot.app) == "@-.."
        await burst(pilot, "l")
        await burst(pilot, "h")
        assert drawn(pilot.app) == "@..."


def test_a_replay_with_a_command_of_other_rules_still_plays(store):
    run = played(store, scene("@w.."), "l Q")
    record = record_of(store, run)
    record["steps"][1]["command"] = {"do": "pounce"}
    session = ReplaySession(unpack(json.dumps(record).encode()), RULES)
    session.seek(1)
    assert session.step == Step(None, run.log[-2])
