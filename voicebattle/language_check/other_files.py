"""Check the installer's words, and the sentences for fitting."""

import re
from collections.abc import Iterator, Mapping

from voicebattle.language_check.faults import Fault, Source
from voicebattle.language_check.tables import all_meanings_parse, meanings_in
from voicebattle.understanding.free_words.examples import TALK

_INSTALLER = "installer.nsh"
_DEFINITION = re.compile(r'!define (\w+) (?:\w+|"(?:[^"]|\$\\")+")')


def faults(ours: Mapping[str, Source], english: Mapping[str, Source]) -> Iterator[Fault]:
    if installer := ours.get(_INSTALLER):
        yield from _installer(installer, english[_INSTALLER])
    if (sentences := ours.get("understanding/sentences.tsv")) and all_meanings_parse(ours):
        yield from _sentences(sentences, {TALK, *meanings_in(ours)})


def _installer(source: Source, model: Source) -> Iterator[Fault]:
    for at, row in source.rows():
        if not (row.startswith(";") or _DEFINITION.fullmatch(row)):
            yield source.fault(at, "bad_definition")
    for name in _DEFINITION.findall(model.text):
        if f"!define {name} " not in source.text:
            yield source.fault(0, "missing_key", name=name)


def _sentences(source: Source, labels: set[str]) -> Iterator[Fault]:
    unknown: dict[str, int] = {}
    for at, row in source.rows():
        if row.count("\t") != 1:
            yield source.fault(at, "bad_sentence")
        elif (label := row.partition("\t")[0]) not in labels:
            unknown.setdefault(label, at)
    yield from (source.fault(at, "unknown_meaning", name=label) for label, at in unknown.items())
