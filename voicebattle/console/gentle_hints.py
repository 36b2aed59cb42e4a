"""In a short game, say what each result means the first time, and help a child who is stuck."""

from itertools import takewhile

from voicebattle.console.announcements import Fired, News, Note, Notice, Phase, Prompt
from voicebattle.console.state import State
from voicebattle.game import referee
from voicebattle.game.ai import expert
from voicebattle.game.moves import Result

_MISSES_BEFORE_A_CLUE = 3
_MEANINGS = {
    Result.MISS: Notice.MISS_MEANS,
    Result.HIT: Notice.HIT_MEANS,
    Result.SUNK: Notice.SUNK_MEANS,
}


def added(state: State, news: News, moves_before: int) -> News:
    if not state.challenge.short or state.phase is not Phase.AIM:
        return news
    moves, told = state.game.moves, []
    firsts = {move.shots[0].result: move for move in reversed(moves) if move.by in state.humans}
    for each in news:
        told.append(each)
        if isinstance(each, Fired) and each.move in firsts.values():
            shot = each.move.shots[0]
            told.append(Note(_MEANINGS[shot.result or Result.MISS], squares=(shot.square,)))
    if len(moves) <= moves_before or not isinstance(news[-1], Prompt):
        return told
    return [*told[:-1], *_clue(state), told[-1]]


def _clue(state: State) -> News:
    """It is only said. An excited second "fire" must not find it aimed at."""
    own = [move for move in state.game.moves if move.by in state.humans]
    misses = len(list(takewhile(lambda move: not move.hits, reversed(own))))
    if not misses or misses % _MISSES_BEFORE_A_CLUE:
        return []
    squares = expert.best_squares(referee.evidence_on(state.game, own[-1].at), 1)
    return [Note(Notice.CLUE, squares=tuple(squares))]
