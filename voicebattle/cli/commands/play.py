"""`voicebattle play` and `voicebattle companion`: check the flags, and run a game."""

import os
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from voicebattle.app.runner import MICROPHONE, SPEAKER, TEXT, Plan, Runner
from voicebattle.cli import starting_language
from voicebattle.cli.announcer import output_named
from voicebattle.cli.options import own_patterns, rules_for, settings_for
from voicebattle.console.state import Options
from voicebattle.devices import streams
from voicebattle.disk import path_from
from voicebattle.errors import BadInput
from voicebattle.game.rules import Rules
from voicebattle.hearing import recordings
from voicebattle.languages.language import line
from voicebattle.languages.words import split
from voicebattle.phones import addresses
from voicebattle.remote import codes
from voicebattle.replies.names import ship_name, side_name
from voicebattle.settings.settings import Settings
from voicebattle.storage import cards
from voicebattle.storage.files import Home
from voicebattle.storage.player_files import patterns
from voicebattle.understanding.friend_words import CODE_DIGITS, about, digits_in
from voicebattle.understanding.meanings import Control
from voicebattle.understanding.name_clashes import is_a_command, name_clash
from voicebattle.understanding.slots import ship_numbers


def run(args: Namespace) -> int:
    Runner(_plan(args)).run()
    return 0


def _plan(args: Namespace) -> Plan:
    home = Home.find()
    if not args.language:
        starting_language.keep(home)
    settings, problems = settings_for(args, home)
    options = Options(
        rules=rules_for(args, problems.append) if args.rules is not None else None,
        companion=args.command == "companion",
        equal_rounds=args.equal_rounds,
        use_cards=args.cards,
    )
    settings = _with_usable_names(settings, options.rules or Rules(), problems, given=args.names)
    # House rules that name a ship after a command still open: the command may be the newer.
    for name, number in ship_numbers(options.rules).items() if options.rules else ():
        if name_clash(name):
            problems.append(line("ship_is_a_command", name=ship_name(name), number=number))
    own: patterns.Book = {}
    try:
        own = own_patterns(settings)
    except BadInput as error:  # A bad file in a flag stops the game. One in the settings does not.
        if args.patterns:
            raise
        problems.append(str(error))
    options.book, options.booklet = (
        patterns.our_book() | own,
        patterns.IN_THE_BOOKLET | own.keys(),
    )
    try:
        options.cards = cards.load(home.data)
    except BadInput as error:
        if args.cards:
            raise
        problems.append(str(error))
    if args.cards and not options.cards:
        raise BadInput(line("no_private_cards"))
    source, output = _source(args.input), output_named(args.output)
    _check_files(source, output, args.log)
    if (address := getattr(args, "phones_address", None)) is not None:
        addresses.parse(address)
    for kind, name, used in (
        ("input", args.microphone, source == MICROPHONE),
        ("output", args.speaker, output == SPEAKER),
    ):
        if name and used:
            streams.find(kind, name)
    return Plan(
        home, settings, options, source, output, args.seed, args.log, args.recognizer, args.model,
        not args.no_download, bool(args.keypad), problems, bool(getattr(args, "standby", False)),
        bool(getattr(args, "phones", False) or address), _first_request(args, options),
    )  # fmt: skip


def _first_request(args: Namespace, options: Options) -> Control | None:
    """What --invite or --join asks for."""
    if getattr(args, "invite", False):
        if options.rules and options.rules.sides > 2:
            raise BadInput(line("refusal_only_two_sides"))
        return about("invite")
    if not getattr(args, "join", None):
        return None
    if not codes.is_code(code := digits_in(" ".join(args.join)[:200])):
        raise BadInput(line("friend_bad_code", length=CODE_DIGITS))
    return about("connect", code)


def _with_usable_names(
    settings: Settings, rules: Rules, problems: list[str], *, given: object
) -> Settings:
    """A name that is a command is refused. If it was stored, it is passed over for this game."""
    names = list(settings.names)
    for place, name in enumerate(names):
        if split(name) != split(side_name(place + 1)) and is_a_command(name, rules):
            if given:
                raise BadInput(line("name_is_a_command", name=name))
            problems.append(line("name_is_a_command", name=name))
            names[place] = ""
    return replace(settings, names=tuple(names))


def _source(text: str) -> str | Path:
    if text.lower() in (TEXT, MICROPHONE, "mic"):
        return TEXT if text.lower() == TEXT else MICROPHONE
    recordings.check(path := path_from(text))
    return path


def _check_files(source: str | Path, output: str | Path, log: Path | None) -> None:
    if isinstance(output, Path) and output.suffix.lower() != ".wav":
        raise BadInput(line("bad_output", path=output))
    files = [os.path.realpath(each) for each in (source, output, log) if isinstance(each, Path)]
    if len(set(files)) < len(files):
        raise BadInput(line("same_file_twice"))
