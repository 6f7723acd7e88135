"""Each relic, on a map where the same keys go differently without it."""

import pytest

from kusemono_tui.rules import Refused
from kusemono_tui.rules.kusemono.aids.danger import watched
from kusemono_tui.rules.kusemono.aids.memory import Memory
from kusemono_tui.rules.kusemono.living import numbers
from kusemono_tui.rules.kusemono.living.relics import LORE, PAIRS, Relic
from tests.scenes import (
    ant,
    ants,
    attitudes,
    command,
    hive,
    kinds,
    living,
    play,
    refusal,
    rest,
    you,
)

HUNTER = ant("soldier", "active")


def without_and_with(relic, picture, keys, **settings):
    games = [living(picture, relics=relics, **settings) for relics in ([], [relic])]
    for game in games:
        play(game, keys)
    return games


def seen(game):
    return game.view().tally.times_seen


def test_every_relic_has_its_words_and_a_test():
    assert set(LORE) == set(Relic) >= {relic for pair in PAIRS for relic in pair}
    assert len(Relic) >= 24
    assert [r for r in Relic if not any(name.startswith(f"test_{r}_") for name in globals())] == []


def test_sandals_leave_one_more_action_once_a_turn():
    plain, dancer = without_and_with("sandals", "t@t\n.t.", "l")
    assert (seen(plain), seen(dancer), dancer.view().ticks) == (2, 0, 0)
    play(dancer, "h")
    assert (dancer.view().tally.stabs, dancer.view().ticks, seen(dancer)) == (2, 4, 1)


def test_sandals_give_nothing_for_a_blow():
    game = living("@A", relics=["sandals"], A=HUNTER)
    play(game, "l")
    assert game.view().ticks == 4


def test_awl_stabs_through_a_wall_at_an_ant_that_you_feel():
    plain, game = (living("@#t", relics=relics) for relics in ([], ["awl"]))
    assert "The awl needs an ant that you now feel" in refusal(game, "l")
    for one in (plain, game):
        rest(one, 1)
    assert refusal(plain, "l") == "A wall is in the way."
    assert "stabbed" in kinds(play(game, "l"))


def test_awl_leaves_no_ghost_in_mind_when_fungus_hides_the_kill():
    game = living("@|t", relics=["awl", "spores"])
    memory = Memory(game.view())
    assert memory.posts == {(2, 0)}
    play(game, "l")
    memory.update(game.view(), command("l"))
    assert (ants(game), memory.view.occupied) == ([], set())


def test_spores_hide_a_stab_from_its_witness():
    plain, game = without_and_with("spores", "@#..\n#t..\n#...\n#t..", "n")
    assert (attitudes(plain), attitudes(game)) == (["concerned"], ["uninterested"])
    assert [row[:2] for row in game.view().tiles[:2]] == [".#", "#%"]


def test_misericorde_stabs_a_wounded_hunter_but_not_the_queen():
    plain, game = without_and_with("misericorde", "@A", "l l", A=HUNTER)
    assert (len(ants(plain)), game.view().tally.stabs) == (1, 1)
    _, game = without_and_with("misericorde", "@A", "l l", A=ant("queen", "active"), hp=99)
    assert game.outcome is None


def test_misericorde_kills_pay_nothing_unless_a_blow_would_have_done():
    for hp, is_recharged in ((7, False), (6, True)):
        game = living("@A", relics=["misericorde"], A=ant("soldier", "active"))
        hive(game).you.shield, ants(game)[0].hp = 0, hp
        assert ("recharged" in kinds(play(game, "l")), ants(game)) == (is_recharged, [])


def test_dread_keeps_a_party_from_looking_for_one_turn():
    plain, game = without_and_with("dread", "@tt", "l")
    assert (seen(plain), seen(game)) == (1, 0)
    play(game, ".")
    assert seen(game) == 1


def test_ledger_takes_back_the_alarm_that_the_dead_ant_raised():
    plain, game = without_and_with("ledger", "@c", ". l", alarm=5)
    assert (plain.view().alarm, game.view().alarm) == (5 + numbers.ALARM_FOR_A_FINDING, 5)


def test_doll_turns_the_hunt_on_where_you_stood():
    plain, game = without_and_with("doll", "A.....@#t\n########.", "r8,0", A=HUNTER)
    assert (attitudes(plain)[0], attitudes(game)[0]) == ("active", "lost")
    assert game.view().last_known == (6, 0)


def test_page_takes_you_to_a_free_grid_in_sight_and_in_reach():
    plain, game = without_and_with("page", "@.|.....", "r6,0")
    assert (you(plain).at, you(game).at, you(game).shield) == ((0, 0), (6, 0), 0)
    for picture, keys in (("@.......", "r7,0"), ("@.#.", "r3,0"), ("@.|.", "r2,0")):
        assert kinds(play(living(picture, relics=["page"]), keys))[0] == "fizzled"


