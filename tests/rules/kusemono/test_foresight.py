import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from kusemono_tui.rules import Refused
from kusemono_tui.rules.kusemono import (
    Attitude,
    Caste,
    Kusemono,
    Potion,
    Quaff,
    Swap,
    ToggleMode,
    Wait,
    Zap,
)
from kusemono_tui.rules.kusemono.aids.danger import least_to_alarm, new_danger, watched
from kusemono_tui.rules.kusemono.aids.foresight import forecast, plans
from kusemono_tui.rules.kusemono.aids.memory import Memory
from kusemono_tui.rules.kusemono.aids.wayfinding import Journey
from kusemono_tui.rules.kusemono.behaviour import rounds as ants_turns
from kusemono_tui.rules.kusemono.commands import Use
from kusemono_tui.rules.kusemono.living.tools import TOOLS
from kusemono_tui.rules.kusemono.senses import sight_on_you
from kusemono_tui.rules.kusemono.state import Ant
from kusemono_tui.rules.map.grid import distance
from tests.scenes import WORDS, ant, ants, hive, play, scene
from tests.strategies import attempt, commands, crowded_levels, games


def looks_taken(game, plan):
    """Play a plan, and note each ant's first look as it really happens."""
    taken = {}

    def spying_on(look):
        def spy(state, floor, looker):
            at, number = looker.at, sight_on_you(state, floor, looker)
            events = look(state, floor, looker)
            taken.setdefault(looker.id, (at, number, looker.attitude, looker.suspicion))
            return events

        return spy

    with pytest.MonkeyPatch.context() as patch:
        for name in ("look", "glance"):
            patch.setattr(ants_turns, name, spying_on(getattr(ants_turns, name)))
        for command in (*plan.commands, *[Wait()] * plan.is_open):
            if game.outcome is None:
                game.apply(command)
    return taken


def deeds_to_try(view):
    near = sorted(at for at in view.sight if distance(at, view.you.at) <= 3)
    for at in [*(one.at for one in view.known_ants[:2]), near[view.ticks % len(near)]]:
        yield from (Swap(at), Zap(at), *(Use(tool, at) for tool in TOOLS if tool in view.relics))
    yield from map(Quaff, Potion)


def forecasts_of_deeds(game):
    """Those that would be refused are checked here."""
    for deed in deeds_to_try(game.view()):
        try:
            yield forecast(game.view(), deed)
        except Refused as refusal:
            assert attempt(game, deed) == str(refusal)


