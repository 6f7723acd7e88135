from functools import cache

import pytest

from kusemono_tui.rules import BadScenario, Difficulty
from kusemono_tui.rules.map.paths import Exits, Steps
from kusemono_tui.rules.map.terrain import terrain_of
from kusemono_tui.rules.torpg import Doorway, Theme, Torpg, numbers
from kusemono_tui.rules.torpg.forms import MENACE, MOTHER, WARDEN
from kusemono_tui.rules.torpg.levels import build_dungeon, build_next_level
from kusemono_tui.rules.torpg.state import is_within, stair_in
from tests.dungeons import level


@cache
def whole(seed, your_level=1):
    dungeon = build_dungeon(seed, Difficulty.NORMAL)
    dungeon.you.level = your_level
    while dungeon.to_build:
        build_next_level(dungeon)
    return dungeon.levels


def test_levels_are_mostly_wall_connected_around_their_traps_and_safe_to_enter(soak):
    for seed in range(300 if soak else 4):
        levels = whole(seed)
        assert len(levels) == 16
        for depth, one in enumerate(levels):
            up, open_grids = stair_in(one.rows, "<"), terrain_of(one.rows).open
            assert (len(one.rows), len(one.rows[0]), len(open_grids) < 800) == (40, 40, True)
            safe = open_grids - {trap.at for trap in one.traps}
            assert Steps(Exits(safe), [up]).within(999).keys() == safe
            near = one.terrain.around(up, numbers.HEARING)
            assert not any(monster.at in near for monster in one.monsters)
            has_menace = any(monster.form == MENACE for monster in one.monsters)
            assert has_menace == (depth == 15) == (stair_in(one.rows, ">") is None)
            assert (one.fabricator is not None) == (depth % 3 == 2)


def test_themes_vaults_and_halls(soak):
    for seed in range(300 if soak else 4):
        levels = whole(seed)
        assert list(dict.fromkeys(one.theme for one in levels)) == list(Theme)
        assert any(door.kind is Doorway.DOOR for one in levels for door in one.doors)
        for depth, one in enumerate(levels):
            outside = one.terrain.around(stair_in(one.rows, "<"), 999)
            shut_in = [monster for monster in one.monsters if monster.at not in outside]
            seals = [door for door in one.doors if door.is_sealed]
            assert all(door.sign for door in seals)
            if boss := {5: WARDEN, 10: MOTHER, 15: MENACE}.get(depth):
                assert ([m.form for m in shut_in], seals[0].kind) == ([boss], Doorway.GATE)
                assert is_within(one.hall, shut_in[0].at)
                assert stair_in(one.rows, ">") in (None, shut_in[0].at)
            else:
                assert stair_in(one.rows, ">") in outside
                assert len(seals) == bool(shut_in) == (depth in numbers.VAULT_LEVELS)
            assert len(shut_in) < len(one.monsters) == len({m.at for m in one.monsters})


def test_your_level_changes_the_monsters_strength_and_nothing_else():
    weak, strong = whole(3)[5], whole(3, your_level=6)[5]
    assert (weak.rows, weak.modules, weak.traps) == (strong.rows, strong.modules, strong.traps)
    assert [{m.strength for m in one.monsters} for one in (weak, strong)] == [{6}, {11}]


def test_deeper_modules_are_better():
    levels = [whole(seed) for seed in range(4)]
    shallow, deep = (
        sum(
            lying.module.figures.armour
            for run in levels
            for one in run[part]
            for lying in one.modules
        )
        for part in (slice(0, 4), slice(12, 16))
    )
    assert deep > 2 * shallow


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (level("..."), "no @"),
        (level("@.>"), "the last has none"),
        (level("@>", "..."), "no < to arrive at"),
        (level("@<<"), "a second <"),
        (level("@X"), "unknown monster 'X'"),
        (level("@7"), "unknown module 7"),
        (level("@", worn=["head weight=1"] * 2), "holds only 1"),
        (level("@", worn=["head armor=1"]), "did you mean 'armour'"),
        (level("@", worn=['head active="dahs"']), "did you mean 'dash'"),
        (level("@", worn=["head force=3"]), "'active' is missing"),
        ('win = "clear"\n' + level("@"), "no monster to clear"),
        (level("@") + '[[prompt]]\ntext = "Go."\non = 4', "no map has a 4"),
        (level("@X", X={"form": "rustrat"}), "did you mean 'rust rat'"),
    ],
)
def test_a_bad_scenario_names_its_fault(source, words):
    with pytest.raises(BadScenario, match=words):
        Torpg.from_scenario(source)
