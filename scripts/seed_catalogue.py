"""Print the digests of a few hives, as built and as bots leave them. Any drift shows."""

from kusemono_tui.bots.kusemono import BOTS
from kusemono_tui.bots.trial import play_out
from kusemono_tui.rules import Difficulty
from kusemono_tui.rules.contract import digest
from kusemono_tui.rules.kusemono import Kusemono
from kusemono_tui.rules.kusemono.game import RULES

ENTRIES = (
    (1, Difficulty.NORMAL, "expert"),
    (2, Difficulty.HARD, "bomber"),
    (3, Difficulty.EASY, "brawler"),
    (2**64 - 1, Difficulty.NORMAL, "random"),
)

if __name__ == "__main__":
    print("rules", RULES.revision)
    print("seed difficulty built bot outcome commands ended")
    for seed, difficulty, bot in ENTRIES:
        game = Kusemono.new(seed, difficulty)
        built = digest(game.encode())
        trial = play_out(game, BOTS[bot](seed), seed)
        print(seed, difficulty, built, bot, trial.outcome, trial.commands, trial.digest)
