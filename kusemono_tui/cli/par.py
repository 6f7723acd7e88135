"""The expert bot's result in a daily hive."""

import asyncio
import os
import sys
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE

import msgspec

from ..storage.errors import StorageError
from ..storage.records import Result, note_par, pars
from ..storage.store import Character, Store


class _Report(msgspec.Struct):
    runs: tuple[Result]


async def par_for(store: Store, character: Character) -> Result | None:
    assert character.daily is not None
    with suppress(StorageError):
        if known := pars(store, character.shelf).get(character.daily):
            return known
    par = await _let_the_expert_play(character)
    with suppress(StorageError):
        if par is not None:
            note_par(store, character.shelf, character.daily, par)
    return par


async def _let_the_expert_play(character: Character) -> Result | None:
    """It takes seconds, so in a process of its own, where it can't delay a frame."""
    flags = f"simulate --game {character.game} --seed {character.seed} --games 1 --json".split()
    flags += ["--hive", character.edition]
    # The same package as this process has, and nothing from the working directory.
    program = (sys.executable, "-P", "-m", "kusemono_tui")
    folders = (Path(__file__).resolve().parents[2], os.environ.get("PYTHONPATH"))
    env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, filter(None, folders)))}
    try:
        process = await asyncio.create_subprocess_exec(
            *program, *flags, env=env, stdin=DEVNULL, stdout=PIPE, stderr=DEVNULL
        )
    except OSError:
        return None
    try:
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process.pid, 10)
        printed, _ = await process.communicate()
        return msgspec.json.decode(printed, type=_Report).runs[0]
    except msgspec.DecodeError:
        return None
    finally:
        if process.returncode is None:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
