"""Notice when a player puts a misheard letter or number right, and learn from it."""

from dataclasses import dataclass

from voicebattle.console.inputs import Do, Request
from voicebattle.dialogue.decision import Decision
from voicebattle.dialogue.questions import Outcome
from voicebattle.game.grid import Square
from voicebattle.languages.words import Words
from voicebattle.storage.voice_profiles import VoiceProfiles
from voicebattle.understanding.context import DOUBT, Context
from voicebattle.understanding.meanings import Meaning, squares_in, verb
from voicebattle.understanding.voice_profile import parts, sound_alike, spoken_parts

_MEMORY = 60.0  # Seconds after which a new call says nothing about the last.
_NAMES_A_SQUARE = (Do.CALL, Do.INSTEAD, Do.PLACE)
_TAKES_BACK = (Do.UNDO, Do.UNDO_SHOTS, Do.CANCEL, Do.NO, Do.BACK)


@dataclass
class _Hearing:
    square: Square
    words: Words
    player: str
    offered: tuple[Square, ...]  # Empty unless the game asked.
    taken_back: bool = False
    age: float = 0.0


def _square_called(meaning: Meaning) -> Square | None:
    calls = isinstance(meaning, Request) and meaning.do in _NAMES_A_SQUARE
    return squares_in(meaning)[0] if calls and len(squares_in(meaning)) == 1 else None


class Corrections:
    def __init__(self, profiles: VoiceProfiles) -> None:
        self._profiles = profiles
        self._last: _Hearing | None = None

    def tick(self, seconds: float) -> None:
        if self._last:
            self._last.age += seconds

    def heard(self, decision: Decision, player: str) -> None:
        """Something was heard, and has been dealt with."""
        options = decision.options
        if not options or not (square := _square_called(options[0].meaning)):
            return
        words = options[0].words
        if decision.offered:
            offered = tuple(s for option in options for s in squares_in(option.meaning))
            last = self._last
            # "E two." "No, A two." "Alpha 2?" What is being put right is still the E.
            if not (last and last.taken_back and last.square not in offered and not last.offered):
                self._last = _Hearing(square, words, player, offered)
        else:
            self._last = _Hearing(square, words, player, ())

    def follow(self, outcome: Outcome, decision: Decision, context: Context, player: str) -> None:
        """This is about to be carried out, whether it was said or typed."""
        for step in outcome.steps if decision.acted_on else ():
            if not callable(step):
                self._meant(step, context, player)
        doubted = decision.options[0].meaning if decision.offered else None
        if (last := self._last) and doubted and verb(doubted) is Do.CALL:
            last.taken_back = self._replaces(last, doubted, context)
        elif last and outcome.rejected:
            last.taken_back = True

    def _meant(self, meaning: Meaning, context: Context, player: str) -> None:
        last, square = self._last, _square_called(meaning)
        if not last or not isinstance(meaning, Request):
            return
        answers = meaning.do is Do.NO and context.prompt.waiting  # At a table, that is a miss.
        last.taken_back |= meaning.do in _TAKES_BACK and not answers
        if meaning.do is Do.NEW_GAME or (meaning.squares and meaning.do is Do.ANSWER_AND_CALL):
            self._last = None
        if not square:
            return
        self._last = None
        if last.player != player or last.age > _MEMORY:
            return
        if context.question == DOUBT or self._replaces(last, meaning, context):
            self._learn(last, square)

    def _replaces(self, last: _Hearing, meaning: Meaning, context: Context) -> bool:
        assert isinstance(meaning, Request)
        again = context.prompt.entered == last.square and not context.takes_volleys
        return last.taken_back or meaning.replaces or meaning.do is Do.INSTEAD or again

    def _learn(self, last: _Hearing, square: Square) -> None:
        profile = before = self._profiles.of(last.player)
        spoken = spoken_parts(last.square, last.words)
        slips = [(a, b) for a, b in zip(parts(last.square), parts(square), strict=True) if a != b]
        if not slips and last.offered:
            for part in spoken:
                profile = profile.heard_rightly(part)
        elif len(slips) == 1 and slips[0][0] in spoken:
            # Whatever the game itself offered could be confused by ear.
            by_ear = sound_alike(*slips[0]) or square in last.offered
            profile = profile.misheard(slips[0]) if by_ear else profile
        if profile.lessons != before.lessons:
            self._profiles.keep(last.player, profile)
