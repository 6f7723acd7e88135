"""The tables of docs/torpg.md."""

from kusemono_tui.rules.torpg import Aiming, Ground
from kusemono_tui.rules.torpg.forms import FORMS
from kusemono_tui.rules.torpg.modules import MEANINGS, POWERED, made
from scripts.markdown import table

_AIMED = {Aiming.NONE: "", Aiming.MONSTER: "a monster", Aiming.CELL: "a cell"}


def tables() -> list[str]:
    monsters = (
        (name, f"`{form.letter}`", form.depth, f"{form.speed / 100:.1f}", form.trick)
        for name, form in FORMS.items()
    )
    return [
        table(("ground", "rule"), *((ground, ground.does) for ground in Ground)),
        table(("figure", "means"), *((f"`{name}`", means) for name, means in MEANINGS.items())),
        _actives(),
        table(("form", "letter", "from level", "speed", "what to know"), *monsters),
        _phases(),
    ]


def _actives() -> str:
    rows = []
    for design in POWERED:
        active = made(design, 0, 1).active
        assert active
        module, traits = f"{design.name} ({design.kind.slot})", active.traits
        aimed = _AIMED[traits.aim]
        rows.append((f"`{active.name}`", module, active.cost, traits.cooldown, aimed, active.does))
    return table(("active", "module", "energy", "wait", "aimed at", "does"), *sorted(rows))


def _phases() -> str:
    rows = (
        (
            "" if index else name,
            phase.name,
            ", ".join(phase.patterns),
            ", ".join(dict.fromkeys(filter(None, (*phase.summons, phase.brood)))),
            phase.advice,
        )
        for name, form in FORMS.items()
        for index, phase in enumerate(form.phases)
    )
    return table(("boss", "phase", "marks", "summons", "advice"), *rows)
