"""Text as a sequence of spoken words, so that "B3", "b-3" and "B three" are alike."""

import re
import unicodedata
from string import ascii_uppercase

from voicebattle.languages.language import per_language, rows, table

Words = tuple[str, ...]

PIECE = re.compile(r"[^\W\d_]+(?:'[^\W\d_]*)?|\d+")


def nato_word(row: int) -> str:
    """The word for a row's letter: "Alpha" for row 1."""
    return str(table("alphabet")["nato"][ascii_uppercase[row - 1]])


def nato_words() -> list[str]:
    return [nato_word(row) for row in range(1, len(ascii_uppercase) + 1)]


@per_language
def number_words(number: int) -> Words:
    """For a number up to 999."""
    if listed := table("alphabet")["numbers"].get(str(number)):
        return tuple(listed.split())
    rest = number % 100 if number > 100 else number % 10
    return (*number_words(number - rest), *number_words(rest))


def word_rules(text: str) -> list[tuple[str, str]]:
    """The two sides of each "old => new" line in a language's list."""
    return [(old.strip(), new.strip()) for old, new in (row.split("=>") for row in rows(text))]


@per_language
def sound_alikes() -> dict[str, str]:
    """What a recogniser may write in a command, with what was said: "to" for "2"."""
    return dict(word_rules(table("understanding/sound_alikes")["in_commands"]))


@per_language
def spellings() -> dict[str, Words]:
    """Other ways to write a command's words. "To" is not one, since commands also use it."""
    rules = word_rules(table("understanding/sound_alikes")["spellings"])
    rules += [(old, new) for old, new in sound_alikes().items() if not new.isdecimal()]
    return {
        old: tuple(word for piece in pieces(new) for word in _number(piece) or (piece,))
        for old, new in rules
    }


def _number(piece: str) -> Words:
    return number_words(int(piece)) if piece.isdecimal() and len(piece) <= 3 else ()


def pieces(text: str) -> list[str]:
    folded = unicodedata.normalize("NFKC", text).casefold()
    return PIECE.findall(folded.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))


def spell_out(piece: str) -> Words:
    word = piece.rstrip("'")
    return _number(piece) or spellings().get(word, (word,))


@per_language
def split(text: str) -> Words:
    return tuple(word for piece in pieces(text) for word in spell_out(piece))


def as_written(text: str) -> Words:
    """Like `split`, but taking no word for another that sounds the same."""
    parts, alike = pieces(text), sound_alikes()
    return tuple(w for part in parts for w in ((part,) if part in alike else spell_out(part)))


def plain(text: str) -> str:
    """A player's text on one line, with nothing that a terminal would take for a command."""
    kept = (c if unicodedata.category(c)[0] != "C" else " " for c in text)
    return " ".join("".join(kept).split())
