"""A private seat acts and asks for its own side alone, and what it is told is for that side."""

from collections.abc import Callable
from dataclasses import replace

from voicebattle.console import announcements as n
from voicebattle.console import pending_input
from voicebattle.console.announcements import MENUS, PROGRAMMING, Notice, Phase, Refusal
from voicebattle.console.friend_news import FriendNews
from voicebattle.console.inputs import Do, Key, Press, Request
from voicebattle.console.phases import arranging, undoing
from voicebattle.console.questions.answers import QUESTIONS
from voicebattle.console.state import State
from voicebattle.game.rules import Turn

Given = Press | Request

_FOR_THE_TABLE = (
    Do.NEW_GAME, Do.QUIT, Do.STARTS, Do.COMPUTER_STARTS, Do.HAND_OVER, Do.SKILL, Do.TEAM,
)  # fmt: skip
_ANSWERS = (Do.ANSWER, Do.FLEET_SUNK, Do.CORRECT, Do.AMEND, Do.PLAY_ON, Do.ANSWER_TO_UNHEARD)
_REPLIES = (Do.YES, Do.NO, Do.CANCEL, Do.BACK)
_EVENTS = (n.Fired, n.Undone, n.Corrected, n.Disputed, n.Ended, n.Remark, n.Survivors, FriendNews)
_NOTICES = {
    Notice.ARMED, Notice.BATTLE_STATIONS, Notice.OUT, Notice.LAST_ROUND, Notice.GAVE_UP,
    Notice.COMPUTERS_FIGHT_ON, Notice.STARTS, Notice.GOODBYE, Notice.TEAM, Notice.MISS_MEANS,
    Notice.HIT_MEANS, Notice.SUNK_MEANS, Notice.CLUE,
}  # fmt: skip


def take(state: State, side: int, given: Given, act: Callable[[Given], n.News]) -> n.News:
    """`act` is the console's own way of taking an input. All that is not public is `Private`."""
    if side not in state.humans:
        return [n.Private(side, n.Note(Refusal.NOT_PLAYING))]
    given = _as_its_own(state, side, given)
    if refusal := _refusal(state, side, given):
        return [n.Private(side, refusal)]
    if _is_in_the_open(state, given):
        with pending_input.dropping_stale(state, None):
            news = act(given)
        its_own = n.refused(news) or n.question_in(news)
        return [n.Private(side, each) for each in news] if its_own else news
    call, phase = state.call, state.phase
    with pending_input.dropping_stale(state, side), pending_input.acting_as(state, side):
        news = act(given)
    if _opens_a_game(news, phase):
        return news
    over = any(isinstance(each, n.Ended) for each in news)  # No fleet is a secret now.
    told = [
        each
        if is_public(each) or (over and isinstance(each, n.FleetRead))
        else n.Private(side, each)
        for each in news
    ]
    moved_on = state.call != call or (state.phase in MENUS) != (phase in MENUS)
    if not (moved_on or any(map(is_public, news))) or n.Note(Notice.GOODBYE) in news:
        return told
    return told if n.question_in(news) else [*told, state.prompt()]


def _opens_a_game(news: n.News, before: Phase) -> bool:
    """Another has taken this one's place, and there is nothing secret in it yet."""
    prompt = news[-1] if news else None
    leaves = isinstance(prompt, n.Prompt) and prompt.phase is not before and before is Phase.OVER
    undoes = any(isinstance(each, n.Undone) for each in news)
    return (leaves and not undoes) or n.Note(Notice.OPENING) in news


def was_refused(news: n.News) -> bool:
    return n.refused([each.news if isinstance(each, n.Private) else each for each in news])


def is_public(news: n.Announcement) -> bool:
    if isinstance(news, n.Note):
        return news.kind in _NOTICES
    return isinstance(news, _EVENTS)


def is_for_all(news: n.Announcement) -> bool:
    """A question that is not private was put to the room, and no other seat may answer it."""
    return not (isinstance(news, n.Private) or n.question_in([news]))


def _as_its_own(state: State, side: int, given: Given) -> Given:
    """Only among three or more can a side that it names be a target."""
    if isinstance(given, Request) and given.do in (Do.ANSWER, Do.CORRECT) and given.squares:
        begun = (state.waiting, *(shot.square for shot in state.answers))
        if called_on(state) == side and given.squares[0] in begun:
            return replace(given, side=None)
        return replace(given, do=Do.CORRECT, side=side) if state.companion else given
    if isinstance(given, Request) and given.do is Do.GIVE_UP:
        return replace(given, side=side)
    if isinstance(given, Request) and given.do in (*_FOR_THE_TABLE, Do.COMPUTER_SEAT):
        return given
    return given if state.rules.sides > 2 and state.battle else replace(given, side=None)


