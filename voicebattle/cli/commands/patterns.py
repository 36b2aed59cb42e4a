"""`voicebattle patterns`: list the Location Patterns."""

import json
from argparse import Namespace

from voicebattle.cli import options
from voicebattle.languages.language import line
from voicebattle.replies.names import ship_name
from voicebattle.storage.files import Home
from voicebattle.storage.player_files.patterns import our_book


def run(args: Namespace) -> int:
    book = our_book() | options.own_patterns(options.settings_for(args, Home.find())[0])
    if args.json:
        named = {
            str(code): {n: list(map(str, at)) for n, at in book[code].items()} for code in book
        }
        print(json.dumps(named))
        return 0
    for code, fleet in book.items():
        ships = (
            line("listed_pattern_ship", ship=ship_name(name), first=at[0], last=at[-1])
            for name, at in fleet.items()
        )
        print(f"{code}:", "; ".join(ships))
    return 0
