"""The command line. Bad usage or input exits 2; a failed device or model exits 1."""

import contextlib
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from voicebattle.errors import VoicebattleError


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        from voicebattle.cli import commands, parser
        from voicebattle.cli.announcer import announce_failure
    except (ImportError, OSError, RuntimeError) as error:  # Numpy's, on too old a processor.
        from voicebattle.cli.fatal_errors import cannot_start

        cannot_start(error, aloud=not any(each.startswith("--output") for each in arguments))
        return 1
    try:
        return commands.dispatch(parser.parse(arguments))
    except VoicebattleError as error:
        announce_failure(str(error), arguments)
        return error.exit_code


def _own_the_terminal() -> None:
    """ALSA and Kaldi chatter straight to the terminal, where a screen reader would read it."""
    with contextlib.suppress(OSError):
        sys.stderr = os.fdopen(os.dup(2), "w", buffering=1, errors="backslashreplace")
        if not os.environ.get("VOICEBATTLE_DEBUG"):
            os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def run() -> NoReturn:
    """The installed command."""
    _own_the_terminal()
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
