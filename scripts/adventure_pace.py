"""What Adventure Time's expert spends its commands on, in runs on normal."""

from collections import Counter
from contextlib import suppress
from statistics import median

from kusemono_tui.bots.adventure import BOTS
from kusemono_tui.rules import Refused
from kusemono_tui.rules.adventure import Adventure
from kusemono_tui.rules.adventure.game import RULES

SEEDS = range(20_000, 20_020)
CHORES = (
    *("sell", "sell_junk", "salvage", "salvage_junk", "mark", "mark_junk"),
    *("equip", "equip_best", "unequip", "socket", "unsocket", "identify"),
)
FIGHTING = ("attack", "use", "guard", "cast", "spring", "heal")


def command_counts(bot: str, seed: int) -> Counter[str]:
    """By the agent's name for each, refused ones too."""
    game, player, counts = Adventure.new(seed), BOTS[bot](seed), Counter[str]()
    while game.outcome is None and counts.total() < RULES.command_cap:
        command = player.choose(game.view())
        counts[str(command.__struct_config__.tag)] += 1
        with suppress(Refused):
            game.apply(command)
    return counts


if __name__ == "__main__":
    runs = [command_counts("expert", seed) for seed in SEEDS]
    shares = [sum(run[tag] for tag in CHORES) / run.total() for run in runs]
    whole = sum(runs, Counter[str]())
    fighting = sum(whole[tag] for tag in FIGHTING)
    print(f"commands in a run: median {median(run.total() for run in runs):.0f}")
    print(f"selling and equipping: median {median(shares):.1%}, most {max(shares):.1%}")
    print("fighting:", ", ".join(f"{tag} {whole[tag] / fighting:.0%}" for tag in FIGHTING))
