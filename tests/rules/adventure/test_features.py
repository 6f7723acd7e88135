"""Themes, traps, shrines, waiting, and ways through a level."""

import pytest

from kusemono_tui.rules import Difficulty, Refused
from kusemono_tui.rules import adventure as do
from kusemono_tui.rules.adventure import Boon, Way
from kusemono_tui.rules.adventure.aids.routes import first_step, rooms_with, unseen
from kusemono_tui.rules.adventure.creation import build_world
from kusemono_tui.rules.adventure.features.traps import disarm_percent
from kusemono_tui.rules.adventure.levels import build_next_level
from kusemono_tui.rules.adventure.tables.shrines import SHRINES
from kusemono_tui.rules.adventure.tables.themes import THEMES, TRAPS, theme_at
from tests.quests import lost, play, quest, told


def with_luck(game, luck):
    game._world.rng.state = luck
    return game


def test_levels_have_their_own_names_few_fights_and_the_theme_of_their_depth():
    shrines, traps, in_theme, monsters = set(), set(), 0, 0
    for seed in range(6):
        world = build_world(seed, Difficulty.NORMAL)
        while world.to_build:
            build_next_level(world)
        for depth, rooms in enumerate(world.levels, 1):
            theme = theme_at(depth)
            assert len({room.name for room in rooms}) == len(rooms)
            assert sum(bool(room.monsters) for room in rooms) <= 4
            assert rooms[0].name.split()[1] in theme.rooms
            assert {room.trap for room in rooms} <= {"", theme.trap.name}
            shrines |= {room.shrine for room in rooms}
            traps |= {room.trap for room in rooms}
            kinds = [one.species for room in rooms for one in room.monsters]
            in_theme += sum(kind.element in theme.elements for kind in kinds)
            monsters += len(kinds)
    assert (shrines, traps, len(THEMES)) == ({"", *SHRINES}, {"", *TRAPS}, 6)
    assert in_theme > monsters // 2


def test_a_trapped_chest_hurts_and_afflicts_but_never_kills():
    game = quest(chest="shut", trap="dart trap", health=2)
    assert {"trap", "opened"} <= set(play(game, do.Open()))
    view = game.view()
    assert (view.you.health, view.you.effects[0].name, view.room.trap) == (1, "weakened", "")


def test_disarming_works_as_often_as_it_says_and_a_slip_ruins_the_chest():
    games = [with_luck(quest(chest="shut", trap="dart trap"), luck) for luck in range(200)]
    assert {lost(game, do.Disarm())["You"] for game in games} == {0}
    ends = [(game.view().chest, game.view().shards > 0) for game in games]
    assert set(ends) == {("shut", True), ("open", False)}
    percent = disarm_percent(games[0].view().party)
    assert ends.count(("shut", True)) / 2 == pytest.approx(percent, abs=8)
    assert disarm_percent(quest(mercenaries=["rogue"]).view().party) > percent


def test_a_trap_can_be_sprung_on_a_pack_once_at_the_cost_of_its_chest():
    game = quest(monsters=["giant"], trap="flame trap", chest="shut", level=30, constitution=999)
    assert ("giant takes" in told(game, do.Spring()), game.view().chest) == (True, "open")
    with pytest.raises(Refused, match="no trap"):
        game.apply(do.Spring())


@pytest.mark.parametrize(("shrine", "boon"), [(s, b) for s, two in SHRINES.items() for b in two])
def test_each_shrine_grants_one_of_its_boons_once(shrine, boon):
    def standing(*commands):
        game = quest("A-B", shrine=shrine, health=9, gold=100)
        play(game, *commands)
        view = game.view()
        return game, (view.party, view.pack, view.gold, view.spells, view.monsters, len(view.rooms))

    game, after = standing(do.Pray(boon))
    assert after != standing(do.Wait())[1]
    with pytest.raises(Refused, match="no shrine"):
        game.apply(do.Pray(boon))


def test_a_shrine_names_what_it_offers():
    with pytest.raises(Refused, match="offers edge or plate"):
        quest(shrine="old anvil").apply(do.Pray(Boon.MERCY))


def waits(commands, **settings):
    """How many of a hundred are found before the teleport is ready."""
    found = 0
    for luck in range(100):
        game = with_luck(quest("A-B", **settings), luck)
        game._world.ready_at = {"town": 60}
        for command in commands:
            if not game.view().monsters:
                play(game, command)
        view = game.view()
        assert view.you.health == view.sheets[0].max_health  # You act first.
        assert view.monsters or not view.cooldowns["town"]
        found += bool(view.monsters)
    return found


def test_one_command_waits_out_a_cooldown_at_the_same_risk_as_sixty():
    pacing = [do.Move(Way.E), do.Move(Way.W)] * 30
    assert 28 < waits([do.Linger()]) == waits([do.Wait()] * 60) < 52
    assert 28 < waits(pacing) < 52
    assert waits([do.Linger()], npcs=["innkeeper"]) == 0


def test_nobody_finds_you_when_you_are_waiting_for_nothing():
    game = quest()
    assert set(play(game, *[do.Wait()] * 400)) == {"waited"}
    with pytest.raises(Refused, match="nothing to wait for"):
        game.apply(do.Linger())


def test_a_route_keeps_clear_of_monsters_and_locks():
    game = quest("A-B-C\n|   |\nD-E-F+G", rooms={"B": {"monsters": ["rat"]}})
    assert unseen(game.view()) == {"B", "D"}
    for room in game._world.rooms:
        room.seen = True
    view = game.view()
    assert [first_step(view, {goal}) for goal in "BCGA"] == [Way.E, Way.S, None, None]
    assert (first_step(view, {"G"}, through_locks=True), rooms_with(view, "<")) == (Way.S, {"A"})