def test_clasp_keeps_those_near_your_landing_from_looking():
    plain, game = without_and_with("clasp", "@#t.t", "r2,0")
    assert (seen(plain), seen(game), game.view().alarm) == (1, 0, numbers.ALARM_FOR_A_CLAP)
    assert without_and_with("clasp", "@..#t", "r4,0")[1].view().alarm == 0


@pytest.mark.parametrize("first", ["", ". "])
def test_clasp_covers_your_next_action_whenever_the_ants_are_due(first):
    game = living("@#t.t\n###t#", relics=["clasp"])
    play(game, first + "r2,0 n")
    assert (game.view().tally.stabs, seen(game)) == (1, 0)


def test_blowpipe_lifts_an_ants_watch_until_its_last_turn_of_confusion():
    game = living("@...t", relics=["blowpipe"])
    play(game, "blowpipe@4,0")
    assert (watched(game.view()), game.view().danger) == ({}, ())
    while ants(game)[0].dazed:
        rest(game, 1)
    assert (watched(game.view())[0, 0], ants(game)[0].confused, seen(game)) == (3, True, 0)


def test_muffler_stuns_without_harm_noise_or_alarm():
    plain, game = without_and_with(
        "muffler", "@......A.#\n########.#\n#t.......#", "z7,0", A=ant("guard")
    )
    assert plain.view().alarm >= numbers.ALARM_FOR_A_BURST
    guard, sentry = ants(game)
    assert (game.view().alarm, guard.hp, sentry.attitude) == (0, guard.max_hp, "uninterested")
    assert 1 + guard.confused + guard.dazed == numbers.STUN_TURNS


def test_borer_breaks_the_walls_in_the_burst_but_not_the_floors_edge():
    plain, game = without_and_with("borer", "######\n#@.#.#\n######", "z3,1")
    assert hive(plain).here.rows[1] == "#..#.#"
    assert hive(game).here.rows == ("######", "#....#", "######")


def test_puffball_fills_the_burst_with_fungus():
    plain, game = without_and_with("puffball", "@....t", "z0,0")
    assert (hive(game).here.rows[0], seen(game), seen(plain)) == ("%%....", 0, 1)


def test_tether_lands_you_short_of_what_the_ball_hits():
    plain, game = without_and_with("tether", "@....w..", "z5,0")
    assert (you(plain).at, you(game).at, ants(game)) == ((0, 0), (4, 0), [])


def test_milk_hides_you_for_its_turns_and_no_longer():
    plain, game = without_and_with("milk", "@..t", "qa")
    play(game, ". " * (numbers.VEIL_TURNS - 1))
    assert (seen(plain), seen(game), you(game).veil) == (1, 0, 0)
    play(game, ".")
    assert seen(game) == 1


def test_lethe_makes_near_hunters_forget():
    plain, game = without_and_with("lethe", "@A", "qb", A=HUNTER)
    assert (attitudes(plain), attitudes(game)) == (["active"], ["uninterested"])
    assert (game.view().tally.damage, game.view().hunted) == (0, False)


def test_flask_gives_a_full_shield_a_second_device_but_not_a_third():
    plain, game = without_and_with("flask", "@.", "qa")
    assert "needs at least 1 shield" in refusal(plain, "qb")
    play(game, "qb")
    assert "needs at least 1 shield" in refusal(game, "qa")


def test_antennae_tell_the_caste_and_attitude_of_a_felt_ant():
    plain, game = without_and_with("antennae", "@#A", ". .", A=ant("lurker", "lost"))
    assert (plain.view().felt, plain.view().sensed) == (((2, 0),), ())
    assert [(one.caste, one.attitude) for one in game.view().sensed] == [("lurker", "lost")]


def test_silk_keeps_you_feeling_as_you_run():
    plain, game = without_and_with("silk", "@....#t", ". . . . . . s l l l")
    assert (plain.view().felt, game.view().felt, you(game).search_range) == ((), ((6, 0),), 3)


def test_chart_shows_each_floor_on_arrival():
    game = living("@#.", "<#.", on=">", relics=["chart"])
    assert game.view().map == (">#.",)
    play(game, ">")
    assert game.view().map == ("<#.",)


def test_cloak_hides_you_beside_a_wall_from_all_but_plain_sight():
    picture = "...\n.@.\n...\n..t"
    assert living(picture, relics=["cloak"]).view().danger != living(picture).view().danger
    plain, game = without_and_with("cloak", picture.replace(".@.", "#@."), ".")
    assert (ants(plain)[0].suspicion, ants(game)[0].suspicion) == (2, 0)
    _, in_the_open = without_and_with("cloak", picture, ".")
    _, on_its_line = without_and_with("cloak", "#@..t", ".")
    assert (ants(in_the_open)[0].suspicion, seen(on_its_line)) == (2, 1)


