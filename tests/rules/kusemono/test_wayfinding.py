"""Explore, travel and rest."""

import pytest

from kusemono_tui.bots.kusemono import BOTS
from kusemono_tui.rules.journeys.routine import Halt
from kusemono_tui.rules.kusemono import Attitude, Kusemono, Mode, Move, Wait
from kusemono_tui.rules.kusemono.aids.danger import uncertain, watched
from kusemono_tui.rules.kusemono.aids.memory import STILL_ROUNDS, Memory
from kusemono_tui.rules.kusemono.aids.resting import MOST_TURNS
from kusemono_tui.rules.kusemono.aids.routine import some_ants
from kusemono_tui.rules.kusemono.aids.wayfinding import Journey
from kusemono_tui.rules.kusemono.living.ground import HUSKS
from kusemono_tui.rules.kusemono.living.knacks import is_cloaked
from kusemono_tui.rules.kusemono.senses import DIAGRAM, sight_number
from kusemono_tui.rules.kusemono.terrain import terrain_of
from kusemono_tui.rules.map.grid import step
from tests.journeys import Tour, Traveller, known
from tests.scenes import ant, ants, hive, play, scene, you

MODES = ["searching", "running"]
CROSSING = """
    ####t####
    ####.####
    ####.####
    ####.####
    @........
"""


def patrolling(game, *route):
    ants(game)[0].route = route
    return game


@pytest.mark.parametrize("mode", MODES)
def test_exploring_an_empty_floor_finds_all_of_it(mode):
    game = Kusemono.new(3)
    for floor in hive(game).floors:
        floor.ants = []
    hive(game).you.mode = Mode(mode)
    walker = Traveller(game)
    reasons = [walker.go() for _ in range(3)]
    assert reasons == ["You stop: you find a stair down."] * 2 + ["This floor is explored."]
    assert all(game.view().map[y][x] != " " for x, y in hive(game).here.terrain.open)
    assert you(game).mode == mode


