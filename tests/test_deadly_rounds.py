"""No death by enemies that you know of comes without a warning."""

import random
from contextlib import suppress

import pytest
from msgspec.structs import replace

from kusemono_tui.catalog import GAMES
from kusemono_tui.rules import Difficulty, Refused, adventure, kusemono, torpg
from kusemono_tui.rules.adventure.tables.bestiary import SPECIES
from kusemono_tui.rules.kusemono import combat, stairs
from kusemono_tui.rules.kusemono.behaviour import hunting
from kusemono_tui.rules.kusemono.commands import Use
from kusemono_tui.rules.kusemono.living.relics import Relic
from kusemono_tui.rules.kusemono.living.tools import TOOLS
from kusemono_tui.rules.lookout import Lookout
from kusemono_tui.rules.slime99.danger import fatal_future
from tests import dungeons, quests, scenes
from tests.scenes import ant, command, hive, scene

KUSEMONO, TORPG, ADVENTURE = (GAMES[id].rules() for id in ("kusemono", "torpg", "adventure"))


@pytest.fixture
def biters(monkeypatch):
    """The id of each ant that attacks."""
    ids = []

    def bite(hive, ant, deed):
        ids.append(ant.id)
        return combat.bite(hive, ant, deed)

    for module in (hunting, stairs):
        monkeypatch.setattr(module, "bite", bite)
    return ids


def dies_by_known_enemies(id, game, order, biters):
    """Carry out a command, and say whether that is what came of it.

    Unseen monsters and slimes are taken away first. Unseen ants stay, since their shouts matter.
    """
    view = game.view()
    if id == "kusemono":
        known = {one.id for one in hive(game).here.ants if one.at in view.occupied}
        known |= {one.id for stair in view.stairs for one in stair.ants}
    elif id == "torpg":
        game._dungeon.here.monsters = [m for m in game._dungeon.here.monsters if m.at in view.sight]
    elif id == "slime99":
        game._sewer.here.slimes = [one for one in game._sewer.here.slimes if one.at in view.sight]
    biters.clear()
    try:
        kinds = [event.kind for event in game.apply(order)]
    except Refused:
        return False
    if id == "slime99":
        return game.outcome == "died"
    if "died" not in kinds:
        return False
    if id == "kusemono":
        return known.issuperset(biters)
    if id == "torpg":
        return game.view().floor == view.floor and bool(view.monsters)
    return not {"entered", "ambushed"} & {*kinds[: kinds.index("died")]}


def is_foreseen(id, view, order):
    if id == "slime99":
        return fatal_future(view, order) is not None
    return GAMES[id].rules().deadly_round(view, order) is not None


