"""The room, two phones and a spare act in any order, while time passes and the game restarts.

What each seat was last asked is worked out from the words that it was given, and nothing else.
"""

import json
import re
from random import Random

import pytest

from tests.support.phones import Phone, Table
from voicebattle.console.announcements import Phase
from voicebattle.phones import lobby

ROOM = None
# What the room hears of an act that needs a "yes", and the question that alone may bring it about.
ACTS = {
    "has joined on a phone": "Allow it?",
    "Phones are off": "Turn phones off?",
    "gives up": "give up this game?",
    "Prepare for battle": "Leave this game",
    "Goodbye": "Quit now?",
    "Taken back": "Take back",
    "Carrier, [A-J]\\d+ to": "Say it aloud?",
}
ASKS = ["my ships", "that was a mistake", "no, I said I5"] * 3
ASKS += ["new game", "quit", "I give up", "phones off"]
OTHERS = ["repeat", "help", "score", "faster", "hint", "no", "cancel", "xyzzy"]


class Sitting:
    def __init__(self, home, rng):
        self.rng, self.game = rng, Table(home, "game one", "two players")
        self.phones = [self.game.phone(1), self.game.phone(2), Phone(self.game)]
        for phone in self.phones[:2]:
            phone.get_ready()
        self.fleets, self.asked = dict(self.game.state.fleets), {}

    @property
    def goes_on(self):
        seat = self.game.seat
        return self.game.state.phase is Phase.AIM and seat.phones.lobby and not seat.finished

    def restart(self):
        self.game = self.game.restarted()
        self.phones, self.asked = [Phone(self.game, phone.key) for phone in self.phones], {}
        self.asked[ROOM] = last_question(self.game.say("continue"))
        while self.game.state.offer:  # A phone's request came first.
            self.asked[ROOM] = last_question(self.game.say("no", "continue"))

    def step(self):
        """Returns the number of acts that came of a "yes"."""
        start, before = len(self.game.events), [phone.view["said"] for phone in self.phones]
        seat = self.rng.choice([ROOM, ROOM, 0, 1, 2])
        words = self._act(seat)
        aloud = " ".join(e["text"] or "" for e in self.game.events[start:] if e["event"] == "say")
        acts = [question for act, question in ACTS.items() if re.search(act, aloud)]
        acts = acts[:1] if "gives up" in aloud else acts  # The end shows the fleets.
        for question in acts:
            again = words in ("quit", "new game")
            assert (words == "yes" or again) and question in self.asked.get(seat, ""), (
                words,
                aloud,
            )
        if aloud:
            self.asked[ROOM] = last_question(aloud) or self.asked.get(ROOM, "") * (seat is not ROOM)
        for index, phone in enumerate(self.phones):
            if phone.view["said"] != before[index]:
                self.asked[index] = last_question(phone.view["said"][1])
            if self.goes_on:
                self._check_secrets(phone)
        return len(acts)

    def _act(self, seat):
        luck, phone = self.rng.random(), seat is not ROOM and self.phones[seat]
        if luck < 0.07:
            self.game.wait(self.rng.choice([5, 31]))
        elif luck < 0.1 and phone:
            phone.drop()
            self.phones[seat] = Phone(self.game)
        elif phone and phone.view["screen"] != "console":
            phone.join(self.game.code, self.rng.choice([1, 2]))
        else:
            shot = f"{self.rng.choice('AI')}{self.rng.randint(1, 10)} fire"
            words = self.rng.choice(["yes", shot, self.rng.choice(ASKS), self.rng.choice(OTHERS)])
            (phone.type if phone else self.game.say)(words)
            return words
        return ""

    def _check_secrets(self, phone):
        """No view has a Carrier's place but that of the side which its phone was let in to play."""
        for view in phone.received:
            own = [self.fleets[g["side"]]["Carrier"] for g in view.get("grids", ()) if g["own"]]
            named = re.findall(r"([A-J]\d+), Carrier|Carrier, ([A-J]\d+) to", json.dumps(view))
            assert {"".join(each) for each in named} <= {str(s) for ship in own for s in ship}
        phone.received.clear()


def last_question(text):
    return ["", *re.findall(r"[^.?!]*\?", text)][-1]


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(6))
def test_no_answer_reaches_another_seats_question_and_no_secret_another_seat(
    tmp_path, monkeypatch, seed
):
    monkeypatch.setattr(lobby, "_BETWEEN_CLAIMS", 0)
    rng, acts = Random(seed), 0
    for game in range(4):
        sitting = Sitting(tmp_path / str(game), rng)
        try:
            for _ in range(80):
                if sitting.goes_on and rng.random() < 0.03:
                    sitting.restart()
                acts += sitting.step() if sitting.goes_on else 0
        finally:
            sitting.game.close()
    assert acts > 3
