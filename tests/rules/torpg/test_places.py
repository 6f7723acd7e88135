"""Doors, vaults and ground."""

from kusemono_tui.rules.torpg import numbers
from kusemono_tui.rules.torpg.danger import seal_in_the_way
from tests.dungeons import WORDS, dungeon, monsters, play, powered, use, you

PLATE = "torso armour=99999"


def test_a_door_blocks_sight_and_sound_until_a_step_opens_it():
    game = dungeon("@+..r")
    play(game, "...")
    assert (game.view().map[0], monsters(game)[0].tracking) == ("..   ", False)
    assert "opened" in play(game, "l")
    assert (you(game).at, len(game.view().monsters)) == ((1, 0), 1)


def test_a_hunter_opens_a_door_but_not_a_vault():
    for symbol, ends_at in (("+", (1, 0)), ("*", (3, 0))):
        game = dungeon(f"@.{symbol}r", worn=[PLATE])
        monsters(game)[0].tracking = True
        play(game, "....")
        assert monsters(game)[0].at == ends_at


def test_a_door_that_is_opened_out_of_your_sight_looks_shut_until_you_see_it():
    game = dungeon("." * 9 + "@+r", worn=[PLATE])
    play(game, "h" * 9)
    monsters(game)[0].tracking = True
    play(game, "..")
    assert [door.is_open for door in (*game._dungeon.here.doors, *game.view().doors)] == [
        True,
        False,
    ]
    monsters(game).clear()
    play(game, "l" * 5)
    assert game.view().doors[0].is_open


def test_a_mark_shows_no_ground_that_you_have_not_seen():
    game = dungeon("." * 9 + "@e", worn=[PLATE])
    play(game, "..")
    (whole,), (shown,) = game._dungeon.here.strikes, game.view().strikes
    assert (min(whole.cells), min(shown.cells)) == ((1, 0), (4, 0))


def test_a_vault_tells_what_is_in_it_when_it_is_first_seen():
    game = dungeon("@.....*r1", modules=[powered("arc", name='"crown"')])
    (sign,) = (event.text for event in game.apply(WORDS["l"]) if event.kind == "sighted")
    assert sign == "A vault. It holds a crown (arc), guarded by a rust rat."
    assert "sighted" not in play(game, "hlllll")
    assert seal_in_the_way(game.view(), WORDS["l"]).prizes[0].name == "crown"


def test_scrap_halves_a_shot():
    def shot(ground):
        game = dungeon(f"@{ground}....i", worn=["torso shield=-1"], level=9)
        play(game, "l.")
        return game.view().blows[0].amount

    assert shot("%") == shot(".") // 2


def test_a_conduit_gives_energy_and_coolant_cools():
    def after_two_turns(ground):
        game = dungeon("@" + ground, worn=[powered("exoshell", drain=30)])
        use(game, "exoshell")
        play(game, "l.")
        return you(game).energy, you(game).cooling["exoshell"]

    energy, cooling = after_two_turns(".")
    assert after_two_turns(":") == (energy + 2 * numbers.CONDUIT_ENERGY, cooling)
    assert after_two_turns("~") == (energy, cooling - 2)


def test_a_vault_counts_guards_of_one_form_together():
    game = dungeon("@*RrR")
    assert game.view().doors[0].sign.endswith("guarded by 2 razor mantises and a rust rat.")
