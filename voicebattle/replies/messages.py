"""What the session says for itself, apart from the console: doubts, settings, devices, saves."""

from voicebattle.languages.language import line
from voicebattle.replies.cues import Say
from voicebattle.replies.style import Style, counted, sentence
from voicebattle.settings.keymap import Keymap

_USUAL_KEYS = Keymap()


def as_read(cue: Say) -> str:
    """With its speaker, whose voice a reader cannot hear."""
    return line("quoted", speaker=cue.speaker, text=cue.text) if cue.speaker else cue.text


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
