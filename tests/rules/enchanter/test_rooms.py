from pathlib import Path

import pytest

from kusemono_tui.rules.enchanter.parser.words import prose_of
from kusemono_tui.rules.enchanter.scenario import new_world
from kusemono_tui.rules.enchanter.scope import exits, route
from kusemono_tui.rules.enchanter.story.depths import COLOURS
from kusemono_tui.rules.enchanter.story.grammar import PRONOUNS
from kusemono_tui.rules.enchanter.story.rooms import LINKS, ROOMS
from kusemono_tui.rules.enchanter.story.things import MOVERS
from tests.stories import kinds, says, story

# Words that name nothing, or only in a figure of speech; model-labelled. Any other must be a thing.
NOT_THINGS = set((Path(__file__).parent / "not_things.txt").read_text().split())


def unexaminable(room):
    game = story()
    game._world.room = room
    game._world.flags |= {"hold 3": 1, f"relit {room}": 1}
    lines = [
        ROOMS[room].text,
        ROOMS[room].gloom,
        *(t.here for t in MOVERS.values() if t.place == room),
    ]
    words = {word for line in lines for word in prose_of(line) if word.isalpha()}
    return sorted(
        word
        for word in words - NOT_THINGS - PRONOUNS
        if kinds(game, f"examine {word}")[-1] == "failed"
    )


@pytest.mark.parametrize("room", ROOMS)
def test_every_noun_in_a_description_can_be_examined(room):
    assert unexaminable(room) == []


@pytest.mark.parametrize("hold", range(4))
def test_the_warlocks_hold_chokes_ways_but_never_a_needed_one(hold):
    world = new_world(1)
    world.flags = {"stair": 1, **{f"hold {step}": 1 for step in range(1, hold + 1)}}
    cut_off = {room for room in ROOMS if route(world, "circle", room, frozenset(ROOMS)) is None}
    assert cut_off == {"cell", "stair", "black"}
    assert sum(len(exits(world, room, choked=True)) for room in ROOMS) == 4 * hold


def test_no_two_ways_leave_a_room_in_one_direction():
    world = new_world(1)
    world.flags, world.maze.passages = {"stair": 1, "rabbits": 1}, []
    assert sum(len(exits(world, room)) for room in ROOMS if room != "stair") == 2 * (len(LINKS) - 1)


def test_rooms_darken_as_the_hold_grows():
    game = story("kitchen")
    before = says(game, "look")
    game._world.turns = 400
    says(game, "z", "z", "z")
    assert [
        "given up" in text and "Rubble chokes" in text for text in (before, says(game, "look"))
    ] == [False, True]


def test_each_seed_has_its_own_maze_with_nine_rooms_joined(soak):
    mazes = set()
    for seed in range(2000 if soak else 40):
        world = new_world(seed)
        assert [
            room for room in COLOURS if route(world, "red", room, frozenset(COLOURS)) is None
        ] == ["black"]
        assert sum(len(exits(world, room)) for room in COLOURS) == 2 * len(world.maze.passages) + 1
        mazes.add(repr(world.maze))
    assert len(mazes) == seed + 1


def test_every_room_of_the_maze_can_be_joined_to_every_other():
    game = story("red room", carrying="maze map, pencil")
    for one in COLOURS:
        for other in COLOURS:
            game._world.awake = 0
            says(game, f"connect {one} to {other}")
    assert [len(exits(game._world, room)) for room in COLOURS] == [10] + [9] * 9