def called_on(state: State) -> int | None:
    """The side whose physical board a call is waiting on."""
    if state.call:
        return state.call.at
    return state.target(state.active) if state.waiting else None


def shares_the_prompt(state: State) -> bool:
    return state.phase in MENUS or bool(called_on(state))


def is_for_the_table(state: State) -> bool:
    """Whether a game is at stake, or on offer, that belongs to more than one person."""
    game = state.offer or state
    fired = game.battle and (game.battle.moves or called_on(game))
    begun = state.offer or fired or any(game.fleets.values())
    return bool(begun) and len(game.humans) > 1 and game.phase not in (*MENUS, Phase.OVER)


def _is_in_the_open(state: State, given: Given) -> bool:
    """Menus, and calls at a physical board, are the whole table's, and so use the room's entry."""
    do = given.do if isinstance(given, Request) else None
    if state.phase in MENUS:
        return do not in QUESTIONS
    return state.companion and (do in _ANSWERS or bool(do in _REPLIES and called_on(state)))


def _refusal(state: State, side: int, given: Given) -> n.Note | None:
    do = given.do if isinstance(given, Request) else None
    pending, company = state.pending_of(side), len(state.humans) > 1
    continues = state.offer and given in (Request(Do.YES), Press(Key.ENTER))
    if do in QUESTIONS or do is Do.GIVE_UP or continues:
        return None
    leaves = do in _FOR_THE_TABLE or given == Press(Key.ON) or state.offer
    if leaves and is_for_the_table(state):
        return n.Note(Refusal.AT_THE_TABLE)
    if leaves or state.phase in MENUS:
        return None
    if state.phase in PROGRAMMING:
        return _while_placing(state, side, do)
    if isinstance(given, Request) and do in _ANSWERS and state.companion:
        return _unless_its_board(state, side, given)
    if called := called_on(state):
        calling = side == state.active and do in (*_REPLIES, Do.INSTEAD)
        mine = side == called if do in (Do.YES, Do.NO) else calling
        return None if mine else n.Note(Refusal.UNANSWERED)
    if do in undoing.UNDOES and not (do in (Do.UNDO, Do.BACK) and (pending.chosen or pending.aim)):
        last = next((m.by for m in reversed(state.game.moves) if m.by in state.humans), None)
        several = isinstance(given, Request) and (given.number or 1) > 1
        if company and (last != side or several):
            return n.Note(Refusal.AT_THE_TABLE if several else Refusal.NOT_YOURS)
        if do is not Do.BACK:
            return None
    if state.phase is Phase.OVER or state.rules.turn is Turn.FREE or side == state.active:
        return None
    with pending_input.acting_as(state, side):
        corrects = isinstance(given, Request) and undoing.corrects_a_shot(state, given)
    return None if corrects else n.Note(Refusal.NOT_YOUR_TURN, state.active)


def _while_placing(state: State, side: int, do: Do | None) -> n.Note | None:
    pending = state.pending_of(side)
    begun = state.fleets.get(side) or side in state.manual or pending.entry
    if do in undoing.UNDOES and not begun and len(state.humans) > 1:
        return n.Note(Refusal.NOT_YOURS)
    if side in state.unarmed or do in (Do.MANUAL, *arranging.ARRANGES, *undoing.UNDOES):
        return None
    return n.Note(Refusal.ALREADY_ARMED)


def _unless_its_board(state: State, side: int, asked: Request) -> n.Note | None:
    answered = [move.at for move in state.game.moves if move.at not in state.fleets]
    last = state.call.at if state.call and state.answers else next(reversed(answered), None)
    called = called_on(state)
    if asked.do is Do.CORRECT:
        board = called if asked.squares == (state.waiting,) else side
    elif asked.do is Do.PLAY_ON:
        board = state.dispute[0] if state.dispute else None
    elif asked.do is Do.AMEND:
        board = last or called
    else:  # With no call, it adds to the last answer, unless it would be taken for the room's aim.
        board = called or (None if state.pending.aim or state.pending.chosen else last)
    if board == side:
        return None
    return n.Note(Refusal.NOT_YOUR_BOARD if board else Refusal.NO_CALL)
