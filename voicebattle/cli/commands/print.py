"""`voicebattle print`: write pages in large print and for braille."""

from argparse import Namespace
from pathlib import Path

from voicebattle.cli import options
from voicebattle.errors import BadInput, reason
from voicebattle.languages.language import line
from voicebattle.printouts import layout, pages
from voicebattle.storage import cards
from voicebattle.storage.files import Home, encoded, write_together
from voicebattle.storage.newer_files import Newer
from voicebattle.storage.player_files.patterns import our_book


def run(args: Namespace) -> int:
    home = Home.find()
    settings, rules = options.settings_for(args, home)[0], options.rules_for(args)
    own = options.own_patterns(settings)
    book, documents = our_book() | own, []
    files: dict[Path, bytes] = {}
    left_out: Newer | None = None
    try:
        if args.what in ("all", "book"):
            documents.append(pages.book(book, bool(own)))
        if args.what in ("all", "cards"):
            try:
                if args.shuffle or not (dealt := cards.load(home.data)):
                    dealt, files = cards.deal(home.data)
            except Newer as error:  # The other pages can still be written.
                left_out = error
            else:
                names = dict(enumerate(settings.names, 1))
                sides = cards.SIDES if rules.sides > 2 else rules.all_sides
                documents += [pages.card(s, names.get(s, ""), dealt[s], book) for s in sides]
        if args.what in ("all", "grids"):
            documents.append(pages.grids(rules))
        if args.what in ("all", "commands"):
            documents.append(pages.commands(settings.keys))
        printed = {
            args.to / f"{document.name}{suffix}": encoded(lay_out(document))
            for document in documents
            for suffix, lay_out in ((".html", layout.as_html), (".txt", layout.as_text))
        }
        write_together(printed | files)  # New cards are of no use without their pages.
    except OSError as error:
        where = Path(error.filename).parent if error.filename else args.to
        raise BadInput(line("printouts_unwritten", folder=where, why=reason(error))) from error
    for path in printed:
        print(path)
    if left_out:
        raise left_out
    return 0
