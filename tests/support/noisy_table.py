"""Two people play a true game at a physical board, and the referee hears them badly.

They know only what the referee says. They often talk on past a question about a square, but answer
in the end. They do stop for "hit or miss?". An utterance is lost only when the one before it was
heard well, since nothing could otherwise show that a whole turn had gone by.
"""

import re
from collections import Counter
from dataclasses import dataclass

from voicebattle.game.fleets import random_fleet
from voicebattle.game.grid import Square
from voicebattle.game.rules import Rules
from voicebattle.languages.words import nato_words

_SECONDS = 3  # From one utterance to the next.
_NAMED = re.compile(rf"({'|'.join(nato_words())}) (\d+)")


@dataclass(frozen=True)
class Turn:
    by: int
    square: Square
    result: str


def true_game(rng):
    waters, turns = Rules().waters(1), {}
    for side in (1, 2):
        ships = [set(squares) for squares in random_fleet(waters, rng).values()]
        struck = sorted(set().union(*ships))
        water = rng.sample([each for each in waters.squares if each not in struck], 8)
        calls = rng.sample(struck + water, len(struck) + len(water))
        turns[side] = []
        for square in calls:
            ship = next((each for each in ships if square in each), None)
            result = "miss" if ship is None else "hit" if len(ship) > 1 else "sunk"
            (ship or set()).discard(square)
            turns[side].append(Turn(side, square, result))
            if not any(ships):
                break
    both = [turn for pair in zip(*turns.values(), strict=False) for turn in pair]
    return both[:-1] if len(turns[1]) <= len(turns[2]) else both


class NoisyTable:
    def __init__(self, game, rng):
        self.game, self.rng, self.truth = game, rng, true_game(rng)
        self.troubles = Counter()
        self.went_wrong = False  # Through no slip of a player's.
        self.had_asked = False  # About the utterance with which it did, just before or just after.
        self._reply, self._lost = "", False
        game.say("companion", "game one", "two players")

    @property
    def record(self):
        return [
            Turn(m.by, m.shots[0].square, m.shots[0].result) for m in self.game.state.game.moves
        ]

    def play(self):
        for _ in range(10 * len(self.truth)):
            if self.record == self.truth[: len(self.record)] and not self.truth[len(self.record) :]:
                return
            self._talk_on(len(self.record))
            for _ in range(8):
                if not self._answer_the_referee():
                    break
            if self.went_wrong:
                return

    def _talk_on(self, at):
        """A call and its answer. Past a question, they sometimes go on to the next as well."""
        for turn in self.truth[at : at + 2]:
            if turn is not self.truth[at] or not self.game.state.waiting:
                self._call(turn)
            if "or miss?" in self._reply or (self._is_asking() and self.rng.random() < 0.5):
                return
            self.troubles["early answers"] += self._is_asking()
            self._answer(turn)
            if len(self.record) > at or (self._is_asking() and self.rng.random() < 0.5):
                return

    def _is_asking(self):
        return "?" in self._reply

    def _is_idle(self):
        return not (self._is_asking() or self._lost or self.game.state.waiting)

    def _call(self, turn):
        luck, other = self.rng.random(), self._like(turn)
        if luck < 0.1 and not (self._lost or self._is_asking()):
            self._lose("missed calls")
        elif luck < 0.3:
            offers = self.rng.choice(
                [[turn.square], [other], [turn.square, other], [other, turn.square]]
            )
            self.troubles["doubtful squares"] += 1
            self._utter(self.game.doubt, *map(str, offers))
        elif luck < 0.35 and self._is_idle():
            self.troubles["misheard squares"] += 1
            self._say(str(other))
            if self._is_asking():  # It has learnt that these players' letters need checking.
                return
            if self.rng.random() < 0.5:
                self._say(f"I meant {turn.square}")
            else:
                self._say("miss", slip=True)
                self._say(f"no, I said {turn.square}", slip=True)
                if "Take back" not in self._reply:  # It wants to be sure of the square first.
                    self._say("yes", slip=True)
                self._say("yes")
        elif luck < 0.4 and self._is_idle():
            self.troubles["calls out of turn"] += 1
            self._say(str(other))
            self._say(f"no, it's player {turn.by}'s turn")
            self._say(str(turn.square))
        else:
            self._say(str(turn.square))

    def _answer(self, turn):
        luck, awaited = self.rng.random(), self.game.state.waiting == turn.square
        if luck < 0.1 and not (self._lost or self._is_asking()):
            self._lose("missed answers")
        elif luck < 0.15 and awaited:
            self.troubles["doubtful answers"] += 1
            self._utter(self.game.doubt, turn.result)
        elif luck < 0.22 and awaited and turn.result != "sunk" and not self._is_asking():
            self.troubles["corrections"] += 1
            self._say("hit" if turn.result == "miss" else "miss", slip=True)
            named = f"player {3 - turn.by} {turn.square} was a {turn.result}"
            self._say(self.rng.choice([f"I meant {turn.result}", named]), slip=True)
            if "Did you mean" in self._reply:
                self._say("yes")
        else:
            self._say(turn.result)

    def _answer_the_referee(self):
        """Its questions are about the first turn that it has not read back."""
        if not (self._is_asking() and self.truth[len(self.record) :]):
            return False
        turn, asked = self.truth[len(self.record)], self._reply
        named = [Square(nato_words().index(row) + 1, int(n)) for row, n in _NAMED.findall(asked)]
        if "Was that about" in asked:
            self._say("no")
        elif "Did you mean" in asked:
            self._say("yes")
        elif "or miss?" in asked:
            self._say(turn.result)
        elif len(named) == 1:
            self._say("yes" if named == [turn.square] else "no")
        elif turn.square in named:
            self._say(("the first one", "the second one")[named.index(turn.square)])
        else:
            self._say(str(turn.square))
        return True

    def _like(self, turn):
        """Another row's square, which neither side calls in the rest of this game."""
        called = {each.square for each in self.truth}
        free = [each for each in Rules().waters(1).squares if each not in called]
        return self.rng.choice([s for s in free if s.column == turn.square.column] or free)

    def _lose(self, kind):
        self.troubles[kind] += 1
        self.game.wait(_SECONDS)
        self._lost = True

    def _say(self, words, slip=False):
        self._utter(self.game.spoken, words, slip=slip)

    def _utter(self, way, *words, slip=False):
        self.game.wait(_SECONDS)
        asked, self._reply, self._lost = self._is_asking(), way(*words), False
        if not (slip or self.went_wrong) and self.record != self.truth[: len(self.record)]:
            self.went_wrong = True
            self.had_asked = asked or self._is_asking() or bool(self.game.state.dispute)
