"""What the room knows about some speech, that the sound alone does not tell."""

from collections.abc import Set
from dataclasses import replace

from voicebattle.console.inputs import Do
from voicebattle.console.state import State
from voicebattle.dialogue import quick_fire
from voicebattle.dialogue.conversation import Conversation
from voicebattle.dialogue.evidence import Doubt, Heard
from voicebattle.dialogue.nudge import Nudge
from voicebattle.dialogue.phone_readers import PhoneReaderGuard
from voicebattle.understanding.context import Context
from voicebattle.understanding.meanings import Meaning, squares_in, verb

_ECHOED_WITHIN = 3.0  # Seconds. People often say an answer twice.


class RoomEvidence:
    def __init__(self, conversation: Conversation) -> None:
        self._conversation = conversation
        self.nudge, self.reader_guard = Nudge(), PhoneReaderGuard()
        self._answer: Meaning | None = None  # The last thing done, if that was a bare answer.
        self._age = 0.0

    def tick(self, seconds: float) -> None:
        self._age += seconds
        self.nudge.tick(seconds)
        self.reader_guard.tick(seconds)

    def done(self, meaning: Meaning) -> None:
        bare = verb(meaning) is Do.ANSWER and not squares_in(meaning)
        self._answer, self._age = meaning if bare else None, 0.0

    def added_to(
        self, heard: Heard, context: Context, state: State, phones: Set[int] | None
    ) -> Heard:
        """`phones` are the sides whose pages are open, or None if phones are off."""
        heard = quick_fire.as_a_shot(self._conversation.joined(heard, context), context)
        if self.nudge.is_due(heard, context):
            heard = replace(heard, for_game=True, loose=False)
        if not (meaning := heard.meaning):
            return heard
        if meaning == self._answer and self._age < _ECHOED_WITHIN and not context.prompt.waiting:
            heard = heard.doubted(Doubt.SAID_TWICE)
        meant = self._conversation.resolved(meaning)
        if phones is not None and self.reader_guard.suspects(meant, context, state, phones):
            heard = heard.doubted(Doubt.PHONE_READER)
        return heard
