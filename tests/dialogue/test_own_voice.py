"""Telling the game's own words, and a screen reader's, from a player's."""

import pytest

from tests.support import voices
from tests.support.dialogue import SOLO
from voicebattle.cli.commands.hear import utterances
from voicebattle.console.announcements import Phase, Prompt
from voicebattle.dialogue.decision import Verdict, decide
from voicebattle.dialogue.evidence import Heard
from voicebattle.game.rules import Rules
from voicebattle.hearing.own_voice import EchoGuard, ReaderGuard
from voicebattle.hearing.passes import sequence
from voicebattle.recognizers.catalogue import entry
from voicebattle.recognizers.recognizer import Reading
from voicebattle.understanding.context import Context

AIM = Context(Prompt(Phase.AIM, Rules()), wake_word="captain")


def test_a_shot_that_stands_on_the_screen_is_asked_about():
    guard = ReaderGuard()
    guard.shown('For example, "B3 fire".', 180, now=0)
    assert guard.deaf(1.5, voiced=False) and not guard.deaf(30, voiced=False)
    for text, decision in (
        ("B3 fire", Verdict.ASK),
        ("D3 fire", Verdict.ASK),
        ("E7 fire", Verdict.ACT),
    ):
        heard = sequence.by_grammar([Reading(text, 1.0)], AIM, entry("whisper").thresholds)
        assert decide(guard.check(heard, AIM), AIM).verdict is decision


@pytest.mark.parametrize(("outlasted", "decision"), [(0.3, "ignore"), (0.9, "ask")])
def test_a_scrap_of_the_games_own_sentence_draws_no_question(outlasted, decision):
    guard = EchoGuard()
    guard.begin("C9. missile")
    guard.voiced(outlasted, game_silent=True, untouched=True)
    assert decide(guard.check(Heard("c", unfinished=("c",)), AIM), AIM).verdict == decision


@pytest.mark.parametrize(
    ("text", "mass", "outlasted", "decision"),
    [
        ("score", 0.17, 0.22, "ignore"),
        ("score", 0.17, 0.4, "act"),
        ("score", 0.9, 0.16, "act"),
        ("E3", 0.1, 0.22, "ignore"),
        ("E3", 0.1, 0.4, "ask"),
    ],
)
def test_faint_words_that_stop_with_the_games_voice_are_its_echo(text, mass, outlasted, decision):
    guard = EchoGuard()
    guard.begin("Try that mission again?")
    guard.voiced(outlasted, game_silent=True, untouched=True)
    heard = sequence.by_grammar([Reading(text, mass)], AIM, entry("whisper").thresholds)
    assert decide(heard, AIM).verdict is not Verdict.IGNORE
    assert decide(guard.check(heard, AIM), AIM).verdict == decision


def test_its_own_sentences_are_not_taken_for_free_words(whisper, play):
    context, ours = play(*SOLO).seat.context, "I did not catch that."
    (heard,) = utterances(whisper, [voices.script(ours)], context)
    assert decide(heard, context).verdict is Verdict.ACT  # From a player, it asks for a repeat.
    reader, echo = ReaderGuard(), EchoGuard()
    reader.shown(ours, 180, now=0)
    echo.begin(ours)
    echo.voiced(0.3, game_silent=True, untouched=True)
    assert [decide(g.check(heard, context), context).verdict for g in (reader, echo)] == [
        Verdict.IGNORE
    ] * 2
