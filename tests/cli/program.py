import subprocess
import sys


def kusemono(*arguments, stdin=b"", python=(), timeout=60):
    return subprocess.run(
        [sys.executable, *python, "-m", "kusemono_tui", *map(str, arguments)],
        input=stdin,
        capture_output=True,
        timeout=timeout,
    )
