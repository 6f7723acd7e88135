import pytest

from kusemono_tui.rules.enchanter import Enchanter
from kusemono_tui.rules.enchanter.story.talk import SPEAKERS
from kusemono_tui.rules.enchanter.story.talk.kinds import HELLO
from tests.stories import just_before, says, story


def with_(who, flag=""):
    game = story()
    world = game._world
    world.put(who, world.room)
    world.start("talk me", 99)
    world.flags |= dict.fromkeys(filter(None, ("gifts", flag, who * (who == "canary"))), 1)
    return game


@pytest.mark.parametrize("who", SPEAKERS)
def test_every_topic_is_reached_by_its_name_and_says_each_thing_in_turn(who):
    for id, topic in SPEAKERS[who].topics.items():
        game, subject = with_(who, topic.only), topic.name or topic.words.split()[0]
        for saying in topic.says:
            assert saying in says(game, f"ask {who} about {subject}"), id
        assert topic.says[0] in says(Enchanter.decode(game.encode()), f"ask {who} about {subject}")


@pytest.mark.parametrize("who", SPEAKERS)
def test_nobody_shrugs_the_same_way_twice_running_and_a_shrug_takes_no_time(who):
    game = with_(who)
    shrugs = {says(game, f"ask {who} about cheese") for _ in range(3)}
    assert (len(shrugs), game.view().turn) == (3, 0)


def test_a_topic_is_suggested_once_you_have_cause_to_raise_it_and_until_you_do():
    game = story("minehead")
    assert "ask about the Warlock, the Terror or the rabbits" in says(game, "talk to dwarves")
    assert "Glod" not in says(game, "topics")
    assert "(You could ask about Glod.)" in says(game, "ask dwarves about warlock")
    assert "Glod" not in says(game, "ask about glod", "topics")
    assert "dead level" in says(game, "notes")


def test_talking_on_gets_through_all_that_they_have_to_say():
    game = story("minehead")
    told = [says(game, "talk to dwarves") for _ in range(16)]
    assert ("theodolite" in " ".join(told), told[-1]) == (True, SPEAKERS["dwarves"].spent)


def test_they_notice_being_asked_again():
    game = story("minehead")
    assert "in the minutes" not in says(game, "ask dwarves about canary")
    assert "in the minutes" in says(game, "again")


@pytest.mark.parametrize(
    ("how", "grudge"),
    [
        ("snorl raven. take scroll. wake raven", "remember your hat"),
        ("give loaf to raven", "chipped my beak"),
        ("dulsa raven", "moving closer"),
    ],
)
def test_the_raven_remembers_how_you_came_by_its_scroll(how, grudge):
    game = story("belfry", book="sleep, charm", carrying="stale loaf")
    says(game, how)
    game._world.clear("asleep raven")
    assert grudge in says(game, "bekla", "talk to raven")


def test_topics_needs_someone_who_can_answer():
    assert "nobody here" in says(story(), "topics")
    assert "need a spell" in says(story("belfry"), "topics")
    assert "other side" in says(just_before("KOMRA adventurer"), "topics")


@pytest.mark.parametrize("who", SPEAKERS)
def test_everyone_answers_a_greeting(who):
    greetings = [one for one in SPEAKERS[who].topics.values() if one.words.startswith(HELLO)]
    assert greetings[-1].says[0] in says(with_(who), f"talk to {who}")
