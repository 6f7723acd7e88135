"""What a game gives the shell, and what it gets from it."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, Protocol

from ..rules.contract import MAX_SEED, Difficulty, Edition, Outcome, Ruleset, Score
from ..storage.config import Bindings, Config
from ..storage.replay import Replay
from ..storage.run import Run
from ..storage.store import Store
from .board import GameBoard
from .choice import Choice
from .input.keymap import Keymap
from .lessons import Lesson
from .page import Page
from .session import C, RunSession, Session, V
from .text.lines import Chapter, Line
from .text.palette import Palette
from .timers import After


class Environment(NamedTuple):
    """This player's settings, saves and terminal."""

    config: Config
    store: Store
    palette: Palette
    after: After


class Launcher(Protocol):
    """How the screens that begin runs do so."""

    usual_name: str
    difficulty: Difficulty

    async def play(self, run: Run) -> None: ...
    async def start_lesson(self, lesson: Lesson) -> None: ...
    async def show_lessons(self) -> None: ...
    async def change_game(self, title: str) -> None: ...


class ReplayMarks(NamedTuple):
    """What a replay can jump between. Each is found by a part of the frame that changes there."""

    moment: str  # for `[` and `]`
    moment_key: str
    stage: str = "floor"  # for `<` and `>`; also its key in the frame
    speed: int = 8  # steps a second, at first

    @property
    def keys(self) -> tuple[str, str]:
        return self.moment_key, self.stage


class EditionText(NamedTuple):
    """What the screens say of one edition, in a game that has several."""

    name: str
    about: str
    instead: str  # what the next one offers, in half a line
    daily: str


class Hindsight(NamedTuple, Generic[V]):
    """What a game adds to the recap of a death."""

    standing: Callable[[V], str]  # a few words beside each of the last turns, such as your health
    # Sentences on the killer and on what might have saved you, from the last views, oldest first.
    causes: Callable[[Sequence[V]], list[str]]


class Summary(NamedTuple, Generic[V]):
    """What the end screen and the morgue say of a finished run."""

    verdicts: Mapping[Outcome, str]
    figures: Callable[[V], Mapping[str, str]]
    sections: Callable[[Replay, V], Mapping[str, list[str]]]  # the morgue's own, by heading
    scenario_title: Callable[[V], str]
    haul: Callable[[Score], str] = lambda score: ""  # what the run came away with, as sentences
    hindsight: Hindsight[V] | None = None


class GameUI(ABC, Generic[V, C]):
    """The shell keeps one for each game. It imports each screen when that is opened."""

    rules: Ruleset[V, C]
    TITLE: ClassVar[str]
    CREDIT: ClassVar[str]
    DIFFICULTIES: ClassVar[Mapping[Difficulty, str]]  # what each changes
    DAILY: ClassVar[str]  # what the title screen calls today's run
    EDITIONS: ClassVar[Mapping[Edition, EditionText]] = {}
    EDITION_LABEL: ClassVar[str] = "Edition"
    MARKS: ClassVar[ReplayMarks]
    KEYS: ClassVar[Bindings]  # of its own actions
    # Whether `KEYS` may reuse the shared keys, such as hjkl. If so, they hold only in play.
    KEYS_APART: ClassVar[bool] = False
    # Those of `KEYS` that only another game had in a release, so a config may mean them for that.
    BORROWED: ClassVar[tuple[str, ...]] = ()
    USES_MOUSE: ClassVar[bool] = False  # capturing it stops the player from selecting text

    def __init__(self, environment: Environment) -> None:
        self.environment = environment
        self.config, self.store = environment.config, environment.store
        self.keys = Keymap(self.KEYS, self.config.keys, self.KEYS_APART)
        self.choice = Choice(self.store, self.rules)

    @abstractmethod
    def banner(self) -> list[list[Line]]:
        """Blocks for the title screen, each to be centred. The last go first when room is short."""

    def tall_banner(self) -> list[list[Line]]:
        """In place of that one, where all of it fits."""
        return self.banner()

    @abstractmethod
    def board(self, session: Session[V]) -> GameBoard[V]: ...

    @abstractmethod
    def play_screen(self, session: RunSession[V, C], launcher: Launcher) -> Page: ...

    @abstractmethod
    def help_chapters(self) -> Mapping[str, Chapter]: ...

    @abstractmethod
    def summary(self) -> Summary[V]: ...

    def creation_screen(self, launcher: Launcher) -> Page | None:
        """For a new run, in a game that asks for more than a name."""
        return None

    def new_run(self, name: str, difficulty: Difficulty) -> Run:
        """In the chosen edition, and as the chosen hero."""
        rules, seed = self.choice.rules.with_hero(self.choice.hero), secrets.randbelow(MAX_SEED + 1)
        return Run.begin(self.store, rules, rules.new(seed, difficulty), name, seed)


class ListedGame(NamedTuple):
    """A game that the title screen lists, and has yet to import."""

    about: str
    load: Callable[[], tuple[type[GameUI[Any, Any]], Config]]  # raises BadFile
