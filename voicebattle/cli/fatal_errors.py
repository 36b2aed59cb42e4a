"""Say why the game cannot start at all. This needs no library, not even Fluent."""

import contextlib
import subprocess
import sys

from voicebattle.errors import reason
from voicebattle.languages.language import table

_SAY = "import pyttsx3, sys; pyttsx3.speak(sys.argv[1])"


def cannot_start(error: Exception, *, aloud: bool) -> None:
    cause = error.__cause__ or error.__context__ or error  # Numpy wraps it in a page of advice.
    why = reason(Exception(str(cause).strip()))[:120]
    text = table("errors/cannot_start")["lacks_dll" if "DLL" in why else "will_not_load"].format(
        why=why
    )
    print(text, file=sys.stderr, flush=True)
    if aloud:
        with contextlib.suppress(OSError, subprocess.SubprocessError):
            subprocess.run(
                [sys.executable, "-P", "-c", _SAY, text], capture_output=True, timeout=30
            )
