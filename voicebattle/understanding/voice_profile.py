"""What the game has learnt of one player's speech."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from voicebattle.console.announcements import Prompt
from voicebattle.game.grid import Square
from voicebattle.languages.language import per_language, rows, table
from voicebattle.languages.words import Words, number_words, same_sounds, spelt_letter, split

Slip = tuple[str, str]  # What was heard and what was meant: "E" and "A", or "5" and "9".

# A lesson fades by one each time that the word as heard proves right. Once, it may have been a
# change of mind; each time after that makes it likelier to be the player's way of speaking.
_FIRST, _AGAIN, STRONGEST = 3, 6, 21


def player_at(prompt: Prompt, names: tuple[str, ...]) -> str:
    """Who is taken to be speaking: their name, or else the number of their seat."""
    seat = prompt.humans.index(prompt.side) if prompt.side in prompt.humans else 0
    return (names[seat] if seat < len(names) else "") or str(seat + 1)


def parts(square: Square) -> tuple[str, str]:
    return square.letter, str(square.column)


def spoken_parts(square: Square, words: Words) -> list[str]:
    """Its number and, unless a word spelt it out, its letter."""
    letter, number = parts(square)
    names, spelt = _ways_to_say(square.row, letter)
    is_spelt = any(each in f" {' '.join(words)} " for each in spelt)
    return [number] if is_spelt or names.isdisjoint(words) else [letter, number]


@per_language
def _ways_to_say(row: int, letter: str) -> tuple[set[str], list[str]]:
    """The words that are only its name, and the phrases that add to that, as "be larga" does."""
    listed = [*table("understanding/slots")["letters"].get(letter, ()), spelt_letter(row)]
    names = {word for word in listed if same_sounds().get(word) == letter.lower()}
    return {letter.lower(), *names}, [
        f" {' '.join(split(each))} " for each in listed if " " in each
    ]


def as_said(part: str) -> Words:
    return number_words(int(part)) if part.isdecimal() else split(part)


def swapped(square: Square, part: str) -> Square:
    letter, number = parts(square)
    return Square.parse(f"{letter}{part}" if part.isdecimal() else f"{part}{number}")


@per_language
def sound_alike(one: str, other: str) -> bool:
    groups = (row.split() for row in rows(table("understanding/sound_alikes")["confusable"]))
    return any(one in group and other in group for group in groups)


@dataclass(frozen=True, eq=False)
class VoiceProfile:
    lessons: Mapping[Slip, int] = field(default_factory=dict)  # With each one's strength.
    # How they say each word of "learn my voice", as the recogniser describes it. It is not sound.
    prints: Mapping[str, bytes] = field(default_factory=dict)

    def may_mean(self, heard: str) -> list[str]:
        strongest_first = sorted(self.lessons, key=lambda slip: -self.lessons[slip])
        return [meant for taken, meant in strongest_first if taken == heard]

    def misheard(self, slip: Slip) -> "VoiceProfile":
        strength = min(STRONGEST, self.lessons[slip] + _AGAIN) if slip in self.lessons else _FIRST
        return replace(self, lessons={**self.lessons, slip: strength})

    def heard_rightly(self, heard: str) -> "VoiceProfile":
        faded = {slip: left - (slip[0] == heard) for slip, left in self.lessons.items()}
        return replace(self, lessons={slip: left for slip, left in faded.items() if left})


STRANGER = VoiceProfile()
