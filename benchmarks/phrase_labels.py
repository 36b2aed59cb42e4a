"""What each label of the phrase lists should come to, and the game that it is said in."""

import re

from voicebattle.console.inputs import Do
from voicebattle.languages.language import current
from voicebattle.understanding.meanings import Action

_SOLO = ("game one", "one player", "intermediate")
_TABLE = ("companion", "game one", "two players")
# This file's commands in each other language, apart from those of the list of first contact.
_TRANSLATED = {
    "es": {
        "game one": "juego uno", "one player": "un jugador", "two players": "dos jugadores",
        "beginner": "principiante", "intermediate": "intermedio", "expert": "experto",
        "companion": "árbitro", "short game": "partida corta", "random": "al azar",
        "manual": "a mano", "carrier A1 across": "portaaviones A1 horizontal",
        "across": "horizontal", "east": "este", "south": "sur", "enter": "intro", "fire": "fuego",
        "hit carrier": "tocado portaaviones", "hit": "tocado", "miss": "agua",
        "you sunk my patrol boat": "hundiste mi patrullera", "faster": "más rápido",
        "slower": "más despacio", "louder": "más alto", "quieter": "más bajo", "terse": "breve",
        "hint": "pista", "repeat": "repite", "score": "marcador", "my carrier": "mi portaaviones",
        "ships left": "qué barcos quedan", "undo": "deshacer", "new game": "nueva partida",
        "quit": "salir", "yes": "sí", "my ships": "mis barcos", "help": "ayuda",
        "are you there": "estás ahí", "my hits": "mis aciertos", "row": "fila",
        "what's at": "qué hay en", "stop listening": "pausa", "whose turn": "a quién le toca",
        "rematch": "revancha", "how to win": "cómo ganar", "you are cheating": "haces trampa",
        "can ships lie diagonally": "pueden ir en diagonal", "who are you": "quién eres",
        "are you a robot": "eres un robot",
    },
}  # fmt: skip


def translated(*commands: str) -> list[str]:
    """Into the language in play."""
    words = _TRANSLATED.get(current().code, {})
    english = rf"\b({'|'.join(sorted(words, key=len, reverse=True))})\b"
    return [re.sub(english, lambda found: words.get(found[0], ""), each) for each in commands]


def _mid_battle(game):
    """Two misses, then two hits on the Carrier, away from the squares that the lists name."""
    game.say(*translated(*_SOLO, "C8 enter"))
    taken = {str(square) for ship in game.state.fleets[2].values() for square in ship}
    water = [square for square in ("A1", "A10", "J1", "I5", "E5") if square not in taken]
    return [f"{square} fire" for square in (*water[:2], *game.state.fleets[2]["Carrier"][1:3])]


def _won(game):
    game.say(*translated(*_SOLO, "C8 enter"))
    return [f"{square} fire" for ship in game.state.fleets[2].values() for square in ship]


SCENES = {
    "first menu": lambda _: (),
    "players": lambda _: _SOLO[:1],
    "skill": lambda _: _SOLO[:2],
    "pattern": lambda _: _SOLO,
    "first ship": lambda _: (*_SOLO, "enter"),
    "later ship": lambda _: (*_SOLO, "enter", "carrier A1 across", "D4 across"),
    "first shot": lambda _: (*_SOLO, "C8 enter"),
    "battle": _mid_battle,
    "aimed": lambda game: (*_mid_battle(game), "E6"),
    "over": _won,
    "table call": lambda _: _TABLE,
    "table answer": lambda _: (*_TABLE, "A1", "hit", "J5", "miss", "A2"),
    "table after": lambda _: (*_TABLE, "B3", "miss"),
}
PROMPTS = {
    "first menu": "first menu",
    "skill menu": "skill",
    "choosing how to place": "pattern",
    "placing the first ship": "first ship",
    "placing a later ship": "later ship",
    "first shot": "first shot",
    "mid-battle": "battle",
    "game over": "over",
    "table call": "table call",
    "table answer": "table answer",
    "table after": "table after",
}


def _call(square):
    return square, f"{square} fire"


