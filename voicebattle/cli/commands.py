"""What each command does."""

import json
import statistics
from argparse import Namespace
from contextlib import closing
from pathlib import Path

from voicebattle.app.runner import Runner
from voicebattle.cli import options
from voicebattle.cli.announcer import Announcer, output_named
from voicebattle.cli.autostart import autostart
from voicebattle.cli.doctor import doctor
from voicebattle.cli.hear import hear
from voicebattle.console.announcements import Phase, Prompt
from voicebattle.disk import path_from
from voicebattle.errors import BadInput, ModelError, reason
from voicebattle.game.ai.opponent import Skill
from voicebattle.game.ai.simulation import simulate
from voicebattle.game.rules import Rules
from voicebattle.game.versions import VERSIONS
from voicebattle.languages.language import line
from voicebattle.model_store.store import described
from voicebattle.printouts import layout, pages
from voicebattle.recognizers.catalogue import KINDS, entry
from voicebattle.recognizers.models import Models
from voicebattle.replies.answers import rules_explained
from voicebattle.replies.style import Style
from voicebattle.sound.voices import natural_voice
from voicebattle.storage import cards
from voicebattle.storage.files import Home, encoded, write_together
from voicebattle.storage.player_files.house_rules import find_rules
from voicebattle.storage.player_files.patterns import our_book


def dispatch(args: Namespace) -> int:
    if args.command == "doctor":
        return doctor(args)
    commands = {
        "play": _play, "companion": _play, "hear": hear, "patterns": _patterns,
        "simulate": _simulate, "rules": _rules, "model": _model, "print": _print,
        "autostart": autostart,
    }  # fmt: skip
    commands[args.command](args)
    return 0


def _play(args: Namespace) -> None:
    Runner(options.plan_for(args)).run()


def _patterns(args: Namespace) -> None:
    book = our_book() | options.own_patterns(options.settings_for(args, Home.find())[0])
    if args.json:
        named = {
            str(code): {n: list(map(str, at)) for n, at in book[code].items()} for code in book
        }
        print(json.dumps(named))
        return
    for code, fleet in book.items():
        print(f"{code}:", "; ".join(f"{name} {at[0]} to {at[-1]}" for name, at in fleet.items()))


def _simulate(args: Namespace) -> None:
    rules = options.rules_for(args)
    shots = simulate(rules, Skill(args.skill), args.games, args.seed)
    error = statistics.stdev(shots) / len(shots) ** 0.5 if shots[1:] else None
    asked = {"rules": rules.name, "skill": args.skill, "games": args.games, "seed": args.seed}
    found = {"mean": statistics.fmean(shots), "median": statistics.median(shots), "max": max(shots)}
    print(json.dumps(asked | found | {"standard_error": error and round(error, 3)}))


def _rules(args: Namespace) -> None:
    def explained(rules: Rules) -> list[str]:
        return rules_explained.explanation(rules, Style(Prompt(Phase.PLAYERS, rules)))

    if args.name is not None:
        rules = find_rules(args.name)
        print(rules_explained.title(rules), *explained(rules), sep="\n")
        return
    for name in VERSIONS:
        print(f"{name}: {rules_explained.summary(name)}")


def _model(args: Namespace) -> None:
    home = Home.find()
    if not args.which:
        for kind in KINDS:
            model, place = entry(kind), Models(home.models, print).place(kind)
            absent = f"not fetched, {round(model.size / 1e6)} megabytes"
            print(f"{kind}: {model.title}, {f'ready in {place}' if place.exists() else absent}")
        ready, place = natural_voice.is_stored(home.models), natural_voice.place(home.models)
        absent = f"not fetched, {natural_voice.megabytes()} megabytes"
        print(f"voice: {described('voice')['title']}, {f'ready in {place}' if ready else absent}")
        return
    settings = options.settings_for(args, home)[0]
    with closing(Announcer(settings, output_named(args.output))) as announcer:
        models = Models(home.models, announcer.say, download=not args.no_download)
        kind = args.which.lower()
        if kind == "voice":
            _obtain_voice(models, announcer, download=not args.no_download)
            return
        if kind in KINDS:
            models.obtain(kind)
        else:
            kind = models.adopt(path_from(args.which))
        announcer.say(f"The {kind.title()} model is ready.")


def _obtain_voice(models: Models, announcer: Announcer, *, download: bool) -> None:
    if not natural_voice.can_run():
        raise ModelError(line("voice_cannot_run"))
    if not natural_voice.is_stored(models.folder):
        if not download:
            raise ModelError(line("voice_no_download"))
        announcer.say(line("voice_fetching_alone", megabytes=natural_voice.megabytes()))
        natural_voice.fetch(models)
    announcer.say(line("voice_ready"))


def _print(args: Namespace) -> None:
    home = Home.find()
    settings, rules = options.settings_for(args, home)[0], options.rules_for(args)
    own = options.own_patterns(settings)
    book, documents = our_book() | own, []
    files: dict[Path, bytes] = {}
    try:
        if args.what in ("all", "book"):
            documents.append(pages.book(book, bool(own)))
        if args.what in ("all", "cards"):
            if args.shuffle or not (dealt := cards.load(home.data)):
                dealt, files = cards.deal(home.data)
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
        raise BadInput(
            f"I cannot write in {where}: {reason(error)}. Nothing has been changed. "
            "Make room, or choose another folder."
        ) from error
    print(*printed, sep="\n")
