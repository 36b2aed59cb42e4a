"""The two minutes of "learn my voice": the game says a call, and the player says it back."""

from collections import defaultdict
from dataclasses import replace

from voicebattle.console.inputs import YELLOW_KEYS
from voicebattle.dialogue.evidence import Heard
from voicebattle.game.grid import Square
from voicebattle.languages.language import line
from voicebattle.recognizers.voiceprints import typical
from voicebattle.understanding.meanings import squares_in
from voicebattle.understanding.voice_profile import VoiceProfile, as_said, parts, sound_alike

# Each letter and each number comes three times, in other company. The letters go in order, so
# that a prompt is not misheard. "Fire" is not taught, since "higher" would then be drawn to it.
CALLS = [
    Square(row + 1, (row + shift) % YELLOW_KEYS + 1)
    for shift in (0, 3, 7)
    for row in range(YELLOW_KEYS)
]
_PATIENCE = 8.0  # Seconds of quiet before the prompt comes again.
_TRIES = 2  # At one call.
_MOST_UNANSWERED = 3


class VoiceLesson:
    """Each step returns what to say."""

    def __init__(self, player: str) -> None:
        self.player = player
        self.taken = 0
        self.abandoned = False
        self._at = self._tries = self._unanswered = 0
        self._quiet = 0.0
        self._prints: dict[str, list[bytes]] = defaultdict(list)
        self._slips: list[tuple[str, str]] = []

    @property
    def is_over(self) -> bool:
        return self.abandoned or self._at == len(CALLS)

    def prompt(self) -> list[str]:
        self._quiet = 0.0
        return [] if self.is_over else [line("lesson_call", square=CALLS[self._at])]

    def skip(self) -> list[str]:
        self._at, self._tries = self._at + 1, 0
        rounds = {YELLOW_KEYS: "lesson_second_round", 2 * YELLOW_KEYS: "lesson_last_round"}
        return [*([line(rounds[self._at])] if self._at in rounds else []), *self.prompt()]

    def tick(self, quiet_seconds: float) -> list[str]:
        self._quiet += quiet_seconds
        if self._quiet < _PATIENCE:
            return []
        self._unanswered += 1
        self.abandoned = self._unanswered == _MOST_UNANSWERED
        return [line("lesson_unanswered")] if self.abandoned else self.remind()

    def remind(self) -> list[str]:
        return [line("lesson_how"), *self.prompt()]

    def take(self, heard: Heard, *, sure: bool) -> list[str]:
        self._quiet, self._unanswered = 0.0, 0
        if heard.unfinished:
            return []
        square = CALLS[self._at]
        words = [word for part in parts(square) for word in as_said(part)]
        got = squares_in(heard.meaning)[:1]
        pairs = zip(parts(got[0]), parts(square), strict=True) if got else ()
        slips = [(taken, meant) for taken, meant in pairs if taken != meant]
        near = bool(got) and all(sound_alike(*slip) for slip in slips)
        described = len(heard.prints) == len(words)
        self._tries += 1
        # Far from the prompt twice running is how this player says it. Once may be other talk.
        if not near and self._tries < _TRIES:
            return [line("lesson_again"), *self.prompt()]
        if described:
            for word, each in zip(words, heard.prints, strict=True):
                self._prints[word].append(each)
        if sure and len(slips) == 1:
            self._slips += slips
        self.taken += near or described
        return self.skip()

    def taught(self, profile: VoiceProfile) -> VoiceProfile:
        """A word needs two takes, so that one slip of the tongue cannot stand for it."""
        prints = {word: typical(each) for word, each in self._prints.items() if len(each) > 1}
        for slip in self._slips:
            if slip[1] not in prints or self._slips.count(slip) > 1:  # Else the print mends it.
                profile = profile.misheard(slip)
        return replace(profile, prints={**profile.prints, **prints})
