"""Where an ant is going, as far as you could know."""

from collections import Counter

from kusemono_tui.bots.kusemono import BOTS
from kusemono_tui.rules.kusemono import Kusemono
from kusemono_tui.rules.kusemono.aids.errands import Aim
from kusemono_tui.rules.kusemono.aids.memory import Memory
from tests.scenes import ant, ants, command, hive, scene


def errands_after(game, words):
    memory = Memory(game.view())
    for word in words.split():
        game.apply(command(word))
        memory.update(game.view(), command(word))
    return [memory.errands.of(seen, memory.view) for seen in game.view().ants]


def test_a_patrol_shows_only_the_grids_that_you_have_watched():
    game = scene("s" + "." * 8 + "\n" + ("." * 9 + "\n") * 8 + "@" + "." * 8)
    ants(game)[0].route = ((8, 0), (0, 0))
    ((aim, grids),) = errands_after(game, ". . . .")
    assert (aim, len(grids), grids[0], grids[-1]) == (Aim.PATROLS, 3, (0, 0), ants(game)[0].at)


def test_a_sentry_goes_to_look_at_a_kill_that_it_saw():
    picture = "\n".join(["." * 9 + "@.", "." * 8 + "t..", *["." * 11] * 2, "...t" + "." * 7])
    assert errands_after(scene(picture), "b") == [(Aim.INVESTIGATES, ((8, 1),))]


def test_a_swapped_sentry_is_going_back_to_its_post():
    game = scene("t" + "." * 8 + "@")
    assert errands_after(game, "r0,0") == [(Aim.RETURNS, ((0, 0),))]


def test_a_hunter_makes_for_the_last_known_position():
    game = scene("A" + "." * 8 + "@.", A=ant("sentry", "lost"), mode="running")
    assert errands_after(game, "") == [(Aim.HUNTS, ((9, 0),))]
    assert errands_after(game, "h") == [(Aim.HUNTS, ((9, 0),))]


def test_in_real_hives_the_marks_are_where_the_ants_are_really_going():
    right, shown = Counter(), Counter()
    for seed in range(3):
        game, bot = Kusemono.new(seed), BOTS["expert"](seed)
        memory = Memory(game.view())
        while game.outcome is None and game.view().floor < 4:
            game.apply(chosen := bot.choose(game.view()))
            memory.update(view := game.view(), chosen)
            for seen in view.ants:
                real, (aim, grids) = hive(game).here.ant_at(seen.at), memory.errands.of(seen, view)
                truth = {Aim.INVESTIGATES: real.goal, Aim.KEEPS_POST: real.post}.get(aim)
                if grids and truth:
                    shown[aim] += 1
                    right[aim] += grids[0] == truth
    assert min(shown[Aim.INVESTIGATES], shown[Aim.KEEPS_POST]) > 20
    assert all(right[aim] >= 0.95 * shown[aim] for aim in shown), (right, shown)
