"""A game as JSON. It holds what happened, so it never depends on replaying an opponent."""

from collections.abc import Iterable
from typing import Any

from voicebattle.console.news import Phase
from voicebattle.console.state import Options, State
from voicebattle.game.battle import Battle
from voicebattle.game.grid import MAX_SIDE, Square
from voicebattle.game.moves import Move, Order, Result, Shot
from voicebattle.game.opponent import Skill
from voicebattle.game.placing import is_legal
from voicebattle.game.rules import Announce, Rules, Ship, Turn
from voicebattle.game.weapons import Weapon

VERSION = 2
Json = dict[str, Any]


class NewerFormat(Exception):
    pass


def _names(squares: Iterable[Square]) -> list[str]:
    return [str(square) for square in squares]


def _squares(names: Iterable[str]) -> tuple[Square, ...]:
    return tuple(map(Square.parse, names))


def _dump_shot(shot: Shot) -> Json:
    return {
        "square": str(shot.square),
        "result": shot.result,
        "ship": shot.ship,
        "waived": shot.waived,
    }


def _load_shot(data: Json) -> Shot:
    result = Result(data["result"]) if data["result"] else None
    return Shot(Square.parse(data["square"]), result, data["ship"], bool(data["waived"]))


def _dump_rules(rules: Rules) -> Json:
    plain = (
        "name", "rows", "columns", "turn", "shots", "volley", "announce", "touching",
        "equal_rounds", "weapons", "sides",
    )  # fmt: skip
    return {name: getattr(rules, name) for name in plain} | {
        "islands": _names(sorted(rules.islands)),
        "fleets": [
            [{"name": ship.name, "shape": ship.shape, "free": ship.free} for ship in ships]
            for ships in rules.fleets
        ],
    }


def _load_rules(data: Json) -> Rules:
    fleets = tuple(
        tuple(
            Ship(str(s["name"]), tuple((int(r), int(c)) for r, c in s["shape"]), bool(s["free"]))
            for s in ships
        )
        for ships in data["fleets"]
    )
    return Rules(
        str(data["name"]), int(data["rows"]), int(data["columns"]), fleets, Turn(data["turn"]),
        tuple(map(int, data["shots"])), bool(data["volley"]), Announce(data["announce"]),
        bool(data["touching"]), bool(data["equal_rounds"]), bool(data["weapons"]),
        frozenset(_squares(data["islands"])), int(data["sides"]),
    )  # fmt: skip


def dump(state: State) -> Json:
    call = state.call
    return {
        "version": VERSION,
        "seed": state.seed,
        "step": state.step.name.lower(),
        "rules": _dump_rules(state.rules),
        "companion": state.companion,
        "cards": state.cards,
        "computers": sorted(state.computers),
        "skill": int(state.skill),
        "side": state.side,
        "first": state.first,
        "handed": state.handed,
        "resigned": sorted(state.resigned),
        "manual": sorted(state.manual),
        "fleets": {
            str(side): [[name, _names(squares)] for name, squares in fleet.items()]
            for side, fleet in state.fleets.items()
        },
        "chosen": _names(state.chosen),
        "targets": {str(side): target for side, target in state.targets.items()},
        "call": call
        and {"by": call.by, "at": call.at, "squares": _names(call.squares), "weapon": call.weapon},
        "answers": list(map(_dump_shot, state.answers)),
        "moves": state.battle
        and [
            {
                "by": move.by,
                "at": move.at,
                "weapon": move.weapon,
                "shots": list(map(_dump_shot, move.shots)),
                "tally": move.tally,
                "named": move.named,
                "final": move.final,
            }
            for move in state.battle.moves
        ],
    }


def load(data: Any, options: Options) -> State:
    """Raises NewerFormat, or ValueError if the game is not whole."""
    try:
        if data["version"] > VERSION:
            raise NewerFormat
        state = _load(_migrated(data), options)
        _check(state)
        state.prompt()
    except (KeyError, TypeError, IndexError, AttributeError, ArithmeticError) as error:
        raise ValueError("a part is missing or of the wrong kind") from error
    return state


def _migrated(data: Json) -> Json:
    if data["version"] < 2:  # Side 1 always started, and turns could not be given away.
        return data | {"first": 1, "handed": None, "resigned": []}
    return data


def _load(data: Json, options: Options) -> State:
    state = State(
        options, int(data["seed"]), Phase[data["step"].upper()], _load_rules(data["rules"]),
        companion=bool(data["companion"]), cards=bool(data["cards"]),
        computers=frozenset(data["computers"]), skill=Skill(data["skill"]), side=int(data["side"]),
        manual=set(data["manual"]), chosen=list(_squares(data["chosen"])),
        targets={int(side): int(target) for side, target in data["targets"].items()},
        answers=list(map(_load_shot, data["answers"])), first=int(data["first"]),
        handed=data["handed"] and int(data["handed"]), resigned=frozenset(data["resigned"]),
    )  # fmt: skip
    rules = state.rules
    if not (0 < rules.rows <= MAX_SIDE and 0 < rules.columns <= MAX_SIDE and 2 <= rules.sides <= 4):
        raise ValueError("the rules are out of bounds")
    for side, fleet in data["fleets"].items():
        state.fleets[int(side)] = {name: _squares(squares) for name, squares in fleet}
    if call := data["call"]:
        state.call = Order(
            call["by"], call["at"], _squares(call["squares"]), Weapon(call["weapon"])
        )
    if data["moves"] is not None:
        moves = [
            Move(
                m["by"],
                m["at"],
                tuple(map(_load_shot, m["shots"])),
                Weapon(m["weapon"]),
                None if m["tally"] is None else int(m["tally"]),
                tuple(m["named"]),
                bool(m["final"]),
            )
            for m in data["moves"]
        ]
        state.replay(moves)
    return state


def _check(state: State) -> None:
    """Refuse a game that could not have been played, rather than play on from it wrongly."""
    rules, sides, battle = state.rules, set(state.rules.all_sides), state.battle
    known = state.computers if state.companion else sides
    whole = [
        state.step.value <= Phase.SHIP.value and state.side in sides and state.computers < sides,
        all(
            s in sides and is_legal(rules.waters(s), f, whole=bool(battle))
            for s, f in state.fleets.items()
        ),
        all(square in rules.waters(1) for square in state.chosen),
        not battle or {state.first, state.handed or 1, *state.resigned} <= sides,
        set(state.fleets) == known if battle else not state.call,
    ]
    if call := state.call:
        whole.append({call.by, call.at} <= sides and len(state.answers) < len(call.squares))
        whole.append(all(square in rules.waters(call.at) for square in call.squares))
    if not all(whole):
        raise ValueError("its parts do not agree")
    replay = Battle(rules, state.fleets)
    for move in battle.moves if battle else ():
        squares = tuple(shot.square for shot in move.shots)
        fresh = replay.fired[move.at].keys().isdisjoint(shot.square for shot in move.fired)
        if not (
            squares and fresh and move.by in sides and all(s in rules.waters(1) for s in squares)
        ):
            raise ValueError("it holds an impossible shot")
        if (
            move.at in state.fleets
            and replay.resolve(Order(move.by, move.at, squares, move.weapon)) != move
        ):
            raise ValueError("a shot does not agree with the fleet")
        replay.record(move)
