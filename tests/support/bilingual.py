"""Simulated players of a game in Spanish, and of one at a mixed table.

Each takes `speak(text, voice)`, which says something and returns the log's events that followed.
"""

import re

from tests.support import voices
from tests.support.dialogue import C8, WATER
from voicebattle.game.grid import Square
from voicebattle.languages.language import ENGLISH, named, speaking
from voicebattle.languages.words import nato_words

MENUS = ("juego uno", "un jugador", "principiante", "al azar")
_SPANISH_TOO = {"no", "me", "he", "has", "en", "es", "yo", "sonar", "error", "normal", "natural"}
_SUNK = {"D1": "patrol boat", "G2": "battleship", "D7": "destroyer", "J8": "submarine"}
_SUNK |= {"H9": "carrier"}


def _words(text):
    return set(re.findall(r"[^\W\d_]{2,}", text.lower()))


def said_in(events):
    return " ".join(event["text"] or "" for event in events if event["event"] == "say")


def english_in(text):
    """Its words that the English game says, apart from those that are Spanish as well."""
    files = [
        path for name in ("replies", "session", "errors") for path in ENGLISH.glob(f"{name}/*")
    ]
    english = _words(" ".join(path.read_text("utf-8") for path in files))
    with speaking(named("es")):
        return _words(text) & english - _SPANISH_TOO - _words(" ".join(nato_words()))


class Player:
    """They answer a question, and spell a square out if it was missed or is read back wrongly."""

    def __init__(self, speak, voice, code):
        self._speak, self._voice, self._language = speak, voice, named(code)
        self._yes = {"es": "sí", "en": "yes, that is right"}[code]
        self.questions = self.repeats = 0

    def _once(self, text, square=""):
        """The reply, which is empty if the game did not act."""
        with speaking(self._language):
            events = self._speak(text, self._voice)
            heard = [e for e in events if e["event"] == "heard" and e["decision"] != "ignore"]
            if heard and heard[-1]["decision"] == "ask":
                if heard[-1]["offered"] not in ([], [square]):
                    return ""
                self.questions += 1
                events = self._speak(self._yes, self._voice)
                heard = [e for e in events if e["event"] == "heard" and e["decision"] == "act"]
        return said_in(events) if heard else ""

    def say(self, text, otherwise=None):
        if not (reply := self._once(text)):
            self.repeats += 1
            reply = self._once(otherwise or text)
        assert reply, f"{text!r} was not understood, twice."
        return reply

    def call(self, name, ending=""):
        square = Square.parse(name)
        with speaking(self._language):
            spanish = self._language.code == "es"
            plain = voices.by_name(square) if spanish else f"{square.letter}-{square.column}"
            spelt = voices.spelt(square)
        if f"{name}." not in (reply := self._once(plain + ending, name)):
            self.repeats += 1
            reply = self._once(spelt + ending, name)
        assert f"{name}." in reply, f"{name} was not understood, twice: {reply}"
        return reply


def against_the_computer(speak, voice, enemy_squares, shots=None, menus=MENUS):
    """It begins at the first prompt, in Spanish. Returns the player, and the squares they meant."""
    player = Player(speak, voice, "es")
    for text in menus:
        player.say(text)
    squares = [str(square) for square in enemy_squares()][:shots]
    for turn, square in enumerate(squares):
        if turn == 2:
            player.say("marcador")
        if turn % 2:
            player.call(square)
            player.say("fuego", "dispara")
        else:
            player.call(square, " fuego")
    return [player], squares


def at_a_mixed_table(speak, voice, turns=slice(None)):
    """It begins at the first prompt, in English. The Spanish speaker wins.

    Both call the rows whose names are alike: English A and E, and Spanish E and I.
    Returns both players, and each shot as they meant it.
    """
    first, second = Player(speak, "rms", "en"), Player(speak, voice, "es")
    for text in ("companion", "game one", "two players"):
        first.say(text)
    assert "habla español" in first.say("player two speaks Spanish")
    waters = ["E4", *WATER[2:14], "E5", "E7", "E8", "E10"]
    meant = []
    for water, square in [*zip(["A1", *waters], ["I3", *C8], strict=True)][turns]:
        first.call(water)
        second.say("agua", "has fallado")
        second.call(square)
        if square in _SUNK:
            result, answer = "sunk", f"you sunk my {_SUNK[square]}"
        else:
            result, answer = ("hit", "it's a hit") if square in C8 else ("miss", "that's a miss")
        first.say(answer)
        meant += [(1, water, "miss"), (2, square, result)]
    return [first, second], meant
