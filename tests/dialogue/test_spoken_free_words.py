"""Free words through the real Whisper, in synthetic voices, on the recording's own clock."""

import pytest

from tests.support import voices
from tests.support.dialogue import C8, DUEL, SOLO

VOICES = ["rms", "slt", "awb", "kal16"]


def hear(game, whisper, *parts, voice="rms", gap=1.0):
    return game.hear(whisper, voices.script(*parts, voice=voice, gap=gap))


@pytest.mark.parametrize("voice", [*VOICES, "en-us"])
@pytest.mark.parametrize("said", ["do not fire", "don't shoot", "never mind", "no, wait, stop"])
def test_a_spoken_refusal_clears_the_aim_and_offers_no_square(whisper, play, said, voice):
    game = play(*SOLO, "E6")
    hear(game, whisper, said, voice=voice)
    assert (game.shots(), game.state.pending.aim, game.of("heard", "offered")[-1]) == ([], None, [])


@pytest.mark.parametrize("gap", [0.1, 0.6, 2])
@pytest.mark.parametrize(
    "parts", [("delta", "um", "five fire"), ("let's try delta", "five", "take the shot")]
)
def test_hesitations_and_pauses_anywhere(whisper, play, parts, gap):
    game = play(*SOLO)
    spaced = [parts[0], gap, parts[1], max(gap, 1.0 if "take" in parts[2] else 0), parts[2]]
    hear(game, whisper, *spaced, gap=0)
    assert game.shots(1) == ["D5"]


@pytest.mark.parametrize("said", ["where are my hits?", "say that again", "before", "I give up"])
def test_typing_what_was_heard_means_the_same(whisper, play, said):
    spoken = play(*SOLO, "A1 fire")
    reply = hear(spoken, whisper, said)
    text = spoken.of("heard", "text")[-1]
    spoken.close()
    assert reply and reply == play(*SOLO, "A1 fire").say(text)


@pytest.mark.parametrize("voice", [*VOICES, "en-us"])
def test_debrief_said_at_the_end_is_not_taken_for_be_brief(whisper, play, voice):
    game = play("game two", *DUEL, *(f"{square} fire" for square in C8))
    assert "Your best shot was" in hear(game, whisper, "debrief", voice=voice)


def test_be_brief_means_itself_during_a_game_and_when_typed(whisper, play):
    game = play("game two", *DUEL)
    terse = game.say("say less")
    game.say("say more")
    assert hear(game, whisper, "be brief") == terse
    game.say("say more", *(f"{square} fire" for square in C8))
    assert game.say("be brief") == terse


@pytest.mark.parametrize("voice", ["rms", "slt", "kal16"])
def test_asking_to_have_a_pattern_read_does_not_key_it_in(whisper, play, voice):
    game = play(*SOLO[:-1])
    assert hear(game, whisper, "read pattern Bravo five", voice=voice) == game.say(
        "read pattern B5"
    )


def test_fire_and_a_pause_never_shoots_the_hint(whisper, play):
    game = play(*SOLO, "hint")
    hear(game, whisper, "fire", "at Bravo three")
    assert game.shots(1) == ["B3"]


def test_a_lone_player_ignored_twice_is_nudged_once_and_rarely_again(whisper, play):
    game, talk = play(*SOLO, "no shut off"), "The weather is lovely in April."
    replies = [hear(game, whisper, talk) for _ in range(4)]
    assert [bool(reply) for reply in replies] == [False, True, False, False]
    assert '"B3 fire"' in replies[1]
    assert game.of("heard", "decision")[-3] == "ask"
    game.wait(601)
    assert [bool(hear(game, whisper, talk)) for _ in range(2)] == [False, True]


def test_a_table_is_never_nudged(whisper, play):
    game = play("companion", "two players", "B3")
    talk = ("The weather is lovely in April.", "Don't miss the bus.", "Yes, it's in the fridge.")
    assert hear(game, whisper, *talk) == ""
    assert game.state.waiting


@pytest.mark.parametrize("said", ["Hello, are you there?", "Bravo three fire"])
def test_in_standby_it_says_how_to_wake_it(whisper, play, said):
    game = play(*SOLO)
    game.wait(300)
    game.wait(30)
    assert hear(game, whisper, "Could you pass the salt?") == ""
    assert '"start listening"' in hear(game, whisper, said)
    assert game.state.is_shut_off and game.shots() == []
    assert hear(game, whisper, "wake up").startswith("Listening.")


def test_when_paused_or_waiting_for_the_wake_word_only_presence_is_answered(whisper, play):
    game = play(*SOLO, "pause")
    assert hear(game, whisper, "Let's try Bravo three") == ""
    assert '"start listening"' in hear(game, whisper, "Are you there?")
    game.say("start listening", "wake word on")
    assert hear(game, whisper, "Let's try Bravo three") == ""
    assert "the word captain" in hear(game, whisper, "Are you there?")
    assert hear(game, whisper, "Captain, let's try Bravo three") == "B3."
