"""The command line. Bad usage or input exits 2; a failed device or model exits 1."""

import contextlib
import io
import os
import sys
from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import NoReturn

from voicebattle.cli import fatal_errors
from voicebattle.errors import VoicebattleError


class _CannotStart(Exception):
    """A library will not load."""


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        return _run_command(arguments)
    except _CannotStart as failure:
        aloud = not any(each.startswith("--output") for each in arguments)
        fatal_errors.cannot_start(failure.args[0], aloud=aloud)
        return 1


def _run_command(arguments: Sequence[str]) -> int:
    """Only the command that is asked for is imported, so that each starts quickly."""
    try:
        with _loading_libraries():
            from voicebattle.cli import starting_language
            from voicebattle.cli.parser import parse

            starting_language.choose(arguments)
            args = parse(arguments)  # Its help texts load Fluent and Babel.
            name = "play" if args.command == "companion" else args.command
            command = import_module(f"voicebattle.cli.commands.{name}")
        return int(command.run(args))
    except VoicebattleError as error:
        failure = error
    with _loading_libraries():  # Inside `except`, a library would seem to fail because of `error`.
        from voicebattle.cli.announcer import announce_failure
    announce_failure(str(failure), arguments)
    return failure.exit_code


@contextlib.contextmanager
def _loading_libraries() -> Iterator[None]:
    try:
        yield
    except (ImportError, OSError, RuntimeError) as error:  # Numpy's, on too old a processor.
        raise _CannotStart(error) from error


def _hide_library_output() -> None:
    """ALSA and Kaldi write straight to the terminal, where a screen reader would read it."""
    with contextlib.suppress(OSError):
        sys.stderr = os.fdopen(os.dup(2), "w", buffering=1, errors="backslashreplace")
        if not os.environ.get("VOICEBATTLE_DEBUG"):
            os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def run() -> NoReturn:
    """The installed command."""
    _hide_library_output()
    try:
        code = main()
    except KeyboardInterrupt:
        code = 130
    except BrokenPipeError:
        code = 0
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(OSError, ValueError, AttributeError):
            stream.flush()
    os._exit(code)  # All is closed by now, and PortAudio's own exit can hang on a dead device.
