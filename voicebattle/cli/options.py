"""Gather the settings, patterns and rules that a command line asks for."""

import sys
from argparse import Namespace
from collections.abc import Callable
from dataclasses import fields, replace

from voicebattle.disk import path_from
from voicebattle.game.rules import Rules
from voicebattle.settings.settings import Settings, checked
from voicebattle.storage.files import Home
from voicebattle.storage.player_files import patterns
from voicebattle.storage.player_files.house_rules import find_rules
from voicebattle.storage.player_files.settings_file import SettingsFile


def settings_for(args: Namespace, home: Home) -> tuple[Settings, list[str]]:
    """The stored settings under this run's flags, and what was wrong in the file."""
    settings, problems = SettingsFile(home.settings).load()
    given = {field.name: getattr(args, field.name, None) for field in fields(Settings)}
    if given["wake_word"] is not None:
        given |= {"wake": True, "wake_word": given["wake_word"] or None}
    if given["names"] and len(given["names"]) == 1:
        given["names"] = given["names"][0]  # It may be several, with commas between.
    for name, value in given.items():
        if value is not None:
            settings = replace(settings, **{name: checked(name, value, is_flag=True)})
    return settings, problems


def warn(text: str) -> None:
    print(text, file=sys.stderr)


def rules_for(args: Namespace, tell: Callable[[str], object] = warn) -> Rules:
    return find_rules(args.rules, tell) if args.rules is not None else Rules()


def own_patterns(settings: Settings) -> patterns.Book:
    return patterns.read_book(path_from(settings.patterns)) if settings.patterns else {}
