"""What the session says for itself, apart from the console: doubts, settings, devices, saves."""

from collections.abc import Sequence

from voicebattle.console.inputs import Key, Request
from voicebattle.game.grid import Square
from voicebattle.language._english import line
from voicebattle.language._keymap import Keymap
from voicebattle.language.context import Context, is_call
from voicebattle.language.cues import Say
from voicebattle.language.interpreter import LONGEST_LINE, Option
from voicebattle.language.style import Style, counted, listed, sentence
from voicebattle.language.words import NATO, Words

_USUAL_KEYS = Keymap()
GOODBYE = "Goodbye."
MORE = 'Say "more".'
NEXT = 'Say "next".'
NO_MORE = "There is no more."
NOTHING_TO_REPEAT = "Nothing has happened yet."
WILL_WAIT = 'I will pause after each shot of the next volley. Say "next" to go on.'
WAITING = 'Waiting. Say "next" for one shot, or "go on" for the rest.'
SAY_IT_AGAIN = "Please say it again."
ANSWER_HELD = "I have the answer. Which square was it?"
ASLEEP = 'Not listening. To wake me, say "start listening".'
SPOKEN_PRIVATELY = "That went to the private device."
PRIVATE_DEVICE_FAILED = "The private device is not working, so I will ask before saying a secret."
TOO_LONG = f"That line is too long. The limit is {LONGEST_LINE} characters."
UNKNOWN_KEY = line("unknown_key", **_USUAL_KEYS.names)
NOTHING_TO_BRING_BACK = "There is no earlier game to bring back."
NO_OTHER_VOICE = "There is no other voice to choose."
CANNOT_SAVE = "I cannot save: {why}. I will keep trying, but for now, closing would lose this game."
SAVING_AGAIN = "Saving works again."
NOT_REMEMBERED = "I could not store that setting: {why}. It is in use, and I will keep trying."
BY_KEYBOARD = "You can play by typing."
NO_MICROPHONE = "I cannot use a microphone: {why}. Plug one in, or play by typing."
MICROPHONE_LOST = "The microphone has stopped. Check its plug. Your game is safe, and typing works."
MICROPHONE_SILENT = (
    "The microphone gives only silence. Check that it is not muted, and that this terminal has "
    "permission to use it. Typing works."
)
MICROPHONE_BACK = "The microphone is working."
NO_SPEAKER = "I cannot use a loudspeaker: {why}. The game goes on in text."
SPEAKER_LOST = "The loudspeaker has stopped. Check its plug. The game goes on in text."
SPEAKER_BACK = "The loudspeaker is working."
NO_VOICE = "I have no voice: {why}. The game goes on in text, and I will keep trying."
UNKNOWN_VOICE = "There is no voice called {name}, so I am using the usual one."
RUNNING_BEHIND = "This machine is hearing slowly. Please wait for each reply."
SOUND_DROPPED = "I missed some of that. Please say it again."
HEARING_FAILED = "I could not hear that: {why}. Say it again, or type it."
DEAF_WHILE_SOUNDING = "There is no echo canceller here, so speak when I have finished."
HEARING_MYSELF = "I keep hearing myself. For a few minutes, please speak when I have finished."
DAMAGED_SAVE = "A saved game is damaged, so I have set it aside. It is kept as {path}."
NEWER_SAVE = (
    "A saved game is from a newer voicebattle, so I have set it aside. It is kept as {path}."
)
NO_SUCH_DEVICE = "There is no {kind} called {name}. To hear the names, run: voicebattle doctor."
LOG_FAILED = "I cannot write the log: {why}. Play goes on, and I will keep trying."
NOT_SHOWN = "(Not shown.)"
READY_TO_HEAR = "Ready to listen."
NO_SCREEN_READER = "I cannot reach a screen reader, so replies are plain lines in this terminal."


def not_understood(text: str) -> str:
    shown = text if len(text) <= 40 else f"{text[:40]}..."
    return f'I did not understand: {shown}. Say "help" to hear what works.'


