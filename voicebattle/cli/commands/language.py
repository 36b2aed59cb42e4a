"""`voicebattle language`: list what is missing or malformed in a language's folder."""

from argparse import Namespace

from voicebattle.disk import path_from
from voicebattle.errors import BadInput
from voicebattle.language_check.folder import faults_in
from voicebattle.languages.language import Language, codes, either, line, named


def _asked_for(which: str) -> Language:
    if which.lower() in codes():
        return named(which.lower())
    folder = path_from(which)
    if not (folder / "language.toml").is_file():
        raise BadInput(line("no_such_language", name=which[:200], codes=either(codes())))
    return Language(folder)


def run(args: Namespace) -> int:
    whole = True
    for language in map(_asked_for, codes() if args.which is None else [args.which]):
        faults = faults_in(language)
        for fault in faults:
            print(fault.worded(language.folder))
        print(line("language_checked", folder=language.folder, count=len(faults)))
        whole &= not faults
    return 0 if whole else BadInput.exit_code
