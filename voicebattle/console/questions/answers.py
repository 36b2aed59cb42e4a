"""Answer questions about the board. Nothing here changes the game or the entry."""

from collections.abc import Callable
from dataclasses import replace

from voicebattle.console import charts, secrecy
from voicebattle.console.announcements import (
    Advice,
    Charted,
    Debrief,
    EnemyShip,
    Explained,
    FleetRead,
    News,
    Note,
    Notice,
    Pegs,
    Phase,
    Private,
    Recalled,
    Refusal,
    Scores,
    Seen,
    Stocks,
    Summary,
    View,
)
from voicebattle.console.inputs import RULE_TOPICS, Do, Request
from voicebattle.console.phases import programming
from voicebattle.console.questions import summaries
from voicebattle.console.state import Aim, State
from voicebattle.console.turns import one_answer
from voicebattle.game import referee
from voicebattle.game.ai import expert, review
from voicebattle.game.grid import Square
from voicebattle.game.moves import Move
from voicebattle.game.rules import Announce, Turn
from voicebattle.game.versions import VERSIONS
from voicebattle.game.weapons import RACKS, Weapon

# Questions whose answers name squares, after which a standing aim is said again.
_NAME_SQUARES = {
    Do.SQUARE, Do.AROUND, Do.HINT, Do.WHERE, Do.HITS, Do.LAST_SHOTS, Do.BOARD, Do.DAMAGE,
    Do.UNEXPLORED, Do.WHY, Do.ROOM,
}  # fmt: skip


def answer(state: State, asked: Request) -> News:
    if asked.side and asked.side not in state.rules.all_sides:
        return state.refuse(Refusal.NO_SUCH_SIDE)
    if not state.battle and asked.do not in _BEFORE_BATTLE and not _own_grid(state, asked):
        return state.refuse(Refusal.NO_FLEET)
    side = state.side if asked.do in (Do.READ_PATTERN, Do.ROOM) else _asker(state, asked)
    told = QUESTIONS[asked.do](state, asked)
    news = secrecy.gate(state, side, told, asked)
    if news != told and not any(isinstance(each, Private) for each in news):
        return news  # Only the warning.
    if asked.do in _NAME_SQUARES and asked.do not in (Do.HINT, Do.WHY):
        state.pending.hint = None  # "Fire" could now mean a square that this answer named.
    if state.pending.aim and asked.do in _NAME_SQUARES:
        news.append(Note(Notice.STILL_AIMED, squares=(state.pending.aim.square,)))
    return news


def _own_grid(state: State, asked: Request) -> bool:
    return asked.do in (Do.SQUARE, Do.ROW, Do.COLUMN, Do.AROUND, Do.ROWS) and bool(state.fleets)


def _asker(state: State, asked: Request) -> int:
    if state.seat:
        return state.seat
    if asked.side in state.humans:
        return asked.side
    if not state.battle and not state.fleets.get(state.side):  # Most likely, who just armed.
        return max((side for side in state.fleets if state.fleets[side]), default=state.side)
    return state.active


def _enemy(state: State, asked: Request) -> int:
    """The grid that a question is about. Among three or more, a named side is the one meant."""
    if asked.side and (asked.side in state.computers or state.rules.sides > 2):
        return asked.side
    asker = _asker(state, asked)
    return state.target(asker) or state.game.enemies(asker)[0]


