"""Each active does what its sentence says, and what its preview showed."""

import random

import pytest

from kusemono_tui.rules import Refused
from kusemono_tui.rules.torpg import Activate, Active, Aiming, Resign, Torpg
from kusemono_tui.rules.torpg.actives.aiming import aim, targets, why_not
from kusemono_tui.rules.torpg.actives.table import ACTIVES
from kusemono_tui.rules.torpg.modules import POWERED
from tests.dungeons import dungeon, monsters, play, powered, use, you

PLATE = "torso armour=99999"
NO_POWER = "back power=-100"


def arena(picture, active, *more, strength=30, **settings):
    worn = [powered(active, force=40, drain=10), *(more or [PLATE])]
    return dungeon(picture, worn=worn, r={"strength": strength}, **settings)


def hurt_ones(game):
    return sorted(one.id - 2 for one in monsters(game) if one.integrity < one.max_integrity)


def test_there_are_at_least_ten_each_with_a_module_and_an_initial_of_its_own():
    assert {design.active for design in POWERED} == set(Active) == set(ACTIVES)
    assert len({active[0] for active in Active}) == len(Active) >= 10


@pytest.mark.parametrize(
    ("active", "picture", "at", "struck"),
    [
        ("arc", "@.r..r...r", (2, 0), [1, 2]),
        ("cyclone", "r@r.r", None, [1, 2]),
        ("mortar", "@..rr\n....r\n.r...", (3, 0), [1, 2, 3]),
        ("pulse", "r.@rr.r", None, [1, 2, 3]),
        ("xray", "@r.r.r\n..r...", (1, 0), [1, 2, 3]),
    ],
)
def test_whom_an_area_strikes(active, picture, at, struck):
    game = arena(picture, active)
    use(game, active, at)
    assert hurt_ones(game) == struck


@pytest.mark.parametrize(("active", "most"), [("arc", 30), ("mortar", 20)])
def test_only_the_one_aimed_at_takes_the_whole_force(active, most):
    view = arena("@.rr", active).view()
    assert [hit.most for hit in aim(view, view.you.actives[0], (2, 0)).hits] == [40, most]


def test_it_costs_energy_and_then_must_cool():
    game = arena("@r", "cyclone", PLATE, NO_POWER, charge=20)
    game._dungeon.here.monsters[0].damage = 0
    use(game, "cyclone")
    assert you(game).energy == 30
    with pytest.raises(Refused, match="ready in 2 turns"):
        use(game, "cyclone")
    play(game, "..")
    assert "hit" in use(game, "cyclone")


@pytest.mark.parametrize(
    ("picture", "active", "at", "settings", "words"),
    [
        ("@r", "cyclone", None, {"energy": 9}, "needs 10 energy, and you have 9"),
        ("@..N", "zoom", None, {}, "jammed"),
        ("@.r", "cyclone", None, {}, "near enough"),
        ("@r", "arc", None, {}, "must be aimed"),
        ("@.r", "arc", (1, 0), {}, "no monster there"),
        ("@....r", "arc", (5, 0), {}, "reach"),
        ("@r", "mortar", (1, 0), {}, "too near"),
        ("@rr", "dash", (2, 0), {}, "in the way"),
        ("@#.", "teleport", (2, 0), {}, "open ground"),
        ("@.*", "teleport", (2, 0), {}, "open ground"),
        ("@.", "teleport", (-7, 10**9), {}, "open ground"),
        ("@", "fix", None, {}, "no repair"),
    ],
)
def test_a_refusal_changes_nothing(picture, active, at, settings, words):
    game = arena(picture, active, **settings)
    before = game.encode()
    with pytest.raises(Refused, match=words):
        use(game, active, at)
    assert game.encode() == before


def test_only_a_worn_module_with_an_active_can_be_activated():
    game = dungeon("@", worn=[PLATE], pack=[powered("zoom")])
    for id, words in ((1, "nothing to activate"), (2, "wear it first"), (9, "no such module")):
        with pytest.raises(Refused, match=words):
            game.apply(Activate(id))


def test_a_dash_ends_beside_its_target_and_takes_its_turn():
    game = arena("@...r", "dash")
    assert {"hurt", "blocked"}.isdisjoint(use(game, "dash", (4, 0)))
    assert (you(game).at, hurt_ones(game)) == ((3, 0), [1])