@pytest.mark.parametrize("is_living", [False, True])
def test_on_known_ground_the_forecast_of_each_look_is_what_happens(is_living):
    compared = []

    @settings(max_examples=settings().max_examples // 2)
    @given(crowded_levels(is_living), commands, st.sampled_from([0, 0, 1, 3, 8, 20]))
    @example(scene("@.......A\n.........", A=ant("sentry", "lost")), [], 0)
    def check(game, commands, pause):
        for command in commands[:pause]:
            attempt(game, command)
        assume(game.outcome is None)
        state = hive(game)
        state.here.known = list(state.here.rows)
        seen = {one.id for one in game.view().known_ants}
        for floor in state.floors:
            floor.ants = [one for one in floor.ants if one.id in seen]
        view, saved = game.view(), game.encode()
        moves = list(plans(view).values())
        attacks = [plan for plan in moves if plan.victim]
        for plan in [*moves[::5], *attacks, *forecasts_of_deeds(game)]:
            twin = Kusemono.decode(saved)
            taken = looks_taken(twin, plan)
            assert twin.view().ticks > view.ticks
            assert twin.view().you.at == plan.end
            assert twin.outcome or twin.view().you.mode is view.you.mode
            for answer in plan.answers:
                if answer.sure and answer.seen.id in taken:
                    foreseen = (answer.at, answer.number, answer.attitude, answer.suspicion)
                    assert taken[answer.seen.id] == foreseen
                    compared.append(answer)
            assert twin.view().tally.damage - view.tally.damage <= plan.damage
            alive = {one.id for one in ants(twin)}
            assert set(plan.kills) == {one.at for one in view.known_ants if one.id not in alive}
            is_sure = all(one.sure and not one.may_find_you for one in plan.answers)
            if is_sure and not (twin.outcome or plan.climbers):
                assert twin.view().alarm == view.alarm + plan.alarm
            if plan.is_unseen:
                assert twin.view().tally.times_seen == view.tally.times_seen

    check()
    assert {answer.attitude for answer in compared} == set(Attitude)


def aids(game):
    view = game.view()

    def way(goal):
        try:
            return Journey(goal, Memory(view)).route(), Journey(goal, Memory(view)).next_command()
        except Refused as refusal:
            return str(refusal)

    return watched(view), plans(view), way(None), way(min(view.sight)), view.detections


@given(games, commands, st.randoms(use_true_random=False))
def test_the_aids_are_the_same_whatever_the_unknown_ants_and_terrain(game, commands, dice):
    for command in commands[:15]:
        attempt(game, command)
    before, view, floor = aids(game), game.view(), hive(game).here
    you = view.you

    def is_hidden(at):
        # Light can cross the corner of a grid that stays unseen, so those beside sight are kept.
        near_sight = any(distance(at, seen) <= 1 for seen in view.sight)
        return not near_sight and distance(at, you.at) > you.search_range

    floor.ants = [one for one in floor.ants if not is_hidden(one.at)]
    floor.rows = tuple(
        "".join(
            dice.choice("#.") if known == " " and x < 25 and is_hidden((x, y)) else real
            for x, (known, real) in enumerate(zip(view.tiles[y], row, strict=True))
        )
        for y, row in enumerate(floor.rows)
    )
    spots = [at for at in sorted(floor.terrain.open)[:200] if is_hidden(at)]
    for id, at in enumerate(dice.sample(spots, min(3, len(spots))), 5000):
        floor.ants.append(Ant.hatch(id, Caste.CRIER, floor.number, at))
    assert aids(game) == before


def test_the_overlay_holds_the_views_danger_and_adds_what_felt_ants_watch():
    game = scene("""
        @...#
        ###.#
        ###t#
    """)
    assert watched(game.view()) == {}
    play(game, ". . . .")
    assert watched(game.view())[3, 0] == 3
    play(game, "l l l")
    assert {(x, y): n for x, y, n in game.view().danger}.items() <= watched(game.view()).items()


def test_a_searcher_plans_a_run_and_a_stab_and_is_left_searching():
    game = scene("@..t\n....")
    plan = plans(game.view())[3, 0]
    assert (plan.commands[0], plan.commands[-1], plan.is_unseen) == (ToggleMode(),) * 2 + (True,)
    for command in plan.commands:
        game.apply(command)
    assert (game.view().tally.stabs, game.view().you.mode) == (1, "searching")


def test_a_plan_says_whom_you_could_stab_and_what_a_bite_would_cost():
    found = plans(scene("@..t..").view())
    assert (found[2, 0].stabs, found[2, 0].damage) == (((3, 0),), 6)
    assert (found[0, 0].stabs, found[0, 0].damage) == ((), 0)


def test_an_attack_is_planned_from_the_safest_side():
    plan = plans(scene("...#..\n@.w..t\n...#..").view())[2, 1]
    assert plan.end != (1, 1)
    assert plan.is_unseen


def test_the_plan_warns_of_an_ant_at_the_far_end_of_your_stair():
    game = scene("@A.", "<.", on=">", A=ant("soldier", "active"))
    play(game, ">")
    plan = plans(game.view())[0, 0]
    assert (plan.is_unseen, plan.damage) == (False, 8)


def test_the_damage_allows_for_a_spitter_that_steps_round_another_ant():
    game = scene(".##..\n...s.\n@..A.", A=ant("spitter", "lost"))
    assert plans(game.view())[0, 0].damage >= 5


def test_the_plan_minds_a_sentry_that_you_left_at_its_post():
    game = scene("#.@.t#\n#.####\n#.####", mode="running")
    memory = Memory(game.view())
    for key in "hj.s":
        play(game, key)
        memory.update(game.view())
    assert not plans(memory.view)[1, 0].is_unseen


def test_the_plan_warns_of_a_shout():
    hearer, shouter = plans(scene(".......t\n@....t..").view())[0, 1].answers
    assert (hearer.attitude, hearer.hears, shouter.attitude) == ("uninterested", True, "active")


def test_the_plan_warns_of_a_lost_ants_next_step():
    (answer,) = plans(scene("@.......A", A=ant("sentry", "lost")).view())[0, 0].answers
    assert (answer.number, answer.may_find_you) == (0, True)


@pytest.mark.parametrize(
    ("attitude", "suspicion", "least"),
    [("uninterested", 0, 3), ("concerned", 3, 2), ("concerned", 4, 1), ("lost", 0, 2)],
)
def test_how_near_an_ant_is_to_noticing(attitude, suspicion, least):
    assert least_to_alarm(Attitude(attitude), suspicion) == least


@pytest.mark.parametrize(
    ("picture", "keys", "danger"),
    [
        ("@.........t", "l", "you see a sentry"),
        ("@.#t", "l", "you feel an ant"),
        ("@..#t\n...##", "l l j", None),
        ("@.....t", "l", "you are seen"),
        ("@.t", ".", "you are hurt"),
        ("@........t", "l", None),
        ("@.........t", ". . . . . . . . . . l", None),
    ],
)
def test_what_counts_as_new_danger(picture, keys, danger):
    game, (*earlier, last) = scene(picture), keys.split()
    play(game, " ".join(earlier))
    before = game.view()
    game.apply(WORDS[last])
    assert new_danger(before, game.view()) == danger
