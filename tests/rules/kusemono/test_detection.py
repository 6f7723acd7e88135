import pytest

from tests.scenes import ant, ants, attitudes, hive, kinds, play, rest, scene, you

DIAGRAM = """
.................
.2......2......2.
..2.....2.....2..
...31111311113...
...13111311131...
...11322322311...
...11232323211...
...11223332211...
.2233333s3333322.
...11223332211...
...11232323211...
...11322322311...
...13111311131...
...31111311113...
..2.....2.....2..
.2......2......2.
.................
""".split()


def field(you_at, letter="t"):
    """An ant in the middle of an open 17x17 floor."""
    rows = [["."] * 17 for _ in range(17)]
    rows[8][8], rows[you_at[1]][you_at[0]] = letter, "@"
    return "\n".join(map("".join, rows))


def test_an_ant_answers_every_grid_as_the_diagram_says():
    answers = {
        ".": ("uninterested", 0),
        "1": ("uninterested", 1),
        "2": ("concerned", 2),
        "3": ("active", 5),
    }
    for y, row in enumerate(DIAGRAM):
        for x, number in enumerate(row):
            if number != "s":
                game = scene(field((x, y)))
                play(game, ".")
                assert (ants(game)[0].attitude, ants(game)[0].suspicion) == answers[number], (x, y)


def test_the_views_danger_is_the_diagram():
    game = scene(field((9, 8)))
    drawn = [["."] * 17 for _ in range(17)]
    drawn[8][8] = "s"
    for x, y, number in game.view().danger:
        drawn[y][x] = str(number)
    assert ["".join(row) for row in drawn] == DIAGRAM


def test_you_see_further_than_an_ant():
    game = scene("#@........tt#")
    rest(game, 5)
    assert [seen.at for seen in game.view().ants] == [(10, 0)]
    assert attitudes(game) == ["uninterested"] * 2


def test_a_wall_blocks_an_ants_sight_and_no_ant_can_search():
    game = scene("#@#t#")
    rest(game, 10)
    assert (attitudes(game), ants(game)[0].suspicion) == (["uninterested"], 0)


def test_an_ant_does_not_block_sight():
    game = scene("#@...tt#")
    play(game, ".")
    assert attitudes(game) == ["active", "active"]


def test_suspicion_adds_up_and_fades():
    game = scene(field((13, 9)))
    play(game, "j")
    assert (attitudes(game), ants(game)[0].suspicion) == (["uninterested"], 1)
    play(game, "l")
    assert ants(game)[0].suspicion == 0
    play(game, "l h")
    assert ants(game)[0].suspicion == 0
    play(game, "h j")
    assert (attitudes(game), ants(game)[0].suspicion) == (["concerned"], 2)


def test_suspicion_of_five_makes_an_ant_active_without_any_three():
    game = scene("#@......t#")
    play(game, ". .")
    assert (attitudes(game), ants(game)[0].suspicion) == (["concerned"], 4)
    play(game, ".")
    assert attitudes(game) == ["active"]


def test_a_concerned_ant_walks_to_the_spot_then_calms_and_a_sentry_goes_back():
    game = scene(
        """
        ############
        #.@......t.#
        ##.#########
        ##.#########
        ##.#########
        #..#########
        #.##########
        #.##########
        """,
        mode="running",
    )
    play(game, ".")
    assert (attitudes(game), ants(game)[0].at) == (["concerned"], (8, 1))
    play(game, "j j j b j j")
    rest(game, 5)
    assert (attitudes(game), ants(game)[0].at) == (["concerned"], (2, 1))
    rest(game, 1)
    assert attitudes(game) == ["uninterested"]
    rest(game, 7)
    assert ants(game)[0].at == (9, 1)


def test_an_active_ant_is_lost_on_its_third_look_without_you_and_calms_twenty_turns_later():
    game = scene("#@#A.#", A=ant("sentry", "active"))
    history = []
    for _ in range(23):
        rest(game, 1)
        history += attitudes(game)
    assert history == ["active"] * 2 + ["lost"] * 20 + ["uninterested"]


def test_a_lost_ant_counts_a_one_double_before_and_after_it_moves():
    game = scene(field((13, 10), "A"), A=ant("sentry", "lost"))
    play(game, ".")
    assert (attitudes(game), ants(game)[0].at, ants(game)[0].suspicion) == (["lost"], (9, 9), 4)


def test_a_lost_ant_turns_active_on_any_two():
    game = scene("#@......A#", A=ant("sentry", "lost"))
    play(game, ".")
    assert attitudes(game) == ["active"]


