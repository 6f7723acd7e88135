"""Running the shell on a real terminal."""

import asyncio
import gc
import os
import signal
import sys
from contextlib import suppress

from ..rules.contract import Difficulty
from ..storage.run import Run
from ..storage.store import Store
from .app import Shell
from .driver import Terminal
from .front import Front


class _OnTerminal(Shell):
    def on_load(self) -> None:
        # Left alone, these would end the process with the terminal still raw.
        loop = asyncio.get_running_loop()
        loop.add_signal_handler(signal.SIGTERM, self.leave_now)
        loop.add_signal_handler(signal.SIGINT, self.leave_now)
        loop.add_signal_handler(signal.SIGHUP, self._hang_up)

    def on_ready(self) -> None:
        gc.freeze()  # Collecting all that start-up made would stall a frame now and then.

    def suspend_job(self) -> None:
        with self.suspend():
            # The whole group, as the terminal would: a make above us must stop too, or the
            # shell never gets its prompt back.
            handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.killpg(0, signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, handler)

    def _hang_up(self) -> None:
        if os.isatty(0):
            self.leave_now()
            return
        if self.open_run:
            self.open_run.close()
        self.store.close()
        os._exit(1)  # Textual would wait for ever to restore a terminal that is gone.


def launch(front: Front, store: Store, name: str, run: Run | None, difficulty: Difficulty) -> int:
    for stale in ("COLUMNS", "LINES"):
        os.environ.pop(stale, None)
    app = _OnTerminal(front, store, name, run, difficulty, Terminal)
    # Capturing the mouse would stop the player from selecting text.
    app.run(mouse=False)
    run = app.open_run
    if run is None:
        return app.return_code or 0
    run.close()
    with suppress(OSError):
        _say_goodbye(run)
    return app.return_code or (1 if run.trouble else 0)


def _say_goodbye(run: Run) -> None:
    name, seed = run.character.name, run.character.seed
    if run.trouble:
        print(f"kusemono: {name}'s latest actions were not saved: {run.trouble}", file=sys.stderr)
        return
    if run.game.outcome is None:
        text = f"{name} is saved: {run.game.summary()}.\nContinue from the title screen."
    else:
        text = f"{name} {run.game.outcome}: {run.game.summary()}."
        text += "" if seed is None else f"\nThe seed was {seed}."
    print(text.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding))