_LAST = (Do.LAST_SHOTS,)
_NAMED_SHIPS = ("carrier", "battleship", "destroyer", "submarine", "cruiser", "patrol boat")
EXAMPLES = {
    **{skill: ("skill", (skill,)) for skill in ("beginner", "intermediate", "expert")},
    **{
        label: ("battle", (label.replace("-", " "),))
        for label in (
            *("faster", "slower", "louder", "quieter", "terse", "hint", "repeat", "score"),
            *("my-carrier", "ships-left", "undo"),
        )
    },
    "new-game": ("battle", ("new game", "new game/yes")),
    "quit": ("battle", ("quit", "quit/yes")),
    "solo": ("players", ("one player",)),
    "duo": ("players", ("two players",)),
    "random": ("pattern", ("random",)),
    "manual": ("pattern", ("manual",)),
    "place-east": ("first ship", ("H2 east enter", "H2 east")),
    "place-south": ("first ship", ("B8 south enter", "B8 south")),
    "call": ("battle", _call("G4")),
    "fix": ("aimed", _call("B9")),
    "fleet": ("battle", ("my ships",)),
    "help": ("battle", ("help", "are you there")),
    "hits": ("battle", ("my hits",)),
    "last-shot": ("battle", _LAST),
    "row": ("battle", ("row F",)),
    "square": ("battle", ("what's at D2",)),
    "sleep": ("battle", ("stop listening",)),
    "turn": ("battle", ("whose turn",)),
    "rematch": ("over", ("rematch",)),
    "hit": ("table answer", ("hit",)),
    "miss": ("table answer", ("miss",)),
    "hit-carrier": ("table answer", ("hit carrier",)),
    "sunk-patrol": ("table answer", ("you sunk my patrol boat",)),
    "short-game": ("first menu", ("short game",)),
    "how-to-win": ("battle", ("how to win",)),
    "diagonal": ("battle", ("can ships lie diagonally",)),
    "cheating": ("battle", ("you are cheating",)),
    "who-are-you": ("battle", ("who are you", "are you a robot")),
    "no-shot": ("aimed", ()),
    "talk": ("aimed", ()),
}
# A label that is not here asks for something that the game cannot do, and counts against it.
FIRST_CONTACT = {
    **{f"fire {square}": _call(square) for square in ("B5", "B6", "D4", "G7", "J10")},
    **{label: (label,) for label in ("beginner", "expert", "manual", "random", "rematch")},
    **{label: (label,) for label in ("one player", "two players", "new game", "settings")},
    **{label: (label,) for label in ("hint", "repeat", "score", "terse", "undo", "miss")},
    "call B3": _call("B3"),
    "hit": ("hit", *(f"hit {ship}" for ship in _NAMED_SHIPS)),
    "sunk": (Do.ANSWER, Do.SUNK),
    "help": (Action.HELP, Do.STATUS),
    "hear sounds": (Action.LEARN_SOUNDS,),
    "instructions": (Action.HELP, Action.TUTORIAL, Do.RULES),
    "menu": (Action.HELP, Do.MORE_GAMES),
    "one player expert": ("one player/expert",),
    "resume": (Action.BRING_BACK,),
    "start game": ("game one", "quick game", "new game"),
    "random shot": (Do.ANY_SQUARE,),
    "quit": (Do.QUIT,),
    "reveal": ("their ships",),
    "stats": (Do.SCORE, Action.RECORD),
    "board": (Do.BOARD,),
    "change level": (Do.SKILL,),
    "column": (Do.COLUMN,),
    "continue line": (Do.FOLLOW_LINE,),
    "count": (Do.SCORE, Do.SHIPS_LEFT),
    "damage": (Do.DAMAGE,),
    "enemy ships": (Do.SHIPS_LEFT, Do.FLEET),
    "enemy shots": (Do.THEIR_SHOTS,),
    "fire next to last": (Do.STEP, Do.STEP_FROM_HIT, Do.FOLLOW_LINE, Do.HEADING),
    "last enemy shot": _LAST,
    "last own shot": _LAST,
    "length": (Do.LENGTHS,),
    "level": (Do.LEVEL,),
    "list hits": ("my hits",),
    "list misses": ("my misses",),
    "neighbours": (Do.AROUND,),
    "no fire": (Do.CANCEL, Do.HOLD),
    "orientation": (Do.GRID,),
    "other end of line": (Do.OTHER_END,),
    "own board": ("my ships",),
    "own fleet": ("my ships", "my ships left", "damage report"),
    "own row": (Do.ROW,),
    "own ship": (Do.SHIP,),
    "own square": (Do.SQUARE,),
    "pause": (Action.SLEEP, Do.HOLD),
    "phonetic": ("nato on",),
    "presence": (Do.STATUS,),
    "query no fire": (Do.SQUARE,),
    "recap": (Do.STATUS, Do.BOARD, *_LAST),
    "record": (Action.RECORD,),
    "row": (Do.ROW,),
    "row open": (Do.ROW,),
    "save": (Action.SAVE,),
    "save quit": ("save and quit", "quit"),
    "sfx off": ("effects volume zero",),
    "ships left": (Do.SHIPS_LEFT,),
    "slow down": ("slower",),
    "smallest": (Do.SHIPS_LEFT,),
    "speed up": ("faster", Action.SET),
    "spell": ("nato on",),
    "stop speech": (Action.HUSH,),
    "surrender": (Do.GIVE_UP,),
    "turn": (Do.TURN,),
    "undo misheard": (Do.UNDO, Do.UNDO_SHOTS),
    "unexplored": (Do.UNEXPLORED,),
    "voice": (Action.NEXT_VOICE,),
    "volume": ("louder", "quieter"),
    "clear placement": (Do.CLEAR_FLEET,),
    "list": ("my ships", "ships left"),
    "location": (Do.SHIP, Do.NAME_SHIP),
    "random rest": ("random",),
    "re-place carrier": (Do.MOVE,),
    "rotate last ship": ("rotate it",),
    "undo last ship": ("undo",),
    "board size": (Do.GRID,),
    "choose ship": (Do.MOVE,),
    "place": (Do.PLACE, Do.CALL),
    "place carrier A1-A5": ("carrier A1 to A5",),
    "random for this ship": (Do.RANDOM_SHIP,),
    "rule": (Do.RULES,),
    "start square then ask direction": (Do.PLACE, Do.CALL),
    "explain levels": (Action.HELP,),
    "previous question": ("back", "repeat"),
    "correct": (Do.AMEND, Do.CORRECT),
    "fix turn": (Do.HAND_OVER,),
    "name": (Action.NAME,),
    "query": (Do.SQUARE, *_LAST),
}
