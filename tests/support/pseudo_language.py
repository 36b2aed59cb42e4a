"""A language that is English with every word in Cyrillic letters, so that any English shows."""

import re
import shutil
import sys
import tomllib

import tomlkit
from fluent.syntax import parse, serialize
from fluent.syntax.visitor import Transformer

from voicebattle.languages.language import ENGLISH, codes, named

_LATIN = "abcdefghijklmnopqrstuvwxyz"
_CYRILLIC = "".join(chr(ord("\N{CYRILLIC SMALL LETTER A}") + at) for at in range(len(_LATIN)))
_LETTERS = str.maketrans(_LATIN + _LATIN.upper(), _CYRILLIC + _CYRILLIC.upper())
# A lone letter may be a row. The rest is syntax: slots, fragments and regular expressions.
_WORD = re.compile(r"\{[^}]*\}|%\w+%|\\g<\d>|\\.|\(\?P<\w+>|([A-Za-z]{2,})")
_IDENTIFIERS = ("where", "care", "loosely", "model")  # Of meanings/, and of voices.toml.
_LOCALE = "ru"  # It gives the words that join a list.
_RUN = """
import pathlib, sys
from voicebattle import cli
from voicebattle.languages import language
language.use(language.Language(pathlib.Path(sys.argv.pop(1))))
cli.run()
"""


def pseudo(text):
    return _WORD.sub(lambda found: found[1].translate(_LETTERS) if found[1] else found[0], text)


def english_in(text):
    """The game's name, and each language's name for itself, are the same in every language."""
    for code in codes():
        text = text.replace(named(code).own_name, "")
    return set(re.findall(r"[A-Za-z]{2,}", text)) - {"voicebattle"}


class _Sentences(Transformer):
    def visit_TextElement(self, node):
        node.value = pseudo(node.value)
        return node


def _values(value, key=""):
    if isinstance(value, dict):
        return {name: _values(each, name) for name, each in value.items()}
    if isinstance(value, list):
        return [_values(each, key) for each in value]
    if key == "locale":
        return _LOCALE
    if not isinstance(value, str) or key in _IDENTIFIERS:
        return value
    tags, colon, words = value.rpartition(":") if key == "says" else ("", "", value)
    return tags + colon + pseudo(words)


def generate(folder):
    """It is not fitted, so it takes the manual's commands alone."""
    shutil.copytree(ENGLISH, folder, ignore=shutil.ignore_patterns("fitted.npz"))
    for path in (path for path in folder.rglob("*") if path.is_file()):
        text = path.read_text(encoding="utf-8")
        if path.suffix == ".ftl":
            text = serialize(_Sentences().visit(parse(text)))
        elif path.suffix == ".toml":
            text = tomlkit.dumps(_values(tomllib.loads(text)))
        else:
            text = pseudo(text)
        path.write_text(text, encoding="utf-8")
    return folder


def command(folder):
    """The game's command, in the language that is in this folder."""
    return [sys.executable, "-c", _RUN, str(folder)]
