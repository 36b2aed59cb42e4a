"""TOML as people type it: words without quotes, curly quotes, and paths with single backslashes.

The text is cut into statements. Each is reworded as strict TOML for `tomllib`, and knows where its
value stands, so that one value can be replaced and all else left as it is.
"""

import json
import re
import tomllib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from voicebattle.errors import BadInput
from voicebattle.languages.language import line
from voicebattle.languages.words import with_hyphens
from voicebattle.storage.text import INVISIBLE, TextFile

_MOST_LINES = 2000
_MOST_DOTS = 200  # In a line. The parser's time grows with the square of a dotted key's parts.

_QUOTES = '"\u201c\u201d\u201e'
_APOSTROPHES = "'\u2018\u2019"
_GAP = rf"(?:[^\S\r\n]|[{INVISIBLE}])"
_ROW = re.compile(rf"{_GAP}*+([^\r\n]*+)(?:\r\n?|\n|\Z)")
_ROW_ENDS = re.compile(rf"{_GAP}*+(?:#[^\r\n]*+)?(?:\r\n?|\n|\Z)")
_KEY = re.compile(
    rf"((?:(?<!\w)(?:[{_QUOTES}][^{_QUOTES}\r\n]*+[{_QUOTES}]|'[^'\r\n]*+')|[^=#\[\r\n])++)"
    rf"={_GAP}*+"
)
_BARE = re.compile(rf"(?:{_GAP}*+[^\s#{INVISIBLE}]++)*+")
_LETTER = rf"[^{_QUOTES}\r\n]"
_QUOTATION = rf"\u201c{_LETTER}*+\u201d"  # Inside a string, as in "The “Ark”".
# The ways to read a string, in the order that they are tried.
_STRINGS = (
    r"(?P<strict>'''(?s:.*?)'{3,5}|'[^'\r\n]*+')",
    r'"""(?P<one_line>[^"\r\n]*+)"""',
    r'(?P<lines>"""(?s:\\.|[^\\])*?"{3,5})',
    rf"[{_QUOTES}](?P<escaped>(?:\\[^\r\n]|(?!\\){_LETTER}|{_QUOTATION})*)[{_QUOTES}]",
    rf"[{_QUOTES}](?P<ends_in_backslash>{_LETTER}*+)[{_QUOTES}]",
    r'"(?P<stray_quote>(?:\\[^\r\n]|[^"\\\r\n])*+)"',
    rf"[{_APOSTROPHES}](?P<curly>(?:[^{_APOSTROPHES}\r\n]|\u2019(?=\w))*+)[{_APOSTROPHES}]",
)
_TOKEN = re.compile(
    rf"(?:{'|'.join(_STRINGS)})(?={_GAP}*+(?:[,\]}}#=\r\n]|\Z))"
    rf"|(?P<gap>{_GAP}++)|(?P<comment>#[^\r\n]*+)|(?P<newline>\r\n?|\n)"
    rf"|(?P<other>[\[\]{{}},=]|[^\s\[\]{{}},=#{_QUOTES}{_APOSTROPHES}]++)"
)
# Nobody means a backspace or a new line by the \b and \n in "D:\battleship\new.csv". So backslashes
# are escapes only where all of them are ones that text needs, or one stands alone, as for a key.
_HAS_ESCAPES = re.compile(
    r'(?![A-Za-z]:\\[^\\])(?:[^\\]|\\[\\"]|\\u[0-9A-Fa-f]{4}|\\U00[0-9A-Fa-f]{6})*+|\\[btn]'
)


@dataclass(frozen=True)
class Statement:
    """A table's header, a key with its value, or a line that is neither."""

    number: int  # Of its first line.
    written: str  # Its first line.
    strict: str  # All its lines, as strict TOML.
    span: tuple[int, int]  # Its whole lines.
    value_span: tuple[int, int] | None = None
    comments: tuple[str, ...] = ()  # Those among the lines of a list.

    @property
    def is_header(self) -> bool:
        return self.written.startswith("[")


def key_name(key: str) -> str:
    return re.sub(r"[\s-]+", "_", with_hyphens(key).strip().lower())


def statements_in(file: TextFile) -> list[Statement]:
    if (text := file.text).count("\n") > _MOST_LINES:
        raise BadInput(line("file_too_long", path=file.path, most=_MOST_LINES))
    return list(statements(text))


