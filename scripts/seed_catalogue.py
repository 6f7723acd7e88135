"""Print the digests of a few games, as built and as bots leave them. Any drift shows."""

from collections.abc import Iterable

from kusemono_tui.bots import Bots
from kusemono_tui.bots.trial import play_out
from kusemono_tui.catalog import GAMES
from kusemono_tui.rules import Difficulty, Edition
from kusemono_tui.rules.contract import Ruleset, digest

ENTRIES = {
    "kusemono": (
        (1, Difficulty.NORMAL, "expert"),
        (2, Difficulty.HARD, "bomber"),
        (3, Difficulty.EASY, "brawler"),
        (2**64 - 1, Difficulty.NORMAL, "random"),
    ),
    "slime99": ((1, Difficulty.EASY, "expert"), (2**64 - 1, Difficulty.HARD, "random")),
    "torpg": ((1, Difficulty.HARD, "expert"), (2**64 - 1, Difficulty.EASY, "random")),
    "adventure": ((1, Difficulty.NORMAL, "caster"), (2**64 - 1, Difficulty.IMPOSSIBLE, "random")),
    "enchanter": ((1, Difficulty.NORMAL, "expert"), (2**64 - 1, Difficulty.NORMAL, "random")),
}
# By seed: the Dancer, the Listener, the Conjurer and the Fowler.
LIVING_ENTRIES = (
    (4, Difficulty.NORMAL, "expert"),
    (5, Difficulty.HARD, "sprinter"),
    (6, Difficulty.EASY, "bomber"),
    (2**64 - 1, Difficulty.NORMAL, "random"),
)
RANDOM_COMMANDS = 1000  # since random play may never end


def show(
    title: str, rules: Ruleset, bots: Bots, entries: Iterable[tuple[int, Difficulty, str]]
) -> None:
    print(title, rules.revision)
    for seed, difficulty, bot in entries:
        game = rules.new(seed, difficulty)
        built = digest(game.encode())
        cap = RANDOM_COMMANDS if bot == "random" else rules.command_cap
        trial = play_out(game, bots[bot](seed), seed, cap)
        print(seed, difficulty, built, bot, trial.outcome, trial.commands, trial.digest)


if __name__ == "__main__":
    print("seed difficulty built bot outcome commands ended")
    for id, entries in ENTRIES.items():
        show(id, GAMES[id].rules(), GAMES[id].bots(), entries)
    kusemono = GAMES["kusemono"]
    living = kusemono.rules().editions[Edition.LIVING]
    show("kusemono, living", living, kusemono.bots(), LIVING_ENTRIES)
