"""What outlasts a run: scores, the lessons that are won, and each day's par."""

from collections import Counter
from contextlib import suppress
from typing import NamedTuple

import msgspec
from msgspec import Struct

from ..rules.contract import Difficulty, Outcome, Score
from ..rules.text import plain
from .store import Character, Store, character_of


class Result(Struct, frozen=True):
    outcome: str
    score: Score

    def __str__(self) -> str:
        score = self.score
        if self.outcome == Outcome.WON:
            return f"won in {self.time}"
        return f"{plain(self.outcome)} on floor {score.depth}"

    @property
    def time(self) -> str:
        return f"{self.score.time:.2f}".rstrip("0").rstrip(".")


class Finished(NamedTuple):
    character: Character
    result: Result
    ended_at: float
    rank: int | None  # within its difficulty; None for a scenario, or a second try at a daily hive


def finished_runs(store: Store, game: str) -> tuple[list[Finished], int]:
    """By difficulty and rank, then the unranked; and how many more are too damaged to list."""
    with store.open() as database:
        rows = database.execute(
            "SELECT id, name, seed, daily, outcome, score, CAST(played_at AS REAL) FROM runs"
            " WHERE game = ? ORDER BY rowid",
            (game,),
        ).fetchall()
    characters = [character_of(game, *row[:4]) for row in rows]
    daily_seeds = {character.seed for character in characters if character.daily}
    tried: set[int | None] = set()
    ranked: list[Finished] = []
    unranked: list[Finished] = []
    damaged = 0
    for character, (*_, outcome, score, when) in zip(characters, rows, strict=True):
        # Any earlier run in a daily hive, finished or not and however begun, was the first try.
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
    ranked = [run for run in finished_runs(store, character.game)[0] if run.rank]
    for run in ranked:
        if run.character.id == character.id:
            rivals = sum(
                one.result.score.difficulty is run.result.score.difficulty for one in ranked
            )
            return f"{run.rank} of {rivals}"
    return "none for a scenario" if character.seed is None else "none for a second try"


def _merit(run: Finished) -> tuple[int, bool, int, float]:
    score, lost = run.result.score, run.result.outcome != Outcome.WON
    return list(Difficulty).index(score.difficulty), lost, -score.depth, score.time


def lessons_won(store: Store, game: str) -> set[str]:
    with store.open() as database:
        return {id for (id,) in database.execute("SELECT id FROM lessons WHERE game = ?", (game,))}


def note_lesson_won(store: Store, game: str, id: str) -> None:
    with store.open() as database:
        database.execute("INSERT OR IGNORE INTO lessons VALUES (?, ?)", (game, id))


def pars(store: Store, game: str) -> dict[str, Result]:
    """By date. One that can't be read is left out, and so is worked out again."""
    found = {}
    with store.open() as database:
        query = "SELECT daily, result FROM pars WHERE game = ?"
        for day, result in database.execute(query, (game,)):
            with suppress(ValueError, TypeError):
                found[day] = msgspec.json.decode(result, type=Result)
    return found


def note_par(store: Store, game: str, day: str, par: Result) -> None:
    with store.open() as database:
        result = msgspec.json.encode(par).decode()
        database.execute("INSERT OR REPLACE INTO pars VALUES (?, ?, ?)", (game, day, result))
