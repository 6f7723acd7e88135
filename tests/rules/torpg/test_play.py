import msgspec
import pytest

from kusemono_tui.rules import Outcome, Refused
from kusemono_tui.rules.map.grid import direction_to
from kusemono_tui.rules.torpg import Buy, Drop, Kind, Move, Place, Sell, Slot, numbers
from kusemono_tui.rules.torpg.forms import FORMS, Trick
from tests.dungeons import dungeon, play, you

SWORD = "glove damage=9999"
PLATE = "torso armour=99999"


def test_a_level_that_you_left_is_unchanged_on_return():
    game = dungeon("@>.1....r\n.$.^....s", "<..", modules=["arm weight=1"])
    play(game, "l.>")
    left = msgspec.json.encode(game._dungeon.levels[0])
    play(game, "lh" * 40)
    assert msgspec.json.encode(game._dungeon.levels[0]) == left
    known = game._dungeon.levels[0].known[:]
    play(game, "<")
    assert (game.view().floor, you(game).at, list(game.view().map)) == (0, (1, 0), known)


def test_a_monster_on_the_stair_makes_way():
    game = dungeon("@>r", "<.", worn=[PLATE])
    play(game, "l>")
    game._dungeon.levels[0].monsters[0].at = (1, 0)
    play(game, "<")
    assert game.view().monsters[0].at != you(game).at == (1, 0)


def test_the_way_out_is_shut():
    with pytest.raises(Refused, match="stays shut"):
        play(dungeon("@<"), "l<")


def test_fog_keeps_the_layout_and_the_stairs_but_hides_items_monsters_and_traps():
    game = dungeon("1$>@" + "." * 9 + "\n###^" + "#" * 9, "<", modules=["arm weight=1"])
    view = game.view()
    assert (len(view.modules), len(view.piles), view.traps) == (1, 1, ())
    assert view.map[1][3] == "."
    play(game, "l" * 9)
    game._dungeon.here.monsters.append(game._dungeon.spawn("sludge", (0, 0), 1))
    play(game, ".")
    view = game.view()
    assert (view.map[0][:3], view.modules, view.piles, view.traps) == ("..>", (), (), ())
    assert view.monsters == ()
    play(game, "h" * 8)
    assert len(game.view().monsters) == 1


def test_a_monster_wanders_in_out_of_sight_and_on_your_track():
    game = dungeon("@" + "." * 38)
    game._dungeon.wanderers = True
    monsters = game._dungeon.here.monsters
    while not monsters and game._dungeon.here.turns < 20 * numbers.WANDERER_TURNS:
        play(game, ".")
    assert (monsters[0].tracking, game.view().monsters) == (True, ())
    assert game._dungeon.here.turns % numbers.WANDERER_TURNS == 0


def test_sight_is_round():
    sight = dungeon("\n".join(["@" + "." * 8] + ["." * 9] * 8)).view().sight
    assert [at in sight for at in ((5, 0), (6, 0), (3, 4), (5, 5))] == [True, False, True, False]


def test_a_trap_shows_once_it_is_sprung_or_noticed_and_never_kills():
    game = dungeon("@^.", integrity=2)
    assert "trap_sprung" in play(game, "l")
    assert (you(game).integrity, len(game.view().traps)) == (1, 1)
    assert "trap_found" in play(dungeon("@^"), "." * 20)


@pytest.mark.parametrize(("percent", "can"), [(84, False), (85, True)])
def test_a_rage_can_start_at_85_percent_and_not_at_84(percent, can):
    game = dungeon("@", rage=percent)
    play(game, "...")
    assert you(game).ring == can
    if can:
        assert play(game, "r") == ["raged"]
    else:
        with pytest.raises(Refused, match="not angry"):
            play(game, "r")


def test_the_rings_close_in_at_any_speed_and_scatter_if_you_are_early():
    game = dungeon("@.", rage=90, worn=["leg speed=-70"])
    assert [play(game, key) and you(game).ring for key in "lhlh"] == [3, 2, 1, 4]
    assert "raged" not in play(game, "r" * 12)


def test_a_rage_triples_damage_for_ten_turns_and_empties_the_gauge():
    def first_blow(keys):
        game = dungeon("@#\n#s", rage=85, level=9, worn=[PLATE], s={"strength": 60})
        play(game, keys + "n")
        return game, game.view().blows[0].amount

    (game, angry), (_, calm) = first_blow("...r"), first_blow("...")
    assert (angry, you(game).rage) == (3 * calm, 0)
    assert ("calmed" in play(game, "." * 8), "calmed" in play(game, ".")) == (False, True)


def test_a_full_gauge_becomes_a_larger_one():
    game = dungeon("@r", rage=99, worn=[SWORD])
    assert "rage_level" in play(game, "l")
    assert (you(game).rage, you(game).rage_level, you(game).gauge, you(game).ring) == (0, 2, 130, 0)


def test_the_chance_of_a_rage_outlasts_a_band():
    game = dungeon("rrr\nr@.", rage=85, worn=[SWORD, PLATE])
    for _ in range(4):
        game.apply(Move(direction_to(you(game).at, game.view().monsters[0].at)))
    assert (game.view().kills, you(game).rage_level, you(game).ring > 0) == (4, 1, True)


