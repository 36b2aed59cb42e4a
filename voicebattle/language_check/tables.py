"""Check that a language's TOML files have the keys and the kinds of value that English has."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields
from typing import Any

from babel import Locale, UnknownLocaleError

from voicebattle.language_check import expressions
from voicebattle.language_check.faults import Fault, Source
from voicebattle.understanding.free_words.examples import Entry

MEANINGS = "understanding/meanings/"
# Keys that a language may leave out or add, as "file:table.key".
_OWN = re.compile(
    r"""alphabet.toml:(everyday|numbers_before_the_rest)\..*
    |alphabet.toml:numbers\.(\d{1,2}[1-9]|\d[1-9]0)(?<!\.1\d)
    |pronunciation.toml:(?!timing|squares(\.\w+)?$).*
    |voices.toml:system.espeak
    |training/accents.toml:.*
    |training/script.toml:(commands|slots|ends_of_fire|borrowed)\..*
    |training/voices.toml:(respelt|shares)\..*
    |understanding/commands.toml:(logged|fragments\.(?!(square|fire)$).*)
    |understanding/friends.toml:digits\..*
    |understanding/slots.toml:(thousands|letters|numbers|counting|lies|free_directions)\..*
    |understanding/tidying.toml:sets\.(?!(number|digit|clause_break|aside|tag|joiner|\w+_ship)$).*
    """,
    re.VERBOSE,
)
_NEVER_EMPTY = re.compile(
    r"""keys.toml:.*|replies/captains.toml:.*|understanding/commands.toml:commands\..*
    |understanding/slots.toml:(ships|versions|skills|regions|topics|settings|compass)\..*""",
    re.VERBOSE,
)
_FORMATS = {
    "command_line/argparse.toml": r"%(?:\(\w+\))?.?",
    "errors/cannot_start.toml": r"\{[^{}]*\}|[{}]",
    "alphabet.toml": r"\{(?!letter\})[^{}]*\}",
}


def faults(ours: Mapping[str, Source], english: Mapping[str, Source]) -> Iterator[Fault]:
    for name, source in ours.items():
        if not name.endswith(".toml"):
            continue
        if isinstance(source.toml, Fault):
            yield source.toml
        elif name.startswith(MEANINGS):
            yield from _meanings(source, source.toml)
        elif name in english:
            yield from _compared(source, (), source.toml, english[name].toml)
    yield from _locale(ours.get("language.toml"))
    yield from _missing_meanings(ours, english)
    yield from expressions.faults(ours, english)


def _kind(value: object) -> str:
    kinds = {str: "text", bool: "switch", int: "number", float: "number", list: "list"}
    return kinds.get(type(value), "table" if isinstance(value, dict) else "other")


def _compared(source: Source, keys: Sequence[str], value: Any, model: Any) -> Iterator[Fault]:
    name = ".".join(keys)
    if _kind(value) != _kind(model):
        yield source.fault(source.line_of(keys), "wrong_kind", name=name, kind=_kind(model))
    elif isinstance(model, dict):
        for key in model | value:
            inner = (*keys, key)
            if key in model and key in value:
                yield from _compared(source, inner, value[key], model[key])
            elif not _OWN.fullmatch(f"{source.name}:{'.'.join(inner)}"):
                kind = "missing_key" if key in model else "unknown_key"
                yield source.fault(source.line_of(inner), kind, name=repr(".".join(inner))[1:-1])
    elif not value and _NEVER_EMPTY.fullmatch(f"{source.name}:{name}"):
        yield source.fault(source.line_of(keys), "empty", name=name)
    elif isinstance(model, list) and model and any(_kind(v) != _kind(model[0]) for v in value):
        yield source.fault(source.line_of(keys), "wrong_items", name=name)
    elif isinstance(model, str) and source.name in _FORMATS:
        given, wanted = (set(re.findall(_FORMATS[source.name], each)) for each in (value, model))
        for each in sorted((given - wanted) | (wanted - given) & {"%s", "%r"}):
            yield source.fault(source.line_of(keys), "wrong_placeholder", name=each)


def _locale(source: Source | None) -> Iterator[Fault]:
    if source and isinstance(source.toml, dict) and "locale" in source.toml:
        try:
            Locale.parse(source.toml["locale"], sep="-")
        except (UnknownLocaleError, ValueError, TypeError):
            at = source.line_of(["locale"])
            yield source.fault(at, "unknown_locale", name=source.toml["locale"])


def _meanings(source: Source, meanings: dict[str, Any]) -> Iterator[Fault]:
    needed = {"says": [""], "examples": ""}
    model = {each.name: each.default for each in fields(Entry)} | {"where": [""]} | needed
    for name, entry in meanings.items():
        given = entry if isinstance(entry, dict) else {}
        wanted = {key: each for key, each in model.items() if key in needed or key in given}
        yield from _compared(source, (name,), entry, wanted)


def meanings_in(sources: Mapping[str, Source]) -> dict[str, Source]:
    return {
        meaning: source
        for name, source in sources.items()
        if name.startswith(MEANINGS) and name.endswith(".toml") and isinstance(source.toml, dict)
        for meaning in source.toml
    }


def all_meanings_parse(sources: Mapping[str, Source]) -> bool:
    files = (each for name, each in sources.items() if name.startswith(MEANINGS))
    return not any(isinstance(each.toml, Fault) for each in files)


def _missing_meanings(ours: Mapping[str, Source], english: Mapping[str, Source]) -> Iterator[Fault]:
    found = meanings_in(ours)
    if not found:
        yield Fault(MEANINGS, 0, "missing_file")
    elif all_meanings_parse(ours):
        for name, source in meanings_in(english).items():
            if name not in found:
                yield source.fault(0, "missing_key", name=name)
