"""Marked attacks, the tricks that work in a band, and that no death comes unwarned."""

import random
from contextlib import suppress

import pytest

from kusemono_tui.bots.torpg.flailer import Flailer
from kusemono_tui.rules import Outcome, Refused
from kusemono_tui.rules.torpg import Active, Fire, Torpg, Wait
from kusemono_tui.rules.torpg.combat import damage_range
from kusemono_tui.rules.torpg.danger import deadly_round, strike_in_the_way
from kusemono_tui.rules.torpg.forms import FORMS
from tests.dungeons import WORDS, dungeon, monsters, play, powered, use, you

PLATE = "torso armour=99999"
SWORD = "glove damage=9999"


def marked(letter, gap=2, **settings):
    """In an open room, with you at (2, 2), once it has marked its attack."""
    rows = ["." * 9] * 5
    rows[2] = ("..@" + "." * gap + letter).ljust(9, ".")
    game = dungeon("\n".join(rows), level=20, **{letter: {"strength": 12}} | settings)
    for _ in range(4):
        if "marked" in play(game, "."):
            return game
    raise AssertionError("nothing was marked")


@pytest.mark.parametrize(
    ("letter", "gap", "dodge"), [("a", 2, "k"), ("O", 0, "h"), ("m", 2, "y"), ("e", 2, "k")]
)
def test_a_marked_attack_lands_after_one_action_and_a_step_avoids_it(letter, gap, dodge):
    stays, goes = marked(letter, gap), marked(letter, gap)
    assert strike_in_the_way(stays.view(), Wait())
    assert not strike_in_the_way(goes.view(), WORDS[dodge])
    assert "hurt" in play(stays, ".")
    assert "hurt" not in play(goes, dodge)
    assert goes.view().strikes == ()


def test_however_slow_you_are_you_get_an_action_between_the_mark_and_the_blow():
    game = dungeon("@.....\n....e.", level=20, worn=["leg speed=-90"])
    assert [kind for kind in play(game, "j") if kind in ("marked", "hurt", "blocked")] == ["marked"]


def test_a_charge_that_hits_nothing_dazes_and_a_dazed_monster_takes_more():
    game = marked("a")
    usual = damage_range(game.view(), monsters(game)[0], 100)[1]
    assert "dazed" in play(game, "k")
    assert (usual, damage_range(game.view(), monsters(game)[0], 100)[1]) == (100, 150)


def test_dazing_or_killing_its_owner_calls_an_attack_off():
    frozen = marked("e", worn=[powered("ice", force=1)])
    use(frozen, "ice", monsters(frozen)[0].at)
    slain = marked("O", 0, worn=[SWORD])
    play(slain, "l")
    assert [you(game).integrity for game in (frozen, slain)] == [you(slain).max_integrity] * 2


def test_a_beam_burns_the_monsters_in_its_way():
    game = dungeon("@..s.e\n......", worn=[PLATE], s={"strength": 1}, e={"strength": 40})
    assert "killed" in play(game, "...")


def test_a_puffer_bursts_over_other_monsters_but_not_over_its_own_kind():
    game = dungeon("@..rpp", worn=["weapon blast=999 reach=5"], p={"strength": 20})
    game.apply(Fire((4, 0)))
    assert [(one.form, one.integrity == one.max_integrity) for one in monsters(game)] == [
        ("puffer", True)
    ]


def test_a_ward_drone_halves_the_damage_to_others_near_it():
    view = dungeon("@rw\n...\n...\n...\nr..").view()
    assert [damage_range(view, one, 100)[1] for one in view.monsters] == [50, 100, 100]


def test_a_tinker_repairs_its_fellows():
    game = dungeon("@c.k", worn=[PLATE])
    monsters(game)[0].integrity = 1
    assert "mended" in play(game, "..")
    assert monsters(game)[0].integrity > 1


