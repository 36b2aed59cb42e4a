"""Give the enemy's captain a word, at most once in a reply, when a moment calls for it."""

from voicebattle.console.announcements import Ended, Fired, News, Note, Notice, Prompt, Remark
from voicebattle.console.state import State
from voicebattle.game.turning_points import Moment, moments

_OF_MISSES = (Moment.MY_MISSES, Moment.YOUR_MISSES)


def added(state: State, news: News, moves_before: int) -> News:
    """It comes after every result, so that none waits for it."""
    if state.rules.sides > 2 or not state.computers or state.challenge.day or not state.battle:
        return news
    if state.friend:
        return news
    (me,) = state.computers
    if ended := next((each for each in news if isinstance(each, Ended)), None):
        if not ended.winner or not ended.sunk:
            return news
        remark = Remark(state.skill, Moment.I_WIN if ended.winner == me else Moment.YOU_WIN)
        return _inserted(news, news.index(ended) + 1, remark)
    if Note(Notice.BATTLE_STATIONS) in news:
        remark = Remark(state.skill, Moment.REMATCH if state.rematch else Moment.GREETING)
        return _inserted(news, news.index(Note(Notice.BATTLE_STATIONS)) + 1, remark)
    if state.dispute or not any(isinstance(each, Fired) for each in news):
        return news
    eventful = any(move.hits for move in state.game.moves[moves_before:])
    fresh = [
        Remark(state.skill, moment, earlier)
        for index, moment, earlier in moments(state.rules, state.game.moves, me)
        if index >= moves_before and not (eventful and moment in _OF_MISSES)
    ]
    if not fresh:
        return news
    weightiest = min(fresh, key=lambda each: list(Moment).index(each.moment))
    return _inserted(news, len(news) - isinstance(news[-1], Prompt), weightiest)


def _inserted(news: News, at: int, remark: Remark) -> News:
    return [*news[:at], remark, *news[at:]]
