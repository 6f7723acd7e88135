"""The parts of the source."""

import pytest

from tests.sewers import held, play, sewer, slimes


def test_a_crit_kills_only_the_part_that_it_hits_and_the_heart_rises_last():
    game = sewer("#C#\nV@H", attack="crit, crit, crit")
    assert (play(game, "k")[:2], game.outcome) == (["crit", "killed"], None)
    assert ("rose" in play(game, "h"), slimes(game)) == (True, {(2, 1): 29})
    assert "won" in play(game, "l")


@pytest.mark.parametrize("letter", "CVLMH")
def test_a_crit_kills_every_part(letter):
    assert "killed" in play(sewer(f"@{letter}", attack="crit"), "l")


@pytest.mark.parametrize(
    ("letter", "attack", "left", "blows"),
    [
        ("C", "hit 4, hit 5", 21, 0),
        ("C", "hit 4, hit 4", 30, 1),
        ("V", "hit 3, hit 4", 29, 0),
        ("V", "hit 4, hit 3", 33, 1),
        ("V", "hit 3, hit 5", 33, 1),
        ("M", "hit 50, hit 50", 14, 2),
    ],
)
def test_what_each_part_wants(letter, attack, left, blows):
    game = sewer(f"@{letter}", attack=attack, C=30, V=36)
    assert (play(game, "l l").count("dodge"), slimes(game)) == (blows, {(1, 0): left})


def test_a_riposte_hurts_the_maw_in_full_and_it_need_not_die():
    game = sewer("H@M", H=3, health="dodge, riposte 9")
    play(game, ".")
    assert slimes(game)[2, 0] == 7
    assert "won" in play(game, "h")


@pytest.mark.parametrize(("words", "is_won"), [("h l", True), ("h . l", False)])
def test_a_lobe_grows_back_unless_its_twin_dies_by_the_next_turn(words, is_won):
    game = sewer("L@L", L=3)
    events = play(game, words)
    assert ("won" in events, "regrew" in events) == (is_won, not is_won)


def test_the_heart_bounces_and_reverses_your_attacks():
    game = sewer("@H", H=5, attack="hit 9, miss, hit 4")
    play(game, "l")
    assert (slimes(game), held(game, "attack")) == ({(1, 0): 4}, "hit 4, miss")
    assert "won" in play(game, "l")


@pytest.mark.parametrize(("attack", "is_capped"), [("hit 1", True), ("", False)])
def test_parts_stop_budding_at_a_brood_of_two_unless_you_need_an_attack(attack, is_capped):
    game = sewer("#....\n@..C.\n#....", attack=attack, health=", ".join(["dodge"] * 15))
    assert (play(game, ". " * 14).count("budded") == 2) == is_capped
