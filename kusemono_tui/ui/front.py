"""What a game gives the shell to put on screen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from ..rules.contract import Difficulty, Ruleset
from ..storage.config import Bindings, Config
from ..storage.replay import Replay
from ..storage.run import Run
from .lines import Line
from .page import Page
from .playback import Playback

if TYPE_CHECKING:
    from .app import Shell


@dataclass(frozen=True)
class Front:
    rules: Ruleset
    title: str
    # Blocks for the title screen, each to be centred. The last go first when room is short.
    banner: Callable[[], list[list[Line]]]
    credit: str
    difficulties: Mapping[Difficulty, str]  # what each changes
    daily: str  # what the title screen calls today's run
    keys: Bindings  # of its own actions
    play: Callable[[Run], Page]
    watch: Callable[[Playback], Page]
    morgue: Callable[[Replay], str]  # raises BadState
    help: Callable[["Shell"], Page]
    create: Callable[[], Page] | None = None  # for a new run, in place of asking a name
    mouse: bool = False  # capturing it stops the player from selecting text
    keys_apart: bool = False  # its playing screen has no use for the shared keys, and takes them


class Offer(NamedTuple):
    """A game that the title screen lists, and has yet to import."""

    about: str
    load: Callable[[], tuple[Front, Config]]  # raises BadFile


def late(package: str | None, module: str, name: str) -> Callable[..., Any]:
    """A function or a page that is imported when first called, which keeps start-up short."""
    return lambda *arguments: getattr(import_module(f".{module}", package), name)(*arguments)
