"""Text as a sequence of spoken words, so that "B3", "b-3" and "B three" are alike."""

import re
import unicodedata
from functools import lru_cache

Words = tuple[str, ...]

NATO = (
    "Alpha", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot", "Golf", "Hotel", "India", "Juliet",
    "Kilo", "Lima", "Mike", "November", "Oscar", "Papa", "Quebec", "Romeo", "Sierra", "Tango",
    "Uniform", "Victor", "Whiskey", "X-ray", "Yankee", "Zulu",
)  # fmt: skip
_UNITS = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
)  # fmt: skip
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")

# Other ways to write a word of the vocabulary. Sound-alikes that a table may well say alone, such
# as "I won", are left out on purpose.
SPELLINGS: dict[str, Words] = {
    "alfa": ("alpha",),
    "charley": ("charlie",),
    "juliett": ("juliet",),
    "juliette": ("juliet",),
    "whisky": ("whiskey",),
    "xray": ("x", "ray"),
    "bee": ("b",),
    "cee": ("c",),
    "dee": ("d",),
    "add": ("at",),
    "before": ("b", "four"),
    "foxtrott": ("foxtrot",),
    "jay": ("j",),
    "whats": ("what's",),
    "phone's": ("phones",),
    "todays": ("today's",),
    "wheres": ("where's",),
    "who's": ("whose",),
    "taskforce": ("task", "force"),
    "tf": ("task", "force"),
    "shutoff": ("shut", "off"),
    "mothership": ("mother", "ship"),
    "patrolboat": ("patrol", "boat"),
}

# What a recogniser may write for a word that was said. In typed text they mean only themselves.
SOUND_ALIKES = {"before": "B4", "add": "at", "to": "2", "free": "3", "for": "4"}

PIECE = re.compile(r"[^\W\d_]+(?:'[^\W\d_]*)?|\d+")


def number_words(number: int) -> Words:
    if number < 20:
        return (_UNITS[number],)
    if number < 100:
        tens, rest = divmod(number, 10)
        return (_TENS[tens - 2], *(number_words(rest) if rest else ()))
    hundreds, rest = divmod(number, 100)
    return (_UNITS[hundreds], "hundred", *(number_words(rest) if rest else ()))


def pieces(text: str) -> list[str]:
    folded = unicodedata.normalize("NFKC", text).casefold()
    return PIECE.findall(folded.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))


def spell_out(piece: str) -> Words:
    if piece.isdecimal() and len(piece) <= 3:
        return number_words(int(piece))
    piece = piece.rstrip("'")
    return SPELLINGS.get(piece, (piece,))


@lru_cache(maxsize=4096)
def split(text: str) -> Words:
    return tuple(word for piece in pieces(text) for word in spell_out(piece))


def as_written(text: str) -> Words:
    """Like `split`, but taking no word for another that sounds the same."""
    parts = pieces(text)
    return tuple(
        w for part in parts for w in ((part,) if part in SOUND_ALIKES else spell_out(part))
    )


def plain(text: str) -> str:
    """A player's text on one line, with nothing that a terminal would take for a command."""
    kept = (c if unicodedata.category(c)[0] != "C" else " " for c in text)
    return " ".join("".join(kept).split())
