"""Choose the language before anything is said, even that the command line is wrong."""

import argparse
import contextlib
from collections.abc import Sequence

from voicebattle.errors import VoicebattleError
from voicebattle.languages import system
from voicebattle.languages.language import ENGLISH, codes, named, use
from voicebattle.settings.settings import UNCHOSEN
from voicebattle.storage.files import Home
from voicebattle.storage.player_files.settings_file import SettingsFile


def choose(arguments: Sequence[str]) -> None:
    lenient = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    lenient.add_argument("--language", nargs="?", type=str.lower)
    code = lenient.parse_known_args(arguments)[0].language
    checks = list(arguments[:1]) == ["language"]  # The usual language may be the broken one.
    if code not in codes() and not checks:
        with contextlib.suppress(VoicebattleError):
            home = Home.find()
            code = _from_the_system(home) or SettingsFile(home.settings).load()[0].language
    if code in codes():
        use(named(code))


def keep(home: Home) -> None:
    """Only a first run follows the system, so what it found is stored."""
    if code := _from_the_system(home):
        with contextlib.suppress(OSError, VoicebattleError):
            SettingsFile(home.settings).store("language", code)


def _from_the_system(home: Home) -> str:
    """Empty for English, and for anyone who has played before or has chosen."""
    code = "" if home.is_used else system.language_code()
    is_another = code in codes() and code != ENGLISH.name
    return code if is_another and SettingsFile(home.settings).load()[0].language == UNCHOSEN else ""
