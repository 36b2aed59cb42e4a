"""What distant friends need of the room's seat."""

from typing import Protocol

from voicebattle.dialogue.conversation import Conversation
from voicebattle.dialogue.questions import Question, YesOrNo
from voicebattle.session.narrator import Narrator
from voicebattle.session.table import Table


class Room(Protocol):
    table: Table
    narrator: Narrator
    conversation: Conversation

    def ask(self, question: Question) -> None: ...

    def ask_when_free(self, question: YesOrNo) -> None: ...
