"""The commands and their flags."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from voicebattle.disk import path_from
from voicebattle.errors import BadInput
from voicebattle.languages.language import codes, line, table

MOST_GAMES = 1_000_000


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(line("bad_usage", why=message[:300], command=self.prog))


class _PrintVersion(argparse.Action):
    """Looking the version up is slow, and argparse's own action would need it at every start."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> NoReturn:
        from importlib.metadata import version

        print(version("voicebattle"))
        parser.exit()


def _whole(low: int, high: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not (text.isdecimal() and len(text) < 12 and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(line("not_a_whole_number", low=low, high=high))
        return int(text)

    return convert


def _hearing(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--recognizer", choices=("auto", "vosk", "whisper"), default="auto", type=str.lower
    )
    parser.add_argument(
        "--model", type=path_from, metavar=line("value_path"), help=line("flag_model")
    )
    _no_download(parser)


def _no_download(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--no-download", "--offline", action="store_true", help=line("flag_no_download")
    )


def _devices(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--microphone", metavar=line("value_name"), help=line("flag_device"))
    parser.add_argument("--speaker", metavar=line("value_name"), help=line("flag_device"))


def _rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", metavar=line("value_rules"), help=line("flag_rules"))


def _patterns(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--patterns", metavar=line("value_file"), help=line("flag_patterns"))


def _names(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--names", nargs="+", metavar=line("value_name"), help=line("flag_names"))
    parser.add_argument(
        "--name", action="append", dest="names", metavar=line("value_name"), help=line("flag_name")
    )


def _language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--language", choices=codes(), type=str.lower, help=line("flag_language"))


def _output(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--output", default="speaker", metavar=line("value_output"))


def _playing(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--input", default="microphone", metavar=line("value_input"), help=line("flag_input"))
    _output(parser)
    add("--seed", type=int, metavar=line("value_number"), help=line("flag_seed"))
    add("--log", type=path_from, metavar=line("value_file"), help=line("flag_log"))
    for group in (_hearing, _devices, _rules, _patterns, _names):
        group(parser)
    add("--private-speaker", metavar=line("value_name"), help=line("flag_private_speaker"))
    add("--phones", action="store_true", help=line("flag_phones"))
    add("--phones-address", metavar=line("value_address"), help=line("flag_phones_address"))
    add("--cards", action="store_true", help=line("flag_cards"))
    add("--equal-rounds", action="store_true", help=line("flag_equal_rounds"))
    add("--confirm", choices=("always", "doubt", "never"))
    add("--wake-word", nargs="?", const="", metavar=line("value_word"), help=line("flag_wake_word"))
    add("--screen-reader", nargs="?", const="lines", choices=("lines", "direct", "off"))
    add("--shut-off", metavar=line("value_minutes"), help=line("flag_shut_off"))
    for flag, text in (
        ("--keypad", line("flag_keypad")),
        ("--push-to-talk", line("flag_push_to_talk")),
        ("--standby", line("flag_standby")),
        ("--view", line("flag_view")),
    ):
        add(flag, action="store_const", const=True, help=text)


def _in_our_language(english: str) -> str:
    return str(table("command_line/argparse").get(english, english))


def _friends(parser: argparse.ArgumentParser) -> None:
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--invite", action="store_true", help=line("flag_invite"))
    either.add_argument("--join", nargs="+", metavar=line("value_code"), help=line("flag_join"))
    parser.add_argument("--relay", metavar=line("value_url"), help=line("flag_relay"))


def build() -> argparse.ArgumentParser:
    vars(argparse)["_"] = _in_our_language  # In place of gettext, for which Python has no texts.
    top = _Parser(prog="voicebattle", description=line("program_description"))
    top.add_argument("--version", action=_PrintVersion, nargs=0, help=line("flag_version"))
    commands = top.add_subparsers(dest="command", required=True, metavar=line("value_command"))

    def command(
        name: str, text: str, *groups: Callable[[argparse.ArgumentParser], None]
    ) -> argparse.ArgumentParser:
        parser = commands.add_parser(name, help=text, description=text)
        for group in (*groups, _language):
            group(parser)
        return parser

    command("play", line("command_play"), _playing, _friends)
    command("companion", line("command_companion"), _playing)
    hear = command("hear", line("command_hear"), _hearing, _rules)
    hear.add_argument(
        "--prompt", choices=("aim", "pattern", "ship", "confirm", "table"), default="aim"
    )
    hear.add_argument("files", nargs="+", metavar=line("value_file"))
    patterns = command("patterns", line("command_patterns"), _patterns)
    patterns.add_argument("--json", action="store_true")
    simulate = command("simulate", line("command_simulate"), _rules)
    number = line("value_number")
    simulate.add_argument("--skill", type=_whole(1, 3), default=3, metavar="1|2|3")
    simulate.add_argument("--games", type=_whole(1, MOST_GAMES), default=100, metavar=number)
    simulate.add_argument("--seed", type=int, default=0, metavar=number)
    rules = command("rules", line("command_rules"))
    rules.add_argument("name", nargs="?", metavar=line("value_rules"))
    model = command("model", line("command_model"), _output)
    model.add_argument("which", nargs="?", metavar=line("value_model"))
    _no_download(model)
    doctor = command("doctor", line("command_doctor"), _hearing, _devices)
    doctor.add_argument(
        "--report", nargs="?", type=path_from, const=Path("voicebattle-report.txt"),
        metavar=line("value_file"), help=line("flag_report"),
    )  # fmt: skip
    autostart = command("autostart", line("command_autostart"), _output)
    autostart.add_argument("state", nargs="?", choices=("on", "off"), type=str.lower)
    language = command("language", line("command_language"))
    language.add_argument("which", nargs="?", metavar=line("value_language"))
    pages = command("print", line("command_print"), _rules, _patterns, _names)
    pages.add_argument(
        "what", nargs="?", choices=("all", "book", "cards", "grids", "commands"), default="all"
    )
    pages.add_argument(
        "--to", type=path_from, default=Path("printed"), metavar=line("value_folder")
    )
    pages.add_argument("--shuffle", action="store_true", help=line("flag_shuffle"))
    return top


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    implied = not arguments or (
        arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")
    )
    return build().parse_args(["play", *arguments] if implied else arguments)
