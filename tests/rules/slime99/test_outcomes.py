"""Each outcome of being struck and of attacking, and each slime's answer to a wound."""

import pytest

from kusemono_tui.rules import Refused
from tests.sewers import held, play, sewer, slimes


def test_blows_spend_health_in_order_and_death_ends_the_run():
    game = sewer("@d", health="dodge")
    assert (play(game, "."), held(game, "health"), game.outcome) == (
        ["waited", "dodge"],
        "death",
        None,
    )
    play(game, ".")
    assert (game.outcome, game.view().fate) == ("died", "Dissolved by a divider on floor 1.")
    assert held(game, "health") == "death"


@pytest.mark.parametrize(("picture", "ends"), [("@d.", (2, 0)), ("@d#", (1, 0))])
def test_a_parry_pushes_the_attacker_back_if_there_is_room(picture, ends):
    game = sewer(picture, health="parry")
    play(game, ".")
    assert slimes(game) == {ends: 5}


def test_a_riposte_is_a_blow_like_any_other():
    game = sewer("@s", health="riposte 2")
    assert play(game, ".") == ["waited", "riposte", "swapped"]
    assert (game.view().at, slimes(game)) == ((1, 0), {(0, 0): 3})


def test_a_slime_keeps_to_the_move_that_it_showed():
    game = sewer("@d\n..")
    assert game.view().slimes[0].next == "w"
    assert (play(game, "j"), slimes(game)) == (["moved"], {(0, 0): 5})


def test_a_slime_rests_every_third_turn_and_one_far_away_always():
    game = sewer("@......d" + "." * 12 + "d")
    places = []
    for _ in range(6):
        play(game, ".")
        places.append(sorted(x for x, _ in slimes(game)))
    assert places == [[x, 20] for x in (6, 5, 5, 4, 3, 3)]


CROWD = """
    S##..
    #@SS.S
    S#S...
"""


@pytest.mark.parametrize(
    ("attack", "hurt"),
    [
        ("miss", []),
        ("hit 2", [(2, 1)]),
        ("cleave 2", [(0, 0), (2, 1), (0, 2), (2, 2)]),
        ("skewer 2", [(2, 1), (3, 1)]),
    ],
)
def test_whom_each_attack_hurts(attack, hurt):
    game = sewer(CROWD, attack=attack)
    play(game, "l")
    assert [at for at, hp in slimes(game).items() if hp == 3] == hurt
    assert held(game, "attack") == ""


@pytest.mark.parametrize("letter", "dsmjbeS")
def test_a_crit_kills_every_kind(letter):
    game = sewer(f"@{letter}", attack="crit", **{letter: 99})
    assert play(game, "l")[:2] == ["crit", "killed"]
    assert (game.outcome == "won") == (letter == "S")


def test_with_no_attack_left_you_cannot_attack():
    game = sewer("@d", attack="")
    with pytest.raises(Refused, match="out of stamina"):
        play(game, "l")


@pytest.mark.parametrize(("hp", "halves"), [(10, [4, 3]), (9, [3, 3]), (4, [1]), (3, [])])
def test_a_divider_splits_what_is_left(hp, halves):
    game = sewer("@d.", d=hp)
    play(game, "l")
    assert list(slimes(game).values()) == halves


def test_a_swapper_trades_places():
    game = sewer("@s#")
    play(game, "l")
    assert (game.view().at, slimes(game)) == ((1, 0), {(0, 0): 2})


def test_a_mixer_shuffles_one_sequence_but_never_death():
    game = sewer("@m", m=99, health=", ".join(f"riposte {n}" for n in range(1, 9)), attack="miss")
    orders = set()
    while "riposte" in held(game, "health"):
        assert "mixed" in play(game, ".")
        damage = [item.n for item in game.view().health]
        orders.add(damage[:-1] == sorted(damage[:-1]))
        assert held(game, "health").endswith("death")
    assert False in orders


def test_a_jumper_teleports():
    game = sewer("@j#.")
    assert ("jumped" in play(game, "l"), slimes(game)) == (True, {(3, 0): 2})


@pytest.mark.parametrize(
    ("letter", "damage", "left"),
    [("b", 3, [2]), ("b", 5, []), ("b", 9, [4]), ("e", 3, [5]), ("e", 5, []), ("e", 9, [5])],
)
def test_the_arithmetic_kinds_die_only_at_exactly_zero(letter, damage, left):
    game = sewer(f"@{letter}", attack=f"hit {damage}")
    play(game, "l")
    assert list(slimes(game).values()) == left


def test_the_source_stays_put_buds_and_leaves_an_attack_if_none_is_left():
    game = sewer("@....S#", attack="")
    assert "budded" in play(game, ".")
    assert (slimes(game)[5, 0], game.view().pickups[0].item.sequence) == (5, "attack")
