import pytest

from kusemono_tui.rules import torpg
from kusemono_tui.rules.journeys.routine import Halt
from kusemono_tui.rules.torpg.aids.fitting import fittings, is_junk, upgrading
from kusemono_tui.rules.torpg.aids.glimpses import glimpses_after
from kusemono_tui.rules.torpg.aids.guide import DungeonGuide
from kusemono_tui.rules.torpg.aids.load import crippling_load
from kusemono_tui.rules.torpg.aids.routines import Delve, Stand
from kusemono_tui.rules.torpg.aids.targets import (
    blow_on,
    first_target,
    is_usable,
    moves_before,
    volley_on,
)
from kusemono_tui.rules.torpg.danger import seal_in_the_way
from tests.dungeons import dungeon, monsters, play, powered, you

HELM, CAP = "head weight=70 armour=9", "head weight=70 armour=2"


class Walker:
    def __init__(self, game):
        self.game, self.guide = game, DungeonGuide(game.view())

    def act(self, command):
        self.game.apply(command)
        self.guide.update(self.game.view())

    def follow(self, routine=Delve):
        """Why it stopped, or the kind of door that it would have opened."""
        journey = routine(self.guide)
        while True:
            try:
                command = journey.next_command()
            except Halt as halt:
                return str(halt)
            if door := seal_in_the_way(self.game.view(), command):
                return door.kind
            self.act(command)


def test_explore_takes_bits_stops_on_a_useful_module_and_ends_on_the_stair():
    game = dungeon("#####2#\n>.@..1.\n#$#####", "<", modules=[HELM, CAP], worn=["head armour=5"])
    walker = Walker(game)
    assert (walker.follow(), you(game).at, you(game).bits) == ("", (5, 1), 50)
    assert "This level is explored. Press {go_down}" in walker.follow()
    assert (you(game).at, (5, 0) in walker.guide.trodden) == ((0, 1), False)


def test_explore_offers_a_vault_once_then_the_fabricator_and_the_gate_each_time():
    game = dungeon("#r#####\n#*#####\n.@..&.=.F>", "<")
    walker = Walker(game)
    stops = [walker.follow() for _ in range(4)]
    assert stops == ["vault", "Press {pick_up} to trade.", "gate", "gate"]
    assert not any(door.is_open for door in game.view().doors)


def test_explore_goes_back_for_a_prize_that_falls_where_you_have_stood():
    game = dungeon("@....F", F={"strength": 1}, level=30)
    walker = Walker(game)
    walker.guide.trodden.update((x, 0) for x in range(6))
    monsters(game)[0].integrity = 1
    while game.view().monsters:
        walker.act(torpg.Move(torpg.Direction.E))
    assert walker.follow() == ""
    assert game.view().modules_at(you(game).at)


@pytest.mark.parametrize(("worn", "is_whole"), [([], True), (["head repair=-999"], False)])
def test_explore_rests_first_if_that_would_help(worn, is_whole):
    game = dungeon("@" + "." * 9, integrity=10, worn=worn)
    Walker(game).follow()
    assert (you(game).integrity == 70, game.view().turn > 20) == (is_whole, is_whole)


def test_explore_takes_no_step_with_a_monster_in_sight_and_stops_at_a_sprung_trap():
    game = dungeon("@..rrc")
    assert (Walker(game).follow(), game.view().turn) == ("You see 2 rust rats and a scrap crab.", 0)
    (walker := Walker(game)).act(torpg.Wait())
    assert walker.follow().startswith("Not with 2 rust rats")
    game = dungeon("@^" + "." * 20)
    assert (Walker(game).follow(), you(game).at) == ("", (1, 0))


@pytest.mark.parametrize("letter", "rcgRi")
def test_standing_ends_before_the_monster_can_attack(letter):
    game = dungeon("@" + "." * 7 + letter, worn=["head sight=4"])
    assert Walker(game).follow(Stand) == ""
    assert (you(game).integrity, you(game).charge, game.view().turn > 1) == (70, 20, True)


def test_you_do_not_stand_for_a_shooter_that_has_no_need_to_come():
    game = dungeon("@...i")
    assert Walker(game).follow(Stand).startswith("The bolt imp can shoot you from there.")
    assert game.view().turn == 0


def test_standing_gives_up_on_what_does_not_come():
    game = dungeon("@.=.F")
    play(game, "ll")
    assert Walker(game).follow(Stand) == "Nothing comes any nearer."


