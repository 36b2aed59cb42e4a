"""What single keystrokes mean. `settings/keymap.py` says which key each action is on."""

from voicebattle.console.inputs import Do, Key, Press, Request
from voicebattle.console.state import State
from voicebattle.game.grid import Direction, Square
from voicebattle.game.moves import Result
from voicebattle.settings.keymap import YELLOW, Keymap
from voicebattle.understanding.meanings import Action, Control, Meaning

ARROWS = {
    "up": Direction.NORTH, "down": Direction.SOUTH, "right": Direction.EAST, "left": Direction.WEST,
}  # fmt: skip
_FIXED: dict[str, Press | Meaning] = {
    **{action: Press(number) for number, action in enumerate(YELLOW, 1)},
    **{action: Request(Do.HEADING, heading=heading) for action, heading in ARROWS.items()},
    "enter": Press(Key.ENTER),
    "fire": Press(Key.FIRE),
    "switch_on": Press(Key.ON),
    "plus_ten": Request(Do.PLUS_TEN),
    "next_side": Request(Do.NEXT_SIDE),
    "next_weapon": Request(Do.NEXT_WEAPON),
    "random": Request(Do.RANDOM),
    "yes": Request(Do.YES),
    "no": Request(Do.NO),
    "cancel": Request(Do.CANCEL),
    "clear": Request(Do.CANCEL),
    "back": Request(Do.BACK),
    "undo": Request(Do.UNDO),
    "quit": Request(Do.QUIT),
    "score": Request(Do.SCORE),
    "whose_turn": Request(Do.TURN),
    "ships_left": Request(Do.SHIPS_LEFT),
    "my_hits": Request(Do.HITS),
    "hint": Request(Do.HINT),
    "my_ships": Request(Do.FLEET, own=True),
    "last_shot": Request(Do.LAST_SHOTS),
    "last_shots": Request(Do.LAST_SHOTS, number=3),
    "miss": Request(Do.ANSWER, result=Result.MISS),
    "hit": Request(Do.ANSWER, result=Result.HIT),
    "sunk": Request(Do.ANSWER, result=Result.SUNK),
    "repeat": Control(Action.REPEAT),
    "more": Control(Action.MORE),
    "wait": Control(Action.WAIT),
    "next": Control(Action.NEXT),
    "help": Control(Action.HELP, "keys"),
    "prompt_help": Control(Action.HELP),
    "slower": Control(Action.ADJUST, "rate", -1),
    "faster": Control(Action.ADJUST, "rate", 1),
    "leave": Control(Action.SET, "keypad", False),
    "talk": Control(Action.TALK),
}
_AT_THE_AIM = {"square": Do.SQUARE, "around": Do.AROUND, "row": Do.ROW, "column": Do.COLUMN}
_USUAL = Keymap()


class Keypad:
    def __init__(self) -> None:
        self._turns = {"my_next_ship": -1, "enemy_ship": -1}

    def meaning(self, key: str, state: State, keys: Keymap = _USUAL) -> Press | Meaning | None:
        action = keys.action(key) or ""
        own = action.startswith("my_")
        if do := _AT_THE_AIM.get(action.removeprefix("my_")):
            return Request(do, (state.cursors.get(state.active, Square(1, 1)),), own=own)
        if action in self._turns:
            side = state.active if own or not state.battle else state.game.enemies(state.active)[0]
            ships = state.rules.waters(side).ships
            self._turns[action] += 1
            name = ships[self._turns[action] % len(ships)].name
            return Request(Do.SHIP if own else Do.WHERE, ships=(name,), own=own)
        return _FIXED.get(action)
