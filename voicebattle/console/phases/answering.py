"""Take the answers of a physical board's owner, and corrections to them."""

from dataclasses import replace

from voicebattle.console import turns
from voicebattle.console.announcements import (
    Ask,
    Corrected,
    Fired,
    News,
    Note,
    Notice,
    Phase,
    Prompt,
    Refusal,
    Undone,
    refused,
)
from voicebattle.console.inputs import Do, Key, Request
from voicebattle.console.phases import firing
from voicebattle.console.state import State
from voicebattle.game import referee
from voicebattle.game.moves import Move, Order, Result, Shot
from voicebattle.game.rules import Announce
from voicebattle.game.weapons import SONAR_KNOWS, Weapon

_SAME_BREATH = 5.0  # Seconds within which "you sunk my carrier" surely adds to "hit".


def request(state: State, asked: Request) -> News | None:
    call = state.call if state.phase is Phase.ANSWER else None
    match asked.do:
        case Do.ANSWER | Do.FLEET_SUNK:
            return _answer(state, asked)
        case Do.YES | Do.NO if state.waiting:
            if asked.do is Do.YES and call and state.game.tells_totals(call.weapon):
                return [state.prompt()]  # How many?
            result = Result.HIT if asked.do is Do.YES else Result.MISS
            return _answer(state, Request(Do.ANSWER, result=result))
        case Do.AMEND:
            return _amend_last(state, asked)
        case Do.ANSWER_TO_UNHEARD:
            return _no_call(state, replace(asked, do=Do.ANSWER))
        case Do.INSTEAD if state.phase is Phase.AIM or withdraw(state):
            state.queued = None
            return firing.request(state, Request(Do.CALL, asked.squares))
        case Do.CORRECT if call and asked.squares == (call.squares[len(state.answers)],):
            return _answer(state, asked)
        case Do.CORRECT:
            return _correct(state, asked)
        case Do.PLAY_ON if state.dispute:
            turns.rewrite(state, referee.waive(state.game.moves, state.dispute[1]))
            return [Note(Notice.WAIVED), *turns.advance(state)]
        case Do.UNDO | Do.BACK if call and state.answers:
            return [Note(Notice.UNLOADED, squares=(state.answers.pop().square,)), state.prompt()]
        case Do.UNDO | Do.BACK if call and withdraw(state):
            return [Note(Notice.UNLOADED, squares=call.squares), state.prompt()]
        case Do.CANCEL if call and withdraw(state):
            return [Note(Notice.CANCELLED), state.prompt()]
    return None


def clashes(prompt: Prompt, asked: Request) -> bool:
    """Whether this is a new call, though another has had no answer."""
    if not prompt.waiting or not asked.squares or asked.do not in (Do.CALL, Do.ANSWER):
        return False
    theirs = prompt.call and prompt.call.by in prompt.computers
    if asked.do is Do.ANSWER:
        corrects = theirs or asked.squares[0] in prompt.fired or prompt.rules.volley
        listed = prompt.call.squares if prompt.call else (prompt.waiting,)
        return not (corrects or asked.squares[0] in listed)
    if theirs:
        return not asked.replaces
    same_side = asked.side in (None, prompt.side) or prompt.rules.sides > 2
    return not (asked.squares == (prompt.waiting,) and same_side)


def withdraw(state: State) -> bool:
    """Take back a player's call, if it is still wholly unanswered."""
    if state.call and state.call.by in state.humans and not state.answers:
        state.call = None
        return True
    return False


def _answer(state: State, asked: Request) -> News:
    call = state.call
    elsewhere = call and asked.squares and asked.squares[0] != call.squares[len(state.answers)]
    if call and elsewhere and (len(call.squares) > 1 or not withdraw(state)):
        return _correct(state, asked)
    physical = state.target(state.active) not in state.fleets
    if (
        state.phase is Phase.AIM
        and physical
        and (asked.squares or state.pending.aim or state.pending.chosen)
    ):
        # The answer stands in for "fire".
        news = firing.request(state, Request(Do.CALL, asked.squares)) if asked.squares else []
        if not refused(news or []):
            news = firing.press(state, Key.FIRE)
        if not state.call:
            return news or []
    if state.call and state.phase is Phase.ANSWER:
        return _take(state, state.call, asked)
    return _correct(state, asked) if asked.squares else _amend(state, asked)


def _unknown_ship(state: State, side: int, asked: Request) -> bool:
    namings = referee.namings(state.rules, side)
    return any(not any(waters.ship(name) for waters in namings) for name in asked.ships)


