"""The language that the computer's owner has chosen for it."""

import contextlib
import os
import plistlib
import re
import sys
from pathlib import Path

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
_MACOS_PREFERENCES = "~/Library/Preferences/.GlobalPreferences.plist"


def language_code() -> str:
    """Such as "es". It is empty, or names no language, where none is set."""
    chosen = next(filter(None, map(os.environ.get, _VARIABLES)), "") or _from_the_desktop()
    return re.split("[^a-z]", chosen.lower())[0]


def _from_the_desktop() -> str:
    """Windows sets no variable, and nor does macOS for a program that starts at login."""
    if sys.platform == "win32":
        import ctypes
        import locale

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    with contextlib.suppress(OSError, ValueError, LookupError):
        preferences = plistlib.loads(Path(_MACOS_PREFERENCES).expanduser().read_bytes())
        return str(preferences["AppleLanguages"][0])
    return ""