def test_a_lost_ant_sees_you_when_its_step_takes_it_round_the_corner():
    game = scene(
        """
        #@....##
        ######A#
        """,
        A=ant("sentry", "lost"),
    )
    assert kinds(play(game, ".")) == ["noticed"]
    assert (ants(game)[0].at, you(game).shield) == ((5, 0), 12)


def test_a_lost_ant_goes_to_the_last_known_position_and_combs_around_it():
    game = scene("#@#.............A#", A=ant("sentry", "lost"))
    hive(game).here.last_known = (9, 0)
    trail = []
    for _ in range(19):
        rest(game, 1)
        trail.append(ants(game)[0].at[0])
    assert trail[:7] == [15, 14, 13, 12, 11, 10, 9]
    assert len(set(trail[7:])) > 4
    assert all(abs(x - 9) <= 4 for x in trail[7:])


def test_a_shout_carries_six_steps_not_six_grids():
    game = scene("""
        #############
        #@.t#########
        ####.....tt##
        #############
        ###t#########
    """)
    play(game, ".")
    assert attitudes(game) == ["active", "lost", "uninterested", "uninterested"]


def test_you_are_red_while_they_know_and_leave_an_ampersand_when_you_slip_away():
    game = scene(
        """
        #########
        #@....t.#
        #.#######
        #.#######
        #...#####
        """,
        mode="running",
    )
    assert (you(game).noticed, game.view().last_known) == (False, None)
    play(game, ".")
    assert (you(game).noticed, game.view().last_known) == (True, None)
    play(game, "j j n")
    assert (you(game).noticed, game.view().last_known) == (False, (1, 1))


def test_an_active_ant_keeps_track_of_you_on_a_mere_one():
    game = scene(field((13, 9), "A"), A=ant("sentry", "active"))
    play(game, "j")
    assert you(game).noticed


def test_the_last_known_position_goes_with_the_last_hunter():
    game = scene("#@A#", A=ant("worker", "lost"))
    assert you(game).noticed
    assert kinds(play(game, "l")) == ["stabbed", "hunt_ended"]
    assert (you(game).noticed, game.view().last_known) == (False, None)


@pytest.mark.parametrize("quick_turn", [".", "r2,0"])
def test_ants_glance_at_a_turn_that_ends_before_theirs_but_do_not_act(quick_turn):
    game = scene("#@......t#")
    play(game, ".")
    place = ants(game)[0].at
    play(game, quick_turn)
    assert (ants(game)[0].suspicion, ants(game)[0].at) == (4, place)


def test_a_glance_never_lowers_suspicion():
    game = scene(field((13, 9)))
    play(game, "qb l")  # a look at 1, then a look at nothing
    hive(game).here.ants[0].suspicion = 1
    play(game, "l")
    assert (game.view().ticks, ants(game)[0].suspicion) == (8, 1)


def test_a_concerned_ant_that_sees_a_kill_starts_to_hunt():
    game = scene(
        """
        #@#####
        ##w..A#
        """,
        A=ant("sentry", "concerned"),
    )
    hive(game).ticks = 1  # so that the ant is still to act
    hive(game).you.haste_turns = 1
    play(game, "n")
    assert (attitudes(game), game.view().last_known) == (["lost"], (2, 1))


def test_a_detection_keeps_how_the_suspicion_added_up():
    game = scene("@......Q\n........")
    events = play(game, ". . j k . .")
    concerned, active = game.view().detections
    assert (concerned.became, active.was, active.became) == ("concerned", "concerned", "active")
    assert [(look.number, look.suspicion) for look in active.looks] == [
        (2, 2),
        (2, 4),
        (0, 3),
        (2, 5),
    ]
    assert (active.looks[-1].ant_at, active.looks[2].ant_at) == ((7, 0), None)
    assert [event.text for event in events if event.text][:2] == [
        "The Queen grows concerned (sight 2).",
        "The Queen sees you (sight 2, on suspicion 3) and shouts!",
    ]


def test_an_ant_that_climbs_into_you_is_not_located():
    game = scene("@", "A", on=">", A=ant("worker", on="<"))
    ants(game)[0].stair = (0, 0)
    play(game, ".")
    (detection,) = game.view().detections
    assert (detection.caste, detection.looks) == ("worker", ())


def test_the_log_tells_two_ants_of_a_caste_apart():
    events = play(scene("@w......w"), "l")
    assert [event.text for event in events if event.text] == [
        "You stab the worker.",
        "Another worker grows concerned.",
    ]
    bites = play(scene("A@A", A=ant("soldier", "active")), ".")
    assert [event.text.partition(" bites")[0] for event in bites if event.text] == [
        "The soldier",
        "Another soldier",
    ]