def weakened(id, game, dice):
    """A copy, near enough to death for the next round to matter."""
    copy = GAMES[id].rules().decode(game.encode())
    if id == "kusemono":
        you = hive(copy).you
        you.hp, you.shield = dice.randint(1, 14), dice.choice([0, 0, 1, 6])
    elif id == "torpg":
        you = copy._dungeon.you
        you.integrity, you.charge = dice.randint(1, you.max_integrity // 3), 0
    elif id == "adventure":
        copy._world.you.health = dice.randint(1, copy._world.you.sheet.max_health // 3)
    else:
        sequences = copy._sewer.sequences
        sequences["health"] = sequences["health"][-dice.randint(1, 3) :]
    return copy


def enemies_in(view):
    return any(getattr(view, name, ()) for name in ("ants", "felt", "monsters", "slimes"))


@pytest.mark.parametrize("bot", ["expert", "random"])
@pytest.mark.parametrize("id", ["kusemono", "slime99", "torpg", "adventure"])
def test_at_any_moment_of_a_run_a_fatal_command_is_foreseen(id, bot, biters, soak):
    entry, dice, deaths, seed = GAMES[id], random.Random(1), 0, 0
    while deaths < (1000 if soak else 25):
        seed += 1
        assert seed < (3000 if soak else 60), "too few deaths to prove anything"
        game = entry.rules().new(seed, Difficulty.HARD)
        player, flailer = entry.bots()[bot](seed), entry.bots()["random"](seed)
        for _ in range(3000 if soak else 300):
            if game.outcome:
                break
            chosen = player.choose(game.view())
            for order in (chosen, flailer.choose(game.view())) if enemies_in(game.view()) else ():
                copy = weakened(id, game, dice)
                view = copy.view()
                if dies_by_known_enemies(id, copy, order, biters):
                    deaths += 1
                    assert is_foreseen(id, view, order), (seed, order, view)
            with suppress(Refused):
                game.apply(chosen)


def a_crowded_hive(dice, ground="...#", **settings):
    def picture(*marks):
        grids = [*marks, *dice.choices(ground, k=42 - len(marks))]
        dice.shuffle(grids)
        return "\n".join("".join(grids[row : row + 7]) for row in range(0, 42, 7))

    castes = [caste for caste in kusemono.Caste if caste != "queen"] + ["spitter", "digger"]
    attitudes = ["uninterested"] * 3 + ["concerned", "lost", "active"]
    ants = {letter: ant(dice.choice(castes), dice.choice(attitudes)) for letter in "ABCDEF"}
    return scene(picture(*"@>ABC"), picture(*"<DEF"), hp=dice.randint(5, 40), **ants, **settings)


def a_crowded_dungeon(dice):
    grids = [*"@^", *dice.choices("rgsihpTR", k=3), *dice.choices(".#", [6, 1], k=25)]
    dice.shuffle(grids)
    picture = "\n".join("".join(grids[row : row + 6]) for row in range(0, 30, 6))
    load = dice.choice([1, 800, 1100])
    return dungeons.dungeon(picture, level=9, pack=[f"arm weight={load}"])


def a_crowded_room(dice):
    kinds = [kind for kind, species in SPECIES.items() if species.rating < 16]
    worn = [{"kind": "ring", "health": 150}, {"kind": "belt", "fire_resist": -50}]
    monsters = dice.choices(kinds, k=dice.randint(1, 3))
    return quests.quest("A-B", monsters=monsters, level=8, worn=worn, hardcore=True)


@pytest.mark.parametrize(
    ("id", "begin"),
    [("kusemono", a_crowded_hive), ("torpg", a_crowded_dungeon), ("adventure", a_crowded_room)],
)
def test_in_a_crowd_each_death_comes_in_a_spell_of_danger_that_was_told(id, begin, biters, soak):
    deaths, games = 0, 10_000 if soak else 250
    for seed in range(games):
        game, player = begin(random.Random(seed)), GAMES[id].bots()["random"](seed)
        lookout = Lookout(GAMES[id].rules())
        is_told = bool(lookout.survey(game.view()))
        for _ in range(60):
            if game.outcome:
                break
            view = game.view()
            order = player.choose(view)
            is_told = bool(lookout.before(view, order)) or is_told
            if dies_by_known_enemies(id, game, order, biters):
                deaths += 1
                assert (is_told, is_foreseen(id, view, order)) == (True, True), (seed, order)
            elif GAMES[id].rules().faces_a_round(view, game.view()):
                is_told = bool(lookout.after(view, game.view())) or (is_told and lookout.has_warned)
    assert deaths > games // 10


def test_whatever_the_relics_and_the_ground_a_fatal_command_is_foreseen(biters, soak):
    fatal = set()
    for seed in range(5000 if soak else 60):
        dice = random.Random(seed)
        relics = [dice.choice(list(TOOLS)), *dice.sample(list(Relic), 3)]
        game = a_crowded_hive(dice, "....##%,:|/$!", hive="living", relics=relics, alarm=1)
        flailer = GAMES["kusemono"].bots()["random"](seed)
        for _ in range(12):
            view = game.view()
            tool = Use(relics[0], dice.choice(sorted(view.sight)))
            for order in (tool, flailer.choose(view)):
                copy = weakened("kusemono", game, dice)
                weak = copy.view()
                if not game.outcome and dies_by_known_enemies("kusemono", copy, order, biters):
                    fatal.add(type(order).__name__)
                    assert is_foreseen("kusemono", weak, order), (seed, order)
            with suppress(Refused):
                game.apply(dice.choice([tool, *[order] * 4]))
    assert fatal >= {"Move", "Wait", "Quaff", "Swap", "Zap", "Use"}


ACTIVE_GUARD = ant("guard", "active")
LIVING = {"hive": "living", "A": ACTIVE_GUARD, "shield": 4, "hp": 6}


@pytest.mark.parametrize(
    ("picture", "settings", "word", "damage"),
    [
        ("@.A", {"A": ACTIVE_GUARD}, "", 10),
        ("@..A", {"A": ACTIVE_GUARD}, "", None),
        ("@.A", {"A": ACTIVE_GUARD, "hp": 11}, "", None),
        ("@.A", {"A": ACTIVE_GUARD, "shield": 1}, "", None),
        ("@.A", {"A": ACTIVE_GUARD, "shield": 1}, "qb", 10),
        ("@.A", {"A": ACTIVE_GUARD, "shield": 1}, "qa", None),
        ("@.A", {"A": ant("guard", "active", hp=5)}, "", None),
        ("@..A", {"A": ACTIVE_GUARD}, "l", 10),
        ("@..A", {"A": ACTIVE_GUARD, "mode": "running"}, "l", None),
        ("@.g", {}, "", 10),
        ("@g", {}, "l", None),
        ("@A", {"A": ACTIVE_GUARD}, "l", 10),
        ("@.....A", {"A": ant("spitter", "active"), "hp": 5}, "", 5),
        ("@......A", {"A": ant("spitter", "active"), "hp": 5}, "", None),
        ("@....gg", {"shield": 1}, "r5,0", 10),
        ("@.A", {**LIVING, "relics": ["lethe"]}, "qb", None),
        ("@.A", {**LIVING, "relics": ["muffler"]}, "z2,0", None),
        ("@.A", {**LIVING, "relics": ["blowpipe"]}, "blowpipe@2,0", None),
        ("@$A", LIVING, "l", 10),
        ("@.A", {**LIVING, "relics": ["resin"]}, "resin@1,0", None),
        ("@....g", {"shield": 1}, "r5,0", None),
    ],
)
def test_what_could_kill_in_the_hive(picture, settings, word, damage):
    view = scene(picture, **{"hp": 10, "shield": 0, **settings}).view()
    threat = KUSEMONO.deadly_round(view, command(word) if word else None)
    assert threat == (damage and f"up to {damage} damage")


def test_it_says_so_when_only_the_worst_guess_at_a_felt_ant_is_deadly():
    game = scene("@#A\n...\n", hp=10, shield=0, A=ant("worker", "lost"))
    view = replace(game.view(), ants=(), felt=((2, 0),))
    assert KUSEMONO.deadly_round(view, None) == "up to 15, with unseen ants"


def test_after_a_half_turn_a_wait_is_safe_but_the_danger_stands():
    game = scene("@A", hp=20, shield=0, A=ACTIVE_GUARD)
    scenes.play(game, ".")
    threats = [
        KUSEMONO.deadly_round(game.view(), one) for one in (command("."), command("l"), None)
    ]
    assert threats == [None, "up to 10 damage", "up to 10 damage"]


def test_the_ants_at_a_stairs_far_end_count():
    game = scene("@>", "<g\ng.", hp=20, shield=0)
    scenes.play(game, "l")
    threats = [KUSEMONO.deadly_round(game.view(), one) for one in (None, command(">"))]
    assert threats == [None, "up to 20 damage"]


def test_a_heavy_load_gives_a_monster_time_to_come_and_kill():
    light, heavy = (
        dungeons.dungeon("@..r", integrity=9, pack=[f"arm weight={weight}"]).view()
        for weight in (1, 1150)
    )
    assert TORPG.deadly_round(light, None) is None
    assert TORPG.deadly_round(heavy, torpg.Wait()) is None
    assert TORPG.deadly_round(heavy, None)


def test_taking_off_the_ring_that_keeps_you_alive_could_kill():
    view = quests.quest(monsters=["ogre"], worn=[{"kind": "ring", "health": 999}]).view()
    assert ADVENTURE.deadly_round(view, None) is None
    assert ADVENTURE.deadly_round(view, adventure.Unequip(quests.thing(view.you.worn, "ring").id))
