"""A game as JSON. It holds what happened, so it never depends on replaying an opponent."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from voluptuous import Invalid

from voicebattle.console.announcements import Phase
from voicebattle.console.state import Options, PendingInput, State
from voicebattle.game.challenges import ORDINARY, Challenge
from voicebattle.game.grid import Square
from voicebattle.game.moves import Move, Order, Shot
from voicebattle.game.rules import Fleet, Rules, Ship
from voicebattle.storage import save_checks, schemas

VERSION = 5
Json = dict[str, Any]
_PLAIN_RULES = (
    "name", "rows", "columns", "turn", "shots", "volley", "announce", "touching", "equal_rounds",
    "weapons", "sides",
)  # fmt: skip
_PLAIN_STATE = (
    "seed", "companion", "cards", "computers", "seats", "skill", "side", "first", "handed",
    "resigned", "fleets", "targets", "taken_back", "names", "practice", "crew", "unready",
)  # fmt: skip


def _names(squares: Iterable[Square]) -> list[str]:
    return [str(square) for square in squares]


def _dump_shot(shot: Shot) -> Json:
    return {
        "square": str(shot.square),
        "result": shot.result,
        "ship": shot.ship,
        "waived": shot.waived,
    }


def _load_shot(data: Json) -> Shot:
    return Shot(data["square"], data["result"], data["ship"], data["waived"])


def dump_rules(rules: Rules) -> Json:
    return {name: getattr(rules, name) for name in _PLAIN_RULES} | {
        "islands": _names(sorted(rules.islands)),
        "fleets": [
            [{"name": ship.name, "shape": ship.shape, "free": ship.free} for ship in ships]
            for ships in rules.fleets
        ],
    }


def load_rules(data: Json) -> Rules:
    fleets = tuple(
        tuple(Ship(ship["name"], ship["shape"], ship["free"]) for ship in ships)
        for ships in data["fleets"]
    )
    return Rules(fleets=fleets, **{name: data[name] for name in (*_PLAIN_RULES, "islands")})


def dump_fleet(fleet: Fleet) -> list[object]:
    return [[name, _names(squares)] for name, squares in fleet.items()]


def dump(state: State) -> Json:
    call = state.call
    return {
        "version": VERSION,
        "seed": state.seed,
        "step": state.step.name.lower(),
        "rules": dump_rules(state.rules),
        "companion": state.companion,
        "cards": state.cards,
        "computers": sorted(state.computers),
        "seats": sorted(state.seats),
        "skill": int(state.skill),
        "side": state.side,
        "first": state.first,
        "handed": state.handed,
        "resigned": sorted(state.resigned),
        "challenge": asdict(state.challenge),
        "taken_back": {str(side): shots for side, shots in state.taken_back.items()},
        "names": state.names,
        "practice": state.practice,
        "crew": state.crew,
        "manual": sorted(state.manual),
        **({"unready": sorted(state.unready)} if state.unready else {}),
        "fleets": {str(side): dump_fleet(fleet) for side, fleet in state.fleets.items()},
        "chosen": _names(state.pending.chosen),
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
    """Raises ValueError if the game is not whole."""
    try:
        _require([data["version"] <= VERSION])
        return _load(schemas.SAVE(_migrated(data)), options)
    except (Invalid, LookupError, TypeError) as error:
        raise ValueError("a part is missing or of the wrong kind") from error


def _migrated(data: Json) -> Json:
    if data["version"] < 2:  # Side 1 always started, and turns could not be given away.
        data = data | {"first": 1, "handed": None, "resigned": []}
    if data["version"] < 3:  # Which sides the computer was asked to play showed only once it did.
        data = data | {"seats": data["computers"]}
    if data["version"] < 4:
        data = data | {"challenge": asdict(ORDINARY)}
    if data["version"] < 5:  # The game belongs to whoever has the names when it is next opened.
        data = data | {"taken_back": {}, "names": None, "practice": False}
    return data


def _load(data: Json, options: Options) -> State:
    call = data["call"]
    state = State(
        options, step=Phase[data["step"].upper()], rules=load_rules(data["rules"]),
        manual=set(data["manual"]), pending=PendingInput(chosen=list(data["chosen"])),
        call=call and Order(call["by"], call["at"], call["squares"], call["weapon"]),
        answers=list(map(_load_shot, data["answers"])), challenge=Challenge(**data["challenge"]),
        **{name: data[name] for name in _PLAIN_STATE},
    )  # fmt: skip
    _require(save_checks.of_rules(state.rules))
    _require(save_checks.of_set_up(state, begun=data["moves"] is not None))
    if data["moves"] is not None:
        state.replay(
            Move(
                m["by"], m["at"], tuple(map(_load_shot, m["shots"])), m["weapon"], m["tally"],
                m["named"], m["final"],
            )
            for m in data["moves"]
        )  # fmt: skip
        _require(save_checks.of_battle(state))
    return state


def _require(conditions: Iterable[bool]) -> None:
    if not all(conditions):
        raise ValueError("its parts do not agree")
