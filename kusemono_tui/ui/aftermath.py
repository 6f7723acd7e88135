"""What is kept of a run that has ended."""

from dataclasses import dataclass
from pathlib import Path

from ..rules.contract import BadState
from ..rules.text import plain
from ..storage.archive import archive, replay_of
from ..storage.errors import StorageError
from ..storage.files import file_stem, write_whole
from ..storage.records import standing
from ..storage.replay import Replay
from ..storage.store import Character, Store
from .front import Front

FOLDER = "morgue"


@dataclass
class Aftermath:
    replay: Replay | None = None
    morgue: str = ""
    morgue_file: Path | None = None  # with the replay beside it
    trouble: str = ""
    standing: str = ""  # in the scores

    @property
    def where(self) -> str:
        if self.morgue_file is None:
            return f"No morgue or replay file was written. {self.trouble}"
        return f"Morgue and replay: {plain(str(self.morgue_file))} and .replay"


def keep(front: Front, store: Store, character: Character) -> Aftermath:
    """Write the morgue and replay files. It can be done again from the scores."""
    kept = Aftermath()
    try:
        kept.standing = standing(store, character)
        replay = replay_of(store, character)
        kept.morgue, kept.replay, packed = front.morgue(replay), replay, replay.packed()
        path = store.directory.absolute() / FOLDER / f"{file_stem(character, replay.ended_at)}.txt"
        write_whole(path.with_suffix(".replay"), packed)
        write_whole(path, kept.morgue.encode())
        kept.morgue_file = path
        archive(store, character, packed)
    except StorageError as error:
        kept.trouble = plain(str(error))
    except BadState as error:
        kept.trouble = f"The run's record can't be read: {error}."
    return kept