def _squares(state: State, asked: Request) -> News:
    own = asked.own or not state.battle
    side = _asker(state, asked) if own else _enemy(state, asked)
    chart = charts.own_chart(state, side) if own else charts.public_chart(state, side)
    if asked.do is Do.ROWS:
        return [Charted(View.ROWS, tuple(chart.values()), side, own)]
    if asked.do is Do.AROUND and not asked.squares:
        shots = list(state.game.fired[side]) if state.battle else []
        if not shots:
            return [Note(Notice.NO_SHOTS_YET)]
        asked = replace(asked, squares=(shots[-1],))
    centre = asked.squares[0] if asked.squares else Square(asked.row or 1, asked.number or 1)
    if centre not in chart or asked.number == 0:
        return state.refuse(Refusal.OFF_GRID)
    view, squares = {
        Do.SQUARE: (View.SQUARE, [centre]),
        Do.AROUND: (View.AROUND, [centre, *centre.neighbours()]),
        Do.ROW: (View.ROW, [square for square in chart if square.row == centre.row]),
        Do.COLUMN: (View.COLUMN, [square for square in chart if square.column == centre.column]),
    }[asked.do]
    return [Charted(view, tuple(chart[s] for s in squares if s in chart), side, own)]


def _fleet(state: State, asked: Request) -> News:
    side = _asker(state, asked)
    if not asked.own and not state.battle:
        return state.refuse(Refusal.NO_FLEET)
    if not asked.own:
        side = _enemy(state, asked)
        if state.phase is not Phase.OVER:
            return [Note(Refusal.STILL_SECRET), *_ships_left(state, asked)]
    fleet = state.fleets.get(side)
    if state.companion and state.battle and fleet is None:
        return [Note(Refusal.ON_YOUR_BOARD), *_ships_left(state, asked)]
    if asked.ships and not state.rules.waters(side).ship(asked.ships[0]):
        return state.refuse(Refusal.NO_SUCH_SHIP)
    fleet = {name: at for name, at in (fleet or {}).items() if name in (asked.ships or (name,))}
    if not fleet:
        return state.refuse(Refusal.NO_FLEET)
    hits = frozenset(state.battle.fired[side] if state.battle else ())
    return [FleetRead(fleet, hits, None if asked.own else side)]


def _ship(state: State, asked: Request) -> News:
    if asked.own and not (state.companion and state.battle):
        return _fleet(state, asked)
    if not state.battle:
        return _fleet(state, Request(Do.FLEET, ships=asked.ships, own=True))
    side, name = _asker(state, asked) if asked.own else _enemy(state, asked), asked.ships[0]
    readings = [referee.evidence_on(state.game, side)]
    if side not in state.fleets:  # The table's set may have names that it has not used yet.
        namings = referee.namings(state.rules, side)
        readings += [replace(readings[0], waters=waters) for waters in namings]
    for evidence in readings:
        if ship := evidence.waters.ship(name):
            marks = charts.public_chart(state, side).values()
            hits = tuple(mark.square for mark in marks if mark.ship == name)
            places = tuple(expert.likeliest(evidence, ship)) if asked.do is Do.WHERE else None
            return [EnemyShip(ship, hits, name in state.game.announced_sunk(side), places)]
    return state.refuse(Refusal.NO_SUCH_SHIP)


def _hits(state: State, asked: Request) -> News:
    side = _enemy(state, asked)
    marks = charts.public_chart(state, side).values()
    return [Charted(View.HITS, tuple(m for m in marks if m.seen is Seen.HIT), side, False)]


def _ships_left(state: State, asked: Request) -> News:
    if not state.battle:
        return summaries.to_place(state)
    battle, asker = state.game, _asker(state, asked)
    sides = (
        [asker] if asked.own else [_enemy(state, asked)] if asked.side else battle.enemies(asker)
    )
    news: News = []
    for side in sides:
        knows = asked.own and (state.seat or not state.shared) and side in state.fleets
        lost = battle.lost(side) if knows else battle.announced_sunk(side)
        ships = referee.evidence_on(battle, side).waters.ships
        left = tuple(ship.name for ship in reversed(ships) if ship.name not in lost)
        if state.rules.announce is Announce.SILENT and not knows:
            holes = sum(ship.size for ship in ships) - sum(m.hits for m in battle.against(side))
            news.append(Note(Notice.SINKINGS_UNTOLD, side, holes))
        elif None in lost:
            news.append(Note(Notice.UNNAMED_SINKINGS, side, len(ships) - len(lost), ships=left))
        else:
            news.append(Note(Notice.SHIPS_LEFT, side, len(left), ships=left))
    return news


