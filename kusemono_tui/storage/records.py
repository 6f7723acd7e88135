"""What outlasts a run: scores, the lessons that are won, each day's par, and preferences."""

from collections import Counter
from contextlib import suppress
from typing import NamedTuple

import msgspec
from msgspec import Struct
from typing_extensions import override

from ..rules.contract import Difficulty, Outcome, Score
from ..rules.text import plain
from .database import transaction
from .store import Character, Store, character_of


class Result(Struct, frozen=True):
    outcome: str
    score: Score

    @override
    def __str__(self) -> str:
        score = self.score
        how = f"in {self.time}" if self.outcome == Outcome.WON else plain(score.where)
        points = "" if score.points is None else f" with {score.points:,} points"
        alarm = "" if score.alarm is None else f" at alarm {score.alarm}"
        restored = ", restored" if score.restored else ""
        return f"{plain(self.outcome)} {how}{points}{alarm}{restored}"

    @property
    def reach(self) -> int:
        """What the scores list after the name."""
        return self.score.depth if self.score.points is None else self.score.points

    @property
    def time(self) -> str:
        return f"{self.score.time:.2f}".rstrip("0").rstrip(".")


class Finished(NamedTuple):
    character: Character
    result: Result
    ended_at: float
    rank: int | None  # within its difficulty; None for a scenario, or a second try at a daily run


def finished_runs(store: Store, shelf: str) -> tuple[list[Finished], int]:
    """By difficulty and rank, then the unranked; and how many more are too damaged to list."""
    with store.up_to_date() as database:
        rows = database.execute(
            "SELECT id, name, seed, daily, outcome, score, CAST(played_at AS REAL) FROM runs"
            " WHERE game = ? ORDER BY rowid",
            (shelf,),
        ).fetchall()
    characters = [character_of(shelf, *row[:4]) for row in rows]
    daily_seeds = {character.seed for character in characters if character.daily}
    tried: set[int | None] = set()
    ranked: list[Finished] = []
    unranked: list[Finished] = []
    damaged = 0
    for character, (*_, outcome, score, when) in zip(characters, rows, strict=True):
        # Any earlier run with a day's seed, finished or not and however begun, was the first try.
        counts = character.seed is not None and character.seed not in tried
        tried.update({character.seed} & daily_seeds)
        if outcome is None:
            continue
        try:
            result = Result(Outcome(outcome), msgspec.json.decode(score, type=Score))
        except (ValueError, TypeError):
            damaged += 1
            continue
        run = Finished(character, result, max(0, min(when, 1e10)), None)
        (ranked if counts else unranked).append(run)
    places: Counter[Difficulty] = Counter()
    table = []
    for run in sorted(ranked, key=_merit):
        places[run.result.score.difficulty] += 1
        table.append(run._replace(rank=places[run.result.score.difficulty]))
    return table + unranked[::-1], damaged


def standing(store: Store, character: Character) -> str:
    """A finished run's place in the scores."""
    ranked = [run for run in finished_runs(store, character.shelf)[0] if run.rank]
    for run in ranked:
        if run.character.id == character.id:
            rivals = sum(
                one.result.score.difficulty is run.result.score.difficulty for one in ranked
            )
            return f"{run.rank} of {rivals}"
    return "none for a scenario" if character.seed is None else "none for a second try"


def _merit(run: Finished) -> tuple[int, bool, int, int, int, float]:
    score, lost = run.result.score, run.result.outcome != Outcome.WON
    return (
        list(Difficulty).index(score.difficulty),
        lost,
        -run.result.reach,
        -score.depth,
        score.alarm or 0,
        score.time,
    )


def lessons_won(store: Store, game: str) -> set[str]:
    with store.open() as database:
        return {id for (id,) in database.execute("SELECT id FROM lessons WHERE game = ?", (game,))}


def note_lesson_won(store: Store, game: str, id: str) -> None:
    with store.open() as database:
        database.execute("INSERT OR IGNORE INTO lessons VALUES (?, ?)", (game, id))


def pars(store: Store, shelf: str) -> dict[str, Result]:
    """By date. One that can't be read is left out, and so is worked out again."""
    found = {}
    with store.open() as database:
        query = "SELECT daily, result FROM pars WHERE game = ?"
        for day, result in database.execute(query, (shelf,)):
            with suppress(ValueError, TypeError):
                found[day] = msgspec.json.decode(result, type=Result)
    return found


def note_par(store: Store, shelf: str, day: str, par: Result) -> None:
    with store.open() as database:
        result = msgspec.json.encode(par).decode()
        database.execute("INSERT OR REPLACE INTO pars VALUES (?, ?, ?)", (shelf, day, result))


def preferences(store: Store, game: str) -> dict[str, bool]:
    """What the player chose on a game's own settings screen."""
    with store.open() as database:
        rows = database.execute("SELECT name, chosen FROM preferences WHERE game = ?", (game,))
        return {str(name): bool(chosen) for name, chosen in rows}


def note_preference(store: Store, game: str, name: str, chosen: bool) -> None:
    with store.open() as database:
        row = (game, name, chosen)
        database.execute("INSERT OR REPLACE INTO preferences VALUES (?, ?, ?)", row)


def answers(store: Store, game: str) -> dict[str, str]:
    """The choices among several. Each is kept as a preference named "question=answer"."""
    parts = (name.partition("=") for name in preferences(store, game))
    return {question: answer for question, _, answer in parts if answer}


def note_answer(store: Store, game: str, question: str, answer: str) -> None:
    with store.open() as database, transaction(database):
        earlier = (game, f"{question}=*")
        database.execute("DELETE FROM preferences WHERE game = ? AND name GLOB ?", earlier)
        database.execute("INSERT INTO preferences VALUES (?, ?, 1)", (game, f"{question}={answer}"))
