import pytest

from kusemono_tui.rules.kusemono import Caste, numbers
from kusemono_tui.rules.kusemono.castes import TRAITS
from kusemono_tui.rules.kusemono.hive import build_hive
from tests.scenes import ant, ants, attitudes, hive, kinds, play, rest, scene, you


def test_the_symbols():
    assert {caste: traits.symbol for caste, traits in TRAITS.items()} == dict(
        zip(Caste, "wstgQclrdpb", strict=True)
    )


@pytest.mark.parametrize("caste", Caste)
def test_no_caste_senses_through_a_wall_or_heals(caste):
    game = scene("#@#A#", A=ant(caste, hp=1))
    rest(game, 10)
    assert [(a.attitude, a.suspicion, a.hp) for a in ants(game)] == [("uninterested", 0, 1)]


@pytest.mark.parametrize("caste", Caste)
def test_every_caste_has_the_same_sight_and_dies_of_a_stab(caste):
    game = scene("#@......A#", A=ant(caste))
    play(game, ".")
    assert (attitudes(game), ants(game)[0].suspicion) == (["concerned"], 2)
    assert kinds(play(scene("#@A#", A=ant(caste)), "l"))[0] == "stabbed"


def test_you_are_warned_of_an_odd_caste_once_when_you_first_see_it():
    game = scene("#@..........l#")
    assert [kinds(play(game, key)) for key in "llhl"] == [[], ["met"], [], []]


def test_a_criers_shout_carries_twelve_steps():
    game = scene("""
        #@.c###############
        ####...........tt##
    """)
    play(game, ".")
    assert attitudes(game) == ["active", "lost", "uninterested"]


def test_running_blunders_into_a_lurker_that_searching_finds():
    picture = """
        ####.l#
        ####.##
        #@...##
        #######
    """
    runner, searcher = scene(picture, mode="running"), scene(picture)
    play(runner, "l l")
    assert "hurt" in kinds(play(runner, "u"))
    assert you(runner).shield == 0
    rest(searcher, 2)
    assert (searcher.view().felt, attitudes(searcher)) == (((5, 0),), ["uninterested"])


@pytest.mark.parametrize("seed", range(4))
def test_lurkers_are_hatched_behind_cover(seed):
    lurkers = [
        (floor, a) for floor in build_hive(seed).floors for a in floor.ants if a.caste == "lurker"
    ]
    assert len(lurkers) >= 8
    for floor, lurker in lurkers:
        near = floor.terrain.around(lurker.at, 3)
        assert not floor.terrain.sight(lurker.at, 3).issuperset(near)


FORK = """
    #.........#
    #.#######.#
    #.#######.#
    #...@.....#
    ####.######
    ####.######
    ####.....A#
"""


@pytest.mark.parametrize(("caste", "follows"), [("trailer", True), ("worker", False)])
def test_a_trailer_follows_the_way_that_you_took_from_the_last_known_position(caste, follows):
    game = scene(FORK, mode="running", A=ant(caste, "lost"))
    play(game, "h h y k u l l l l l l")
    assert hive(game).here.trail[-1] == (6, 0)
    play(game, "l .")
    assert ("noticed" in kinds(rest(game, 12))) == follows


def test_a_swap_breaks_the_trail():
    game = scene("#@...#t...#A#", mode="running", A=ant("trailer", "lost"))
    play(game, "l r6,0 l l")
    assert hive(game).here.trail == [(2, 0)]


@pytest.mark.parametrize("attitude", ["active", "lost"])
def test_a_digger_tunnels_to_the_last_known_position(attitude):
    game = scene("#@..##A#", A=ant("digger", attitude))
    assert kinds(rest(game, 1)) == []
    assert hive(game).here.rows == ("#...#..#",)
    assert "dug" in kinds(rest(game, 2))
    assert game.view().map == ("#......#",)


def test_a_digger_walks_when_that_is_as_quick_and_never_digs_when_calm():
    picture = """
        #@..#..A#
        #.......#
    """
    for game in (scene(picture, A=ant("digger", "active")), scene("@#d..#")):
        before = hive(game).here.rows
        rest(game, 4)
        assert hive(game).here.rows == before


@pytest.mark.parametrize(
    ("picture", "hit"),
    [
        ("@....A", True),
        ("@.....A", True),  # after a step
        ("@......A", False),
        ("@...\n....\n....\n...A", True),
        ("@..#.A", False),
        ("@..T.A", False),
    ],
)
def test_an_active_spitter_attacks_along_a_clear_line(picture, hit):
    game = scene(picture, A=ant("spitter", "active"), T=ant("worker", "active", hp=1))
    assert any("spits" in event.text for event in rest(game, 1)) == hit


def test_a_spitter_off_your_lines_cannot_spit():
    game = scene("@....\n....A", A=ant("spitter", "active", hp=1))
    assert "hurt" not in kinds(rest(game, 1))


@pytest.mark.parametrize("blow", ["l", "z1,0"])
def test_a_bloater_bursts_noisily_however_it_dies(blow):
    game = scene("@b" + "." * (numbers.NOISE_STEPS - 1) + "tt")
    assert "A bloater bursts with a bang." in [event.text for event in play(game, blow)]
    assert attitudes(game) == ["concerned", "uninterested"]
