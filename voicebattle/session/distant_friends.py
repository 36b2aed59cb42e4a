"""What the table and its seats need of whoever keeps its distant friends."""

from collections.abc import Callable
from typing import Protocol

from voicebattle.console.announcements import News
from voicebattle.console.state import State
from voicebattle.dialogue.conversation import Conversation
from voicebattle.dialogue.questions import YesOrNo


class DistantFriends(Protocol):
    @property
    def game_id(self) -> str:
        """Of the game in play or on offer, if that is with a friend."""

    def offer(self) -> State | None:
        """The game that was being played when the program ended. Nothing is connected yet."""

    def follow(self, news: News) -> News:
        """Pass on whatever the player has just done. Returns the news as it now stands."""

    def message(
        self, text: str, conversation: Conversation, say: Callable[[str], None]
    ) -> YesOrNo | str:
        """The question that one seat must answer before this is sent, or else why it cannot be."""

    def bring_back(self) -> bool:
        """False unless the game that was last left is a friend's."""

    def close(self) -> None:
        """The game stays open, so the next start offers it."""