def _take(state: State, call: Order, asked: Request) -> News:
    if _unknown_ship(state, call.at, asked):
        return state.refuse(Refusal.NO_SUCH_SHIP)
    final = asked.do is Do.FLEET_SUNK
    if call.weapon is Weapon.SONAR or state.game.tells_totals(call.weapon):
        blank = Move(call.by, call.at, tuple(map(Shot, call.squares)), call.weapon, 0, final=final)
        move = _with_total(blank, asked)
        if move is None:
            return state.refuse(Refusal.WRONG_ANSWER_KIND)
        told = move
    else:
        if asked.result is None:
            return state.refuse(Refusal.WRONG_ANSWER_KIND)
        shot = _shot(state, call, asked)
        move = Move(call.by, call.at, (*state.answers, shot), call.weapon, final=final)
        if _only_the_name_is_wrong(state, move) and not asked.replaces:
            return _which_ship(state, move, replace(asked, squares=()))
        told = turns.one_answer(move, -1)
        stopped = final or (call.weapon is Weapon.TORPEDO and shot.struck)
        if len(move.shots) < len(call.squares) and not stopped:
            state.answers.append(shot)
            return [Fired(told, answered=True), state.prompt()]
    return [Fired(told, answered=True), *_land(state, call, move)]


def _land(state: State, call: Order, move: Move) -> News:
    state.call, state.answers, state.answered, state.answer_age = None, [], call, 0.0
    return [*turns.land(state, move), *turns.advance(state)]


def _with_total(move: Move, asked: Request) -> Move | None:
    """A totals-only volley or a sonar sweep with this answer, or None if it is no answer to it."""
    if move.weapon is Weapon.SONAR:
        if asked.result is None:
            return None
        named = tuple(name for name in asked.ships if name == SONAR_KNOWS)
        return replace(move, tally=int(asked.result is not Result.MISS), named=named)
    tally = asked.number
    if tally is None:
        tally = 0 if asked.result is Result.MISS else max(1, move.tally or 0)
    named = asked.ships if asked.result is Result.SUNK else ()
    if asked.result is Result.SUNK and not named and asked.do is not Do.FLEET_SUNK:
        return None
    kept = move.named if tally and asked.number is None else ()
    named = tuple(dict.fromkeys(kept + named))
    return replace(move, tally=tally, named=named) if tally <= len(move.shots) else None


def _shot(state: State, call: Order, asked: Request) -> Shot:
    square, result = call.squares[len(state.answers)], asked.result
    name = asked.ships[0] if asked.ships and result is not Result.MISS else None
    if call.weapon.looks:
        return Shot(square, Result.MISS if result is Result.MISS else Result.HIT)
    if result is Result.HIT and name and state.rules.announce is not Announce.SILENT:
        # A named hit that fills the ship's last hole sinks it, whether or not the owner says so.
        earlier = [*state.game.fired[call.at].values(), *state.answers]
        hits = 1 + sum(shot.ship == name and not shot.waived for shot in earlier)
        readings = referee.fitting(state.rules, call.at, state.game.moves)
        sizes = {ship.size for each in readings if (ship := each.waters.ship(name))}
        if sizes == {hits}:
            result = Result.SUNK
    return Shot(square, result, name)


def _which_ship(state: State, move: Move, held: Request) -> News:
    shot = move.shots[-1]
    why = Note(Notice.CANNOT_BE_SUNK, squares=(shot.square,), ships=(shot.ship or "",))
    return [why, *state.ask(Ask.WHICH_SHIP, held)]


def _only_the_name_is_wrong(state: State, move: Move) -> bool:
    shot, moves = move.shots[-1], state.game.moves
    if shot.result is not Result.SUNK or not shot.ship:
        return False
    unnamed = replace(move, shots=(*move.shots[:-1], replace(shot, ship=None)))
    return not _could_be(state, move.at, [*moves, move]) and _could_be(
        state, move.at, [*moves, unnamed]
    )


def _could_be(state: State, side: int, moves: list[Move]) -> bool:
    rules = state.rules
    return bool(referee.fitting(rules, side, moves) or referee.unsaid_sinkings(rules, side, moves))


def _amend(state: State, asked: Request) -> News:
    """An answer with no call adds to the last one: "Hit." ... "You sunk my battleship!"."""
    moves = state.game.moves
    if not moves or moves[-1].at in state.fleets:
        return _no_call(state, asked)
    last, sure = moves[-1], state.dispute or asked.replaces or asked.confirmed
    if not (sure or (last.hits and (asked.result is Result.SUNK or asked.ships))):
        return _no_call(state, asked)
    if not sure and state.answer_age > _SAME_BREATH and _could_answer_a_call(state):
        return state.ask(Ask.SAME_SHOT, replace(asked, squares=(last.shots[-1].square,)))
    return _replace(state, (len(moves) - 1, len(last.shots) - 1), asked)


def _could_answer_a_call(state: State) -> bool:
    target = state.target(state.active)
    return state.phase is Phase.AIM and target not in state.fleets and not state.rules.volley


def _no_call(state: State, asked: Request) -> News:
    """Were the answer dropped, the next call would be put down to the wrong side."""
    if _could_answer_a_call(state) and asked.do is Do.ANSWER:
        return state.ask(Ask.WHICH_SQUARE, asked)
    return state.refuse(Refusal.NO_CALL)


def _amend_last(state: State, asked: Request) -> News:
    """Change the last answer given, even if the next call has since been made."""
    if state.answers:
        return _correct(state, replace(asked, do=Do.CORRECT, squares=(state.answers[-1].square,)))
    moves = state.game.moves
    answered = [index for index, move in enumerate(moves) if move.at not in state.fleets]
    if not answered:
        return _answer(state, asked) if state.waiting else state.refuse(Refusal.NOTHING_ANSWERED)
    return _replace(state, (answered[-1], len(moves[answered[-1]].shots) - 1), asked)


