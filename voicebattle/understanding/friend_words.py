"""Words about a distant friend that no grammar can list: a code, a message and a friend's name.

The language's `understanding/friends.toml` has their forms.
"""

import re
from collections.abc import Iterator

from voicebattle.languages.language import per_language, rows, table
from voicebattle.languages.words import Words, number_words, pieces, plain, spell_out, split
from voicebattle.understanding.context import Context
from voicebattle.understanding.meanings import Action, Control, Option
from voicebattle.understanding.player_names import same_name

CODE_DIGITS = 8
LONGEST_MESSAGE = 120  # Characters.
_AROUND = " .,:;!?\"'\u201c\u201d\u2018\u2019\xab\xbb\xa1\xbf"


def about(topic: str, value: str | None = None, number: int | None = None) -> Control:
    return Control(Action.FRIEND, topic, value, number=number)


@per_language
def _forms(kind: str) -> list[re.Pattern[str]]:
    listed = rows(table("understanding/friends")[kind])
    return [re.compile(row.replace(" ", "[ ,:]+"), re.I) for row in listed]


def _matches(kind: str, text: str) -> Iterator[re.Match[str]]:
    return filter(None, (form.fullmatch(text) for form in _forms(kind)))


@per_language
def _numbers() -> dict[Words, str]:
    listed = table("understanding/friends")
    numbers = {split(word): "" for word in listed["between_digits"]}
    numbers |= {split(w): digit for digit, words in listed["digits"].items() for w in words}
    return numbers | {number_words(number): str(number) for number in range(100)}


def digits_in(text: str) -> str:
    """Empty unless the text is nothing but a number, in figures or in words, however grouped."""
    words: list[str] = []
    for piece in pieces(text):
        words += [piece] if piece.isdecimal() else spell_out(piece)
    digits, numbers = "", _numbers()
    while words:
        size = next((n for n in (3, 2, 1) if words[n - 1 :] and tuple(words[:n]) in numbers), 0)
        if not size and not words[0].isdecimal():
            return ""
        digits += numbers[tuple(words[:size])] if size else "".join(str(int(c)) for c in words[0])
        del words[: size or 1]
    return digits


def _friend_called(name: str, context: Context) -> str:
    return next((each for each in context.friends if same_name(each, name.strip(_AROUND))), "")


def _message(text: str, friend: str) -> str:
    """As it was written, since it is somebody's own words."""
    size, joiner = len(friend.split()), table("understanding/friends")["after_a_name"]
    for found in _matches("tell_by_name", text) if friend else ():
        words = found["rest"].split()
        if same_name(" ".join(words[:size]).strip(_AROUND), friend):
            return " ".join(words[size:]).removeprefix(f"{joiner} ")
    return next((found["text"] for found in _matches("tell", text)), "")


def _meaning(text: str, context: Context) -> Control | None:
    bare = text.strip(_AROUND)
    for code in (bare if context.wants_code else "", *(m["code"] for m in _matches("join", bare))):
        if digits := digits_in(code):
            return about("code", digits) if code is bare else about("join", digits)
    friend = context.prompt.friend
    if friend and (message := _message(text.lstrip(_AROUND), friend.name).strip(" ,:.")):
        return about("tell", message.strip('"\u201c\u201d'))
    for found in _matches("call", bare) if friend else ():
        return about("call", found["name"].strip(_AROUND))
    named = context.friends and not context.command(split(bare))  # A name displaces no command.
    for topic in ("play", "forget") if named else ():
        for found in _matches(topic, bare):
            if name := _friend_called(found["name"], context):
                return about(topic, name)
    return None


def option_in(text: str, context: Context) -> Option | None:
    if context.not_listening:
        return None
    wake = re.escape(context.wake_word)
    text = re.sub(rf"^{wake}\W+", "", plain(text), flags=re.I) if wake else plain(text)
    meaning = _meaning(text, context)
    return Option(split(text), meaning) if meaning else None
