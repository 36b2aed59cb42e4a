"""Text as a sequence of spoken words, so that "B3", "b-3" and "B three" are alike."""

import re
import unicodedata
from collections import Counter
from string import ascii_uppercase

from voicebattle.languages.language import per_language, rows, table

Words = tuple[str, ...]

_JOINERS = "\u200c\u200d\u180e"  # Unseen, but part of a word's spelling in Persian or Sinhala.
_SILENT = re.compile(f"[{_JOINERS}\ufe00-\ufe0f]")  # They change only how letters are drawn.


def nato_word(row: int) -> str:
    """The word for a row's letter: "Alpha" for row 1."""
    return str(table("alphabet")["nato"][ascii_uppercase[row - 1]])


def everyday_word(row: int) -> str:
    """The word that people spell it with, which is NATO's unless the language has its own."""
    return str(table("alphabet")["everyday"].get(ascii_uppercase[row - 1], nato_word(row)))


def spelt_letter(row: int) -> str:
    """As a question spells it out: "Bravo", or "B de Barcelona"."""
    form: str = table("alphabet")["spelt"]
    return form.format(letter=ascii_uppercase[row - 1], word=everyday_word(row))


def childs_word(row: int) -> str:
    """The same in a short game: "apple" for row 1. Rows past its grid have none."""
    return str(table("alphabet")["child"].get(ascii_uppercase[row - 1], ""))


def nato_words() -> list[str]:
    return [nato_word(row) for row in range(1, len(ascii_uppercase) + 1)]


@per_language
def number_words(number: int) -> Words:
    """For a number up to 999."""
    alphabet = table("alphabet")
    if listed := alphabet["numbers"].get(str(number)):
        return tuple(unaccented(listed).split())
    rest = number % 100 if number > 100 else number % 10
    changed = unaccented(alphabet["numbers_before_the_rest"].get(str(number - rest), ""))
    return (*(changed.split() or number_words(number - rest)), *number_words(rest))


@per_language
def _plain_letters() -> dict[int, str]:
    letters = table("alphabet")["optional_accents"]
    return {ord(each): unicodedata.normalize("NFD", each)[0] for each in letters}


def unaccented(text: str) -> str:
    """Lower-case text without the accents that the language lets a player leave out."""
    return text if text.isascii() else text.translate(_plain_letters())


@per_language
def _accented_words() -> dict[str, str]:
    text = str([*map(table, ("understanding/commands", "understanding/slots", "alphabet"))]).lower()
    uses = Counter(re.findall(r"[^\W\d_]+", text) if _plain_letters() else [])
    commonest_last = sorted(uses, key=lambda word: (uses[word], word))
    return {unaccented(word): word for word in commonest_last}


def accented(word: str) -> str:
    """A word of a command as it is properly written, for a voice or a dictionary."""
    return _accented_words().get(word, word)


def word_rules(text: str) -> list[tuple[str, str]]:
    """The two sides of each "old => new" line in a language's list."""
    return [(old.strip(), new.strip()) for old, new in (row.split("=>") for row in rows(text))]


@per_language
def sound_alikes() -> dict[str, str]:
    """What a recogniser may write in a command, with what was said: "to" for "2"."""
    return dict(word_rules(table("understanding/sound_alikes")["in_commands"]))


@per_language
def same_sounds() -> dict[str, str]:
    """Words that the trained layer writes as another: "why" as "y"."""
    return dict(word_rules(table("understanding/sound_alikes")["same_sound"]))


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
    """Words and numbers. Vowel signs, points and needed accents belong to their word."""
    folded = unaccented(_SILENT.sub("", unicodedata.normalize("NFKC", text).casefold()))
    unusual = () if folded.isascii() else set(folded)
    marks = "".join(sorted(c for c in unusual if unicodedata.category(c)[0] == "M"))
    letters = rf"(?:[^\W\d_][{marks}]*)" if marks else r"[^\W\d_]"
    straight = folded.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    return re.findall(rf"{letters}+(?:'{letters}*)?|\d+", straight)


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


def with_hyphens(text: str) -> str:
    """For keywords and squares, in which a word processor may have turned a hyphen into a dash."""
    return re.sub("[\u2010-\u2015\u2212]", "-", text)


def capitalised(name: str) -> str:
    """`str.title` alone would start a new word after an accent that is a character of its own."""
    return unicodedata.normalize("NFC", name).title()


def is_text(character: str) -> bool:
    """Whether it can be part of a line. A letter that is too new for Python to know can be."""
    return character in _JOINERS or unicodedata.category(character) not in ("Cc", "Cf", "Cs")


def plain(text: str) -> str:
    """A player's text on one line, with nothing that a terminal would take for a command."""
    return " ".join("".join(c if is_text(c) else " " for c in text).split())
