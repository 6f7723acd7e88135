"""What can go wrong with storage. Each message is a sentence for the player."""

_ADVICE = "Restore a backup with 'kusemono restore', move it away, or choose another --save-dir."


class StorageError(Exception):
    pass


class Unusable(StorageError):
    """The save directory is wrong, or its data is not ours to write over. Retrying won't help."""


class Unfit(Unusable):
    """A database is damaged, newer or another program's. The advice is for games.db itself."""

    def __init__(self, fault: str, advice: str = _ADVICE) -> None:
        super().__init__(f"{fault}. It was left as it is. {advice}")
        self.fault = fault


class Unwritable(StorageError):
    """A full disk, a read-only directory or a busy database. It may pass."""


class CannotResume(StorageError):
    """One run is damaged, over, or open in another window."""


class BadFile(StorageError):
    """A replay or a config file can't be read."""