def doubts(file: TextFile, found: list[Statement]) -> list[str]:
    """A sentence about the first key or value that the file's encoding leaves in doubt, if any."""
    said = (file.doubt_about(each.strict) for each in found if each.value_span)
    return next(([each] for each in said if each), [])


def statements(text: str) -> Iterator[Statement]:
    at, number = 0, 1
    while at < len(text) and (row := _ROW.match(text, at)):
        at, lines = row.end(), 1
        if row[1] and not row[1].startswith("#"):
            as_it_is = re.sub(f"[{_QUOTES}]", '"', re.sub(_GAP, " ", row[1]))
            found = _pair(text, row, number) or Statement(number, row[1], as_it_is, row.span())
            at, lines = found.span[1], found.strict.count("\n") + 1
            yield found
        number += lines


def _pair(text: str, row: re.Match[str], number: int) -> Statement | None:
    if not (key := _KEY.match(text, row.start(1))):
        return None
    start, comments = key.end(), []
    opened = text.startswith(("[", "{", *_QUOTES, *_APOSTROPHES), start)
    if opened and (tokens := _value_tokens(text, start)):
        value, end = "".join(map(_strict_token, tokens)), tokens[-1].end()
        comments = [token[0] for token in tokens if token.lastgroup == "comment"]
    elif text.startswith(("[", "{", "'", *_QUOTES), start):
        return None
    else:
        bare = _BARE.match(text, start)
        assert bare
        value, end = _strict_bare(bare[0]), bare.end()
    if not (rest := _ROW_ENDS.match(text, end)):
        return None
    strict, span = f"{_strict_key(key[1])} = {value}", (row.start(), rest.end())
    return Statement(number, row[1], strict, span, (start, end), tuple(comments))


def _value_tokens(text: str, at: int) -> list[re.Match[str]]:
    """The parts of a string, a list or an inline table. Empty if it is never closed."""
    tokens, unclosed = [], []
    while token := _TOKEN.match(text, at):
        tokens.append(token)
        at = token.end()
        if token[0] in ("[", "{"):
            unclosed.append(token[0])
        elif token[0] in ("]", "}"):
            unclosed.pop()
        if not unclosed:
            return tokens
        if (unclosed[-1], token[0][0]) in (("[", "="), ("{", "\r"), ("{", "\n")):
            break
    return []


def _strict_token(token: re.Match[str]) -> str:
    kind = token.lastgroup or ""
    if kind in ("gap", "comment"):
        return " "
    if kind in ("strict", "lines", "newline", "other"):
        return re.sub(r"\r\n?", "\n", token[0])
    escapes = kind != "curly" and _HAS_ESCAPES.fullmatch(token[kind])
    return f'"{token[kind]}"' if escapes else _quoted(token[kind])


def _strict_key(written: str) -> str:
    key = re.sub(f"[{_QUOTES}]", '"', re.sub(f"[{INVISIBLE}]", "", written)).strip()
    return key if re.search(r"""(?:^|\.)\s*["']|^[\w.-]+$""", key, re.ASCII) else _quoted(key)


def _strict_bare(value: str) -> str:
    if value.lower() in ("true", "false", ""):
        return value.lower()
    try:
        _parsed(f"x = {value}")
    except ValueError:
        return _quoted(value)
    return value


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _parsed(text: str) -> dict[str, Any]:
    if any(row.count(".") > _MOST_DOTS for row in text.split("\n")):
        raise ValueError(line("toml_too_many_dots", most=_MOST_DOTS))
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise ValueError(line("toml_too_deep")) from None


def load(statement: Statement) -> dict[str, Any]:
    """What one statement says by itself. Raises ValueError."""
    return _parsed(statement.strict)


def load_all(found: list[Statement]) -> dict[str, Any]:
    """Raises ValueError, naming the line."""
    rows: list[str] = []
    for each in found:
        rows += [""] * (each.number - 1 - len(rows)) + each.strict.split("\n")
    return _parsed("\n".join(rows))


def written(value: object, can_hold: Callable[[str], bool] = str.isascii) -> str:
    """A value as strict TOML. Escapes carry the characters that the file cannot hold."""

    def escaped(character: str) -> str:
        if can_hold(character) and character not in "\x7f" + _QUOTES[1:] + INVISIBLE:
            return character
        code = ord(character)
        return f"\\u{code:04X}" if code <= 0xFFFF else f"\\U{code:08X}"

    return "".join(map(escaped, json.dumps(value, ensure_ascii=False)))
