"""The layer's words, and what the synthetic voices are given to say. All of it is model-written."""

import re
from functools import cache
from random import Random
from string import ascii_lowercase

from voicebattle.languages.language import ENGLISH
from voicebattle.languages.words import Words, nato_words, number_words, split
from voicebattle.understanding.commands import phrasings
from voicebattle.understanding.free_words.examples import entries
from voicebattle.understanding.grammar import expand

OTHER = "*"
LETTERS = tuple(ascii_lowercase)
ROWS, NATO_ROWS = LETTERS[:10], tuple(name.lower() for name in nato_words()[:10])
COLUMNS = tuple(number_words(n)[0] for n in range(1, 11))
SHIPS = ("carrier", "battleship", "destroyer", "submarine", "patrol boat", "cruiser")
COMPASS = ("north", "south", "east", "west")
WAYS = (*COMPASS, "up", "down", "left", "right", "across")
_FAR_ROWS = (*LETTERS[10:], *(" ".join(split(name)) for name in nato_words()[10:]))
_FAR_COLUMNS = (*(" ".join(number_words(n)) for n in (0, *range(11, 27))), "niner")
_ANSWERS = ("yes", "no", "yeah", "hit", "miss", "sunk", "enter", "fire", "shoot")
_REFUSALS = (
    "cancel", "don't fire", "do not fire", "cease fire", "hold fire", "don't shoot", "hold on",
    "hang on", "never mind", "not yet", "wait", "stop", "undo", "repeat", "help",
)  # fmt: skip
_SAID = (*LETTERS, *NATO_ROWS, *COLUMNS, *_FAR_ROWS, *_FAR_COLUMNS, *SHIPS, *WAYS, *_ANSWERS)
# Class 0 is CTC's blank.
WORDS = ("", OTHER, *dict.fromkeys(" ".join((*_SAID, *_REFUSALS, "at you my sank")).split()))

# Words that are one sound away from ours, and the noises that people make while they think.
_NEAR_MISSES = """fine fight file higher tire wire fired fryer far fair friar flyer liar hire via
buyer dryer fewer fear sire find fly hi bye pie my why die lie guy eyes ice age each cheese gee's
hey day may say they pay okay me we he she key knee tea beef bead beat deep deal eat seat seed
jade if off ever after centre winter into entry under mess mist missed kiss this miss's mix it
hid hint heat hat hot his sit bit fit guess yet's yours less know's now nope note snow so go nor
forth mouth sound least easy rest best vest nice mine line night nines then hen tent when pen
heaven sever sick sex tree three's freeze door more floor fork hive drive late wait's gate hate
once run won't fun tooth shoe suit shoes sink trunk um uh er hmm oh ah ooh huh aha please thanks
before even behind begin defend decide iphone anyone ate's beaten eaten often affect seafood
""".replace("'s", "s").split()
_SAME_SOUND = {"to": "two", "too": "two", "for": "four", "know": "no", "be": "b", "see": "c"}
_SAME_SOUND |= {"why": "y", "tea": "t", "oh": "o", "are": "r", "u": "you", "won": "one"}


def labels(text: str) -> Words:
    """The classes in a text. In a sentence, a capital marks a letter: "a" and "i" are words."""
    found: list[str] = []
    for token in re.findall(r"[A-Za-z']+", text):
        for word in split(token):
            word = _SAME_SOUND.get(word, word)
            found.append(word if word in WORDS and token not in ("a", "i") else OTHER)
    return tuple(found)


def written(words: str) -> str:
    """Spoken words, with their letters in capitals."""
    return " ".join(word.upper() if len(word) == 1 else word for word in words.split())


def square(rng: Random) -> str:
    rows = rng.choices((ROWS, NATO_ROWS, _FAR_ROWS), (10, 7, 2))[0]
    columns = _FAR_COLUMNS if rng.random() < 0.08 else COLUMNS
    return written(f"{rng.choice(rows)} {rng.choice(columns)}")


def command(rng: Random) -> str:
    """Something that the layer should know every word of."""
    call, way, ship = square(rng), rng.choice(WAYS), rng.choice(SHIPS)
    choices = {
        call: 5,
        f"{call} fire": 4,
        f"{rng.choice(('fire at', 'fire', 'shoot', 'no', 'miss', 'at'))} {call}": 2,
        f"{call} {rng.choice(('enter', 'shoot', way))}": 2,
        f"{call} {rng.choice(COMPASS)} enter": 2,
        rng.choice(_ANSWERS): 4,
        rng.choice(_REFUSALS): 3,
        way: 2,
        f"{rng.choice(('', 'hit', 'my', 'sunk', 'you sunk my', 'you sank my'))} {ship}".strip(): 2,
        written(rng.choice((*_FAR_ROWS, *_FAR_COLUMNS, *NATO_ROWS))): 3,
    }
    return rng.choices(list(choices), list(choices.values()))[0]


@cache
def _sentences() -> list[list[Words]]:
    talk = (ENGLISH / "understanding/talk.txt").read_text(encoding="utf-8")
    examples = [entry.examples for entry in entries().values()]
    lines = [line for text in (talk, *examples) for line in text.splitlines()]
    lines += [template for _, template in phrasings() if "letter:next" not in template]
    short = ([s for s in expand(line) if 0 < len(s) <= 5] for line in lines if line[:1] != "#")
    return [each for each in short if each]


def other(rng: Random) -> str:
    """Something with a word that the layer does not know, often beside some that it does."""
    if rng.random() < 0.4:
        word = rng.choice(_NEAR_MISSES)
        shapes = (word, f"{square(rng)} {word}", f"{word} {rng.choice(COLUMNS)}")
        return rng.choices(shapes, (4, 1, 1))[0]
    fillers = {"letter": ROWS, "row": ROWS, "digit": COLUMNS, "number": COLUMNS, "ship": SHIPS}
    while True:
        text = " ".join(rng.choice(rng.choice(_sentences())))
        text = re.sub(
            r"\{(\w+)[^}]*\}", lambda m: written(rng.choice(fillers.get(m[1], ("",)))), text
        )
        text = re.sub(r"\b[A-Za-z]\d+\b", lambda _: square(rng), text)
        if OTHER in labels(text) and not re.search(r"[^A-Za-z' ]", text):
            return " ".join(text.split())


def lines(rng: Random, commands: int, others: int) -> list[str]:
    """For one voice: each row and column alone and in a call, and a sample of all the rest."""
    pairs = zip(ROWS, rng.sample(COLUMNS, 10), strict=True)
    calls = [f"{row} {column}{rng.choice(('', ' fire'))}" for row, column in pairs]
    endings = ("fire", "enter", rng.choice(COMPASS))
    said = [written(each) for each in (*ROWS, *COLUMNS, *endings, *calls)]
    said += [command(rng) for _ in range(commands)] + [other(rng) for _ in range(others)]
    return rng.sample(said, len(said))