class Inspector:
    """It judges each turn's end by the true hive, and by what the player has been shown."""

    def __init__(self):
        self.turns, self._views, self._round = 0, [], None

    def see(self, view):
        if (now := (view.floor, -(-view.ticks // 4))) != self._round:
            self._round, self._views = now, []
        self._views.append(view)

    def judge(self, game, memory, command):
        view, floor = self._views[-1], hive(game).here
        end = step(view.you.at, command.dir) if isinstance(command, Move) else view.you.at
        assert not floor.ant_at(end)
        if end != view.you.at and (view.you.steps_run or view.you.mode == "running"):
            assert floor.rows[end[1]][end[0]] != HUSKS
        if command == Wait() or (isinstance(command, Move) and view.you.steps_left == 1):
            self.turns += 1
            numbers = (sight_number(floor, one, end) for one in floor.ants if not one.dazed)
            assert all(is_cloaked(view.relics, floor.rows, end, n) for n in numbers if n)
            assert end not in watched(memory.view)
            lookouts = terrain_of(view.tiles).sight(end, 7) & floor.terrain.open
            for x, y in lookouts:
                if view.map[y][x] != "#" and (x - end[0], y - end[1]) in DIAGRAM:
                    assert any(earlier.is_plain((x, y)) for earlier in self._views)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(("kind", "sample", "many"), [("classic", 905, 200), ("living", 0, 40)])
def test_no_journey_ends_a_turn_in_sight_or_takes_a_blind_last_step(kind, sample, many, mode, soak):
    turns = 0
    for seed in range(many) if soak else [sample]:
        inspector = Inspector()
        Tour(seed, Mode(mode), inspector, kind).play(last_floor=6 if soak else 2)
        turns += inspector.turns
    assert turns > 100


def test_the_seed_that_bit_a_running_explorer():
    game = Kusemono.new(905)
    play(game, "s")
    walker = Traveller(game)
    for _ in range(8):
        walker.go()
    assert (game.view().ticks > 100, game.view().detections, you(game).shield) == (True, (), 12)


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
    assert Traveller(game).go((8, 2)) == ""
    assert (you(game).at, game.view().detections) == ((8, 2), ())


@pytest.mark.parametrize("mode", MODES)
def test_a_watched_gap_is_run_across_and_the_mode_is_given_back(mode):
    game = known(scene(CROSSING, mode=mode))
    walker = Traveller(game)
    assert walker.go((8, 4)) == "You stop: you glimpsed a sentry."
    assert (you(game).at[0] > 4, you(game).mode) == (True, mode)
    assert walker.go((8, 4)) == ""
    assert (you(game).at, game.view().detections) == ((8, 4), ())


def test_a_runner_feels_ahead_before_a_gap_whose_far_side_is_hidden():
    game = known(scene("###t##t\n###.##.\n###.##.\n###.##.\n@......", mode="running"))
    walker = Traveller(game)
    for _ in range(3):
        walker.go((5, 4))
    assert (you(game).at, game.view().detections) == ((5, 4), ())


@pytest.mark.parametrize("mode", MODES)
def test_an_ant_is_announced_once_however_many_pillars_it_passes(mode):
    hall = ["." * 14 + "t" + "." * 15, *["." * 30] * 6, ".#" * 15, "@" + "." * 29]
    game = known(scene("\n".join(hall), mode=mode))
    walker = Traveller(game)
    assert [walker.go((29, 8)) for _ in range(2)] == ["You stop: you see a sentry.", ""]
    glimpses = {(14, 0) in hive(game).here.terrain.sight(at, 9) for at in walker.trail[-22:-8]}
    assert (glimpses, game.view().detections) == ({True, False}, ())


def test_an_ant_that_is_clear_of_your_way_is_named_at_the_next_stop():
    hall = ["t" + "." * 24 + "t" + "." * 9, *["." * 35] * 7, "@" + "." * 34]
    walker = Traveller(known(scene("\n".join(hall))))
    assert walker.go((34, 8)) == "On the way you saw a sentry."


def test_an_ant_that_has_been_roused_since_you_met_it_is_announced_again():
    game = known(scene("@" + "." * 8 + "Q" + "\n" + "." * 10))
    walker = Traveller(game)
    journey = Journey((0, 1), walker.memory)
    game.apply(journey.next_command())
    ants(game)[0].attitude = Attitude.CONCERNED
    walker.memory.update(game.view())
    with pytest.raises(Halt, match="the Queen is concerned"):
        journey.next_command()


JUNCTION = "\n".join(["#########.#########"] * 3 + ["#########s#########"] + ["@" + "." * 18])
JUNCTION += "\n" + "\n".join(["#########.#########"] * 12)


def test_a_journey_waits_for_an_ant_to_pass():
    game = patrolling(known(scene(JUNCTION)), (9, 16))
    walker = Traveller(game)
    reasons = [walker.go((18, 4)) for _ in range(2)]
    assert (you(game).at, game.view().detections) == ((18, 4), ()), reasons
    assert [x for x, _ in walker.trail] == sorted(x for x, _ in walker.trail)


def test_an_ant_that_comes_down_your_tunnel_stops_you_with_the_turn_in_hand():
    game = patrolling(known(scene("..@" + "." * 12 + "s...")), (0, 0))
    walker = Traveller(game)
    reasons = [walker.go((18, 0)) for _ in range(2)]
    assert reasons[1] == "A soldier is about to see you, with no sure cover."
    assert (walker.marked, game.view().detections) == ((ants(game)[0].at,), ())


@pytest.mark.parametrize("mode", MODES)
def test_with_no_safe_way_exploring_says_so_marks_the_ant_and_stays(mode):
    game = scene("#" + "." * 6 + "@" + "." * 8 + "t" + "." * 20, mode=mode)
    walker = Traveller(game)
    assert walker.go().startswith("A sentry watches every way on.")
    assert (walker.marked, game.view().ticks, you(game).mode) == (((16, 0),), 0, mode)


@pytest.mark.parametrize("mode", MODES)
def test_travel_to_a_watched_stair_goes_to_the_last_safe_grid(mode):
    game = known(scene("@" + "." * 20 + ">..t", "<", mode=mode))
    walker = Traveller(game)
    reasons = [walker.go((21, 0)) for _ in range(2)]
    assert reasons[-1] == "A sentry watches the way on. This is the last safe grid."
    assert (you(game).at, you(game).steps_run, walker.marked) == ((16, 0), 0, ((24, 0),))
    assert walker.trail == sorted(walker.trail)


def test_a_watched_grid_is_never_called_the_last_safe_one():
    game = known(scene("@...>.t", "<"))
    assert Traveller(game).go((4, 0)).startswith("A sentry is about to see you")


def test_a_sentry_that_you_saw_is_avoided_when_out_of_sight():
    game = known(scene(CROSSING.replace("@....", "....@"), mode="running"))
    walker = Traveller(game)
    play(game, "h h .")
    walker.memory.update(game.view())
    assert walker.go((4, 4)) == "A sentry watches the way on. This is the last safe grid."
    assert you(game).at == (3, 4)


def test_a_journey_ends_no_turn_on_a_stair_that_an_ant_is_about_to_climb():
    game = known(scene("@>..", "A.", A=ant("sentry", on="<")))
    assert Traveller(game).go((3, 0)) == ""
    assert (you(game).at, game.view().ticks) == ((3, 0), 8)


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


def test_a_felt_ant_that_stands_long_enough_is_remembered_as_at_a_post():
    game = known(scene(CROSSING))
    memory = Memory(game.view())
    for key in ". . " * STILL_ROUNDS + "s l .":
        play(game, key)
        memory.update(game.view())
    assert (game.view().felt, memory.view.felt) == ((), ((4, 0),))


def test_what_a_felt_ant_may_watch_through_unknown_ground_is_uncertain():
    game = scene("....@....\n.#######.\n#.......t")
    play(game, ". . . . .")
    view = game.view()
    assert (8, 0) in watched(view) and uncertain(view, {(8, 0)}) == {(8, 0)}
    assert uncertain(view := known(game).view(), watched(view).keys()) == set()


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
    assert why in Traveller(game).go(goal)
    assert game.view().ticks == 0


@pytest.mark.parametrize("mode", MODES)
def test_one_rest_waits_out_a_hunt(mode):
    game = known(scene("@.#...A", A=ant("sentry", "lost"), mode=mode))
    assert Traveller(game).rest() == "You stop: the hunt is over."
    assert (game.view().hunted, you(game).mode) == (False, mode)


def test_a_rest_stops_while_a_hunter_is_still_two_steps_from_seeing_you():
    game = known(scene("@.....\n#####.\nA.....", A=ant("sentry", "lost")))
    walker = Traveller(game)
    assert walker.rest() == "An unseen ant is coming near."
    assert (walker.marked, game.view().detections) == (((4, 2),), ())


def test_a_rest_is_refused_in_sight():
    game = scene("@......t")
    assert Traveller(game).rest() == "A sentry could find you if you waited here."
    assert game.view().ticks == 0


def test_a_rest_ends_when_the_way_clears():
    rows = ["@" + "." * 18, "#########s#########", *["#########.#########"] * 12]
    game = patrolling(known(scene("\n".join(rows))), (9, 13))
    walker = Traveller(game)
    walker.memory.awaited = (18, 0)
    assert walker.rest() == "You stop: the way is clear."
    assert Journey((18, 0), walker.memory).route().passers == []


def test_with_nothing_to_wait_for_a_rest_fills_the_search_range_and_then_times_out():
    game = scene("@..")
    walker = Traveller(game)
    assert (walker.rest(), you(game).search_range) == ("You stop: your search range is full.", 12)
    assert walker.rest() == f"You wait {MOST_TURNS} turns, and nothing changes."


def test_a_journey_does_not_hide_you_in_a_dead_end():
    game = patrolling(
        known(scene("#.#" + "#" * 12 + "\n#.#" + "#" * 12 + "\n#.@......s.....")), (1, 2)
    )
    walker = Traveller(game)
    assert walker.go((14, 2)) == "A soldier is about to see you, with no sure cover."
    assert walker.trail == [(2, 2)]


def test_several_of_a_caste_are_counted():
    assert some_ants(scene("@tt.w").view().ants) == "2 sentries and a worker"
