"""What can go wrong with storage. Each message is a sentence for the player."""


class StorageError(Exception):
    pass


class Unusable(StorageError):
    """The save directory is wrong, or its data is not ours to write over. Retrying won't help."""


class Unwritable(StorageError):
    """A full disk, a read-only directory or a busy database. It may pass."""


class CannotResume(StorageError):
    """One run is damaged, over, or open in another window."""


class BadFile(StorageError):
    """A replay or a config file can't be read."""
