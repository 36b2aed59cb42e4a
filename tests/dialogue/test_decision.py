"""Whether to act on a recogniser's readings, ask about them or ignore them."""

from dataclasses import replace

import pytest

from tests.support.dialogue import SOLO
from voicebattle.cli.commands.hear import described
from voicebattle.console.announcements import Phase, Prompt
from voicebattle.dialogue.decision import decide
from voicebattle.game.grid import Square
from voicebattle.game.rules import Rules
from voicebattle.hearing.passes import sequence
from voicebattle.recognizers.catalogue import entry
from voicebattle.recognizers.recognizer import Reading
from voicebattle.understanding.context import Context

AIM = Context(Prompt(Phase.AIM, Rules()), wake_word="captain")


@pytest.mark.parametrize(
    ("readings", "changes", "decision", "offered"),
    [
        ({"B3 fire": 0.5, "Bravo 3, fire.": 0.4, "D3 fire": 0.05}, {}, "act", []),
        ({"B3 fire": 0.8, "D3 fire": 0.1}, {}, "ask", ["B3", "D3"]),
        ({"F3 fire": 0.8, "H3 fire": 0.1}, {}, "act", []),
        ({"B3 fire": 0.5, "D3 fire": 0.4}, {}, "ask", ["B3", "D3"]),
        ({"B3 fire": 0.5, "D3 fire": 0.4}, {"confirm": "never"}, "act", []),
        ({"B3 fire": 0.9}, {"confirm": "always"}, "ask", ["B3"]),
        ({"B3 fire": 0.1, "Be free, friar": 0.2}, {}, "ask", ["B3"]),
        ({"D9": 0.2, "F1": 0.2, "B8": 0.15, "": 0.4}, {}, "ignore", []),
        ({"Hotel six fire": 0.06, "Hotels expire": 0.5}, {}, "ask", ["H6"]),
        ({"I1": 0.02, "I want one": 0.6}, {}, "ignore", []),
        ({"D9": 0.05, "F1": 0.05, "B8": 0.05, "": 0.6}, {}, "ignore", []),
        (
            {"B3 fire": 0.85, "D3 fire": 0.05},
            {"prompt": replace(AIM.prompt, fired=frozenset({Square(2, 3)}))},
            "ask",
            ["B3", "D3"],
        ),
        (
            {"B3 fire": 0.5, "D3 fire": 0.4},
            {"prompt": replace(AIM.prompt, fired=frozenset({Square(2, 3)}))},
            "ask",
            ["B3", "D3"],
        ),
    ],
)
def test_act_ask_or_ignore(readings, changes, decision, offered):
    heard = sequence.by_grammar(
        [Reading(*r) for r in readings.items()],
        replace(AIM, **changes),
        entry("whisper").thresholds,
    )
    made = decide(heard, replace(AIM, **changes))
    assert (made.verdict, made.offered) == (decision, offered)


def test_a_doubtful_fire_leaves_only_an_aim():
    heard = sequence.by_grammar(
        [Reading("B3 fire", 0.5), Reading("B3", 0.4)], AIM, entry("whisper").thresholds
    )
    assert described(heard, AIM)["keys"] == ["2", "3"]


@pytest.mark.parametrize(("probability", "decision"), [(0.4, "ask"), (0.8, "act")])
def test_a_faint_yes_is_not_taken_for_a_hit(play, probability, decision):
    context = play("companion", "two players", "B3").seat.context
    heard = sequence.by_grammar(
        [Reading("Yeah.", probability)], context, entry("whisper").thresholds
    )
    assert decide(heard, context).verdict == decision


def test_a_faint_answer_to_a_question_is_not_met_with_silence(play):
    game, limits = play(*SOLO), entry("whisper").thresholds

    def verdict():
        faint = [Reading("Yes.", limits.ask_mass)]
        return decide(sequence.by_grammar(faint, game.seat.context, limits), game.seat.context)

    assert verdict().verdict == "ignore"
    game.doubt("B three fire")
    assert verdict().verdict == "ask"


def test_while_an_answer_is_due_a_faint_call_is_ignored(play):
    game, limits = play("companion", "two players"), entry("whisper").thresholds
    faint = [Reading("H6", (limits.ask_mass + limits.act_mass) / 2)]
    assert (
        decide(sequence.by_grammar(faint, game.seat.context, limits), game.seat.context).verdict
        == "ask"
    )
    game.say("B3")
    assert (
        decide(sequence.by_grammar(faint, game.seat.context, limits), game.seat.context).verdict
        == "ignore"
    )
