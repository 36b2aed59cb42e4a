"""The commands and their flags."""

import argparse
from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn

from voicebattle.disk import path_from
from voicebattle.errors import BadInput

MOST_GAMES = 1_000_000


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message[:1].upper()}{message[1:300]}. For help, run: {self.prog} --help")


def _whole(low: int, high: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not (text.isdecimal() and len(text) < 12 and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(f"must be a whole number from {low} to {high}")
        return int(text)

    return convert


def _hearing(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--recognizer", choices=("auto", "vosk", "whisper"), default="auto", type=str.lower
    )
    parser.add_argument(
        "--model", type=path_from, metavar="PATH", help="a model's folder or archive"
    )
    parser.add_argument(
        "--no-download", "--offline", action="store_true", help="never fetch a model"
    )


def _devices(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--microphone", metavar="NAME", help="a device's name, or part of it")
    parser.add_argument("--speaker", metavar="NAME", help="a device's name, or part of it")


def _rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rules", metavar="NAME|FILE", help="a named version, or a house rules file"
    )


def _patterns(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--patterns", metavar="FILE", help="your own Location Patterns")


def _names(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--names", nargs="+", metavar="NAME", help="the players, in order")
    parser.add_argument("--name", action="append", dest="names", help="one player; may be repeated")


def _output(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--output", default="speaker", metavar="speaker|none|FILE.wav")


def _playing(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--input", default="microphone", metavar="microphone|text|FILE", help="FILE is WAV or FLAC")
    _output(parser)
    add("--seed", type=int, help="make chance repeatable")
    add("--log", type=path_from, metavar="FILE", help="write events as JSON lines")
    for group in (_hearing, _devices, _rules, _patterns, _names):
        group(parser)
    add("--private-speaker", metavar="NAME", help="a device for secrets, such as headphones")
    add("--phones", action="store_true", help="serve a private console to each player's phone")
    add("--phones-address", metavar="HOST:PORT", help="the same, at this address")
    add("--cards", action="store_true", help="take pattern codes from the private cards")
    add("--equal-rounds", action="store_true", help="play the last round out")
    add("--confirm", choices=("always", "doubt", "never"))
    add("--wake-word", nargs="?", const="", metavar="WORD", help="act only after this word")
    add("--screen-reader", nargs="?", const="lines", choices=("lines", "direct", "off"))
    add("--shut-off", metavar="MINUTES", help="idle time before shut-off; 0 for never")
    for flag, text in (
        ("--keypad", "one keystroke for each of the console's keys"),
        ("--push-to-talk", "listen only after Tab is pressed"),
        ("--standby", 'wait for "start listening", and wait again after "quit"'),
        ("--view", "show both grids in the terminal"),
    ):
        add(flag, action="store_const", const=True, help=text)


def build() -> argparse.ArgumentParser:
    top = _Parser(prog="voicebattle", description="Electronic Talking Battleship, played by voice.")
    top.add_argument("--version", action="version", version=version("voicebattle"))
    commands = top.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(
        name: str, text: str, *groups: Callable[[argparse.ArgumentParser], None]
    ) -> argparse.ArgumentParser:
        parser = commands.add_parser(name, help=text, description=text)
        for group in groups:
            group(parser)
        return parser

    command("play", "play a game (the default)", _playing)
    command("companion", "referee a physical board, or play against one", _playing)
    hear = command("hear", "print what play would make of recordings", _hearing, _rules)
    hear.add_argument(
        "--prompt", choices=("aim", "pattern", "ship", "confirm", "table"), default="aim"
    )
    hear.add_argument("files", nargs="+", metavar="FILE")
    patterns = command("patterns", "list the Location Patterns", _patterns)
    patterns.add_argument("--json", action="store_true")
    simulate = command("simulate", "play the computer against random fleets", _rules)
    simulate.add_argument("--skill", type=_whole(1, 3), default=3)
    simulate.add_argument("--games", type=_whole(1, MOST_GAMES), default=100)
    simulate.add_argument("--seed", type=int, default=0)
    rules = command("rules", "list the named versions, or explain one")
    rules.add_argument("name", nargs="?", metavar="NAME|FILE")
    model = command("model", "fetch or import a speech model, or list those at hand", _output)
    model.add_argument("which", nargs="?", metavar="vosk|whisper|voice|PATH")
    model.add_argument(
        "--no-download", "--offline", action="store_true", help="never fetch a model"
    )
    doctor = command(
        "doctor", "check the loudspeaker, voice, model and microphone", _hearing, _devices
    )
    doctor.add_argument(
        "--report", nargs="?", type=path_from, const=Path("voicebattle-report.txt"), metavar="FILE",
        help="also write a report for someone giving support",
    )  # fmt: skip
    autostart = command("autostart", "start the game at login or boot, in standby", _output)
    autostart.add_argument("state", nargs="?", choices=("on", "off"), type=str.lower)
    pages = command(
        "print", "write pages in large print and for braille", _rules, _patterns, _names
    )
    pages.add_argument(
        "what", nargs="?", choices=("all", "book", "cards", "grids", "commands"), default="all"
    )
    pages.add_argument("--to", type=path_from, default=Path("printed"), metavar="FOLDER")
    pages.add_argument("--shuffle", action="store_true", help="deal new private cards")
    return top


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    implied = not arguments or (
        arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")
    )
    return build().parse_args(["play", *arguments] if implied else arguments)