def unfinished(words: Words, context: Context) -> str:
    if context.grammar.has(words, "letter"):
        return "Number?"
    return "Letter?" if context.grammar.has(words, "digit") else "Go on."


def _nato(square: Square) -> str:
    return f"{NATO[square.row - 1]} {square.column}"


def question(options: Sequence[Option]) -> str:
    first = options[0].meaning
    said = " ".join(word.upper() if len(word) == 1 else word for word in options[0].words)
    if options[0].question:
        return options[0].question
    if not (isinstance(first, Request) and first.squares):
        return line("did_you_mean", command=said)
    squares = [o.meaning.squares[0] for o in options if isinstance(o.meaning, Request)]
    if len(options) > 1:
        return f"{listed(map(_nato, squares), 'or')}?"
    if not is_call(first):
        return line("did_you_mean", command=said)
    called = listed(map(_nato, first.squares))
    heading = f" {first.heading.name.lower()}" if first.heading else ""
    return f"{'Fire at ' if first.then is Key.FIRE else ''}{called}{heading}?"


def as_read(cue: Say) -> str:
    """With its speaker, whose voice a reader cannot hear."""
    return line("quoted", speaker=cue.speaker, text=cue.text) if cue.speaker else cue.text


def teach(row: int) -> str:
    return (
        f"I hear {NATO[row - 1]} better than the letter {Square(row, 1).letter}. Try it next time."
    )


def unknown_ship(name: str, number: int) -> str:
    return f"The recogniser does not know the name {name}. Call it: ship {number}."


def record(who: str, won: int, lost: int, drawn: int, best: int | None) -> str:
    parts = [f"won {won}", f"lost {lost}", *([f"drawn {drawn}"] if drawn else [])]
    quickest = f" Best win: {counted(best, 'shot')}." if best else ""
    return sentence(f"{who} record: {', '.join(parts)}") + quickest


_SETTINGS = {
    "rate": "speed {} words a minute",
    "speech_volume": "speech volume {}",
    "effects_volume": "effects volume {}",
    "nato": "NATO letters {}",
    "wake": "wake word {}",
    "shut_off": "shut off after {} minutes",
    "aim_lasts": "an aim lasts {} seconds",
    "doubt_lasts": "a question lasts {} seconds",
}
_SPECIAL = {
    ("shut_off", 0): "no shut off",
    ("shut_off", 1): "shut off after 1 minute",
    ("verbosity", "original"): line("original_style"),
    ("confirm", "doubt"): "confirm when in doubt",
    ("screen_reader", "lines"): "screen reader on",
    (
        "push_to_talk",
        True,
    ): 'push to talk on. Press {talk}, then speak. To leave, say "start listening"',
    ("keypad", True): "keypad on. Press {help} for its keys, or {leave} to type again",
    ("aim_lasts", 0): "an aim never lapses",
    ("doubt_lasts", 0): "a question never lapses",
}


def setting(name: str, value: object, keys: Keymap = _USUAL_KEYS) -> str:
    shown = ("on" if value else "off") if isinstance(value, bool) else value
    usual = _SETTINGS.get(name, name.replace("_", " ") + " {}").format(shown)
    special = (t.format_map(keys.names) for key, t in _SPECIAL.items() if key == (name, value))
    return sentence(next(special, usual))


def common_phrases(style: Style) -> list[str]:
    """What is worth rendering ahead, most urgent first."""
    ships = [ship.name for ship in style.prompt.rules.waters(2).ships]
    squares = [f"{style.square(square)}." for square in style.prompt.rules.waters(2).squares[:100]]
    return [
        "Miss.",
        "Hit.",
        "Enter letter, number.",
        line("incoming", square=squares[0].rstrip(".")),
        *(line(name, ship=ship) for ship in ships for name in ("ship_struck", "your_ship_struck")),
        *squares,
    ]


def wake_word_on(word: str) -> str:
    return line("begin_with", word=word)
