"""A program on a real pseudo-terminal. Needs Linux or macOS."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import termios
import time

import psutil

_PATIENCE_SECONDS = 60


class Terminal:
    def __init__(self, command, home, size=(80, 24)):
        self._screen, program_end = pty.openpty()
        fcntl.ioctl(program_end, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
        env = os.environ | {"JACKHUNT_HOME": str(home), "JACKHUNT_INTERFACE": "127.0.0.1"}
        env |= {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LC_ALL": "C.UTF-8"}
        self._since = time.perf_counter()
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), program_end)
        self._child = subprocess.Popen(command, env=env, start_new_session=True, **streams)
        os.close(program_end)
        self.process = psutil.Process(self._child.pid)
        self.output = b""
        """Since the last key."""

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self._child.kill()
        self._child.wait()
        os.close(self._screen)

    def press(self, keys):
        self.output, self._since = b"", time.perf_counter()
        os.write(self._screen, keys.encode())

    def seconds_until(self, *texts):
        """From the start, or from the last key, until one of the texts is drawn."""
        while not any(text.encode() in self.output for text in texts):
            if not self._read(_PATIENCE_SECONDS):
                raise TimeoutError(f"None of {texts} appeared.")
        return time.perf_counter() - self._since

    def seconds_until_quiet(self, quiet=0.08):
        """From the last key to the last byte of the repaint that it caused."""
        if not self._read(_PATIENCE_SECONDS):
            raise TimeoutError("The key drew nothing.")
        last = time.perf_counter()
        while self._read(quiet):
            last = time.perf_counter()
        return last - self._since

    def drain(self, quiet=0.5):
        while self._read(quiet):
            pass

    def cpu_seconds(self):
        return sum(self.process.cpu_times()[:2])

    def mebibytes(self):
        """Resident memory, with that of any child process."""
        family = [self.process, *self.process.children(recursive=True)]
        return sum(process.memory_info().rss for process in family) / 2**20

    def _read(self, seconds):
        if ready := select.select([self._screen], [], [], seconds)[0]:
            self.output += os.read(self._screen, 1 << 16)
        return bool(ready)
