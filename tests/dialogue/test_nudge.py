"""Telling a lone player that they are being ignored."""

from tests.support.dialogue import SOLO
from voicebattle.dialogue.nudge import Nudge


def test_the_rest_between_nudges_doubles(play):
    nudge, context = Nudge(), play(*SOLO).seat.context

    def is_nudged_after(seconds):
        nudge.tick(seconds)
        return [nudge.is_due(context) for _ in range(2)] == [False, True]

    assert [is_nudged_after(each) for each in (0, 601, 601, 601)] == [True, True, False, True]
