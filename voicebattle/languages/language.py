"""Read a language's folder: sentences from its Fluent files, and word lists from its TOML files.

The functions at the end use the language that is in play. Call them when the words are needed,
and not at import, so that the language can change. That is the one given to `use`, except inside
`speaking`, which is for one player's words, and holds only on its own thread.
"""

import re
import sys
import threading
import tomllib
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, cached_property, lru_cache, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar

from voicebattle.languages.wording import Noun, rewordable

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

ENGLISH = Path(__file__).with_name("en")
_MESSAGE_NAME = re.compile(r"^(\w+) *=", re.MULTILINE)
_P = ParamSpec("_P")
_T = TypeVar("_T")


def _shared_facts(items: list[object]) -> dict[str, list[str]]:
    known = [each.facts if isinstance(each, Noun) else {} for each in items]
    shared = (fact for first in known[:1] for fact in first if all(fact in each for each in known))
    return {fact: [each[fact] for each in known] for fact in shared}


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _uncapital(text: str) -> str:
    return text[:1].lower() + text[1:]


FUNCTIONS: dict[str, Any] = {"CAPITAL": _capital, "UNCAPITAL": _uncapital}


def text_of(path: Path) -> str:
    """A language's file reads the same whichever editor saved it as UTF-8."""
    return unicodedata.normalize("NFC", path.read_text(encoding="utf-8-sig"))


class Language:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.table: Callable[[str], dict[str, Any]] = cache(self._table)
        self._parsed: set[Path] = set()
        self._lock = threading.Lock()

    def _table(self, name: str) -> dict[str, Any]:
        return tomllib.loads(text_of(self.folder / f"{name}.toml"))

    @property
    def locale(self) -> str:
        return str(self.table("language")["locale"])

    @property
    def code(self) -> str:
        """The locale without its region, such as "en"."""
        return self.locale.partition("-")[0]

    @property
    def own_name(self) -> str:
        return str(self.table("language")["name"])

    @cached_property
    def file_of(self) -> dict[str, Path]:
        """Parsing is slow, so a file is parsed only when one of its messages is first wanted."""
        return {
            name: path
            for path in self.folder.rglob("[!.]*.ftl")
            for name in _MESSAGE_NAME.findall(text_of(path))
        }

    @cached_property
    def _bundle(self) -> "FluentBundle":
        from fluent.runtime import FluentBundle, resolver

        resolver.MAX_PART_LENGTH = sys.maxsize  # A path, or a list of squares, can be long.
        return FluentBundle([self.locale], FUNCTIONS, use_isolating=False)

    def _message(self, name: str) -> Any:
        from fluent.runtime import FluentResource

        with self._lock:
            if (path := self.file_of[name]) not in self._parsed:
                self._bundle.add_resource(FluentResource(text_of(path)))
                self._parsed.add(path)
            return self._bundle.get_message(name)

    def _format(self, pattern: Any, values: Mapping[str, object]) -> str:
        text, errors = self._bundle.format_pattern(pattern, self._arguments(values))
        if errors:
            raise errors[0]
        return str(text)

    def _arguments(self, values: Mapping[str, object]) -> dict[str, object]:
        from fluent.runtime.types import fluent_number

        arguments: dict[str, object] = {}
        for name, value in values.items():
            if isinstance(value, bool):
                arguments[name] = "yes" if value else "no"
            elif isinstance(value, int | float):
                arguments[name] = fluent_number(value, useGrouping=False)
            elif isinstance(value, list):
                arguments[name] = self.listed(value, "standard")
                arguments[f"{name}_count"] = len(value)
                for fact, texts in _shared_facts(value).items():
                    arguments[f"{name}_{fact}"] = self.listed(texts, "standard")
            else:
                arguments[name] = str(value)
                for fact, text in value.facts.items() if isinstance(value, Noun) else ():
                    arguments[f"{name}_{fact}"] = text
        return arguments

    def line(self, name: str, values: Mapping[str, object]) -> str:
        return self._format(self._message(name).value, values)

    def noun(self, name: str, values: Mapping[str, object]) -> Noun:
        found = Noun(self.line(name, values))
        attributes = self._message(name).attributes
        found.facts = {fact: self._format(each, values) for fact, each in attributes.items()}
        return found

    def listed(self, items: Iterable[object], style: Any) -> str:
        from babel.lists import format_list

        texts = list(map(str, items))
        whole = format_list(texts, style, self.locale.replace("-", "_"))
        if not texts[1:]:
            return whole
        opening, last = whole.removesuffix(texts[-1]), texts[-1]
        for rule in self.table("replies/lists")["joining"]:
            if opening.endswith(rule["word"]) and re.match(rule["before"], last, re.IGNORECASE):
                return f"{opening.removesuffix(rule['word'])}{rule['becomes']}{last}"
        return whole

    def in_series(self, items: Iterable[object]) -> str:
        """No style of list leaves out the last "and" in every locale."""
        from babel import Locale

        between = Locale.parse(self.locale, sep="-").list_patterns["standard"]["middle"]
        return str(between.format("", "")).join(map(str, items))


