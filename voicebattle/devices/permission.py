"""A system that denies us the microphone gives silence, and no error. Say where to allow it."""

import os
import sys

from voicebattle.languages.language import line

_LAUNCHD = 1  # Its process number.


def explain_silence() -> str:
    asker = "launchd" if sys.platform == "darwin" and os.getppid() == _LAUNCHD else sys.platform
    return line("microphone_silent_here", asker=asker)
