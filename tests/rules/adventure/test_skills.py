"""The classes' skills, and what mercenaries make of theirs."""

import pytest

from kusemono_tui.rules import Refused
from kusemono_tui.rules import adventure as do
from kusemono_tui.rules.adventure import Order, Profession
from kusemono_tui.rules.adventure.fights.estimates import mean_skill
from kusemono_tui.rules.adventure.tables.skills import SKILLS, SKILLS_OF
from tests.quests import lost, meaning_to, play, quest, told

STURDY = {"level": 16, "constitution": 9999}
EACH_SKILL = [(one, skill.name) for one, skills in SKILLS_OF.items() for skill in skills]


def facing(monsters, *deeds, **settings):
    return meaning_to(quest(monsters=monsters, **STURDY | settings), *deeds)


@pytest.mark.parametrize("profession", Profession)
def test_each_class_gains_four_skills_of_its_own_and_can_interrupt_from_the_start(profession):
    counts = [len(quest(class_=profession, level=n).view().you.skills) for n in (1, 3, 8, 15)]
    assert (counts, SKILLS_OF[profession][0].interrupts) == ([1, 2, 3, 4], True)
    assert len(SKILLS) == len(EACH_SKILL)


@pytest.mark.parametrize(("profession", "name"), EACH_SKILL)
def test_every_skill_changes_how_a_round_comes_out(profession, name):
    def outcome(*commands):
        game = facing(["ogre", "giant"], "crush", "strike", class_=profession, health=5000)
        return lost(game, *commands)

    then = do.Cast(quest(class_=profession).view().spells[0])
    if SKILLS[name].is_free:
        assert outcome(do.Use(name), then) != outcome(then)
    else:
        assert outcome(do.Use(name)) != outcome(do.Wait())


@pytest.mark.parametrize(("profession", "name"), [e for e in EACH_SKILL if SKILLS[e[1]].percent])
def test_a_skill_does_about_what_is_estimated(profession, name):
    start, harms = facing(["hydra"], "pause", class_=profession, strength=20), []
    view = start.view()
    for luck in range(60):
        game = do.Adventure.decode(start.encode())
        game._world.rng.state = luck
        play(game, do.Use(name))
        harms.append(game.view().round[0].amount)
    estimate = mean_skill(view, view.you, view.monsters[0], SKILLS[name])
    assert sum(harms) / len(harms) == pytest.approx(estimate, rel=0.12)


def test_a_skill_needs_its_level_a_fight_and_its_rounds_and_a_win_readies_it():
    with pytest.raises(Refused, match="at level 3"):
        quest(monsters=["rat"]).apply(do.Use("cleave"))
    with pytest.raises(Refused, match="nothing here"):
        quest().apply(do.Use("shield bash"))
    with pytest.raises(Refused, match="did you mean 'cleave'"):
        quest(monsters=["rat"]).apply(do.Use("cleve"))
    game = quest(monsters=["giant"], **STURDY)
    play(game, do.Use("cleave"), do.Guard())
    with pytest.raises(Refused, match="in 1 round"):
        game.apply(do.Use("cleave"))
    game._world.monsters[0].health = 1
    play(game, do.Guard(), do.Use("cleave"))
    assert (game.view().monsters, game.view().you.ready_at) == ((), {})


def test_a_new_level_tells_of_a_skill_and_raises_a_free_quick_cast():
    def levelling(level):
        game = quest(monsters=["rat"], class_="wizard", level=level, intelligence=99)
        game._world.you.xp = game._world.you.next_level_xp - 1
        return told(game, do.Cast("force darts")), game.view().quick[:2]

    assert "You learn transmute." in levelling(2)[0]
    assert "could now cast force darts at power 2" in levelling(3)[0]
    words, quick = levelling(4)
    assert ("ember rises to power 2" in words, quick) == (True, (("ember", 2), ("force darts", 1)))


def deeds_of_bran(game, order=Order.ASSIST):
    bran = game.view().party[1]
    play(game, do.Instruct(bran.id, order), do.Wait())
    return [(beat.deed, beat.whom) for beat in game.view().round if beat.who == "Bran"]


def test_mercenaries_use_their_skills_and_cast():
    fighter = facing(["troll"] * 3, *["pause"] * 3, mercenaries=["fighter"])
    wizard = facing(["troll"] * 3, *["pause"] * 3, mercenaries=["wizard"])
    assert deeds_of_bran(fighter) == [("cleave", "all")]
    assert [deed for deed, _ in deeds_of_bran(wizard)] == [
        "transmute",
        "overcharge",
        "hailstorm",
    ]
    assert wizard.view().tally.spells == 0


def test_a_cleric_for_hire_heals_you():
    game = facing(["troll"], "pause", mercenaries=["cleric"], constitution=10, health=20)
    assert lost(game, do.Wait())["You"] < 0


@pytest.mark.parametrize(
    ("order", "deed"),
    [
        (Order.ASSIST, ("smite", "giant")),
        (Order.HUNT, ("smite", "troll mender")),
        (Order.HINDER, ("rebuke", "giant")),
        (Order.CAREFUL, ("aegis", "giant")),
    ],
)
def test_a_mercenary_follows_a_standing_order(order, deed):
    game = facing(["giant", "troll mender"], "crush", "pause", mercenaries=["paladin"])
    world = game._world
    world.monsters[0].intent = do.Intent(do.Ploy.CRUSH, world.party[1].id)
    world.monsters[0].damage = world.party[1].health // 5
    assert deeds_of_bran(game, order)[0] == deed