def test_a_tinker_hangs_back_behind_a_fighter_but_blocks_no_corridor():
    behind, ahead = dungeon("@c.k", worn=[PLATE]), dungeon("@..kc", worn=[PLATE])
    for game in (behind, ahead):
        play(game, "." * 6)
    assert [monsters(behind)[1].at, monsters(ahead)[0].at] == [(3, 0), (1, 0)]


def test_to_be_seen_by_one_of_a_band_wakes_it_all():
    game = dungeon("@....r..r" + "." * 9 + "r")
    play(game, ".")
    assert [one.tracking for one in monsters(game)] == [True, True, False]


def test_what_waits_at_the_end_of_a_stair_can_hurt_but_not_kill():
    game = dungeon("@>", "r<r", integrity=9, charge=0, r={"strength": 50})
    for monster in game._dungeon.levels[1].monsters:
        monster.tracking = True
    assert "hurt" in play(game, "l>")
    assert (you(game).integrity, game.outcome) == (1, None)
    play(game, ".")
    assert game.outcome is Outcome.DIED


def test_spikes_catch_a_monster_and_so_show_themselves():
    game = dungeon("@..^r", r={"strength": 20})
    assert "hit" in play(game, "..")
    assert [trap.at for trap in game.view().traps] == [(3, 0)]


def test_the_warning_counts_a_second_turn_only_when_your_move_will_really_span_one():
    game = dungeon("@.r", worn=["leg speed=-10", PLATE], level=9, r={"strength": 9})
    rat, doubles = monsters(game)[0], []
    rat.integrity = rat.max_integrity = 9999
    play(game, "..")
    for _ in range(18):
        game._dungeon.you.integrity, turn = rat.damage + 1, game.view().turn
        is_warned = deadly_round(game.view(), WORDS["l"]) is not None
        play(game, "l")
        doubles.append(game.view().turn - turn == 2)
        assert is_warned == doubles[-1]
    assert sum(doubles) == 2


def test_the_warning_allows_for_what_an_exoshell_is_sure_to_absorb():
    shell = powered("exoshell", "back", force=30)
    game = dungeon("@r", worn=[shell], level=9, r={"strength": 20})
    blow, body = monsters(game)[0].damage, game._dungeon.you
    use(game, "exoshell")
    body.integrity = blow - 29
    assert deadly_round(game.view(), None) is None
    body.integrity = blow - 30
    assert deadly_round(game.view(), None) == f"up to {blow - 30} damage"


def a_brawl(dice):
    """Any forms, bosses too, against any actives."""
    letters = dice.choices([form.letter for form in FORMS.values()], k=dice.randint(1, 4))
    cells = ["@", *letters, *dice.choices(".......#%^=", k=34 - len(letters))]
    dice.shuffle(cells)
    picture = "\n".join("".join(cells[row : row + 7]) for row in range(0, 35, 7))
    worn = [powered(dice.choice(list(Active)), kind, drain=1) for kind in ("head", "back", "arm")]
    worn += [f"leg speed={dice.choice([-60, 0, 0, 70])}", "weapon blast=60 reach=5"]
    return dungeon(picture, worn=worn, level=dice.randint(3, 9))


def test_no_monster_in_sight_kills_without_the_warning(soak):
    deaths = 0
    for seed in range(5000 if soak else 40):
        game, flailer = a_brawl(random.Random(seed)), Flailer(seed)
        for _ in range(60):
            view = game.view()
            monsters(game)[:] = [one for one in monsters(game) if one.at in view.sight]
            for one in view.strikes:
                if all(monster.id != one.by for monster in monsters(game)):
                    game._dungeon.here.strikes = ()
            command = flailer.choose(view := game.view())
            with suppress(Refused):
                game.apply(command)
            if game.outcome is Outcome.DIED:
                deaths += 1
                assert deadly_round(view, command), (seed, command)
            if game.outcome:
                break
        assert Torpg.decode(game.encode()).view() == game.view()
    assert deaths > 10
