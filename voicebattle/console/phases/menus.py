"""Select game, players and skill."""

from dataclasses import replace

from voicebattle.console import turns
from voicebattle.console.announcements import MENUS, Explained, News, Note, Notice, Phase, Refusal
from voicebattle.console.inputs import Do, Request
from voicebattle.console.phases import programming
from voicebattle.console.state import State
from voicebattle.game.ai.opponent import Skill
from voicebattle.game.rules import Rules, Turn
from voicebattle.game.versions import GAMES, VERSIONS

MOST_SIDES = 4


def yellow(state: State, number: int) -> News:
    choose = {Phase.GAME: _game, Phase.PLAYERS: _players, Phase.SKILL: _skill}[state.step]
    return choose(state, number)


def request(state: State, asked: Request) -> News | None:
    number = asked.number or 0
    own_rules = state.step is not Phase.GAME and state.rules.name not in _GAME_NAMES
    match asked.do:
        case Do.CHOOSE:
            return yellow(state, number)
        case Do.GAME if not own_rules:
            return _game(state, number)
        case Do.PLAYERS if state.step is not Phase.GAME:
            return _players(state, number)
        case Do.SKILL if state.step is Phase.SKILL:
            return _skill(state, number)
        case Do.PLAYERS | Do.SKILL:  # A menu that is skipped gets its first choice.
            skipped = yellow(state, 1)
            return [*skipped[:-1], *(request(state, asked) or [])]
        case Do.VERSION if asked.name in VERSIONS:
            news = adopt(state, VERSIONS[asked.name])
            return [Explained(state.rules, brief=True), *news]
        case Do.COMPANION:
            state.companion = state.options.companion = not asked.own
            return [Note(Notice.COMPANION, number=state.companion), state.prompt()]
        case Do.QUICK_GAME:
            if state.step is Phase.GAME:
                adopt(state, GAMES[1])
            return _quick_game(state)
        case Do.SIDES if state.step is not Phase.GAME and state.rules.sides > 2:
            if not 3 <= number <= MOST_SIDES:
                return state.refuse(Refusal.NO_SUCH_SIDE)
            state.rules, state.step = replace(state.rules, sides=number), Phase.PLAYERS
            return [Note(Notice.SIDES, number=number), state.prompt()]
        case Do.COMPUTER_SEAT if state.step is Phase.PLAYERS:
            if not asked.side or asked.side not in state.rules.all_sides:
                return state.refuse(Refusal.NO_SUCH_SIDE)
            state.seats |= {asked.side}
            return [Note(Notice.COMPUTER_SEAT, asked.side), state.prompt()]
        case Do.BACK | Do.UNDO:
            if state.step is Phase.GAME:
                return state.refuse(Refusal.AT_FIRST_MENU)
            state.step = Phase.PLAYERS if state.step is Phase.SKILL else Phase.GAME
            return [*[Note(Notice.CHOICE_UNDONE)] * (asked.do is Do.UNDO), state.prompt()]
    return None


_GAME_NAMES = {rules.name for rules in GAMES.values()}


def adopt(state: State, rules: Rules) -> News:
    equal = rules.equal_rounds or state.options.equal_rounds
    state.rules = replace(rules, equal_rounds=equal and rules.turn is not Turn.FREE)
    state.step, state.seats, state.computers = Phase.PLAYERS, frozenset(), frozenset()
    state.crew = 0
    if rules.turn is Turn.FREE:
        return programming.begin(state)
    return [state.prompt()]


def _game(state: State, number: int) -> News:
    if number not in GAMES:
        return state.refuse(Refusal.NO_SUCH_CHOICE, number=len(GAMES))
    return [Note(Notice.GAME, number=number), *adopt(state, GAMES[number])]


def _seat(state: State, players: int) -> None:
    state.rules = replace(state.rules, sides=max(players, state.rules.sides))
    sides = sorted(state.rules.all_sides, key=lambda side: (side in state.seats, side))
    state.computers = frozenset(sides[players:])


def _players(state: State, number: int) -> News:
    most = MOST_SIDES if state.rules.sides > 2 else 2
    if not 1 <= number <= most:
        return state.refuse(Refusal.NO_SUCH_CHOICE, number=most)
    _seat(state, number)
    state.crew = 0
    if not state.computers:
        return [Note(Notice.PLAYERS, number=number), *programming.begin(state)]
    state.step = Phase.SKILL
    return [Note(Notice.PLAYERS, number=number), state.prompt()]


def team(state: State, size: int) -> News:
    """A lone player can be joined at any time. Opponents can team up until a ship is placed."""
    if size > MOST_SIDES:
        return state.refuse(Refusal.TEAM_SIZE, number=MOST_SIDES)
    if state.phase in MENUS or state.humans[1:]:
        if state.battle.moves if state.battle else state.in_a_game:
            return state.refuse(Refusal.TOO_LATE_FOR_A_TEAM)
        turns.drop_orders(state)
        state.battle, state.fleets, state.manual, state.seats_pending = None, {}, set(), {}
        if state.step is Phase.GAME or state.rules.turn is Turn.FREE:
            adopt(state, GAMES[1])
        _seat(state, 1)
        state.step, state.side = Phase.SKILL, state.humans[0]
    state.crew = max(2, size or state.crew)  # "We are one team" gives no size.
    return [Note(Notice.TEAM, number=state.crew), state.prompt()]


def end_team(state: State) -> News:
    if not state.crew:
        return state.refuse(Refusal.NOT_NOW)
    state.crew = 0
    return [Note(Notice.NO_TEAM), state.prompt()]


def change_skill(state: State, number: int) -> News:
    """After the menus, the opponent changes its play from the next shot."""
    if not state.computers or state.challenge.day:
        return [level(state), state.prompt()]
    if not 1 <= number <= len(Skill):
        return state.refuse(Refusal.NO_SUCH_CHOICE, number=len(Skill))
    state.skill, state.challenge = Skill(number), replace(state.challenge, strength=None)
    return [level(state), state.prompt()]


def level(state: State) -> Note:
    if state.challenge.day:
        return Note(Notice.NO_RETURN_FIRE)
    kind = Notice.LEVEL if state.challenge.strength is None else Notice.EVEN_LEVEL
    return Note(
        kind if state.computers and not state.friend else Notice.NO_LEVEL, number=state.skill
    )


def _skill(state: State, number: int) -> News:
    if not 1 <= number <= len(Skill):
        return state.refuse(Refusal.NO_SUCH_CHOICE, number=len(Skill))
    state.skill = Skill(number)
    return [Note(Notice.SKILL, number=number), *programming.begin(state)]


def _quick_game(state: State) -> News:
    _seat(state, 1)
    state.skill = Skill.BEGINNER
    news = programming.begin(state)
    if not state.battle:
        news = programming.place_at_random(state)
    return [Note(Notice.SKILL, number=state.skill), *news]
