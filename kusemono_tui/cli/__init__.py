"""The command line."""

import gc
import os
import signal
import sys
from collections.abc import Sequence

from ..rules.text import plain
from ..storage.errors import StorageError
from ..storage.places import save_directories
from .options import BadInput, Options, parse

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run the program and return its exit status."""
    if os.name == "posix" and signal.getsignal(signal.SIGCHLD) is signal.SIG_IGN:
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)  # or no child of ours could be waited for
    try:
        options = parse(argv)
        _name_other_saves(options)
        # Imported late, so that a subcommand pays only for what it uses.
        if options.command == "agent":
            from .agent import run
        elif options.command == "simulate":
            from .simulate import run
        elif options.command == "replay":
            from .replay import run
        elif options.command == "scores":
            from .scores import run
        elif options.command in ("backup", "restore"):
            from .backup import run
        else:
            from .play import run
        return run(options)
    except (BadInput, StorageError) as error:
        print(f"kusemono: {plain(str(error))}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 1
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            print(f"kusemono: {plain(str(error))}", file=sys.stderr)
        # Output can't be written, and Python would complain again as it flushed on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    finally:
        gc.enable()  # `play` turns it off while it starts


def _name_other_saves(options: Options) -> None:
    if options.save_dir is None and options.command in (None, "scores", "backup"):
        for other in save_directories()[1:]:
            note = f"there are also runs in {other}. Give that as --save-dir to reach them."
            print(f"kusemono: {plain(note)}", file=sys.stderr)
