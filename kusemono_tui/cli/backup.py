"""`kusemono backup` and `kusemono restore`."""

import sys

from ..rules.text import counted, plain
from ..storage.backup import Contents, back_up, restore
from ..storage.errors import Unwritable
from .options import Options
from .output import say


def run(options: Options) -> int:
    file, directory = options.file, options.data_dir
    try:
        if options.command == "backup":
            say(plain(f"Backed up {_runs(back_up(directory, file))} to {file}."))
            return 0
        contents, kept = restore(file, directory)
    except Unwritable as error:  # no fault of the flags or the file
        print(plain(f"kusemono: the {options.command} was not done: {error}"), file=sys.stderr)
        return 1
    say(plain(f"Restored {_runs(contents)} to {directory}."))
    if kept is not None:
        say(plain(f"What it replaced is kept in {kept}."))
    return 0


def _runs(contents: Contents) -> str:
    return f"{counted(contents.suspended, 'suspended run')} and {contents.finished:,} finished"
