"""What follows from two friends' transcript: the game in play, and the score between them.

Both computers give the same entries to `Match.apply` in the same order, so they cannot disagree.
An entry that was right when it was written, but has been overtaken, does nothing. One that could
never have been right raises `Breach`, and changes nothing. No fleet is known here until the end.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto

from voicebattle.game.ai.simulation import shots_in
from voicebattle.game.battle import Battle
from voicebattle.game.moves import Move, Order, Shot
from voicebattle.game.rules import Fleet, Rules, Turn
from voicebattle.game.weapons import Weapon
from voicebattle.remote import fairness
from voicebattle.remote.fairness import Cheat, Foul
from voicebattle.remote.messages import Breach, Json


class Kind(Enum):
    READY = auto()
    DECLINED = auto()
    BEGAN = auto()
    SEALED = auto()
    LANDED = auto()
    NOT_FIRED = auto()  # An undo, or the loss of its weapon, overtook the shot.
    UNDO_ASKED = auto()
    UNDONE = auto()  # For this and the next two, `side` is the one that asked.
    UNDO_REFUSED = auto()
    UNDO_OVERTAKEN = auto()
    RESIGNED = auto()
    CHECKED = auto()
    SAID = auto()


@dataclass(frozen=True)
class Undo:
    side: int
    to: int  # The number of moves that would be left.


@dataclass
class Game:
    rules: Rules
    battle: Battle
    seals: dict[int, str] = field(default_factory=dict)
    orders: dict[int, Order] = field(default_factory=dict)  # Not yet answered, by who fired.
    steps: list[fairness.Step] = field(default_factory=list)
    undos: int = 0
    undo: Undo | None = None  # It awaits the other side's consent.
    taken_back: Counter[int] = field(default_factory=Counter)
    resigned: int | None = None
    fleets: dict[int, Fleet] = field(default_factory=dict)  # As they were shown at the end.
    fouls: dict[int, Foul] = field(default_factory=dict)

    @property
    def is_checked(self) -> bool:
        return len(self.fleets) == 2


@dataclass(frozen=True)
class Happening:
    kind: Kind
    side: int
    game: Game | None
    moves: tuple[Move, ...] = ()
    text: str = ""


def _require(conditions: Iterable[bool], what: str) -> None:
    if not all(conditions):
        raise Breach(what)


class Match:
    def __init__(self, number: int, rules: Rules | None, wins: tuple[int, int]) -> None:
        self.number = number  # Of the games that have begun.
        self.game = Game(rules, Battle(rules, {})) if rules else None
        self.wins = wins
        self.ready: dict[int, Rules | None] = {}  # Who wants a new game, and of which version.

    def apply(self, entry: Json) -> list[Happening]:
        """`entry` has been through `messages.checked`."""
        side, kind, game = entry["by"], entry["kind"], self.game
        _require([entry["game"] <= self.number], "a game that has not begun")
        if kind == "say":
            return [Happening(Kind.SAID, side, game, text=entry["text"])]
        if entry["game"] < self.number:
            return []
        if kind in ("ready", "decline"):
            return self._ready(side, entry["rules"]) if kind == "ready" else self._decline(side)
        if not game or (kind != "seal" and len(game.seals) < 2):
            raise Breach("a move before both fleets are sealed")
        if kind in ("seal", "reveal"):
            return (self._seal if kind == "seal" else self._reveal)(game, side, entry)
        if game.battle.over:
            return []
        in_battle = {
            "shot": self._shot, "answer": self._answer, "undo": self._undo,
            "consent": self._consent, "resign": self._resign,
        }  # fmt: skip
        return in_battle[kind](game, side, entry)

    @property
    def may_change_game(self) -> bool:
        return not self.game or not self.game.steps or self.game.battle.over

    def _ready(self, side: int, rules: Rules | None) -> list[Happening]:
        if not self.may_change_game:
            return []
        if rules and self.ready.get(3 - side) not in (None, rules):
            del self.ready[3 - side]  # The other has yet to agree to this version.
        self.ready[side] = rules
        return self._begin(side) or [Happening(Kind.READY, side, self.game)]

    def _decline(self, side: int) -> list[Happening]:
        wanted, self.ready = self.ready, {}
        return [Happening(Kind.DECLINED, side, self.game)] if wanted else []

    def _begin(self, side: int) -> list[Happening]:
        last = self.game
        if len(self.ready) < 2 or (last and last.battle.over and not last.is_checked):
            return []
        rules = self.ready[1] or self.ready[2] or (last.rules if last else Rules())
        self.number, self.game, self.ready = self.number + 1, Game(rules, Battle(rules, {})), {}
        return [Happening(Kind.BEGAN, side, self.game)]

    def _seal(self, game: Game, side: int, entry: Json) -> list[Happening]:
        _require([side not in game.seals], "a second fleet")
        game.seals[side] = entry["seal"]
        return [Happening(Kind.SEALED, side, game)]

    def _shot(self, game: Game, side: int, entry: Json) -> list[Happening]:
        order = Order(side, 3 - side, entry["squares"], entry["weapon"])
        lost = order.weapon is not Weapon.SHELL and game.battle.stock(side, order.weapon) == 0
        if entry["undos"] < game.undos or (lost and game.rules.turn is Turn.FREE):
            return [Happening(Kind.NOT_FIRED, side, game)]
        _require([not lost, side not in game.orders], "a shot that the side does not have")
        _require(fairness.of_order(game.battle, order), "a shot against the rules")
        undo, game.undo, self.ready = game.undo, None, {}
        game.orders[side] = order
        game.steps.append(order)
        return [Happening(Kind.UNDO_OVERTAKEN, undo.side, game)] if undo else []

    def _answer(self, game: Game, side: int, entry: Json) -> list[Happening]:
        order = game.orders.get(3 - side)
        if not order or len(entry["shots"]) > len(order.squares):
            raise Breach("an answer to no shot")
        told = zip(order.squares, entry["shots"], strict=False)
        move = Move(
            order.by, side, tuple(Shot(square, *result) for square, result in told), order.weapon,
            entry["tally"], tuple(entry["named"]), unsaid=entry["unsaid"],
        )  # fmt: skip
        _require(fairness.of_answer(game.battle, order, move), "an answer against the rules")
        del game.orders[order.by]
        game.steps.append(move)
        game.battle.record(move)
        return [Happening(Kind.LANDED, order.by, game, (move,))]

    def _undo(self, game: Game, side: int, entry: Json) -> list[Happening]:
        moves, to = game.battle.moves, entry["to"]
        if (entry["undos"], entry["moves"]) != (game.undos, len(moves)) or game.orders or game.undo:
            return [Happening(Kind.UNDO_OVERTAKEN, side, game)]
        _require([to < len(moves) and moves[to].by == side], "an undo of another's shot")
        game.undo = Undo(side, to)
        return [Happening(Kind.UNDO_ASKED, side, game)]

    def _consent(self, game: Game, side: int, entry: Json) -> list[Happening]:
        """The side that asked may withdraw, but cannot consent for the other."""
        undo, moves = game.undo, game.battle.moves
        about = entry["undos"], entry["to"], entry["moves"]
        if not undo or about != (game.undos, undo.to, len(moves)):
            return []
        if entry["given"] and side == undo.side:
            return []  # It was given to a request that has been withdrawn since.
        game.undo = None
        if not entry["given"]:
            return [Happening(Kind.UNDO_REFUSED, undo.side, game)] * (side != undo.side)
        for move in moves[undo.to :]:
            game.taken_back[move.by] += shots_in(move)
        game.undos, game.battle = game.undos + 1, Battle(game.rules, {}, moves[: undo.to])
        game.steps.append(undo.to)
        return [Happening(Kind.UNDONE, undo.side, game, tuple(moves[undo.to :]))]

    def _resign(self, game: Game, side: int, _: Json) -> list[Happening]:
        if side not in game.battle.standing:  # It is sunk, and the round is being played out.
            return []
        game.resigned, game.undo, self.ready = side, None, {}
        game.battle.resign(side)
        return [Happening(Kind.RESIGNED, side, game)]

    def _reveal(self, game: Game, side: int, entry: Json) -> list[Happening]:
        _require([game.battle.over, side not in game.fleets], "a fleet shown out of turn")
        fleet = game.fleets[side] = entry["fleet"]
        if fairness.seal(fleet, entry["salt"], side) != game.seals[side]:
            game.fouls[side] = Foul(Cheat.SWAPPED)
        elif foul := fairness.audit(game.rules, side, fleet, game.steps):
            game.fouls[side] = foul
        if not game.is_checked:
            return []
        if not game.fouls:
            winner = game.battle.winner
            self.wins = self.wins[0] + (winner == 1), self.wins[1] + (winner == 2)
        return [Happening(Kind.CHECKED, side, game), *self._begin(side)]