def test_a_module_that_you_carry_adds_no_weight_when_you_put_it_on():
    game = dungeon("@1", modules=[HELM], pack=[HELM], worn=["head weight=25"])
    carried, lying = you(game).pack[0], game.view().modules[0].module
    assert fittings(you(game), carried)[0].changes == {"armour": 9}
    assert fittings(you(game), lying)[0].changes == {"weight": 45, "armour": 9}


def test_every_fitting_is_what_wearing_it_comes_to():
    worn = ["glove weight=600 damage=9", powered("xray", "weapon", weight=30)]
    for place in range(2):
        game = dungeon("@1", modules=["weapon weight=99 blast=9 power=-5"], worn=worn)
        play(game, "l")
        way = fittings(you(game), game.view().modules[0].module)[place]
        game.apply(torpg.Wear(way.on.id, way.off.id))
        assert game.view().figures == way.after
        assert [swing.name for swing in way.swings] == (["xray"] if way.off.active else [])


def test_an_upgrade_is_previewed_as_it_comes_out():
    game = dungeon("@", worn=[powered("arc", armour=8)], bits=99)
    way = upgrading(you(game), you(game).worn[0])
    game.apply(torpg.Upgrade(way.off.id))
    assert (game.view().figures, you(game).worn[0].active) == (way.after, way.swings[0].after)


@pytest.mark.parametrize(
    ("module", "is_useless"),
    [(CAP, True), ("head armour=9", True), ("head sight=1", False), (powered("ice"), False)],
)
def test_junk_is_what_gains_nothing(module, is_useless):
    game = dungeon("@1", modules=[module], worn=[HELM])
    assert is_junk(you(game), game.view().modules[0].module) == is_useless


@pytest.mark.parametrize(("weight", "speed"), [(650, None), (900, None), (1000, 47), (1300, 0)])
@pytest.mark.parametrize("command", [torpg.PickUp(), torpg.Wear()])
def test_a_load_that_halves_your_speed_is_foreseen(command, weight, speed):
    game = dungeon("@1", modules=[f"torso weight={weight}"])
    play(game, "l")
    figures = crippling_load(game.view(), command)
    assert (figures and figures.speed) == speed


def test_dropping_what_bears_your_load_is_foreseen_too():
    game = dungeon("@", worn=["back capacity=900"], pack=["torso weight=1400"])
    assert crippling_load(game.view(), torpg.Drop(you(game).worn[0].id)).speed == 0


def test_an_active_goes_for_the_marked_monster_or_the_nearest_that_it_can():
    game = dungeon("@r..c.s", worn=[powered("mortar", sight=2)])
    view, module = game.view(), you(game).worn[0]
    assert [first_target(view, module, at) for at in (None, (6, 0))] == [(4, 0), (6, 0)]


@pytest.mark.parametrize(("key", "foreseen"), [("l", blow_on), ("f", volley_on)])
def test_damage_falls_within_what_is_foreseen(key, foreseen):
    worn = ["weapon blast=40 reach=3", "weapon blast=9 reach=3", "torso armour=9999"]
    game = dungeon("@B", worn=worn, B={"strength": 20})
    for _ in range(8):
        least, most = foreseen(game.view(), before := game.view().monsters[0])
        play(game, key)
        assert least <= before.integrity - monsters(game)[0].integrity <= most
        monsters(game)[0].integrity = before.integrity


@pytest.mark.parametrize("speed", [-40, 0, 30, 100, 250])
def test_a_mark_lands_after_just_as_many_moves_as_are_foreseen(speed):
    worn = [f"foot speed={speed}", "weapon blast=1 reach=9", "torso armour=999"]
    game = dungeon("@...m", worn=worn, m={"strength": 30})
    for _ in range(3):
        for _ in range(30):
            if not game.view().strikes:
                play(game, "f")
        view = game.view()
        assert "blocked" not in play(game, "f" * (moves_before(view, view.strikes[0]) - 1))
        assert {"blocked", "hurt"} & set(play(game, "f"))


def test_an_active_is_usable_only_if_it_has_something_to_hit():
    worn = [powered("cyclone"), powered("ice", "arm"), powered("fix", "torso")]
    game = dungeon("@...i", worn=worn)
    assert [is_usable(game.view(), one) for one in you(game).worn] == [False, True, False]


def test_a_monster_that_leaves_your_sight_is_glimpsed_until_you_see_its_cell():
    game = dungeon(".@....T")
    before = game.view()
    monsters(game)[0].dazed = 9
    play(game, "h")
    kept = glimpses_after([], before, before := game.view())
    assert [one.monster.at for one in kept] == [(6, 0)]
    play(game, "l")
    assert glimpses_after(kept, before, game.view()) == []
