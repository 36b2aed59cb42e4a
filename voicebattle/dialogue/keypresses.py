"""Turn a request into the console's own keypresses, wherever its keypad can say it."""

from dataclasses import replace

from voicebattle.console.announcements import MENUS, PROGRAMMING, Phase, Prompt
from voicebattle.console.inputs import DIRECTIONS, YELLOW_KEYS, Do, Key, Press, Request
from voicebattle.console.phases.answering import clashes
from voicebattle.game.weapons import Weapon
from voicebattle.understanding.meanings import Meaning

_MENU_OF = {Do.GAME: Phase.GAME, Do.PLAYERS: Phase.PLAYERS, Do.SKILL: Phase.SKILL}


def inputs_for(asked: Request, prompt: Prompt) -> list[Press | Request]:
    phase = prompt.phase
    chooses = _MENU_OF.get(asked.do) is phase or (asked.do is Do.CHOOSE and phase in MENUS)
    if chooses and asked.number and asked.number <= YELLOW_KEYS:
        return [Press(asked.number)]
    if asked.do is Do.KEY and (key := asked.then or asked.number):
        return [Press(key, asked.side)]
    if asked.do is Do.HEADING and phase in PROGRAMMING and prompt.entered:
        asked = replace(asked, do=Do.CALL, squares=(prompt.entered,))
    if asked.do is Do.ANSWER_AND_CALL:
        answer = replace(asked, do=Do.ANSWER, squares=(), then=None)
        if asked.squares[0] in (prompt.waiting, prompt.entered) and not asked.then:
            return [answer]  # "Miss, B three" only repeats the square that was called.
        return [answer, Request(Do.CALL, asked.squares), *([Press(Key.FIRE)] if asked.then else [])]
    if prompt.last_shot and not prompt.waiting and (asked.do is Do.INSTEAD or asked.replaces):
        return [
            asked,
            *([Press(asked.then)] if asked.then else []),
        ]  # It may be meant for that shot.
    if asked.do is Do.INSTEAD and not prompt.waiting:
        asked = replace(asked, do=Do.CALL, replaces=True)
    if clashes(prompt, asked) or (prompt.call and asked.replaces):
        return [asked]  # As keys, it would take the place of the call that waits.
    if asked.do is Do.CALL and asked.heading and prompt.unready:
        return [replace(asked, do=Do.PLACE, then=None)]  # As keys, it would begin with ENTER.
    if asked.do is Do.CALL and phase in (*PROGRAMMING, Phase.AIM, Phase.ANSWER):
        return _call(asked, prompt)
    return [asked]


def _call(asked: Request, prompt: Prompt) -> list[Press | Request]:
    square, side, then = asked.squares[0], asked.side, asked.then
    single = len(asked.squares) == 1
    loading = prompt.phase is Phase.AIM and prompt.rules.volley and prompt.weapon is Weapon.SHELL
    if prompt.weapon is not Weapon.SHELL:
        then = None  # A weapon's reach is spoken first.
    if loading and (not single or asked.replaces):
        return [asked, *([Press(Key.FIRE)] if then is Key.FIRE else [])]
    ending: list[Press | Request] = (
        [Press(then or Key.ENTER, side)] if single and (then or loading) else []
    )
    # A direction at the pattern prompt shows that the player wants to place ships by hand.
    start: list[Press | Request] = [Request(Do.CLEAR, side=side)]
    if asked.heading and prompt.phase is Phase.PATTERN:
        start.append(Press(Key.ENTER, side))
    # In secret on a large grid, the sound of keys would tell that the square is within J10.
    reach = max(prompt.rules.rows, prompt.rules.columns, *square) if prompt.secret else max(square)
    if not single or reach > YELLOW_KEYS or min(square) < 1:
        return [*start, asked, *ending]
    keys = [*square, *([DIRECTIONS.index(asked.heading) + 1] if asked.heading else [])]
    return [*start, *(Press(key, side) for key in keys), *ending]


def as_request(meant: Press | Meaning) -> Meaning:
    if not isinstance(meant, Press):
        return meant
    if isinstance(meant.key, Key):
        return Request(Do.KEY, side=meant.side, then=meant.key)
    return Request(Do.KEY, number=meant.key, side=meant.side)


def key_name(key: int | Key) -> str:
    return key.name if isinstance(key, Key) else str(key)