@cache
def codes() -> tuple[str, ...]:
    """Of the languages that are installed."""
    return tuple(sorted(each.parent.name for each in ENGLISH.parent.glob("*/language.toml")))


@cache
def named(code: str) -> Language:
    return Language(ENGLISH.with_name(code))


_usual = named(ENGLISH.name)
_for_one_player: ContextVar[Language | None] = ContextVar("language", default=None)


def current() -> Language:
    return _for_one_player.get() or _usual


def use(language: Language) -> None:
    global _usual
    _usual = language


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = _for_one_player.set(language)
    try:
        yield
    finally:
        _for_one_player.reset(token)


def per_language_keeping(results: int) -> Callable[[Callable[_P, _T]], Callable[_P, _T]]:
    """Like `per_language`, for a function whose results are too large to keep many of."""

    def decorate(function: Callable[_P, _T]) -> Callable[_P, _T]:
        cached: Callable[..., _T] = lru_cache(maxsize=results)(
            lambda _, *given, **keywords: function(*given, **keywords)
        )

        @wraps(function)
        def call(*given: _P.args, **keywords: _P.kwargs) -> _T:
            return cached(current(), *given, **keywords)

        return call

    return decorate


def per_language(function: Callable[_P, _T]) -> Callable[_P, _T]:
    """Cache a function whose result depends on the language in play."""
    return per_language_keeping(16384)(function)


@rewordable
def line(name: str, /, **values: object) -> str:
    """A message from the Fluent files.

    True and False reach it as "yes" and "no". A list reaches it as "A, B and C", with its length
    beside it: `ships` brings `$ships_count`. A fact that its items share is listed in the same way.
    """
    return current().line(name, values)


def lines(name: str, /, **values: object) -> list[str]:
    """A message of several lines. A page of speech can end between any two."""
    return [each for each in line(name, **values).split("\n") if each]


@rewordable
def noun(name: str, /, **values: object) -> Noun:
    """A message that names something. Its attributes are the facts about it."""
    return current().noun(name, values)


def has_line(name: str) -> bool:
    return name in current().file_of


@rewordable
def _listed(items: list[object], style: str) -> str:
    return current().listed(items, style) if style else current().in_series(items)


def together(items: Iterable[object]) -> str:
    """A list: "A, B and C"."""
    return _listed(list(items), "standard")


def either(items: Iterable[object]) -> str:
    """A list of choices: "A, B or C"."""
    return _listed(list(items), "or")


def series(items: Iterable[object]) -> str:
    """A list with no last word to join it: "A, B, C"."""
    return _listed(list(items), "")


def table(name: str) -> dict[str, Any]:
    """A TOML file, by its path in the folder and with no ending."""
    return current().table(name)


def rows(text: str) -> list[str]:
    """The lines of a list, without blank ones and comments."""
    return [row for row in map(str.strip, text.splitlines()) if row and not row.startswith("#")]
