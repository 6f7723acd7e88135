"""What the game asks about before it carries out a command."""

from ....rules.text import with_article
from ....rules.torpg import Command, View
from ....rules.torpg.aids.fitting import fittings
from ....rules.torpg.aids.load import crippling_load
from ....rules.torpg.danger import seal_in_the_way, trap_in_the_way, turns_at_a_crawl
from ...screens.play import Caution
from .module_words import active_in_words, fitting_in_words, load_in_words


class Cautions:
    def __init__(self) -> None:
        self._agreed_crawl: tuple[int, bool] | None = None

    def before(self, view: View, command: Command) -> Caution | None:
        warnings = []
        if door := seal_in_the_way(view, command):
            warnings.append(door.sign or f"It is a {door.kind}.")
            for prize in door.prizes[:1]:
                warnings += [active_in_words(prize.active)] if prize.active else []
                warnings.append(fitting_in_words(fittings(view.you, prize)[0]))
        if trap := trap_in_the_way(view, command):
            warnings.append(f"There is {with_article(trap.kind)} there.")
        if (turns := turns_at_a_crawl(view, command)) and self._agreed_crawl != _crawl_terms(view):
            warnings.append(f"You are overloaded: a move takes about {turns} turns.")
        if figures := crippling_load(view, command):
            warnings.append(load_in_words(figures))
        if door:
            return Caution(f"Open the {door.kind}?", " ".join(warnings), "open it")
        return Caution("Are you sure?", " ".join(warnings), "go on") if warnings else None

    def note_agreement(self, view: View, command: Command) -> None:
        if turns_at_a_crawl(view, command):
            self._agreed_crawl = _crawl_terms(view)

    def update(self, view: View) -> None:
        if self._agreed_crawl != _crawl_terms(view):
            self._agreed_crawl = None


def _crawl_terms(view: View) -> tuple[int, bool]:
    """A crawl that you have agreed to is asked about again when either of these changes."""
    return view.figures.speed, bool(view.monsters)
