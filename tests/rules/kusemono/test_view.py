from tests.scenes import play, scene


def test_terrain_is_remembered_and_ants_are_not():
    game = scene(
        """
        ############
        #@.......t.#
        #.##########
        #.##########
        """
    )
    assert [seen.caste for seen in game.view().ants] == ["sentry"]
    play(game, "j j")
    view = game.view()
    assert (view.ants, view.map[1]) == ((), "#.......... ")
    assert (9, 1) not in view.sight


def test_danger_is_the_highest_number_of_the_ants_that_you_see():
    game = scene("#@.....t.t#t#")
    assert {x: n for x, _, n in game.view().danger} == {
        1: 2, 2: 3, 3: 3, 4: 3, 5: 3, 6: 3, 7: 3, 8: 3, 9: 3
    }  # fmt: skip


def test_danger_counts_a_grid_that_you_have_not_seen_as_open():
    picture = """
        @....t
        .###..
        ...{}..
        ......
        ......
        ......
    """
    walled, clear = (scene(picture.format(tile)).view() for tile in "#.")
    assert clear.map[2][3] == " "
    assert (0, 5, 3) in clear.danger
    assert walled == clear


def test_a_view_does_not_change_as_the_game_goes_on():
    game = scene("#@w.............#")
    view = game.view()
    play(game, "l l l l")
    assert view == scene("#@w.............#").view()
