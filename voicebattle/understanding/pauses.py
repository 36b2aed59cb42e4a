"""How long to wait after some words, in case the speaker has more to say."""

from enum import Enum, auto

from voicebattle.console.announcements import Phase
from voicebattle.console.inputs import YELLOW_KEYS, Do, Key, Request
from voicebattle.game.moves import Result
from voicebattle.languages.words import Words
from voicebattle.understanding.context import Context
from voicebattle.understanding.keywords import keywords
from voicebattle.understanding.meanings import is_call


class Pause(Enum):
    """How much silence shows that the speaker has finished."""

    SHORT = auto()
    MEDIUM = auto()
    LONG = auto()
    PATIENT = auto()
    LEAST = auto()


def pause_after(words: Words, context: Context) -> Pause:
    meaning, prompt = context.grammar.parse(words), context.prompt
    if meaning is None:
        return Pause.LONG
    if isinstance(meaning, Request):
        if meaning.do is Do.HOLD or (meaning.do in (Do.YES, Do.NO) and prompt.waiting):
            return Pause.LONG  # "No ... D three." "Hang on ... did I try that?"
        if meaning.do is Do.YES and not (context.question or prompt.takes_yes):
            return Pause.LONG  # It answers nothing, so it may be a letter: "F ... two."
        if meaning.do is Do.ROW and not meaning.own:
            return Pause.LONG  # "Row B ... column five."
        if meaning.do is Do.KEY and meaning.then is Key.FIRE and not meaning.name:
            # "Fire ... at B three" must not shoot the hint, or wherever the cursor was left.
            if (prompt.entered or prompt.hinted) and not prompt.just_called:
                return Pause.PATIENT
            return Pause.MEDIUM
        if meaning.then:
            return Pause.SHORT
        if meaning.squares and (prompt.rules.volley or meaning.do is Do.WEAPON):
            return Pause.LONG
        if meaning.do is Do.ANSWER and meaning.result is not Result.MISS and not meaning.ships:
            return Pause.LONG  # "Hit ... you sunk my battleship."
    more = context.grammar.next_words(words) - set(keywords().optional_endings)
    return Pause.MEDIUM if more else Pause.SHORT


def pause_when_sure(words: Words, context: Context) -> Pause:
    """A call that is beyond doubt needs less, unless its number or its target may go on."""
    meaning, rules, usual = (
        context.grammar.parse(words),
        context.prompt.rules,
        pause_after(words, context),
    )
    if not is_call(meaning) or rules.columns > YELLOW_KEYS or rules.sides > 2:
        return usual
    if usual is Pause.SHORT:
        return Pause.LEAST
    # A "fire" that comes later than this finds the square aimed at.
    return Pause.SHORT if usual is Pause.MEDIUM and context.prompt.phase is Phase.AIM else usual
