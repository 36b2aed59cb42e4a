"""`voicebattle model`: list the models, fetch one, or import one from a path."""

from argparse import Namespace
from contextlib import closing
from pathlib import Path

from voicebattle.cli import options
from voicebattle.cli.announcer import Announcer, output_named
from voicebattle.disk import path_from
from voicebattle.errors import ModelError
from voicebattle.languages.language import line
from voicebattle.model_store.descriptions import engine_name, model_title
from voicebattle.recognizers.catalogue import KINDS, entry
from voicebattle.recognizers.models import Models
from voicebattle.sound.voices import natural_voice
from voicebattle.storage.files import Home


def run(args: Namespace) -> int:
    home = Home.find()
    if not args.which:
        _list_models(home.models)
        return 0
    settings = options.settings_for(args, home)[0]
    with closing(Announcer(settings, output_named(args.output))) as announcer:
        models = Models(home.models, announcer.say, download=not args.no_download)
        kind = args.which.lower()
        if kind == "voice":
            _obtain_voice(models, announcer, download=not args.no_download)
            return 0
        if kind in KINDS:
            models.obtain(kind)
        else:
            kind = models.import_from(path_from(args.which))
        announcer.say(line("model_ready", engine=engine_name(kind)))
    return 0


def _list_models(folder: Path) -> None:
    for kind in KINDS:
        place = Models(folder, print).place(kind)
        print(_listing(kind, place, place.exists(), round(entry(kind).size / 1e6)))
    if natural_voice.is_offered():
        place, stored = natural_voice.place(folder), natural_voice.is_stored(folder)
        print(_listing("voice", place, stored, natural_voice.megabytes()))


def _listing(kind: str, place: Path, stored: bool, megabytes: int) -> str:
    if stored:
        return line("listed_model_stored", kind=kind, title=model_title(kind), folder=place)
    if not megabytes:
        return line("model_not_offered", engine=engine_name(kind))
    return line("listed_model_absent", kind=kind, title=model_title(kind), megabytes=megabytes)


def _obtain_voice(models: Models, announcer: Announcer, *, download: bool) -> None:
    if why := natural_voice.obstacle():
        raise ModelError(why)
    if not natural_voice.is_stored(models.folder):
        if not download:
            raise ModelError(line("voice_no_download"))
        announcer.say(line("voice_fetching_alone", megabytes=natural_voice.megabytes()))
        natural_voice.fetch(models)
    announcer.say(line("voice_ready"))
