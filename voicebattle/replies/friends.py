"""The words for news of a distant friend, and for a prompt at which one is awaited."""

from collections.abc import Callable

from voicebattle.console.announcements import Ask, Phase, Prompt
from voicebattle.console.friend_news import Awaited, Distant, Event, FriendNews
from voicebattle.game.rules import Turn
from voicebattle.languages.language import line, lines, series
from voicebattle.replies.cues import Cue, Play, Role, Say
from voicebattle.replies.names import friend_name, version_name
from voicebattle.replies.style import Style

_WHETHER_THERE_OR_NOT = (Awaited.JOINING, Awaited.START)
_ONLY_A_SOUND = (Event.TURN, Event.ASKS)
_SOUNDS = {
    Event.TURN: "your-turn",
    Event.ASKS: "question",
    **dict.fromkeys((Event.HAS_JOINED, Event.WAS_JOINED, Event.IS_HERE), "ready"),
    **dict.fromkeys((Event.FAILED, Event.INVITATION_FAILED), "refusal"),
}
_ADVICE = (Event.CODE, Event.NEEDS_A_NAME)  # The player may cut these short.
_GROUP = 4  # Digits.


def digit_by_digit(digits: str) -> str:
    """So that no voice reads it as one large number."""
    return ". ".join(series(digits[at : at + _GROUP]) for at in range(0, len(digits), _GROUP))


def as_a_sentence(message: str) -> str:
    return message if message.endswith(("?", "!", ".")) else line("friend_sentence", text=message)


_TEXTS: dict[Event, Callable[[str], str]] = {Event.CODE: digit_by_digit, Event.SAYS: as_a_sentence}


def news(told: FriendNews, style: Style) -> list[Cue]:
    event, (won, lost) = told.event, told.score
    sounds = [Play(_SOUNDS[event])] if event in _SOUNDS else []
    if event in _ONLY_A_SOUND:
        return [*sounds]
    said = lines(
        f"friend_{event.name.lower()}", friend=friend_name(told.name), cause=told.cause,
        text=_TEXTS.get(event, str)(told.text), won=won, lost=lost,
        square=style.square(told.square) if told.square else "", unfinished=style.prompt.in_a_game,
    )  # fmt: skip
    return [
        *sounds,
        *(Say(text, Role.PASSING if event in _ADVICE else Role.VITAL) for text in said),
    ]


def wording(prompt: Prompt, friend: Distant, style: Style) -> list[str]:
    """Empty where the usual prompt serves."""
    name = friend_name(friend.name)
    if prompt.ask is Ask.CONTINUE:
        return [line("friend_continue", friend=name)]
    if prompt.ask is Ask.ALLOW_UNDO:
        first, later = style.squares(friend.undo[0]), len(friend.undo) - 1
        return [line("friend_asks_to_undo", friend=name, squares=first, later=later)]
    if prompt.ask is Ask.OTHER_VERSION and friend.proposed:
        return [line("friend_proposes", friend=name, version=version_name(friend.proposed))]
    if prompt.ask or not (prompt.is_waiting and friend.awaited):
        return []
    there = friend.is_there or friend.awaited in _WHETHER_THERE_OR_NOT
    said = line(f"friend_awaited_{friend.awaited.name.lower() if there else 'return'}", friend=name)
    can_place = friend.awaited is Awaited.JOINING and prompt.phase is Phase.PATTERN
    return [said, *[line("friend_place_meanwhile")] * can_place]


def turn(prompt: Prompt) -> list[str]:
    """What stands in for "Enter letter, number"."""
    return [line("friend_fire_at_will" if prompt.rules.turn is Turn.FREE else "friend_your_turn")]
