"""What must hold whatever the level and whatever is played."""

from contextlib import suppress

from hypothesis import assume, given
from hypothesis import strategies as st

from kusemono_tui.rules import Outcome, Refused
from kusemono_tui.rules.kusemono import Kusemono, Swap
from kusemono_tui.rules.kusemono.terrain import terrain_of
from kusemono_tui.rules.map.grid import distance
from tests.scenes import ants, hive
from tests.strategies import attempt, commands, games


@given(games, commands)
def test_any_commands_keep_the_invariants(game, commands):
    for command in commands:
        ticks, health = game.view().ticks, {a.id: a.hp for a in ants(game)}
        attempt(game, command)
        state, view = hive(game), game.view()
        you = view.you
        assert ticks <= view.ticks <= ticks + 4
        assert 0 <= you.hp <= you.max_hp
        assert 0 <= you.shield <= you.max_shield
        assert 1 <= you.steps_left <= 3
        assert (you.hp == 0) == (game.outcome is Outcome.DIED)
        assert len({a.id for a in ants(game)}) == len(ants(game))
        assert all(0 < a.hp <= health.get(a.id, a.max_hp) and a.suspicion >= 0 for a in ants(game))
        for floor in state.floors:
            places = [a.at for a in floor.ants] + ([you.at] if floor is state.here else [])
            assert len(set(places)) == len(places)
            assert floor.terrain.open.issuperset(places)
            if game.outcome is None and any(a.attitude in ("active", "lost") for a in floor.ants):
                assert floor.last_known is not None
        assert all(state.here.rows[y][x] == view.tiles[y][x] for x, y in view.sight)
        assert set("".join(view.map)) <= set("#.<> ")
        assert 0 <= view.alarm <= view.max_alarm
        assert len(set(view.relics)) == len(view.relics) <= 4


@given(games, commands, st.integers(0, 30))
def test_encoding_and_decoding_mid_run_changes_nothing_that_follows(game, commands, pause):
    for command in commands[:pause]:
        attempt(game, command)
    twin = Kusemono.decode(game.encode())
    expected = [(attempt(game, command), game.view()) for command in commands[pause:]]
    terrain_of.cache_clear()  # as in a new process
    assert [(attempt(twin, command), twin.view()) for command in commands[pause:]] == expected
    assert twin.encode() == game.encode()


@given(games, commands)
def test_a_refused_command_changes_nothing(game, commands):
    for command in [*commands, Swap((-1, -1))]:
        before = game.encode()
        if isinstance(attempt(game, command), str):
            assert game.encode() == before


@given(games, commands, st.data())
def test_moving_an_unseen_unfelt_ant_does_not_change_the_view(game, commands, data):
    for command in commands[:20]:
        with suppress(Refused):
            game.apply(command)
    view = game.view()

    def is_hidden(floor, at):
        if floor.number != view.floor:
            return not any(s.floor == floor.number and distance(s.to, at) <= 1 for s in view.stairs)
        feels = view.you.mode == "searching" or "silk" in view.relics
        return at not in view.sight and distance(at, view.you.at) > view.you.search_range * feels

    moved = 0
    for floor in hive(game).floors[:3]:
        for hidden in [a for a in floor.ants if is_hidden(floor, a.at)]:
            spots = [
                at
                for at in sorted(floor.terrain.open)
                if is_hidden(floor, at) and not floor.ant_at(at)
            ]
            if spots:
                hidden.at = data.draw(st.sampled_from(spots))
                moved += 1
    assume(moved)
    assert game.view() == view
