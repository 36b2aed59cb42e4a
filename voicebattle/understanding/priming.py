"""Examples from the vocabulary that Whisper is told were said just before, by prompt tag."""

from enum import Enum, auto

from voicebattle.console.inputs import YELLOW_KEYS
from voicebattle.game.grid import Square
from voicebattle.game.rules import STANDARD
from voicebattle.languages.language import table
from voicebattle.languages.words import split
from voicebattle.understanding.context import Context
from voicebattle.understanding.slots import reserved_words

# Naming each letter once matters most: without it, B is as likely to be written V or P. A second
# look gets other examples, so as to err differently.
_NATO = "Alpha 4. Charlie 7. Delta 5. Echo 6. Golf 8. Hotel 1. India 10. Juliet 3. Foxtrot 2."
PRIMING = {
    "menu": "Game 1. 2 players. Skill 3. Expert. 4. Companion. Play salvo. Back. 1 player.",
    "program": "Random. Undo. Back. Read pattern Bravo 2. "
    "H7. A10 enter. C3. F1 south. J5. B8 enter. E2. G6 east enter. D9. I4.",
    "aim": f"Fire. Hint. Undo. Row C. Fire at Bravo 9. {_NATO} "
    "H7. A10 fire. C3. F1. J5. B8. E2 fire. G6. D9. I4.",
    "table": "Miss. Hit, carrier. You sunk my battleship. Play on.",
    "weapons": "Sonar. Torpedo. Cross missile. Plus missile. Big missile. Row missile. "
    "Column missile. Aircraft.",
    "over": "Rematch. Debrief. New game. Quit. Score.",
    "question": "Yes. No.",
    "doubt": "Delta. Echo.",
    "dozing": "Stop listening. Start listening.",
}
PRIMING_AGAIN = PRIMING | {
    "program": f"{_NATO} A1. B2. C3. D4 enter. E5. F6. G7. H8 west. I9. J10. Bravo 2 enter. G3.",
    "aim": f"{_NATO} A1. B2. C3. D4 fire. E5. F6. G7. H8. I9. J10. "
    "Fire at Bravo 2. Bravo 7 enter. Fire. G3.",
}
# Among so many squares, a lone word seems unlikely to Whisper. This is for a look that expects one.
PRIMING_WORDS = (
    "Effects louder. Verbosity terse. Stereo. Mono on. Screen reader on. NATO off. "
    "NATO letters on. Pegs on. Push to talk off. Wake word on. View on. Keypad off. Banter off. "
    "Banter on. Phones on. Help settings. My ships. Read pattern. Hint. Score. Quit. Undo. Cancel. "
    "Repeat. Exit. Pause. Cease fire."
)


class DecodingPass(Enum):
    """What a recogniser is to expect of one pass over an utterance."""

    FIRST = auto()
    AGAIN = auto()  # A call, with more care.
    WORDS = auto()  # A command that names no square.
    FREE = auto()  # Anything at all, with no grammar.
    REST = auto()  # The same, for what follows half a command: a number, or only "um".


def priming(context: Context, look: DecodingPass = DecodingPass.FIRST) -> str:
    if look is DecodingPass.WORDS:
        return PRIMING_WORDS
    if look is DecodingPass.FREE:
        return _free_priming(context)
    if look is DecodingPass.REST:
        return str(table("understanding/words")["priming"]["half-said"])
    again = look is DecodingPass.AGAIN
    tags, rules = context.tags, context.prompt.rules
    parts = [
        examples for tag, examples in (PRIMING_AGAIN if again else PRIMING).items() if tag in tags
    ]
    if "aim" in tags and max(rules.rows, rules.columns) > YELLOW_KEYS:
        rows = range(YELLOW_KEYS + 1, rules.rows + 1) if rules.rows > YELLOW_KEYS else (1, 2)
        parts += [f"{Square(row, rules.columns - row % 7)}." for row in rows]
    if "board" in tags and rules.waters(2).ships != STANDARD:
        parts.insert(0, ", ".join(ship.name for ship in rules.waters(2).ships) + ".")
    if context.needs_wake:
        parts.append(f"{context.wake_word.title()}, help.")
    return " ".join(parts)


def _free_priming(context: Context) -> str:
    tags, ships = context.tags, context.prompt.rules.waters(2).ships
    parts = [
        examples for tag, examples in table("understanding/words")["priming"].items() if tag in tags
    ]
    unusual = [ship.name for ship in ships if ship not in STANDARD] if "board" in tags else []
    # "Task Force 1" would only prime it with a number.
    names = [name for name in context.names if reserved_words().isdisjoint(split(name)[1:])]
    return " ".join([*(f"{name}." for name in (*names, *unusual)), *parts])
