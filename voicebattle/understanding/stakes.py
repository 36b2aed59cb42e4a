"""What it would cost to act on a meaning that the player did not intend."""

from enum import IntEnum

from voicebattle.console.announcements import MENUS, Ask, Phase, Prompt
from voicebattle.console.inputs import Do, Key, Request
from voicebattle.console.questions.answers import QUESTIONS
from voicebattle.understanding.meanings import CHALLENGES, Action, Control, Meaning, is_call


class Stakes(IntEnum):
    TELLS = 0  # A question, or a hint.
    REVERSIBLE = 1  # It is said back, and can be taken back at once: an aim, the speed, the volume.
    LASTS = 2  # Any other setting, a name, or a change of turn.
    COSTS = 3  # A shot, an answer at a table, an undo, or leaving.


_TELLS = (
    Action.HELP, Action.REPEAT, Action.MORE, Action.WAIT, Action.NEXT, Action.GO_ON, Action.HUSH,
    Action.TALK, Action.SETTINGS, Action.TUTORIAL, Action.LEARN_SOUNDS, Action.RECORD,
    Action.SMALL_TALK, Action.PROGRESS, Action.EVENING,
)  # fmt: skip
_DIALS = ("rate", "speech_volume", "effects_volume")
_LASTS = (Do.COMPANION, Do.EQUAL_ROUNDS, Do.STARTS, Do.COMPUTER_STARTS, Do.HAND_OVER)
_COSTS = (
    Do.ANSWER, Do.ANSWER_AND_CALL, Do.CORRECT, Do.FLEET_SUNK, Do.AMEND, Do.PLAY_ON,
    Do.UNDO, Do.UNDO_SHOTS, Do.UNDO_TURNS, Do.CLEAR_FLEET, Do.SHUFFLE,
)  # fmt: skip
_LEAVES = (Do.QUIT, Do.NEW_GAME, Do.GIVE_UP)


def stakes_of(meaning: Meaning, prompt: Prompt) -> Stakes:
    """At the game's own prompt, with no question open."""
    stakes = _of_control(meaning) if isinstance(meaning, Control) else _of_request(meaning, prompt)
    puts_a_game_aside = prompt.ask is Ask.CONTINUE and meaning != Request(Do.YES)
    begins = isinstance(meaning, Request) or meaning.action in CHALLENGES
    return Stakes.LASTS if stakes is Stakes.REVERSIBLE and puts_a_game_aside and begins else stakes


def _of_control(control: Control) -> Stakes:
    if control.action in (Action.PICK, Action.UNDO_CHANGE) or control == Control(
        Action.SAVE, value=True
    ):
        return Stakes.COSTS
    if control.action is Action.FRIEND:  # The rest only tell, or ask before they act.
        return Stakes.LASTS if control.name in ("invite", "play", "call") else Stakes.TELLS
    if control.action in _TELLS:
        return Stakes.TELLS
    dial = control.action is Action.ADJUST or (control.name in _DIALS and control.number)
    return (
        Stakes.REVERSIBLE if dial or control.action in (Action.SAVE, *CHALLENGES) else Stakes.LASTS
    )


def _of_request(asked: Request, prompt: Prompt) -> Stakes:
    aiming = prompt.phase in (Phase.AIM, Phase.ANSWER)
    if aiming and not all(square in prompt.rules.waters(1) for square in asked.squares):
        return Stakes.TELLS  # It will only be refused.
    fires = (is_call(asked) or asked.do is Do.KEY) and asked.then is Key.FIRE
    answers = asked.do in (Do.YES, Do.NO)
    if asked.do in _LEAVES:  # In a game, the console asks before it does any of these.
        return Stakes.REVERSIBLE if prompt.in_a_game and not asked.confirmed else Stakes.COSTS
    asks_a_friend = prompt.friend and prompt.ask and asked.do is Do.YES
    if fires or asks_a_friend or asked.do in _COSTS or (answers and prompt.waiting):
        return Stakes.COSTS
    if (asked.do is Do.BACK and prompt.in_a_game) or (asked.do is Do.CANCEL and prompt.waiting):
        return Stakes.COSTS
    if asked.do in _LASTS or (
        asked.do in (Do.SKILL, Do.TEAM) and prompt.phase not in (*MENUS, Phase.OVER)
    ):
        return Stakes.LASTS
    if asked.do in QUESTIONS or (answers and not prompt.ask):
        return Stakes.TELLS
    return Stakes.REVERSIBLE