def test_a_grapple_hauls_in_and_a_pulse_throws_back():
    hauled, thrown = arena("@....r", "grapple"), arena("@r...", "pulse")
    use(hauled, "grapple", (5, 0))
    use(thrown, "pulse")
    assert [monsters(game)[0].at for game in (hauled, thrown)] == [(1, 0), (3, 0)]


def test_ice_stops_a_monster_for_four_turns_and_a_boss_for_two():
    for letter, turns in (("r", 4), ("Q", 2)):
        game = arena("@" + letter, "ice", Q={"strength": 30})
        play(game, "..")
        use(game, "ice", (1, 0))
        assert monsters(game)[0].dazed == turns - 1


def test_ice_does_not_stop_the_attack_that_opens_a_phase():
    game = arena("@Q", "ice", Q={"strength": 30})
    assert "marked" in play(game, ".")
    assert "dazed" not in use(game, "ice", (1, 0))


@pytest.mark.parametrize("active", ["exoshell", "overcharge", "teleport", "zoom"])
def test_what_takes_no_time(active):
    game = arena("@.r", active)
    use(game, active, (1, 0))
    assert (game.view().turn, monsters(game)[0].at) == (0, (2, 0))


def test_an_overcharge_adds_its_force_for_three_turns():
    def blows(*actives):
        game = arena("@r", "overcharge", PLATE, "glove damage=88", strength=200)
        monsters(game)[0].damage = 0
        for active in actives:
            use(game, active)
        return [play(game, "l") and game.view().blows[0].amount for _ in range(4)]

    plain, charged = blows(), blows("overcharge")
    assert charged == [*(blow * 140 // 100 for blow in plain[:3]), plain[3]]


def test_a_zoom_gives_two_moves_a_turn():
    game = arena("@" + "." * 9, "zoom")
    use(game, "zoom")
    assert play(game, "l" * 6)[-1] == "faded"
    assert game.view().turn == 3


def test_an_exoshell_absorbs_its_force_and_no_more():
    game = arena("@r", "exoshell", "torso shield=-1 repair=-999", level=20, strength=20)
    use(game, "exoshell")
    assert (you(game).barrier, play(game, "..")[-1], you(game).barrier) == (40, "hurt", 0)
    game.apply(Resign())
    assert game.view().wounds[0].stopped == 40


def test_a_fix_and_a_vampire_repair_you():
    still = "torso armour=99999 repair=-999"
    fixed, fed = (arena("@r", one, still, integrity=10) for one in ("fix", "vampire"))
    use(fixed, "fix")
    use(fed, "vampire", (1, 0))
    assert you(fixed).integrity == 50
    assert you(fed).integrity == 10 + (fed.view().blows[0].amount + 1) // 2


def test_two_modules_with_one_active_share_its_cooling():
    game = dungeon("@r", worn=[powered("cyclone", "leg", force=n) for n in (1, 2)] + [PLATE])
    assert [one.active.force for one in you(game).actives] == [2]
    monsters(game)[0].integrity = monsters(game)[0].max_integrity = 999
    use(game, "cyclone")
    with pytest.raises(Refused, match="ready in"):
        game.apply(Activate(you(game).worn[0].id))


@pytest.mark.parametrize("active", Active)
def test_it_does_what_its_preview_showed(active, soak):
    tried = 0
    for seed in range(300 if soak else 8):
        dice = random.Random(seed)
        cells = dice.choices("......#rcw", k=35)
        cells[17] = "@"
        picture = "\n".join("".join(cells[row : row + 7]) for row in range(0, 35, 7))
        tough = {letter: {"strength": 30} for letter in "cw"}
        game = arena(picture, active, PLATE, "leg speed=900", integrity=9, **tough)
        view, module = game.view(), you(game).actives[0]
        is_aimed = ACTIVES[active].aim is not Aiming.NONE
        for at in targets(view, module)[:4] if is_aimed else [None]:
            copy = Torpg.decode(game.encode())
            try:
                plan = aim(view, module, at)
            except Refused:
                continue
            copy.apply(Activate(module.id, at))
            tried += 1
            after = {one.id: one for one in monsters(copy)}
            assert you(copy).at == plan.lands
            assert why_not(copy.view(), module)
            assert len({one.at for one in after.values()} | {plan.lands}) == len(after) + 1
            for hit in plan.hits:
                one = after.pop(hit.monster.id)
                assert hit.least <= one.max_integrity - one.integrity <= hit.most
                assert (one.at, one.dazed) == (hit.to, hit.dazes)
            assert all(one.integrity == one.max_integrity for one in after.values())
    assert tried
