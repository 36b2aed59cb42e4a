"""The one gate between a fleet and a room that others share.

Everything that the console announces passes `gate`. It judges the announcement itself, not the
command that led to it, so a new question needs to do nothing to be covered.
"""

from typing import assert_never

from voicebattle.console import announcements as n
from voicebattle.console import charts
from voicebattle.console.friend_news import FriendNews
from voicebattle.console.inputs import Request
from voicebattle.console.state import State
from voicebattle.game.ai.review import Reason
from voicebattle.game.rules import Announce

_OF_SHOTS_ALONE = (n.View.DAMAGE, n.View.PEGS)


def reveals(state: State, news: n.Announcement) -> bool:
    """Whether it could tell where a ship lies unhit. A new kind must be put on one side."""
    match news:
        case n.FleetRead() | n.Misplaced() | n.Survivors() | n.Debrief():
            return True
        case n.Charted(view, marks, side, own):
            if own and view not in _OF_SHOTS_ALONE:
                return True
            return not set(charts.public_chart(state, side).values()).issuperset(marks)
        case n.Note():
            return state.secret and bool(news.squares or news.heading)
        case n.Stocks():  # A weapon goes down with its ship.
            return state.rules.weapons and state.rules.announce is Announce.SILENT
        case n.Summary(parts):
            return any(reveals(state, part) for part in parts)
        case n.Private():  # It has been through the gate.
            return False
        case n.Fired() | n.Undone() | n.Corrected() | n.Disputed() | n.Recalled() | n.Pegs():
            return False
        case n.Aimed() | n.Repeated() | n.EnemyShip() | n.Scores() | n.Ended() | n.Unanswered():
            return False
        case n.Prompt() | n.Advice() | n.Keyed() | n.Explained() | n.Remark() | Reason():
            return False
        case FriendNews():
            return False
        case _:
            assert_never(news)


def gate(state: State, side: int, news: n.News, question: Request | None = None) -> n.News:
    """Secrets go to the side's own seat, or to the private device.

    With neither, a question gets a warning until it comes back confirmed, and the rest is cut.
    """
    aloud = bool(question and question.confirmed)
    guarded = state.shared and state.phase is not n.Phase.OVER and not state.seat
    secrets = [each for each in news if guarded and reveals(state, each)]
    if secrets and question and not (aloud or state.hears_privately(side)):
        return state.ask(n.Ask.REVEAL, question)
    return [
        passed
        for each in news
        for passed in (_for_owner(state, side, each, aloud) if each in secrets else [each])
    ]


def _for_owner(state: State, side: int, secret: n.Announcement, aloud: bool = False) -> n.News:
    return [n.Private(side, secret, aloud)] if aloud or state.hears_privately(side) else []


def discreet(state: State, news: n.Announcement, instead: n.Notice | n.Refusal | None) -> n.News:
    """During a secret entry the room hears `instead`, and only a private device hears more."""
    if not state.secret:
        return [news]
    return [*([n.Note(instead)] if instead else []), *_for_owner(state, state.side, news)]
