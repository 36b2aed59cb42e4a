"""Read a message for a friend back to its author, and then send it."""

from collections.abc import Callable

from voicebattle.dialogue.conversation import Conversation
from voicebattle.dialogue.questions import YesOrNo
from voicebattle.languages.language import line
from voicebattle.replies.friends import as_a_sentence
from voicebattle.replies.names import friend_name
from voicebattle.session.friends.visit import Visit
from voicebattle.understanding.friend_words import LONGEST_MESSAGE

_TOPIC = "send"


def question(
    text: str, visit: Visit, conversation: Conversation, say: Callable[[str], None]
) -> YesOrNo | str:
    """Or else why there is none. It ends any earlier one, so a second try is sent only once."""
    if not text:
        return line("friend_how_to_tell")
    if len(text) > LONGEST_MESSAGE:
        return line("friend_message_too_long", limit=LONGEST_MESSAGE)
    for earlier in (conversation.question, *conversation.waiting):
        if isinstance(earlier, YesOrNo) and earlier.topic == _TOPIC:
            conversation.withdraw(earlier)
    name = friend_name(visit.friend.called)

    def send() -> None:
        if visit.connection.is_closed:
            say(line("friend_not_sent"))
        else:
            say(line("friend_sent", there=visit.say(text), friend=name))

    asked = line("friend_send_sure", friend=name, text=as_a_sentence(text))
    return YesOrNo(asked, send, lambda: [line("friend_not_sent")], topic=_TOPIC)
