import pytest

from kusemono_tui.bots.kusemono import BOTS
from kusemono_tui.rules import Refused
from kusemono_tui.rules.kusemono import Kusemono
from kusemono_tui.rules.kusemono.aids.memory import Memory
from kusemono_tui.rules.kusemono.aids.wayfinding import Journey
from tests.scenes import ant, hive, play, scene, you

CROSSING = """
    ####t####
    ####.####
    ####.####
    ####.####
    @........
"""


def go(game, goal=None, memory=None):
    """Until the journey stops. It gives the reason."""
    memory = memory or Memory(game.view())
    memory.update(game.view())
    journey = Journey(goal, memory)
    for _ in range(5000):
        before = game.view()
        try:
            game.apply(journey.next_command())
        except Refused as refusal:
            return str(refusal)
        memory.update(game.view())
        if (reason := journey.reason_to_stop(before, game.view())) is not None:
            return reason
    raise AssertionError("the journey never stopped")


def known(game):
    hive(game).here.known = list(hive(game).here.rows)
    hive(game).you.search_range = 12
    return game


@pytest.mark.parametrize("mode", ["searching", "running"])
def test_exploring_an_empty_floor_finds_all_of_it(mode):
    game = Kusemono.new(3)
    for floor in hive(game).floors:
        floor.ants = []
    hive(game).you.mode = type(you(game).mode)(mode)
    reasons = [go(game) for _ in range(3)]
    assert reasons == ["you find a stair down"] * 2 + ["This floor is explored."]
    assert all(game.view().map[y][x] != " " for x, y in hive(game).here.terrain.open)


@pytest.mark.parametrize("mode", ["searching", "running"])
@pytest.mark.parametrize("seed", range(8))
def test_no_step_of_exploring_is_seen_in_a_real_hive(seed, mode):
    game = Kusemono.new(seed)
    memory = Memory(game.view())
    hive(game).you.mode = type(you(game).mode)(mode)
    reasons = {go(game, memory=memory) for _ in range(15)}
    assert game.view().ticks > 0
    assert any(reason.startswith(("you see", "you feel")) for reason in reasons)
    assert game.view().detections == ()


def test_travel_goes_round_what_an_ant_watches():
    game = known(
        scene("""
        ####t####
        ####.####
        @........
        .##...##.
        .#######.
        .........
    """)
    )
    while you(game).at != (8, 2):
        assert go(game, (8, 2)) == ""
    assert (game.view().detections, game.view().ticks > 4 * 8) == ((), True)


def test_a_watched_way_is_refused_to_a_searcher_and_crossed_by_a_runner():
    game = known(scene(CROSSING))
    assert "by running" in go(game, (8, 4))
    runner = known(scene(CROSSING, mode="running"))
    assert [go(runner, (8, 4)) for _ in range(2)] == ["you see a sentry", ""]
    assert runner.view().detections == ()


def test_a_sentry_that_you_saw_is_avoided_when_out_of_sight():
    game = known(scene(CROSSING.replace("@....", "....@"), mode="running"))
    memory = Memory(game.view())
    play(game, "h h .")
    assert go(game, (4, 4), memory) == "An ant watches that grid."


def test_notes_and_the_latest_view_bring_back_the_whole_memory():
    game, bot, unseen = Kusemono.new(3), BOTS["expert"](3), 0
    memory = Memory(game.view())
    for _ in range(300):
        notes = memory.notes
        game.apply(bot.choose(game.view()))
        memory.update(view := game.view())
        assert Memory(view, notes).view == memory.view
        unseen += memory.view != view
    assert unseen > 30


def test_an_ant_that_you_felt_stays_in_mind_until_it_may_have_moved():
    game = known(scene(CROSSING))
    memory, known_of = Memory(game.view()), []
    for key in "sl.":
        play(game, key)
        memory.update(game.view())
        known_of.append(memory.view.felt)
    assert known_of == [((4, 0),), ((4, 0),), ()]


@pytest.mark.parametrize(
    ("picture", "goal", "why"),
    [
        ("@.#A", (1, 0), "while you are hunted"),
        ("@.#A", None, "while you are hunted"),
        ("@.#.", (2, 0), "no floor there"),
        ("@.#.", (3, 0), "no way there"),
        ("@.#.", (0, 0), "there already"),
    ],
)
def test_a_journey_that_cannot_start_says_why_and_takes_no_time(picture, goal, why):
    game = known(scene(picture, A=ant("sentry", "lost")))
    assert why in go(game, goal)
    assert game.view().ticks == 0


def test_an_ant_at_the_edge_of_your_range_does_not_swing_an_explorer_to_and_fro():
    game = scene("." * 60 + "@" + "." * 20 + "\n" + "#" * 72 + "t")
    floor = hive(game).here
    floor.known = [" " + row[1:71] + " " * 10 for row in floor.rows]
    hive(game).you.search_range = 12
    hive(game).you.at = (59, 0)
    memory = Memory(game.view())
    assert go(game, memory=memory) == "you feel an ant"
    go(game, memory=memory)
    assert game.view().map[0][0] == "."