def _one_by_one(moves: list[Move]) -> list[Move]:
    return [
        part
        for move in moves
        for part in (
            [one_answer(move, position) for position in range(len(move.shots))]
            if move.tally is None and move.weapon is Weapon.SHELL
            else [move]
        )
    ]


def last_round(state: State) -> tuple[Move, ...]:
    """The last shot by a player, and the computer's since."""
    moves = _one_by_one(state.game.moves)
    start = max((i for i, move in enumerate(moves) if move.by in state.humans), default=0)
    return tuple(moves[start:])


def _last_shots(state: State, asked: Request) -> News:
    asker = _asker(state, asked)
    moves = _one_by_one([move for move in state.game.moves if move.by == asker or not asked.own])
    if not moves:
        return [Note(Notice.NO_SHOTS_YET)]
    if asked.number or asked.own:
        return [Recalled(tuple(moves[-(asked.number or 1) :]))]
    return [Recalled(last_round(state))]


def _hint(state: State, asked: Request) -> News:
    evidence = referee.evidence_on(state.game, _enemy(state, asked))
    squares = expert.best_squares(evidence, 1, spare=state.pending.chosen)
    if not squares or state.game.over:
        return state.refuse(Refusal.NOT_NOW)
    own_target = _enemy(state, asked) == state.target(state.active)
    if state.phase is Phase.AIM and own_target and not state.waiting:
        state.pending.hint = Aim(squares[0], tuple(squares))
    state.pending.advised = _enemy(state, asked), squares[0]
    return [Note(Notice.HINT, squares=tuple(squares))]


def _why(state: State, _: Request) -> News:
    if not state.pending.advised:
        return state.refuse(Refusal.NO_HINT)
    side, square = state.pending.advised
    return [review.reason_for(referee.evidence_on(state.game, side), square)]


def _debrief(state: State, asked: Request) -> News:
    if state.phase is not Phase.OVER:
        return state.refuse(Refusal.NOT_OVER)
    asker = state.seat or asked.side
    sides = [asker] if asker in state.humans else state.humans
    return [Debrief(side, *review.best_and_costliest(state.game, side)) for side in sides]


def _status(state: State, asked: Request) -> News:
    prompt = state.prompt()
    if not state.battle:
        return [Note(Notice.SETTING_UP), prompt, Advice(prompt)]
    shot = state.game.moves
    news: News = [
        Scores(charts.scores(state), last_round(state)) if shot else Note(Notice.NO_SHOTS_YET)
    ]
    if state.phase is Phase.OVER:
        return [*news, prompt]
    if state.pending.aim and not state.waiting:
        return [
            *news,
            Note(Notice.STILL_AIMED, squares=(state.pending.aim.square,)),
            Note(Notice.SAY_FIRE),
        ]
    return [*news, *_turn(state, asked), Advice(prompt)]


def _board(state: State, asked: Request) -> News:
    left = [*_ships_left(state, asked), *_ships_left(state, replace(asked, own=True))]
    return [Summary((Scores(charts.scores(state)), *_hits(state, asked), *left))]


def _turn(state: State, _: Request) -> News:
    if state.friend and state.phase is Phase.AIM:
        return [state.prompt()]
    if state.phase is Phase.AIM and state.rules.turn is not Turn.FREE:
        return [Note(Notice.TURN, state.active), state.prompt()]
    if state.phase is Phase.OVER:
        winner = state.game.winner
        return [Note(Notice.WON, winner) if winner else Note(Notice.DRAWN), state.prompt()]
    return [state.prompt()]


def _review(state: State, asked: Request) -> News:
    if not state.battle:
        return _fleet(state, Request(Do.FLEET, own=True, side=asked.side))
    if state.pending.aim:
        return [Note(Notice.STILL_AIMED, squares=(state.pending.aim.square,))]
    kind = Notice.VOLLEY if state.pending.chosen else Notice.VOLLEY_EMPTY
    return [Note(kind, squares=tuple(state.pending.chosen)), state.prompt()]


