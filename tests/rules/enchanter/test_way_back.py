"""What is left beyond the prowlers is lost just when nothing can get you past them again."""

import pytest

from tests.stories import just_before, says, story

TO_THE_STAIR = ("learn haste", "cast haste on me", *"nnnn")
AWAY = (*"sssss", *"z" * 15)


def test_a_book_without_the_spell_is_no_way_back():
    game = story("damp fork", memory="Haste", carrying="pencil")
    game._world.book.remove("haste")
    says(game, "cast haste on me", *"nnnn", "drop pencil")
    game._world.put("protection scroll", game._world.here)
    game._world.put("haste scroll", game._world.here)
    says(game, *AWAY)
    assert "pencil is lost" in game.view().dead_end


@pytest.mark.parametrize("has_scroll", [False, True])
def test_an_unread_scroll_is_a_way_back(has_scroll):
    game = story("damp fork", book="Haste")
    if has_scroll:
        game._world.flags["door"] = 1
        game._world.put("protection scroll", "you")
    says(game, *TO_THE_STAIR, "drop book", *AWAY)
    assert bool(game.view().dead_end) != has_scroll


def test_rewind_goes_back_to_where_the_book_can_still_be_fetched():
    game = just_before("memorize dispel illusion")
    says(game, "drop book", *"ssss", "go to dormitory")
    while not game.view().dead_end:
        says(game, "z")
    assert game.view().active["orzum"] > 0  # but too little to get there
    says(game, "rewind", "n", "n", "take book")
    assert ("spell book" in game.view().carrying, game.view().dead_end) == (True, "")
