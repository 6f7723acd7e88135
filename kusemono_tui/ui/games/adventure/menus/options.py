"""The menus of saves, of where to teleport, of settings and of commands."""

from collections.abc import Awaitable, Callable

from .....rules import adventure as do
from .....rules.text import sentence_case
from ....input.keymap import Keymap
from ....text.inks import BRIGHT, GOOD, TEXT
from ..keys import ACTIONS
from ..preferences import SETTINGS
from .listing import Action, Entry, Host, Listing, ordering
from .menu import Menu


def saves(host: Host) -> Menu:
    def entry(name: str, summary: str) -> Entry:
        load = ordering(host, "enter", "load", do.Load(name), close=True)
        warning = "All since then is undone, and the scores will mark this run as restored."
        return Entry(name, TEXT, "", lambda: [[(summary, BRIGHT)], [(warning, TEXT)]], [load])

    listing = Listing(
        lambda: [entry(*one) for one in host.session.view.saves], "This run has no save yet."
    )
    return Menu(host, {"Load": listing})


def destinations(host: Host) -> Menu:
    entries = [
        Entry(name, actions=[ordering(host, "enter", "go", do.Teleport(by_portal), close=True)])
        for name, by_portal in (("To town", False), ("Through this room's portal", True))
    ]
    return Menu(host, {"Teleport": Listing(entries.copy)})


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

    return Menu(host, {"Settings": Listing(lambda: list(map(entry, SETTINGS)))})


def commands(host: Host, keys: Keymap, do_action: Callable[[str], Awaitable[None]]) -> Menu:
    def entry(action: str) -> Entry:
        async def run() -> None:
            await host.navigator.close_page()
            await do_action(action)

        label, does, *_ = ACTIONS[action]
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

    return Menu(host, {"Commands": Listing(lambda: list(map(entry, ACTIONS)), holds="commands")})
