"""Corrections, and the dialogue of "learn my voice". Its hearing is in tests/recognizers."""

import shutil

import pytest

from tests.support.command import TEXT
from tests.support.dialogue import DUEL, SOLO
from tests.support.fuzzing import FORMATS
from voicebattle.session.voice_learning.lesson import CALLS
from voicebattle.storage.voice_profiles import VoiceProfiles


def lessons(game):
    return dict(game.seat.context.profile.lessons)


def misheard(game):
    game.spoken("E2")
    game.say("no A2")
    return game


@pytest.mark.parametrize(
    "steps",
    [
        [("spoken", "E2"), ("spoken", "no A2")],
        [("spoken", "E2"), ("spoken", "no Alpha 2")],
        [("spoken", "E2"), ("say", "no, A2")],
        [("spoken", "E2"), ("say", "no I said A2")],
        [("spoken", "E2"), ("spoken", "A2 fire")],
        [("spoken", "E2"), ("spoken", "cancel"), ("spoken", "A2")],
        [("spoken", "E2 fire"), ("spoken", "undo"), ("spoken", "A2 fire")],
        [("spoken", "E2 fire"), ("say", "undo"), ("say", "A2 fire")],
        [("doubt", "E2", "A2"), ("spoken", "Alpha")],
        [("doubt", "E2"), ("say", "no"), ("say", "A2")],
    ],
)
def test_a_corrected_letter_is_not_acted_on_again(play, steps):
    game = play(*SOLO)
    for how, *what in steps:
        getattr(game, how)(*what)
    assert lessons(game) == {("E", "A"): 3}
    before = game.shots(1)
    assert game.spoken("E7 fire") == "Echo 7 or Alpha 7?"
    assert game.shots(1) == before
    game.spoken("Alpha")
    assert game.shots(1) == [*before, "A7"]


def test_a_number_is_learnt_too_and_nato_words_are_trusted(play):
    game = misheard(play(*SOLO))
    game.spoken("Bravo 5")
    game.say("no B9")
    assert game.spoken("Charlie 5 fire") == "Charlie 5 or Charlie 9?"
    game.spoken("Echo 1 fire")
    assert game.shots(1) == ["E1"]


@pytest.mark.parametrize(
    "steps",
    [
        [("spoken", "E2"), ("say", "no F2")],
        [("spoken", "E2"), ("say", "no A3")],
        [("spoken", "E2"), ("say", "no E7")],
        [("spoken", "Echo 2"), ("say", "no A2")],
        [("say", "E2"), ("say", "no A2")],
        [("spoken", "E2 fire"), ("spoken", "A2 fire")],
        [("spoken", "E2"), ("wait", 61), ("say", "A2")],
        [("spoken", "E2"), ("say", "cancel", "new game", "yes", "quick game", "A2")],
    ],
)
def test_a_change_of_mind_teaches_nothing(play, home, steps):
    game = play(*SOLO)
    for how, *what in steps:
        getattr(game, how)(*what)
    assert not lessons(game) and not (home / "voices").exists()


def test_a_wrong_lesson_costs_three_questions_and_no_shot(play):
    game = misheard(play(*SOLO))
    for column in (3, 6, 7):
        assert "or Alpha" in game.spoken(f"E{column} fire")
        game.spoken("Echo")
    game.spoken("E10 fire")
    assert game.shots(1) == ["E3", "E6", "E7", "E10"] and not lessons(game)


def test_it_is_remembered_by_name_until_it_is_forgotten(play, home):
    misheard(play("my name is Blue", *SOLO)).close()
    game = play("no", *SOLO)
    assert lessons(game)
    assert not lessons(play("my name is Red"))
    assert "forgotten your voice" in game.say("my name is blue", "forget my voice")
    assert not lessons(game) and not list((home / "voices").iterdir())
    assert "know nothing" in game.say("forget my voice")


def test_each_of_two_players_has_lessons_of_their_own(play):
    game = misheard(play(*DUEL))
    game.say("fire")
    game.spoken("E3 fire")
    assert game.shots(2) == ["E3"]
    assert "or Alpha" in game.spoken("E3 fire")


def test_confirm_never_is_obeyed(play):
    game = misheard(play("confirm never", *SOLO))
    game.spoken("E3 fire")
    assert game.shots(1) == ["E3"]


def test_a_full_disk_is_told_and_loses_no_lesson(play, home):
    (home / "voices").write_text("in the way")
    game = play(*SOLO)
    game.spoken("E2")
    assert "cannot store what I have learnt" in game.say("no A2")
    (home / "voices").unlink()
    assert "up to date on your voice" in game.wait(4)
    assert VoiceProfiles(home, pytest.fail).of("1").lessons == lessons(game) != {}


def test_a_damaged_file_is_named_and_forgetting_erases_it_too(play, home):
    (home / "voices").mkdir()
    path = home / "voices/6b86b273ff34fce1.json"
    shutil.copy(FORMATS / "save-1-solo.json", path)
    game = play()
    assert "cannot read what I learnt" in " ".join(game.of("say", "text"))
    game.say("forget my voice")
    assert not list(path.parent.iterdir())


def test_a_whole_lesson_fires_nothing_and_returns_to_the_game(play):
    game = play(*SOLO, "B3")
    assert game.say("learn my voice").endswith("A1.")
    replies = [game.spoken(f"{each} fire") for each in CALLS]
    assert replies[0] == "B2."
    assert "I have learnt your voice" in replies[-1] and "letter, number" in replies[-1]
    game.spoken("fire")
    assert not game.shots()


def test_a_lesson_keeps_a_confusion_that_it_hears(play):
    game = play(*SOLO, "learn my voice")
    game.spoken("E1")
    assert "kept what I learnt" in game.say("stop")
    assert lessons(game) == {("E", "A"): 3}


@pytest.mark.parametrize(
    ("how", "what"), [("spoken", "stop"), ("say", "cancel"), ("say", "A1 fire"), ("press", 1)]
)
def test_a_lesson_can_be_left(play, how, what):
    game = play(*SOLO, "learn my voice")
    assert "Once more. A1." in game.spoken("J7 fire")
    assert "nothing has changed" in getattr(game, how)("FIRE" if how == "press" else what)
    game.spoken("J7 fire")
    assert game.shots(1) == ["J7"]


def test_a_lesson_that_nobody_answers_reminds_and_then_ends(play):
    game = play(*SOLO, "learn my voice")
    assert "Say the call back" in game.wait(9) and "A1." in game.wait(9)
    assert "ending the lesson" in game.wait(9)
    assert not game.seat.context.learning


def test_without_a_microphone_it_says_so(run):
    said = run("play", *TEXT, lines=["learn my voice"]).stdout
    assert "Start the game with a microphone" in said


def test_each_language_has_its_own_lessons_and_all_are_forgotten_together(play, home):
    game = misheard(play(*SOLO))
    game.say("español")
    assert lessons(game) == {}
    game.spoken("be de Barcelona 7")
    game.say("no, D7")
    assert lessons(game) == {}, "A letter that was spelt out was not misheard."
    game.spoken("be 5")
    game.say("no, D5")
    assert lessons(game) == {("B", "D"): 3}
    game.say("English")
    assert lessons(game) == {("E", "A"): 3}
    game.say("forget my voice")
    assert not list(home.glob("voices/**/*.json"))
