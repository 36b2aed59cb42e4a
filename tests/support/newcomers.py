"""Simulated players who have not read the manual. They never repeat themselves.

Each takes `speak(text, voice)`, which says something and returns the log's events that followed.
They listen as people do: they answer a question, and correct a square that is read back wrongly.
"""

import re
from itertools import cycle

from tests.support import voices
from tests.support.dialogue import C8
from voicebattle.game.grid import Square

_WATER = [f"{row}{column}" for column in range(1, 5) for row in "BCFGJ"]
_CALLS = ("Let's try {}", "How about {}", "I'll go with {}", "Um, maybe {}", "My guess is {}")
_ORDERS = ("Take the shot", "Fire away", "Open fire")
_HITS = ("You got me", "That's a direct hit", "Yes, you hit something", "That one is a hit")
_MISSES = ("Nothing there", "Sorry, just water", "You missed me", "No, that's a miss")
_SINKINGS = {
    "D1": "There goes my patrol boat",
    "G2": "That sinks my battleship",
    "D7": "My destroyer is sunk",
    "J8": "You have destroyed my submarine",
    "H9": "My carrier is going down",
}


def _reply_in(events):
    return " ".join(event["text"] or "" for event in events if event["event"] == "say")


class Newcomer:
    def __init__(self, speak, voice):
        self._speak, self._voice, self._calls = speak, voice, cycle(_CALLS)
        self.questions = 0

    def say(self, text):
        """Returns the game's reply, once it has been told "yes" to any question."""
        events = self._speak(text, self._voice)
        if [e["decision"] for e in events if e["event"] == "heard"][-1:] == ["ask"]:
            self.questions += 1
            events = self._speak("Yes, that is right", self._voice)
        assert _reply_in(events), f"{text!r} was met with silence: {events}"
        return _reply_in(events)

    def call(self, square):
        square = Square.parse(str(square))
        # These voices say a lone A as "uh".
        name = voices.nato(square) if square.letter == "A" else f"{square.letter}-{square.column}"
        events = self._speak(next(self._calls).format(name), self._voice)
        assert _reply_in(events), f"A call was met with silence: {events}"
        if not _reply_in(events).startswith(f"{square}."):
            self.questions += 1
            reply = self.say(f"Sorry, I said {voices.nato(square)}")
            assert f"{square}." in reply, reply


def against_the_computer(speak, enemy_squares):
    """Returns the player, and the squares that they meant to fire at."""
    player, orders = Newcomer(speak, "rms"), cycle(_ORDERS)
    assert "Select skill" in player.say("It's only me today")
    assert "Beginner" in player.say("Go easy on me")
    assert "Carrier, B2 to F2" in player.say("I want my carrier on Bravo two, heading down")
    assert "Carrier, B2 to B6" in player.say("Turn that ship the other way")
    assert "battle stations" in player.say("You can do the others")
    squares = [str(square) for square in enemy_squares()]
    for turn, square in enumerate(squares):
        player.call(square)
        if turn == 2:
            assert "Cancelled" in player.say("No, don't shoot yet")
            assert "You: 2 shots" in player.say("Who is in the lead?")
            player.call(square)
        reply = player.say(next(orders))
        assert re.match(rf"{square}\. (Hit|[\w ]+ (hit|sunk)\.)", reply), reply
    assert "You win!" in reply
    return player, squares


def at_a_table(speak):
    """Returns both players, and each shot as they meant it."""
    first, second = Newcomer(speak, "rms"), Newcomer(speak, "slt")
    hits, misses, meant = cycle(_HITS), cycle(_MISSES), []
    assert "Companion on" in first.say("We have a real board")
    assert "battle stations" in second.say("There are two of us")
    assert "is Charlie" in first.say("You can call me Charlie")
    for square, water in zip(C8, _WATER, strict=False):
        first.call(square)
        if square == C8[2]:
            second.say(next(misses))
            assert "Corrected" in second.say("Wait, my mistake, that was a hit")
        else:
            reply = second.say(_SINKINGS.get(square) or next(hits))
        meant.append((1, square, "sunk" if square in _SINKINGS else "hit"))
        if square != C8[-1]:
            second.call(water)
            first.say(next(misses))
            meant.append((2, water, "miss"))
    assert "Charlie wins" in reply
    return (first, second), meant


def record_of(events):
    """The shots of a log, with its corrections applied."""
    shots = {
        (event["by"], event["square"]): event["result"]
        for event in events
        if event["event"] in ("shot", "correction")
    }
    return [(*shot, result) for shot, result in shots.items()]
