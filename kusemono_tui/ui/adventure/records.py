"""The screens that tell you things, and those of saves and settings."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from ... import __version__
from ...rules import adventure as do
from ...rules.adventure import numbers
from ...rules.adventure.amounts import exact
from ...rules.adventure.tables.bestiary import SPECIES
from ...rules.adventure.tables.bonuses import described
from ...rules.text import counted, sentence_case
from ..dialogs import AskName, Dialog, Note
from ..ink import BRIGHT, COOL, DIM, GOOD, HEADING, KEY, TEXT
from ..keymap import Keymap, Stroke
from ..lines import Line, beside, indented, wrapped
from ..page import Hint
from ..pager import Pager
from . import inks, portraits
from .details import adventurer_lines, effect_lines, fact, species_lines
from .item_menus import ordering
from .keys import COMMANDS
from .menu import Action, Entry, Host, Menu, Shelf
from .preferences import SETTINGS

_COOLDOWNS = {"town": "Teleporting to town", "identify": "Identifying", "rest": "Resting"}


def bestiary(host: Host) -> Menu:
    view = host.play.view

    def detail(name: str) -> list[Line]:
        species, might = SPECIES[name], numbers.MIGHT[view.difficulty]
        ink = inks.ELEMENTS[species.element]
        figures = [
            fact("Health", exact(species.health(might))),
            fact("Hit", exact(species.damage(might))) + fact("Armour", exact(species.armour)),
            fact("Packs of up to", species.family.pack),
        ]
        face: list[Line] = [[(row, ink)] for row in portraits.FAMILIES[species.family.name]]
        return [*beside(face, portraits.WIDTH + 1, figures), *species_lines(species)]

    def entry(name: str, kills: int) -> Entry:
        species = SPECIES[name]
        ranks = {"rating": -species.rating, "name": name.lower(), "kills": -kills}
        note = f"rating {species.rating}, {kills} slain"
        return Entry(
            sentence_case(name), TEXT, note, partial(detail, name), (), species.family.name, ranks
        )

    # Those in this room come first, and then the latest.
    here = {monster.kind for monster in view.monsters}
    met = sorted(view.bestiary.items(), key=lambda one: one[0] in here)[::-1]
    shelf = Shelf([entry(*one) for one in met].copy, "You have met no monster yet.")
    return Menu(host, {f"Bestiary: {len(met)} of {len(SPECIES)}": shelf})


def _reading(host: Host, title: str, paragraphs: list[Line]) -> Pager:
    def chapter(width: int) -> list[Line]:
        said = map(host.preferences.said, paragraphs)
        return [row for line in said for row in wrapped(line, width) or [[]]]

    return Pager({title: chapter}, opened_by="cancel")


def status(host: Host) -> Pager:
    view = host.play.view
    sheet, tally = view.sheets[0], view.tally
    extras = {
        "critical_percent": sheet.critical_percent,
        "damage_percent": sheet.damage_percent,
        "spell_percent": sheet.spell_percent,
        "healing_percent": sheet.healing_percent,
        "experience_percent": sheet.experience_percent,
        "experience": sheet.experience,
        "health_on_kill": sheet.health_on_kill,
        "initiative": sheet.initiative,
        **{f"{element}_dice": 10 * count for element, count in sheet.elements.items()},
        **{f"{element}_resist": percent for element, percent in sheet.resists.items()},
    }
    counts = (
        f"It counts {exact(tally.xp)} experience, {counted(tally.kills, 'kill')}, "
        f"{counted(tally.spells, 'spell')} cast, and a tenth of your gold and treasure. Against it "
        f"stand {counted(tally.deaths, 'death')} and {counted(tally.trips, 'trip')} to town."
    )
    paragraphs = [
        *adventurer_lines(view.you),
        fact("A critical hit does", f"{exact(sheet.critical_damage_percent)}%")
        + fact("Proficiency", sheet.proficiency)
        + fact("A key lasts", f"{sheet.key_percent}%"),
        [(", ".join(described(*extra) for extra in extras.items() if extra[1]), COOL)],
        [
            ("Saves ", DIM),
            *((f"{one.short} {sheet.save(one):+} ", TEXT) for one in sheet.stats),
        ],
        [],
        [(f"Score {view.score:,}. ", HEADING), (counts, TEXT)],
    ]
    return _reading(host, host.play.run.name, paragraphs)


def effects(host: Host) -> Pager:
    view, paragraphs = host.play.view, list[Line]()
    named = [(who.name or "You", who.effects) for who in view.party]
    for name, active in named + [
        (sentence_case(m.name), m.effects) for m in view.monsters if m.effects
    ]:
        paragraphs += [[(name, HEADING)], *(effect_lines(active) or [[("No effects.", DIM)]]), []]
    for name, label in _COOLDOWNS.items():
        wait = view.cooldowns[name]
        paragraphs.append(fact(label, f"in {counted(wait, 'minute')}" if wait else "is ready"))
    return _reading(host, "Active effects", paragraphs)


def saves(host: Host) -> Menu:
    def entry(name: str, summary: str) -> Entry:
        load = ordering(host, "enter", "load", do.Load(name), close=True)
        warning = "All since then is undone, and the scores will mark this run as restored."
        return Entry(name, TEXT, "", lambda: [[(summary, BRIGHT)], [(warning, TEXT)]], [load])

    shelf = Shelf(
        lambda: [entry(*one) for one in host.play.view.saves], "This run has no save yet."
    )
    return Menu(host, {"Load": shelf})


def destinations(host: Host) -> Menu:
    entries = [
        Entry(name, actions=[ordering(host, "enter", "go", do.Teleport(by_portal), close=True)])
        for name, by_portal in (("To town", False), ("Through this room's portal", True))
    ]
    return Menu(host, {"Teleport": Shelf(entries.copy)})


def save_as(host: Host) -> AskName:
    async def named(name: str) -> None:
        await host.order(do.Save(name))

    view = host.play.view
    usual = f"level {view.floor}" if view.floor else "town"
    question = "Name this save. It replaces any other of the same name."
    return AskName("Save", usual, named, question, "save")


def settings(host: Host) -> Menu:
    def entry(name: str) -> Entry:
        async def toggle() -> None:
            host.preferences.toggle(name)

        label, does, _ = SETTINGS[name]
        is_on = host.preferences.on[name]
        actions = [Action("enter", "turn off" if is_on else "turn on", toggle)]
        return Entry(
            label,
            GOOD if is_on else TEXT,
            "on" if is_on else "off",
            lambda: [[(does, TEXT)]],
            actions,
        )

    return Menu(host, {"Settings": Shelf(lambda: list(map(entry, SETTINGS)))})


def commands(host: Host, keys: Keymap, obey: Callable[[str], Awaitable[None]]) -> Menu:
    def entry(action: str) -> Entry:
        async def run() -> None:
            await host.close_page()
            await obey(action)

        label, does, *_ = COMMANDS[action]
        key = keys.fill(f"{{{action}}}")
        ranks = {"name": label.lower(), "key": key.lower()}
        return Entry(
            sentence_case(label),
            TEXT,
            key,
            lambda: [[(f"{does}.", TEXT)]],
            [Action("enter", "do it", run)],
            "",
            ranks,
        )

    return Menu(host, {"Commands": Shelf(lambda: list(map(entry, COMMANDS)))})


class About(Note):
    def __init__(self, host: Host) -> None:
        super().__init__(f"Adventure Time {__version__}")
        self._run = host.play.run

    def body(self, width: int) -> list[Line]:
        view, seed = self._run.view, self._run.character.seed
        return [
            fact("Seed", "none: this is a scenario" if seed is None else seed),
            fact("Difficulty", view.difficulty)
            + fact("Mode", "hardcore" if view.hardcore else "regular"),
            *wrapped([(f"{self.shell.front.credit}.", DIM)], width),
        ]


class CombatOrder(Dialog):
    """A key that fights goes through it. One that would flee doesn't."""

    def __init__(self, host: Host, press: Callable[[Stroke], Awaitable[None]]) -> None:
        super().__init__("Combat order")
        self._host, self._press = host, press

    def hints(self) -> Sequence[Hint]:
        return Hint("enter", "go on"), Hint("D", "don't show this again")

    def contents(self, width: int) -> list[Line]:
        """No taller than the room's map, so that the first blows show in the output below."""
        view = self._host.play.view
        names = {who.id: (who.name or "You", GOOD) for who in view.party}
        names |= {one.id: (one.title or one.species.family.name, TEXT) for one in view.monsters}
        order = enumerate((names[id] for id in view.order if id in names), 1)
        line = [span for n, (name, ink) in order for span in ((f"{n}.", KEY), (f"{name} ", ink))]
        hints = [span for hint in self.hints() for span in self.hint_line(hint)]
        return [*indented([*wrapped(line, width - 2), [], [], []][:3], 1), hints]

    async def press(self, stroke: Stroke) -> None:
        action = self.keys.own(stroke.key)
        if action.startswith(("go_", "stairs_")) or stroke.key in ("up", "down", "left", "right"):
            return
        await self.shell.close_page()
        if stroke.key == "D":
            self._host.preferences.toggle("order")
        elif action:
            await self._press(stroke)
