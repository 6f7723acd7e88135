"""Building a game can take as long as importing Textual, so the two are done side by side."""

import os
from dataclasses import replace

from ..rules.contract import AnyGame, BadState, Difficulty, Ruleset


def with_head_start(rules: Ruleset, seed: int, difficulty: Difficulty) -> Ruleset:
    """The same rules, with that game already being built in another process."""
    reading, writing = os.pipe()
    try:
        child = os.fork()
    except OSError:
        os.close(reading)
        os.close(writing)
        return rules
    if not child:
        try:
            os.close(reading)
            with os.fdopen(writing, "wb") as pipe:
                pipe.write(rules.new(seed, difficulty).encode())
        finally:
            os._exit(0)  # If it failed, the parent builds the game itself and meets the error.
    os.close(writing)
    waiting = {(seed, difficulty)}

    def new(seed: int, difficulty: Difficulty) -> AnyGame:
        if (seed, difficulty) not in waiting:
            return rules.new(seed, difficulty)
        waiting.clear()
        with os.fdopen(reading, "rb") as pipe:
            state = pipe.read()
        os.waitpid(child, 0)
        try:
            return rules.decode(state)
        except BadState:
            return rules.new(seed, difficulty)

    return replace(rules, new=new)
