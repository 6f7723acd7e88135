"""The dungeon's own doings: prowlers, the dark, the lawn and the altar. And flying over them."""

import pytest

from kusemono_tui.rules.enchanter import numbers
from kusemono_tui.rules.enchanter.scope import exits
from kusemono_tui.rules.enchanter.story.air import FLIGHTS
from kusemono_tui.rules.enchanter.story.rooms import DEN, REFUGES, ROOMS
from tests.stories import kinds, says, story


def held(room, hold=3, packs=None, **settings):
    game = story(room, **settings)
    world = game._world
    world.flags |= {"knife": 1, **{f"hold {step}": 1 for step in range(1, hold + 1)}}
    world.packs = packs or []
    return game


def test_packs_walk_the_passages_and_keep_out_of_refuges():
    game, trodden = held("chalk circle"), set()
    world = game._world
    for _ in range(300):
        before, world.awake = list(world.packs), 0
        says(game, "z")
        for room, now in zip(before, world.packs, strict=False):
            assert now in (room, *exits(world, room).values(), *DEN)
        trodden |= set(world.packs) - set(DEN)
    assert (len(world.packs), len(trodden) > 12, trodden & set(REFUGES)) == (3, True, set())


@pytest.mark.parametrize("seed", range(3))
def test_a_pack_is_heard_coming_and_warns_twice_before_it_kills(seed):
    game, told = held("great crossing", seed=seed), []
    while not game._world.death:
        game._world.awake = 0
        told.append(says(game, "z"))
    assert "Claws come clicking" in " ".join(told[:-3])
    assert ("no Protection" in told[-3], "time to leave" in told[-2]) == (True, True)


def test_a_pack_never_catches_someone_who_keeps_walking():
    game = held("great crossing", packs=["cloister", "library", "kitchen"])
    says(game, *"nsewwe" * 15)
    assert game._world.death == ""


@pytest.mark.parametrize("spell", ["light", "fly", "protection"])
def test_a_pack_can_be_dazzled_outflown_or_warded_off_but_not_read_at(spell):
    game = held("great crossing", 1, ["crossing"], book=spell)
    assert "bad moment for reading" in says(game, f"cast {spell}")
    says(game, f"learn {spell}", f"cast {spell}", "z", "z")
    assert game._world.death == ""


def test_a_darkened_room_hides_its_things_until_you_light_it_again():
    game = held("crypt", 2)
    assert ("tomb" in says(game, "look"), kinds(game, "open tomb")) == (False, ["failed"])
    assert "By feel you find a spell book" in says(game, "drop book", "look")
    assert "grandest tomb" in says(game, "glimmo")
    assert "grandest tomb" in says(game, "u", "d")


@pytest.mark.parametrize(("room", "way"), FLIGHTS)
def test_some_ways_are_only_for_a_flyer(room, way):
    game = story(ROOMS[room].name, memory="fly")
    assert kinds(game, way) == ["failed"]
    says(game, "hovik", f"fly {way}")
    assert game.view().room == ROOMS[FLIGHTS[room, way].end].name


def test_a_flyer_gets_over_rubble_and_is_told_of_it_everywhere():
    game = held("kitchen", 1, memory="fly")
    assert "Rubble" in says(game, "n")
    assert "floating" in says(game, "hovik", "n")
    assert (game.view().room, "a lap" in says(game, "fly around")) == ("Old Chapel", True)
    assert "floating" not in says(game, "land", "look")


def test_the_lawn_closes_in_on_a_loiterer_but_not_on_a_flyer():
    game = story("rabbit lawn", memory="fly, protection")
    assert "time for one thing" in says(game, "orzum", *"z" * (numbers.LAWN_TURNS - 2))
    assert "died" in kinds(game, "z")
    says(game, "undo", "hovik", *"z" * numbers.LAWN_TURNS)
    assert game._world.death == ""


@pytest.mark.parametrize("line", ["sit on grass", "touch grass", "dance", "lie down"])
def test_the_grass_is_deadly_without_crossing_it_and_asks_first(line):
    game = story("rabbit lawn")
    assert "opens its mouth" in says(game, line)
    assert "died" in kinds(game, line)


def test_you_lie_dead_for_a_few_moves_and_what_needs_a_pulse_waits():
    game = story("cloister", memory="resurrect")
    assert "You are dead" in says(game, "vivrak", "n", "z", "z", "z")
    revived = ["clears its throat" in says(game, "z") for _ in range(numbers.SLAIN_TURNS)]
    assert revived == [False] * (numbers.SLAIN_TURNS - 1) + [True]
    assert "will have to wait" in says(game, "undo", "undo", "take book")
    assert "spell book" in game.view().carrying