def test_stone_hides_you_while_you_wait():
    plain, game = without_and_with("stone", ".@.t", ". . . .")
    assert (seen(plain), seen(game)) == (1, 0)
    play(game, "h")
    assert seen(game) == 1


def test_greaves_let_you_run_after_a_bite():
    plain, game = without_and_with("greaves", "...@A", "s .", A=HUNTER)
    assert (you(plain).steps_left, you(game).steps_left, you(game).shield) == (1, 3, 4)


def test_gag_stops_the_shout_of_a_near_ant_only():
    plain, game = without_and_with("gag", "@.t.\n###.\n###t", ".")
    raised = numbers.ALARM_FOR_A_FINDING
    assert (attitudes(plain), plain.view().alarm) == (["active", "lost"], raised)
    assert (attitudes(game), game.view().alarm) == (["active", "uninterested"], 0)
    assert without_and_with("gag", "@..t", ".")[1].view().alarm == raised


def test_thorns_slow_a_biter_so_that_you_can_walk_away():
    plain, game = without_and_with("thorns", "....@A", ". h h", A=HUNTER)
    assert (plain.view().tally.damage, game.view().tally.damage) == (24, 8)


def test_pebbles_draw_a_sentry_from_its_post():
    game = living("@.....\n#####.\n#####t", relics=["pebbles"])
    play(game, "pebbles@5,0")
    assert (attitudes(game), ants(game)[0].at) == (["concerned"], (5, 1))
    assert (you(game).shield, game.view().ticks) == (12 - numbers.PEBBLE_SHIELD, 2)


def test_blowpipe_buys_time_to_walk_up_an_ants_line():
    game = living("@.....t", relics=["blowpipe"])
    play(game, "blowpipe@6,0 s l l l l l l")
    assert (game.view().tally.stabs, seen(game)) == (1, 0)


def test_resin_walls_off_a_hunter_until_it_gives_way():
    game = living("@.A", relics=["resin"], A=HUNTER)
    play(game, "resin@1,0")
    assert [(seal.at, seal.turns) for seal in game.view().seals] == [((1, 0), numbers.RESIN_TURNS)]
    rest(game, numbers.RESIN_TURNS - 1)
    assert (game.view().map[0][1], game.view().tally.damage) == ("#", 0)
    assert "unsealed" in kinds(play(game, "."))
    assert game.view().map[0][1] == "."


def test_thread_is_tied_for_nothing_and_pulls_you_back():
    game = living("@...", relics=["thread"])
    play(game, "thread@")
    assert (game.view().ticks, game.view().knot, you(game).shield) == (0, (0, 0), 12)
    play(game, "l l l thread@")
    assert (you(game).at, game.view().knot) == ((0, 0), None)
    assert you(game).shield == 12 - numbers.THREAD_SHIELD


def test_the_thread_does_not_reach_another_floor():
    game = living("@>", "<.", relics=["thread"])
    play(game, "thread@ l >")
    assert game.view().knot is None


@pytest.mark.parametrize(
    ("word", "shield", "reason"),
    [
        ("thread@", 12, "You carry no Red thread."),
        ("awl@", 12, "The Long awl works by itself."),
        ("pebbles@", 12, "Aim the Bag of pebbles at a grid."),
        ("pebbles@3,0", 12, "A pebble needs open ground to land on."),
        ("pebbles@4,0", 12, "needs a grid in sight"),
        ("pebbles@1,0", 0, "A kill will recharge it."),
        ("blowpipe@1,0", 12, "No ant is there."),
        ("resin@2,0", 12, "Resin needs bare ground"),
    ],
)
def test_a_tool_that_cannot_work_says_why_and_costs_nothing(word, shield, reason):
    game = living("@.t#.", relics=["awl", "pebbles", "blowpipe", "resin"], shield=shield)
    assert reason in refusal(game, word)


@pytest.mark.parametrize(
    ("relics", "picture", "keys"),
    [
        (["sandals", "dread"], "tt@t", "l h s h h"),
        (["page", "clasp"], "@....|.t", "r6,0 l"),
        (["muffler", "tether"], "@......t", "z7,0 l"),
        (["muffler", "borer"], "######\n#@.#t#\n######", "z3,1 s l l l"),
        (["awl", "resin"], "@.t", "resin@1,0 . l"),
    ],
)
def test_a_pair_clears_a_post_unseen_where_neither_would_alone(relics, picture, keys):
    def succeeds(carried):
        game = living(picture, relics=carried)
        try:
            play(game, keys)
        except Refused:
            return False
        is_loud = game.view().alarm > ("clasp" in carried) * numbers.ALARM_FOR_A_CLAP
        return not (ants(game) or seen(game) or is_loud)

    assert [succeeds(carried) for carried in (relics, relics[:1], relics[1:])] == [
        True,
        False,
        False,
    ]
