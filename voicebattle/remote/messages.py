"""What one game may send to another. Nothing that is received is used before it has passed here."""

import json
from typing import Any

from voluptuous import All, Coerce, In, Invalid, Length, Match, Maybe, Range, Schema, truth

from voicebattle.game.moves import Move, Result
from voicebattle.game.rules import Rules
from voicebattle.game.weapons import Weapon
from voicebattle.languages.words import plain
from voicebattle.settings.settings import LONGEST_NAME
from voicebattle.storage import save_checks, schemas, snapshot
from voicebattle.understanding.friend_words import LONGEST_MESSAGE

PROTOCOL = 1  # Two games play only if theirs are the same. Raise it with any change of meaning.
LARGEST = 100_000  # Bytes. An answer to a volley over the whole of the largest grid takes a third.
MOST_FRIENDS = 50
Json = dict[str, Any]


class Breach(Exception):
    """The other game has sent what no honest copy would. The text is only for a programmer."""


def _exactly(**fields: Any) -> Schema:
    return Schema(fields, required=True)


def _text(longest: int) -> All:
    return All(str, Length(max=longest), truth(lambda text: text == plain(text)))


def _playable(data: Json) -> Rules:
    rules = snapshot.load_rules(data)
    names = (rules.name, *(ship.name for ships in rules.fleets for ship in ships))
    readable = all(name and name == plain(name) for name in names)
    if not (readable and rules.sides == 2 and all(save_checks.of_rules(rules))):
        raise Invalid("unplayable rules")
    return rules


COUNT = All(int, Range(0, 10**9))
SIDE = All(int, In((1, 2)))
HASH = All(str, Match(r"[0-9a-f]{64}\Z"))
NAME = _text(LONGEST_NAME)
RULES = All(schemas.RULES, _playable)
_RESULT = All([Maybe(str)], Length(2, 2), lambda pair: (pair[0] and Result(pair[0]), pair[1]))
_FIELDS: dict[str, Json] = {
    "ready": {"rules": Maybe(RULES)},
    "decline": {},
    "seal": {"seal": HASH},
    "shot": {"undos": COUNT, "squares": schemas.SQUARES, "weapon": Coerce(Weapon)},
    "answer": {"shots": [_RESULT], "tally": Maybe(COUNT), "named": [str], "unsaid": COUNT},
    "undo": {"undos": COUNT, "to": COUNT, "moves": COUNT},
    "consent": {"undos": COUNT, "to": COUNT, "moves": COUNT, "given": bool},
    "resign": {},
    "reveal": {"fleet": schemas.FLEET, "salt": HASH},
    "say": {"text": All(_text(LONGEST_MESSAGE), Length(min=1))},
}
_ENTRIES = {
    kind: _exactly(kind=kind, by=SIDE, game=COUNT, **fields) for kind, fields in _FIELDS.items()
}
PACKET = _exactly(name=NAME, have=COUNT, start=COUNT, entries=[dict])
# `known` has a token for each of the sender's friends, and whether they are in mid-battle.
HELLO = _exactly(
    name=NAME, rules=Maybe(RULES), known=All({HASH: Maybe(bool)}, Length(max=MOST_FRIENDS))
)


def checked(entry: Json) -> Json:
    """An entry of the transcript, with its values as the game holds them."""
    try:
        return dict(_ENTRIES[entry["kind"]](entry))
    except (Invalid, LookupError, TypeError) as error:
        raise Breach("an entry of the wrong form") from error


def decoded(data: bytes, schema: Schema) -> Json:
    if len(data) > LARGEST:
        raise Breach("too large")
    try:
        return dict(schema(json.loads(data)))
    except (Invalid, ValueError, RecursionError) as error:
        raise Breach("a message of the wrong form") from error


def encoded(message: Json) -> bytes:
    return json.dumps(message, separators=(",", ":")).encode()


def answer_fields(move: Move) -> Json:
    shots = [[shot.result, shot.ship] for shot in move.shots]
    return {"shots": shots, "tally": move.tally, "named": move.named, "unsaid": move.unsaid}
