"""Generated sewers, scenario files, and what must hold whatever is played."""

import json
from contextlib import suppress
from statistics import mean

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kusemono_tui.bots.slime99 import BOTS
from kusemono_tui.rules import BadScenario, Refused
from kusemono_tui.rules.contract import USUAL_DIFFICULTIES
from kusemono_tui.rules.map.grid import orthogonals
from kusemono_tui.rules.map.terrain import terrain_of
from kusemono_tui.rules.slime99 import Slime99, UseAbility, UseMeta
from kusemono_tui.rules.slime99.building.chambers import CHAMBERS
from kusemono_tui.rules.slime99.building.digging import steps_from
from kusemono_tui.rules.slime99.building.sewers import build_sewer
from kusemono_tui.rules.slime99.events import Deed
from kusemono_tui.rules.slime99.game import RULES
from kusemono_tui.rules.slime99.items import Effect, Kind, Operation, Part, Sequence
from kusemono_tui.rules.slime99.prophecy import foresee
from tests.sewers import WORDS, level, play, sewer

ITEMS = {
    "health": ["dodge", "parry", "riposte 2", "riposte 4", "cooldown"],
    "attack": ["miss", "hit 3", "hit 7", "cleave 2", "skewer 3", "crit"],
    "ability": "teleport,blink,repel,attract,add miss,add crit,shuffle health,shed,recharge".split(
        ","
    ),
}


@st.composite
def brawls(draw):
    cells = draw(st.lists(st.sampled_from("........##12dsmjbe~=}v"), min_size=63, max_size=63))
    cells[31] = "@"
    kit = {
        name: ", ".join(draw(st.lists(st.sampled_from(items), min_size=6, max_size=8)))
        for name, items in ITEMS.items()
    }
    picture = "\n".join("".join(cells[y * 9 :][:9]) for y in range(7))
    metas = "bury health, swap attack, skip ability, shuffle attack"
    return sewer(picture, pickups=["parry", "hit 5"], metas=metas, d=9, **kit)


commands = st.lists(
    st.sampled_from([WORDS[key] for key in [*"hjklhjkl.aa", "wl"]])
    | st.builds(UseAbility, st.tuples(st.integers(0, 8), st.integers(0, 6)))
    | st.builds(UseMeta, st.sampled_from(Operation), st.sampled_from(Sequence)),
    min_size=10,
    max_size=30,
)


def attempt(deed, *arguments):
    try:
        return deed(*arguments)
    except Refused as refusal:
        return str(refusal)


@given(brawls(), commands)
def test_the_preview_equals_the_result(game, commands):
    for command in commands:
        view, before = game.view(), game.encode()
        if game.outcome:
            break
        hidden = len(game._sewer.here.slimes) > len(view.slimes)
        future, events = attempt(foresee, view, command), attempt(game.apply, command)
        if isinstance(events, str):
            assert (future, game.encode()) == (events, before)
            continue
        assert events[: len(future.events)] == future.events or (
            hidden and game.view().at != view.at
        )
        if future.after and not (hidden and game.view().at != view.at):
            now, then = game.view(), future.after
            assert (events, game.outcome) == (future.events, future.outcome)
            assert (now.at, now.sequences, now.metas) == (then.at, then.sequences, then.metas)
            real = game._sewer.here.slimes
            if not hidden:
                assert [(s.kind, s.hp) for s in real] == [(s.kind, s.hp) for s in then.slimes]
            # Unseen floor can decide where a shoved slime walks, and which of two is the nearer.
            if not hidden and all(view.map[y][x] != " " for x, y in game._sewer.here.haunt.open):
                assert [s.at for s in real] == [s.at for s in then.slimes]


def test_a_slime_is_foreseen_to_follow_its_arrow_onto_unseen_ground():
    game = sewer("........d\n......#..\n.........\n....@....", d=9)
    view = game.view()
    assert (view.map[0][7], view.slimes[0].next) == (" ", "w")
    assert foresee(view, WORDS["."]).after.slimes[0].at == (7, 0)


@given(brawls(), commands)
def test_saving_changes_nothing_death_stays_last_and_frames_keep_the_view(game, commands):
    for command in commands:
        twin = Slime99.decode(game.encode())
        assert attempt(twin.apply, command) == attempt(game.apply, command)
        assert twin.encode() == game.encode()
        view = game.view()
        assert [item.effect for item in view.health].index("death") == len(view.health) - 1
        assert RULES.from_frame(json.loads(msgspec.json.encode(RULES.to_frame(view)))) == view
        places = [view.at, *(slime.at for slime in game._sewer.here.slimes)]
        assert len(set(places)) == len(places)