def test_a_monster_tracks_you_round_a_corner_and_keeps_its_strength():
    game = dungeon("@#r\n.#.\n>..", "<.r", level=3, worn=[PLATE])
    assert "blocked" in play(game, "." * 6)
    assert [level.monsters[0].strength for level in game._dungeon.levels] == [3, 4]


def brawl(letter, keys=".", distance=1, **settings):
    settings = {"level": 20, "bits": 100, letter: {"strength": 20}} | settings
    game = dungeon("@" + "." * (distance - 1) + letter, **settings)
    return game, play(game, keys)


def test_there_are_at_least_fifteen_forms_and_every_trick_has_one():
    assert len({form.letter for form in FORMS.values()}) == len(FORMS) > 15
    assert {form.trick for form in FORMS.values()} == set(Trick)


def test_the_tricks():
    wall = ["torso shield=9999 charge=9999"]
    assert "drained" in brawl("l", "..")[1]
    assert "robbed" in brawl("t", "..")[1]
    assert "hurt" in brawl("i", "..", distance=5)[1]
    assert ["hurt" in brawl(letter, "...", worn=wall)[1] for letter in "Wr"] == [True, False]
    assert {"hurt", "blocked"} & set(brawl("p", "l", worn=[SWORD])[1])
    assert "howled" in brawl("h")[1]
    game, _ = brawl("s", "l" + "." * 25, worn=[PLATE])
    assert game.view().monsters[0].integrity == game.view().monsters[0].max_integrity


@pytest.mark.parametrize(
    ("form", "keys", "worn"),
    [("mirror beetle", "f", "weapon blast=60 reach=5"), ("acid newt", "." * 9, "torso armour=60")],
)
def test_the_tricks_that_halve_favour_the_monster(form, keys, worn, monkeypatch):
    def lead():
        game = dungeon("@" + FORMS[form].letter, worn=[worn], level=9)
        play(game, keys)
        return you(game).integrity - sum(monster.integrity for monster in game.view().monsters)

    tricked = lead()
    monkeypatch.setitem(FORMS, form, FORMS[form]._replace(trick=Trick.NONE))
    assert tricked < lead()


def test_a_thief_gives_back_what_it_stole():
    game, _ = brawl("t", "....", worn=[SWORD, PLATE])
    assert you(game).bits < 100
    play(game, "l")
    assert you(game).bits > 100


def test_nothing_shoots_from_where_you_cannot_see():
    game, kinds = brawl("i", "...", distance=5, worn=["head sight=-4"])
    assert (kinds.count("waited"), len(kinds), game.view().monsters) == (3, 3, ())


def test_a_blaster_spends_energy_and_has_a_reach():
    game = dungeon("@....s", worn=["weapon blast=9 cost=8 reach=4", "back power=-100"])
    with pytest.raises(Refused, match="reach"):
        play(game, "f")
    assert "hit" in play(game, "lf")
    assert you(game).energy == 32


def test_killing_the_menace_wins():
    game = dungeon("@M", worn=[SWORD])
    play(game, "l")
    assert (game.outcome, game.score().fate) == (
        Outcome.WON,
        "Destroyed the dark menace on level 0.",
    )


def test_resting_mends_you_and_stops_for_a_monster():
    game = dungeon("@", integrity=30)
    play(game, "z")
    assert you(game).integrity == you(game).max_integrity
    game = dungeon("@......r", integrity=3)
    play(game, "z")
    assert (you(game).integrity < 10, len(game.view().monsters)) == (True, 1)


def test_a_wrong_or_full_slot_refuses_and_a_paired_one_takes_two():
    game = dungeon("@", pack=["arm weight=1"] * 3)
    one, two, three = (module.id for module in you(game).pack)
    with pytest.raises(Refused, match="only the arms"):
        game.apply(Place(one, Slot.HEAD))
    game.apply(Place(one, Slot.ARMS))
    game.apply(Place(two, Slot.ARMS))
    with pytest.raises(Refused, match="no room"):
        game.apply(Place(three, Slot.ARMS))
    game.apply(Place(three, Slot.ARMS, swap=one))
    assert [module.id for module in (*you(game).worn, *you(game).pack)] == [two, three, one]


def test_the_inventory_is_limited():
    game = dungeon("@" + "1" * 11, modules=["arm weight=1"])
    play(game, "lg" * numbers.PACK + "l")
    with pytest.raises(Refused, match="full"):
        play(game, "g")
    game.apply(Drop(you(game).pack[0].id))
    assert len(game.view().modules_at(you(game).at)) == 2


def test_the_fabricator_sells_and_buys():
    game = dungeon("@&", bits=200)
    with pytest.raises(Refused, match="not at a fabricator"):
        game.apply(Buy(1))
    play(game, "l")
    assert [module.kind for module in game.view().stock] == list(Kind)
    module = game.view().stock[0]
    game.apply(Buy(module.id))
    assert (you(game).pack, you(game).bits) == ((module,), 200 - module.price)
    game.apply(Sell(module.id))
    assert (you(game).pack, 200 - module.price < you(game).bits < 200) == ((), True)
    with pytest.raises(Refused, match="costs"):
        for module in game.view().stock:
            game.apply(Buy(module.id))