def _correct(state: State, asked: Request) -> News:
    square, moves = asked.squares[0], state.game.moves
    found = {
        move.at: (index, position)
        for index, move in enumerate(moves)
        for position, shot in enumerate(move.shots)
        if shot.square == square and move.at not in state.fleets and asked.side in (None, move.at)
    }
    for position, shot in enumerate(state.answers):
        if shot.square == square and asked.result and not asked.side:
            return _correct_part_way(state, position, asked)
    if not found:
        return [Note(Refusal.NEVER_CALLED, squares=(square,)), state.prompt()]
    if state.dispute and found.get(state.dispute[0]) in state.dispute[1]:
        return _replace(state, found[state.dispute[0]], asked)
    changing = [(m, s) for m, s in found.values() if moves[m].shots[s].result is not asked.result]
    places = changing or list(found.values())
    if len(places) > 1:
        return state.ask(Ask.WHOSE_GRID, asked)
    return _replace(state, places[0], asked)


def _correct_part_way(state: State, position: int, asked: Request) -> News:
    """Change an answer to a call that still has squares to go."""
    call, answers = state.call, state.answers
    assert call
    if _unknown_ship(state, call.at, asked):
        return state.refuse(Refusal.NO_SUCH_SHIP)
    name = asked.ships[0] if asked.ships and asked.result is not Result.MISS else None
    answers[position] = Shot(answers[position].square, asked.result, name)
    move, unreached = _as_far_as_it_ran(Move(call.by, call.at, tuple(answers), call.weapon))
    news: News = [Corrected(turns.one_answer(move, position)), *unreached]
    stopped = call.weapon is Weapon.TORPEDO and move.hits
    return [*news, *(_land(state, call, move) if stopped else [state.prompt()])]


def _as_far_as_it_ran(move: Move) -> tuple[Move, News]:
    """A torpedo stops at its first hit. The answers for the squares beyond are taken back."""
    end = next((count for count, shot in enumerate(move.shots, 1) if shot.struck), None)
    if move.weapon is not Weapon.TORPEDO or not end or not move.shots[end:]:
        return move, []
    return replace(move, shots=move.shots[:end]), [Undone((replace(move, shots=move.shots[end:]),))]


def _run_on(state: State, index: int) -> News:
    """A torpedo whose hit was a miss after all goes on, unless others have fired since."""
    moves, call = state.game.moves, state.answered
    move = moves[index]
    ran = tuple(shot.square for shot in move.shots)
    known = call and (call.at, call.squares[: len(ran)]) == (move.at, ran)
    if call and known and len(call.squares) == len(ran):
        return []
    if not known or moves[index + 1 :] or state.answers:
        return [Note(Notice.TORPEDO_SPENT, squares=ran[-1:])]
    turns.rewrite(state, moves[:-1])
    turns.drop_orders(state)
    turns.give_turn(state, move.by)
    state.call, state.answers = call, list(move.shots)
    return []


def _replace(state: State, answer: referee.Answer, asked: Request) -> News:
    if state.fleets_were_shown:
        return state.refuse(Refusal.STAYS_OVER)
    moves, (index, position) = list(state.game.moves), answer
    old = moves[index]
    if _unknown_ship(state, old.at, asked):
        return state.refuse(Refusal.NO_SUCH_SHIP)
    shots = list(old.shots)
    move: Move | None = None
    if old.tally is not None:
        move = _with_total(replace(old, shots=tuple(Shot(s.square) for s in shots)), asked)
    elif asked.result:
        name = asked.ships[0] if asked.ships else shots[position].ship
        missed = asked.result is Result.MISS
        shots[position] = Shot(shots[position].square, asked.result, None if missed else name)
        move = replace(old, shots=tuple(shots))
    if move is None:
        return state.refuse(Refusal.WRONG_ANSWER_KIND)
    move, more = _as_far_as_it_ran(replace(move, final=asked.do is Do.FLEET_SUNK))
    moves[index], position = move, min(position, len(move.shots) - 1)
    if asked.do is Do.ANSWER and index == len(moves) - 1 and not asked.replaces:
        moves.pop()
        turns.rewrite(state, moves)
        doubtful = _only_the_name_is_wrong(state, move)
        turns.rewrite(state, [*moves, old if doubtful else move])
        if doubtful:
            return _which_ship(state, move, asked)
    else:
        shooter = state.active
        turns.rewrite(state, moves)
        if state.active != shooter:
            state.clear_entry()
            state.pending.chosen, state.pending.weapon = [], Weapon.SHELL
    if state.call and (state.call.by != state.game.turn or state.game.over):
        state.call, state.answers = None, []
    if move.weapon is Weapon.TORPEDO and old.hits and not move.hits:
        more = _run_on(state, index)
    return [Corrected(turns.one_answer(move, position)), *more, *turns.advance(state)]
