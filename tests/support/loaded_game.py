"""Importing this does the slow part of a start, for the process that `command.Forked` copies."""

import gc
import pkgutil
from importlib import import_module

from voicebattle.cli import commands
from voicebattle.console.announcements import Phase, Prompt
from voicebattle.game.rules import Rules
from voicebattle.languages import language
from voicebattle.settings.settings import Settings
from voicebattle.storage.player_files.patterns import our_book
from voicebattle.understanding.context import Context

for module in pkgutil.iter_modules(commands.__path__, f"{commands.__name__}."):
    import_module(module.name)
import_module("tests.support.command")
for name in language.current().file_of:
    language.current()._message(name)
our_book()
for phase in (Phase.GAME, Phase.PATTERN, Phase.AIM):
    assert Context(Prompt(phase, Rules()), wake_word=Settings().spoken_wake_word).grammar
gc.freeze()  # Or each copy's first collection would touch, and so copy, all of its memory.
