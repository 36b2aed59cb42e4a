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
    if code not in codes():
        with contextlib.suppress(VoicebattleError):
            code = _stored(Home.find())
    if code in codes():
        use(named(code))


def _stored(home: Home) -> str:
    """Someone who has played in English, before there was a choice, keeps it."""
    code = SettingsFile(home.settings).load()[0].language
    if code != UNCHOSEN:
        return code
    return ENGLISH.name if home.is_used else system.language_code()
