"""What single keystrokes mean. `language/help.py` says the same aloud."""

from voicebattle.console.inputs import Do, Input, Key, Press, Request
from voicebattle.console.state import State
from voicebattle.game.grid import Direction, Square
from voicebattle.game.moves import Result
from voicebattle.language.commands import Action, Control, Meaning

ARROWS = {
    "up": Direction.NORTH, "down": Direction.SOUTH, "right": Direction.EAST, "left": Direction.WEST,
}  # fmt: skip
_FIXED: dict[str, Input | Meaning] = {
    **{str(number % 10): Press(number) for number in range(1, 11)},
    "\n": Press(Key.ENTER),
    " ": Press(Key.FIRE),
    "O": Press(Key.ON),  # With Shift, so that it is not hit in place of the 9 or the 0.
    "+": Request(Do.PLUS_TEN),
    "t": Request(Do.NEXT_SIDE),
    "w": Request(Do.NEXT_WEAPON),
    "j": Request(Do.RANDOM),
    "y": Request(Do.YES),
    "n": Request(Do.NO),
    "c": Request(Do.CANCEL),
    "\b": Request(Do.CANCEL),
    "b": Request(Do.BACK),
    "u": Request(Do.UNDO),
    "q": Request(Do.QUIT),
    "s": Request(Do.SCORE),
    "z": Request(Do.TURN),
    "l": Request(Do.SHIPS_LEFT),
    "i": Request(Do.HITS),
    "g": Request(Do.HINT),
    "f": Request(Do.FLEET, own=True),
    "p": Request(Do.LAST_SHOTS),
    "P": Request(Do.LAST_SHOTS, number=3),
    "-": Request(Do.ANSWER, result=Result.MISS),
    "*": Request(Do.ANSWER, result=Result.HIT),
    "#": Request(Do.ANSWER, result=Result.SUNK),
    "r": Control(Action.REPEAT),
    "m": Control(Action.MORE),
    ",": Control(Action.WAIT),
    ".": Control(Action.NEXT),
    "h": Control(Action.HELP, "keys"),
    "?": Control(Action.HELP),
    "[": Control(Action.ADJUST, "rate", -1),
    "]": Control(Action.ADJUST, "rate", 1),
    "escape": Control(Action.SET, "keypad", False),
}
_AT_THE_AIM = {"a": Do.SQUARE, "v": Do.AROUND, "d": Do.ROW, "k": Do.COLUMN}


class Keypad:
    def __init__(self) -> None:
        self._turns = {"e": -1, "x": -1}

    def meaning(self, key: str, state: State) -> Input | Meaning | None:
        lower = key.lower()
        if do := _AT_THE_AIM.get(lower):
            square = state.cursors.get(state.active, Square(1, 1))
            return Request(do, (square,), own=key != lower)
        if lower in self._turns:
            side = (
                state.active
                if lower == "e" or not state.battle
                else state.game.enemies(state.active)[0]
            )
            ships = state.rules.waters(side).ships
            self._turns[lower] += 1
            name = ships[self._turns[lower] % len(ships)].name
            return Request(Do.SHIP if lower == "e" else Do.WHERE, ships=(name,), own=lower == "e")
        return _FIXED.get(key) or _FIXED.get(lower)