def test_sewers_are_connected_and_hold_everything_and_better_things_lie_deeper(soak):
    effects, kinds, metas, hits = set(), set(), set(), {}
    for seed in range(1000 if soak else 24):
        built = build_sewer(seed, USUAL_DIFFICULTIES[seed % 3])
        assert (list(map(len, built.sequences.values())), len(built.metas)) == ([8, 9, 6], 1)
        assert not any(slime.at in built.sight for slime in built.here.slimes)
        assert len({floor.name for floor in built.floors}) == 7
        metas.add(built.metas[0])
        effects.update(item.effect for items in built.sequences.values() for item in items)
        for depth, floor in enumerate(built.floors, 1):
            drawn = "".join(floor.rows)
            # Neither a slime nor a soldier who keeps dry is cut off from any part of it.
            firm = set(floor.haunt.firm)
            assert steps_from(floor.start, firm).keys() == firm
            assert steps_from(floor.start, terrain_of(floor.rows).open).keys() >= floor.haunt.open
            assert [locker.sequence for locker in floor.lockers] == list(Sequence)
            sources = sum(slime.kind is Kind.SOURCE for slime in floor.slimes)
            assert (drawn.count(">"), sources) == ((0, 5) if depth == 7 else (1, 0))
            kinds.update(slime.kind for slime in floor.slimes)
            effects.update(pickup.item.effect for pickup in floor.pickups)
            hits.setdefault(depth, []).extend(p.item.n for p in floor.pickups if p.item.n)
    assert (effects, kinds, len(metas) > 4) == (set(Effect), set(Kind), True)
    assert list(map(mean, hits.values())) == sorted(map(mean, hits.values()))


def test_the_source_differs_from_run_to_run_but_one_cell_is_always_beside_equal_lobes():
    hearts, shapes = set(), set()
    for seed in range(20):
        floor = build_sewer(seed, USUAL_DIFFICULTIES[1]).floors[-1]
        one, other = (slime for slime in floor.slimes if slime.part is Part.LOBE)
        assert one.hp == other.hp
        assert set(orthogonals(one.at)) & set(orthogonals(other.at)) & set(floor.haunt.firm)
        hearts.add(floor.heart.hp)
        shapes.add(tuple(slime.at for slime in floor.slimes if slime.part))
    assert (len(hearts) > 5, len(shapes)) == (True, len(CHAMBERS))


def test_fog_hides_slimes_and_pickups_until_they_are_seen():
    game = sewer("@.#1\n#.#S\n#...", pickups=["hit 2"])
    assert (game.view().slimes, game.view().pickups) == ((), ())
    play(game, "l j j l l")
    assert (game.view().slimes[0].kind, game.view().pickups[0].at) == ("source", (3, 0))


def test_every_reaction_occurs_in_generated_games():
    wanted = {Deed.SPLIT, Deed.SWAPPED, Deed.MIXED, Deed.JUMPED, Deed.BOUNCED, Deed.IGNORED}
    for seed in range(60):
        game, bot = Slime99.new(seed), BOTS["brawler"](seed)
        built = game._sewer
        built.floors, built.depth = built.floors[4:], 5
        built.at, built.sequences[Sequence.ATTACK] = (
            built.here.start,
            tuple(p.item for p in built.here.pickups if p.item.sequence is Sequence.ATTACK),
        )
        built.look_around()
        for _ in range(300):
            with suppress(Refused):
                wanted -= {event.kind for event in game.apply(bot.choose(game.view()))}
            if game.outcome or not wanted:
                break
    assert wanted == set()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (level("@", attack="hti 3"), "line 2, .you.: unknown item 'hti': did you mean 'hit'"),
        (level("@", attack="hit"), "hit needs its damage"),
        (level("@", attack="dodge"), "dodge belongs in 'health'"),
        (level("@", health="death, dodge"), "death is always last"),
        (level("@", ability="shuffle"), "unknown sequence to shuffle"),
        (level("@", ability=", ".join(["blink"] * 9)), "holds at most 8"),
        (level("@", metas="swop attack"), "did you mean 'swap attack'"),
        (level("@>"), "row 1, column 2: this stair has no floor below"),
        (level("@>", ".."), "has no < to show"),
        (level("@@"), "a second @"),
        (level("@1"), "unknown pickup 1"),
        (level("@x"), "unknown slime 'x'"),
        (level("@d", d=100), "from 1 to 99"),
        (level("@1") + '[lockers]\n1 = ["hit 3", "dodge"]', "all of one sequence"),
        (level("@1", pickups=["dodge"]) + '[lockers]\n1 = ["dodge"]', "1 is a pickup too"),
        (level("@HH"), "a second heart"),
        (level("@x") + '[slimes.x]\nkind = "mixer"\npart = "maw"', "only the source has parts"),
        (level("@") + '[[prompt]]\ntext = "Go"\non = 3', "no map has a 3"),
    ],
    ids=range(18),
)
def test_a_mistake_in_a_scenario_is_named(text, message):
    with pytest.raises(BadScenario, match=message):
        Slime99.from_scenario(text)


def test_a_scenario_saved_by_notepad_reads_like_a_clean_one():
    text = level("@d1", pickups=["hit 3"], ability="add crit", metas="swap attack")
    saved = text.replace("hit", "HIT").replace("add crit", "Add  Crit").replace("\n", "\r\n")
    assert (
        Slime99.from_scenario(saved.encode("utf-16")).encode()
        == Slime99.from_scenario(text).encode()
    )
