"""Nothing that lasts or costs is done on a guess, and the log says what was meant and why."""

from dataclasses import replace
from itertools import product

import pytest

from tests.support.dialogue import DUEL, SOLO, WHISPER
from voicebattle.console.announcements import Phase, Prompt
from voicebattle.dialogue.decision import Verdict, decide
from voicebattle.dialogue.evidence import Doubt, Heard
from voicebattle.game.rules import Rules
from voicebattle.languages.words import split
from voicebattle.understanding.context import Context
from voicebattle.understanding.manual_words import command_for
from voicebattle.understanding.meanings import Option
from voicebattle.understanding.stakes import Stakes

AIM = Context(Prompt(Phase.AIM, Rules(), in_a_game=True))
COMMANDS = {"score": Stakes.TELLS, "B3": Stakes.REVERSIBLE, "faster": Stakes.REVERSIBLE}
COMMANDS |= {"banter off": Stakes.LASTS, "expert": Stakes.LASTS, "switch turns": Stakes.LASTS}
COMMANDS |= {"B3 fire": Stakes.COSTS, "undo": Stakes.COSTS, "miss": Stakes.COSTS}
ODDS = (1, 0.98, 0.97, 0.85, 0.84, 0.6, 0.59, 0.1)


def option(text, certainty=1.0):
    return Option(split(text), AIM.command(split(text)), certainty)


@pytest.mark.parametrize(("text", "stakes"), COMMANDS.items())
def test_words_that_are_only_like_a_command_act_by_its_stakes(text, stakes):
    assert AIM.stakes(option(text).meaning) is stakes
    acted = [c for c in ODDS if decide(Heard(text, (option(text, c),)), AIM).acted_on]
    assert acted[-1] == {Stakes.TELLS: 0.6, Stakes.REVERSIBLE: 0.85}.get(stakes, 0.98)
    assert acted == list(ODDS[: len(acted)])


def test_worse_odds_or_another_doubt_never_bring_an_act():
    levels = (0.05, 0.15, 0.5, 0.9, 1.0)
    for text, share, mass in product(COMMANDS, levels, levels):
        heard = Heard(text, (option(text),), (), share, mass, WHISPER)
        worse = [
            Heard(text, (option(text),), (), share * a, mass * b, WHISPER)
            for a, b in ((1, 0.7), (0.7, 1))
        ]
        if decide(heard, AIM).verdict is not Verdict.ACT:
            assert not any(
                decide(each, AIM).acted_on for each in (*worse, *map(heard.doubted, Doubt))
            )


@pytest.mark.parametrize(
    "words",
    [
        "tell me a joke", "is there music", "don't make me say fire every time",
        "a short game please", "I'm Spanish",
        "how loud is it", "there's no need to slow it down", "is the banter on", "call me later",
    ],
)  # fmt: skip
@pytest.mark.parametrize("lines", [(), SOLO])
def test_a_mention_of_a_setting_changes_nothing(play, home, lines, words):
    game = play(*lines)
    before = game.seat.preferences.settings
    assert game.say(words) and game.seat.preferences.settings == before


def test_one_volume_can_be_turned_down_and_not_the_other(play):
    game = play()
    before = game.seat.preferences.settings
    game.say("turn the sound effects down but not the voice")
    assert game.seat.preferences.settings == replace(before, effects_volume=60)


def test_a_question_about_a_setting_is_answered(play):
    assert play().say("is there music") == "Tunes on."


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ("NATO on and banter off", "NATO letters on. Banter off."),
        ("slower and louder please", "Speed 150 words a minute. Speech volume"),
        ("K11 fire and then banter off", "I have not done this part: banter off."),
    ],
)
def test_both_requests_are_done_or_the_one_that_was_left_is_named(play, words, reply):
    assert reply in play(*SOLO, "quieter").say(words)


@pytest.mark.parametrize(
    ("rules", "words", "shots"),
    [
        ("large", "A one one fire", ["A11"]),
        ("classic", "A one one fire", []),
        ("classic", "B one zero fire", ["B10"]),
    ],
)
def test_a_number_given_digit_by_digit_is_never_cut_short(play, rules, words, shots):
    game = play("quick game", words, rules=rules)
    assert game.shots(1) == shots


@pytest.mark.parametrize(("words", "reply"), [("stop", "Stopped."), ("wait", "Take your time.")])
def test_stop_and_wait_say_what_they_did(play, words, reply):
    assert play(*SOLO).say(words) == reply


@pytest.mark.parametrize(
    ("words", "logged"),
    [
        ("where are all my hits", ("act", "my hits", "sure")),
        ("let's try echo seven", ("act", "E7", "sure")),
        ("fire at e7", ("act", "E7 fire", "sure")),
        ("nato on and slower", ("act", "nato on; slower", "sure")),
        ("tell me a joke", ("act", "tell me a joke", "sure")),
        ("turn those taunts off", ("ask", "banter off", "guess")),
        ("xyzzy", ("ask", None, "not-understood")),
        ("B", ("ask", None, "unfinished")),
    ],
)
def test_the_log_gives_the_meaning_and_the_reason(play, words, logged):
    game = play(*SOLO, words)
    assert (
        tuple(game.of("heard", field)[-1] for field in ("decision", "meaning", "reason")) == logged
    )


def test_the_log_gives_no_meaning_during_a_secret_entry(play):
    assert play("game one", *DUEL).of("heard", "meaning") == ["game 1", "2 players", None, None]


def test_every_logged_meaning_can_be_typed_back():
    grammar = AIM.whole_grammar
    meanings = {grammar.parse(words) for words in list(grammar.phrases())[::7]}
    assert len(meanings) > 300
    for meaning in meanings:
        logged = command_for(meaning)
        assert command_for(grammar.parse(split(logged))) == logged, meaning


@pytest.mark.parametrize("who", ["my sister says", "the man told me", "Grandad reckons"])
@pytest.mark.parametrize("what", ["it can talk faster", "it should be louder", "to try B3"])
def test_what_somebody_else_said_changes_nothing(play, who, what):
    game = play(*SOLO)
    before = game.seat.preferences.settings
    game.say(f"{who} {what}")
    assert (game.seat.preferences.settings, game.state.pending.aim) == (before, None)
