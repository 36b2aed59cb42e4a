"""Telling a lone player that they are being ignored."""

from dataclasses import replace

from tests.support.dialogue import SOLO
from voicebattle.dialogue.decision import decide
from voicebattle.dialogue.evidence import Heard
from voicebattle.dialogue.nudge import Nudge


def test_the_rest_between_nudges_doubles(play):
    nudge, context = Nudge(), play(*SOLO).seat.context

    def is_nudged_after(seconds):
        nudge.tick(seconds)
        verdicts = []
        for _ in range(2):
            heard = Heard("lovely weather")
            heard = replace(heard, for_game=nudge.is_due(heard, context))
            nudge.follow(heard, made := decide(heard, context), context)
            verdicts.append(made.verdict)
        return verdicts == ["ignore", "ask"]

    assert [is_nudged_after(each) for each in (0, 601, 601, 601)] == [True, True, False, True]