def _weapons(state: State, asked: Request) -> News:
    side = _asker(state, asked)
    return [Stocks(tuple((r.weapons[0], state.game.stock(side, r.weapons[0])) for r in RACKS))]


def _rule(state: State, asked: Request) -> News:
    return [Explained(state.rules, topic=asked.name if asked.name in RULE_TOPICS else "")]


def _room(state: State, asked: Request) -> News:
    if state.battle:
        return summaries.grid(state, _enemy(state, asked), View.UNEXPLORED)
    return summaries.room(state)


def _pegs(state: State, _: Request) -> News:
    return [Pegs(last_round(state)) if state.game.moves else Note(Notice.NO_SHOTS_YET)]


def _check_pegs(state: State, asked: Request) -> News:
    side = _asker(state, asked) if asked.own else _enemy(state, asked)
    return [Charted(View.PEGS, tuple(charts.public_chart(state, side).values()), side, asked.own)]


QUESTIONS: dict[Do, Callable[[State, Request], News]] = {
    Do.PROMPT: lambda state, _: [state.prompt()],
    Do.SQUARE: _squares,
    Do.ROW: _squares,
    Do.COLUMN: _squares,
    Do.AROUND: _squares,
    Do.FLEET: _fleet,
    Do.READ_PATTERN: programming.read_pattern,
    Do.SHIP: _ship,
    Do.NAME_SHIP: _ship,
    Do.WHERE: _ship,
    Do.HITS: _hits,
    Do.SHIPS_LEFT: _ships_left,
    Do.SCORE: lambda state, _: [Scores(charts.scores(state))],
    Do.TURN: _turn,
    Do.LAST_SHOTS: _last_shots,
    Do.HINT: _hint,
    Do.REVIEW: _review,
    Do.WEAPONS: _weapons,
    Do.PEGS: _pegs,
    Do.CHECK_PEGS: _check_pegs,
    Do.RULES: lambda state, asked: [Explained(VERSIONS.get(asked.name or "", state.rules))],
    Do.MORE_GAMES: lambda state, _: [Note(Notice.MORE_GAMES)],
    Do.STATUS: _status,
    Do.BOARD: _board,
    Do.MISSES: lambda state, asked: summaries.grid(state, _enemy(state, asked), View.MISSES),
    Do.UNEXPLORED: lambda state, asked: summaries.grid(
        state, _enemy(state, asked), View.UNEXPLORED
    ),
    Do.SHOTS: lambda state, asked: summaries.grid(state, _enemy(state, asked), View.SHOTS),
    Do.THEIR_SHOTS: lambda state, asked: summaries.grid(state, _asker(state, asked), View.SHOTS),
    Do.DAMAGE: lambda state, asked: summaries.damage(state, _asker(state, asked)),
    Do.SUNK: lambda state, asked: summaries.sunk(state, _enemy(state, asked)),
    Do.LENGTHS: summaries.lengths,
    Do.LEVEL: lambda state, _: summaries.level(state),
    Do.GRID: lambda state, _: [Note(Notice.GRID)],
    Do.RULE: _rule,
    Do.ROWS: _squares,
    Do.ROOM: _room,
    Do.FAIR_PLAY: lambda state, _: summaries.fair_play(state),
    Do.WHY: _why,
    Do.DEBRIEF: _debrief,
}
_BEFORE_BATTLE = {
    Do.PROMPT, Do.FLEET, Do.SHIP, Do.NAME_SHIP, Do.TURN, Do.REVIEW, Do.RULES, Do.MORE_GAMES,
    Do.STATUS, Do.SHIPS_LEFT, Do.LENGTHS, Do.LEVEL, Do.GRID, Do.READ_PATTERN, Do.WHY,
    Do.DEBRIEF, Do.RULE, Do.ROOM, Do.FAIR_PLAY,
}  # fmt: skip
