"""Run the `voicebattle` command in a process of its own.

Most of a short run goes on importing the game and reading its language. `Forked` spares that: it
forks a process that has done both, and nothing else.
"""

import contextlib
import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

COMMAND = str(Path(sys.executable).with_name("voicebattle"))
TEXT = ("--input", "text", "--output", "none")
_LONGEST = 120  # Seconds.
_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.support.loaded_game"])


def _as_the_command(arguments, env, typed, folder):
    from voicebattle import cli

    os.environ.clear()
    os.environ.update(env)
    os.dup2(typed.fileno(), 0)
    for descriptor, name in ((1, "stdout"), (2, "stderr")):
        os.dup2(os.open(folder / name, os.O_WRONLY | os.O_CREAT), descriptor)
    sys.stdin = os.fdopen(0)
    sys.argv = [COMMAND, *arguments]
    cli.run()


class Forked:
    """Its input is a pipe, and its output goes to the files `stdout` and `stderr` in `folder`."""

    def __init__(self, arguments, folder, **env):
        theirs, self._keyboard = _FORKS.Pipe(duplex=False)
        given = (list(map(str, arguments)), os.environ | env, theirs, folder)
        self._process = _FORKS.Process(target=_as_the_command, args=given)
        with theirs:
            self._process.start()

    def type(self, *lines):
        os.write(self._keyboard.fileno(), "".join(f"{line}\n" for line in lines).encode())

    def finish(self):
        """End its input, and return its exit code."""
        self._keyboard.close()
        self._process.join(_LONGEST)
        code = self._process.exitcode
        self.kill()
        assert code is not None, "The command did not end."
        return code

    def kill(self):
        self._process.kill()
        self._process.join()
        self._keyboard.close()


def run_forked(*arguments, lines=()):
    with tempfile.TemporaryDirectory() as folder:
        command = Forked(arguments, Path(folder))
        with contextlib.suppress(BrokenPipeError):
            command.type(*lines)
        code = command.finish()
        output = (Path(folder, name).read_text() for name in ("stdout", "stderr"))
        return subprocess.CompletedProcess(arguments, code, *output)


def run_installed(*arguments, lines=(), **options):
    """From a cold start, as a player runs it. The options are those of `subprocess.run`."""
    words, text = [COMMAND, *map(str, arguments)], "".join(f"{line}\n" for line in lines)
    return subprocess.run(
        words, input=text, capture_output=True, text=True, timeout=_LONGEST, **options
    )
