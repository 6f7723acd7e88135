from tests.scenes import ant, ants, attitudes, hive, kinds, play, refusal, rest, scene, you


def floors_of(game):
    return [floor.number for a in ants(game) for floor in hive(game).floors if a in floor.ants]


def test_climbing_takes_a_turn_and_floors_persist():
    game = scene("#w@.#", "#..<#", on=">")
    play(game, "h >")
    assert (game.view().floor, you(game).at, game.view().ticks) == (2, (3, 0), 8)
    play(game, "<")
    assert (game.view().floor, you(game).at, ants(game)) == (1, (2, 0), [])


def test_there_must_be_a_stair():
    assert refusal(scene("#@>#", "#<#"), ">") == "There is no stair here."


def test_ants_on_the_new_floor_move_before_you_do():
    game = scene("#@#", "#<t#", on=">")
    assert kinds(play(game, ">")) == ["climbed", "noticed", "hurt"]


def test_a_runner_can_take_two_steps_and_climb():
    game = scene("#@.>#", "#<#", mode="running")
    play(game, "l l >")
    assert (game.view().floor, game.view().ticks) == (2, 4)


def test_climbing_into_an_ant_stabs_it_and_you_stay_where_you_are():
    game = scene("#@#", "#A#", on=">", shield=0, A=ant("sentry", on="<"))
    assert kinds(play(game, ">")) == ["stabbed", "recharged"]
    assert (game.view().floor, ants(game)) == (1, [])


def test_climbing_into_an_active_ant_only_hits_it_and_it_hits_back():
    game = scene("#@#", "#A#", on=">", A=ant("soldier", "active", on="<"))
    assert kinds(play(game, ">")) == ["hit", "hurt"]
    assert (game.view().floor, ants(game)[0].hp) == (1, 24)


def test_a_stair_in_sight_shows_its_far_end_and_the_eight_grids_around():
    below = """
        #####
        #.<t#
        #..##
        ##t##
    """
    (stair,) = scene("#@.>#", below).view().stairs
    assert (stair.at, stair.floor, stair.to) == ((3, 0), 2, (2, 1))
    assert stair.map == ("###", ".<.", "..#")
    assert [(seen.caste, seen.at) for seen in stair.ants] == [("sentry", (3, 1))]


def test_a_stair_out_of_sight_shows_nothing():
    assert scene("#@#>#", "#<#").view().stairs == ()


def test_wanderers_climb_now_and_then():
    game = scene("#@#.w.>#", "#<...#")
    visited = set()
    for _ in range(400):
        rest(game, 1)
        visited.update(floors_of(game))
    assert visited == {1, 2}


def test_an_ant_whose_climb_you_block_attacks_and_you_are_noticed():
    game = scene("#@.#", "#<w#", on=">")
    for _ in range(2000):
        if events := kinds(play(game, ".")):
            break
    assert events == ["noticed", "hurt"]
    assert (attitudes(game), floors_of(game), you(game).noticed) == (["active"], [2], True)


def test_an_active_ant_within_ten_steps_follows_and_stays_active_on_the_way():
    game = scene(
        "#@.........AA#",
        """
        #<.#.#
        ###.##
        """,
        on=">",
        A=ant("soldier", "active", hp=29),
    )
    play(game, "> l n u")
    rest(game, 6)
    assert (floors_of(game), attitudes(game)) == ([1, 1], ["active", "lost"])
    rest(game, 1)
    assert (floors_of(game), attitudes(game)[0]) == ([2, 1], "active")
    assert game.view().last_known == (1, 0)


def test_a_follower_bites_while_you_stand_on_the_stair_and_comes_when_you_step_off():
    game = scene("#@A#", "#<...#", on=">", A=ant("worker", "active"))
    assert kinds(play(game, ">")) == ["climbed", "followed", "hurt"]
    assert you(game).noticed
    assert kinds(play(game, "l")) == ["ant_climbed"]
    assert floors_of(game) == [2]


def test_only_your_floor_and_the_two_beside_it_run():
    lost = ant("sentry", "lost")
    game = scene("#@#>#", "#<>#A#", "#<#A#", A=lost)
    rest(game, 25)
    assert attitudes(game) == ["uninterested", "lost"]


def test_a_sentry_that_followed_you_goes_home_when_it_calms():
    game = scene("#A@#", "#<#.#", on=">", A=ant("sentry", "active"))
    play(game, ">")
    hive(game).you.at = (3, 0)
    rest(game, 2)
    assert floors_of(game) == [2]
    rest(game, 30)
    assert (floors_of(game), ants(game)[0].at) == ([1], (1, 0))


def test_the_queen_can_be_stabbed_down_a_stair():
    game = scene("#@#", "#Q#", on=">", Q=ant("queen", on="<"))
    play(game, ">")
    assert game.view().fate == "Stabbed the Queen on floor 2."
