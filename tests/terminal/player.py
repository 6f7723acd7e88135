"""A program on a real pty, with pyte as the terminal."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import termios
import time

import pyte

HANG_SECONDS = 30
GAME = (sys.executable, "-m", "kusemono_tui")


class Player:
    def __init__(self, *arguments, size=(80, 24), program=GAME, **environment):
        self.master, self.slave = pty.openpty()
        self.modes_before = termios.tcgetattr(self.slave)
        self.screen = pyte.Screen(*size)
        self.output, self.received = b"", 0
        self._stream = pyte.ByteStream(self.screen)
        self.resize(*size)
        self.process = subprocess.Popen(
            [*program, *map(str, arguments)],
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env=os.environ | {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8"} | environment,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    @property
    def text(self):
        return " ".join(" ".join(self.screen.display).split())

    def resize(self, columns, lines):
        self.screen.resize(lines, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", lines, columns, 0, 0))

    def type(self, keys):
        os.write(self.master, keys.encode() if isinstance(keys, str) else keys)

    def read(self, seconds):
        """What arrives first within the time, not yet shown on the screen."""
        is_ready = select.select([self.master], [], [], seconds)[0]
        data = os.read(self.master, 1 << 16) if is_ready else b""
        self.received += len(data)
        return data

    def show(self, data):
        self.output += data
        # pyte has no second screen, so it doesn't put the cursor back at the start of a line.
        self._stream.feed(data.replace(b"\x1b[?1049l", b"\r"))

    def trickle(self, seconds, bytes_a_second):
        """Read for a while as a slow link would, and return how many bytes there were."""
        ends, count = time.monotonic() + seconds, 0
        if select.select([self.master], [], [], seconds)[0]:
            count = len(data := os.read(self.master, max(1, int(seconds * bytes_a_second))))
            self.show(data)
        time.sleep(max(0, ends - time.monotonic()))
        return count

    def cells(self):
        """The whole screen, once the program has fallen quiet."""
        while data := self.read(0.3):
            self.show(data)
        lines, columns = range(self.screen.lines), range(self.screen.columns)
        return [[self.screen.buffer[y][x] for x in columns] for y in lines]

    def wait_for(self, words, seconds=HANG_SECONDS):
        self._wait_until(lambda: words in self.text, repr(words), seconds)

    def wait_for_exit(self, seconds=HANG_SECONDS):
        self._wait_until(lambda: self.process.poll() is not None, "the exit", seconds)
        while data := self.read(0):
            self.show(data)
        return self.process.returncode

    def hang_up(self):
        if self.master is not None:
            os.close(self.master)
            os.close(self.slave)
            self.master = None

    def _wait_until(self, happened, what, seconds=HANG_SECONDS):
        deadline = time.monotonic() + seconds
        while not happened():
            if time.monotonic() > deadline:
                raise TimeoutError(f"waiting for {what}:\n" + "\n".join(self.screen.display))
            self.show(self.read(0.05))
