"""`kusemono replay`: watch a run, check it, or film it."""

import sys
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import msgspec

from ..catalog import GAMES, Entry
from ..rules.contract import BadState, Frame, Refused, Ruleset, digest, titled
from ..rules.text import plain, quoted
from ..storage.daily import daily_seed
from ..storage.errors import Unwritable
from ..storage.files import checked_target, whole_file
from ..storage.records import Result
from ..storage.replay import Replay
from ..storage.replay_file import read_replay
from ..storage.store import Store
from .agent import CommandReader
from .options import BadInput, Options
from .output import say
from .screen import config_for, need_terminal


def run(options: Options) -> int:
    replay = read_replay(options.file)
    if replay.game not in GAMES:
        raise BadInput(
            f"{options.file} is of a game that this release lacks: {quoted(replay.game)}"
        )
    entry = GAMES[replay.game]
    try:
        if options.verify:
            return _verify(replay, replay.rules_in(entry.rules()))
        if options.cast is not None:
            return _cast(replay, entry, options.cast, options)
        return _watch(replay, entry, options)
    except BadState as error:
        raise BadInput(f"can't read the replay {options.file}: {error}") from error


def _watch(replay: Replay, entry: Entry, options: Options) -> int:
    from ..ui.session import ReplaySession
    from ..ui.terminal.terminal_shell import TerminalShell

    ui = entry.ui()
    session, config = ReplaySession(replay, ui.rules, ui.MARKS.keys), config_for(ui, options)
    need_terminal()
    with closing(Store(options.data_dir)) as store:
        return TerminalShell(ui, store, config, session).launch()


def _cast(replay: Replay, entry: Entry, out: Path, options: Options) -> int:
    from ..ui.terminal.cast import write_cast

    target, ui = checked_target(out, "cast"), entry.ui()
    if target.exists() and target.samefile(options.file):
        raise BadInput(f"{out} is the replay itself; name another file for the cast")
    # It is for other people's terminals, so what this one can't show doesn't matter.
    config = replace(config_for(ui, options), ascii=options.ascii, screen_reader=False)
    try:
        with closing(Store(options.data_dir)) as store, whole_file(target) as file:
            seconds = write_cast(file, replay, ui, store, config)
    except Unwritable as error:
        print(plain(f"kusemono: the cast was not written: {error}"), file=sys.stderr)
        return 1
    length = timedelta(seconds=round(seconds))
    say(plain(f"Wrote {out}, which lasts {length}. Play it with 'asciinema play'."))
    return 0


def _verify(replay: Replay, rules: Ruleset) -> int:
    fault = first_fault(replay, rules)
    if replay.rules != rules.revision:
        note = f" It was played under other rules ({replay.rules}; these are {rules.revision})"
        note += ", so this is no sign of tampering, and it can still be watched." if fault else "."
    else:
        note = ""
    if fault:
        print(f"kusemono: the replay does not verify: {fault}.{note}", file=sys.stderr)
        return 1
    result, count = Result(replay.outcome, replay.score), replay.last
    name = titled(replay.name, replay.score.hero)
    say(f"Verified: {count} commands give this result: {name} {result}.{note}")
    return 0


def first_fault(replay: Replay, rules: Ruleset) -> str | None:
    """`rules` are those of the replay's edition. Raises `BadState` for a damaged step."""
    hero = None if replay.daily else replay.score.hero  # A daily run's follows from the seed.
    try:
        game = rules.decode(replay.first.encode())
        if replay.seed is not None:
            built = rules.with_hero(hero).new(replay.seed, replay.score.difficulty)
            if built.encode() != game.encode():
                return f"it doesn't begin as seed {replay.seed} does"
    except ValueError as error:
        return f"its beginning can't be read: {error}"
    if replay.daily and replay.seed != daily_seed(rules.shelf, replay.daily):
        return f"its seed is not that of {replay.daily}"
    reader = CommandReader(rules)
    for number, (step, frame) in enumerate(replay.steps_from(0)):
        try:
            command = reader.read(step.command) if number else None
            events = game.apply(command) if number else game.opening()
        except Refused as refusal:
            return f"command {number} is refused ({refusal})"
        # The wording of a message may change between releases; what happened may not.
        kinds = [event.kind for event in events if event.text]
        if not _shows(frame, game.view(), rules) or kinds != [event.kind for event in step.events]:
            return f"after command {number} the game is not as the player saw it"
    if (game.outcome, game.score()) != (replay.outcome, replay.score):
        return "its commands don't give its result"
    if replay.rules == rules.revision and digest(game.encode()) != replay.digest:
        return "its commands don't give its last state"
    return None


def _shows(frame: Frame, view: object, rules: Ruleset) -> bool:
    made = msgspec.json.decode(msgspec.json.encode(rules.to_frame(view)))
    if made == frame:
        return True
    seen = rules.from_frame(frame)  # An older frame may lack some keys, and give the same view.
    try:
        return bool(rules.from_frame(made) == seen)
    except BadState:
        return False
