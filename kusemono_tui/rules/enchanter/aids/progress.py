"""GOALS, FULLSCORE and NOTES: what you have done, what is left, and what you have been told."""

from ...text import sentence_case
from .. import numbers
from ..asides import score
from ..events import Deed
from ..state import Act, Failure, Turn, World
from ..story.problems import FOR_HONOUR, PAST_THE_PROWLERS, PROBLEMS
from ..story.rooms import DEN, ROOMS
from ..story.talk import SPEAKERS
from ..story.things import THINGS
from .mapping import untried_ways


def _open_goals(world: World) -> list[str]:
    if not world.has("light"):
        return [PROBLEMS["light"].goal]
    found = [
        problem.goal
        for flag, problem in PROBLEMS.items()
        if world.has_met(problem.met) and not world.has(flag)
    ]
    if "fork" in world.visited and not world.has_met(f"{DEN[-1]}, stair, round"):
        found.insert(-1, PAST_THE_PROWLERS)
    if "black" in world.visited and not world.has("register"):
        found.append(FOR_HONOUR)
    if world.sightings.get("book", "you") != "you" and not world.holds("book"):
        found.insert(0, "Get your spell book back.")
    return found


def goals(turn: Turn, act: Act) -> None:
    world = turn.world
    turn.say("As you understand it, you have to:")
    for goal in _open_goals(world):
        turn.say(goal, Deed.LISTED)
    if world.has("light") and any(untried_ways(world, room) for room in world.visited):
        turn.say("There are also ways that you haven't tried. MAP and PLACES show them.")


def full_score(turn: Turn, act: Act) -> None:
    world = turn.world
    score(turn, act)
    for flag in (flag for flag in world.flags if flag in PROBLEMS and world.has(flag)):
        turn.say(f"{numbers.POINTS[flag]} for {PROBLEMS[flag].deed}", Deed.LISTED)
    turn.say(f"You have seen {len(world.visited)} of the {len(ROOMS)} places.")


def notes(turn: Turn, act: Act) -> None:
    told = {
        who: [
            topic.gist
            for id, topic in speaker.topics.items()
            if topic.gist and f"{who} {id}" in turn.world.heard
        ]
        for who, speaker in SPEAKERS.items()
    }
    if not any(told.values()):
        raise Failure("Nobody has told you anything worth writing down. It is just like college.")
    for who, gists in told.items():
        if gists:
            turn.say(sentence_case(f"from {THINGS[who].the}:"))
        for gist in gists:
            turn.say(gist, Deed.LISTED)


def amusing(turn: Turn, act: Act) -> None:
    raise Failure("You will be able to laugh about it when you have won.")
