"""Calls as a home spoils them, with the real Whisper and synthetic speech."""

from dataclasses import replace

import numpy as np
import pytest
import soxr

from tests.support import spoiling, voices
from tests.support.dialogue import SOLO
from tests.support.simulated import SimulatedRoom
from training import script
from voicebattle.cli.commands.hear import described, utterances
from voicebattle.console.announcements import Phase, Prompt
from voicebattle.dialogue.decision import decide
from voicebattle.game.rules import Rules
from voicebattle.hearing.abrupt_start import starts_abruptly
from voicebattle.hearing.background import Background
from voicebattle.hearing.capture import AudioCapture
from voicebattle.hearing.own_voice import EchoGuard
from voicebattle.hearing.stammers import fluent
from voicebattle.languages.language import line
from voicebattle.languages.words import split
from voicebattle.recognizers.recognizer import RATE
from voicebattle.understanding.context import Context

AIM = Context(Prompt(Phase.AIM, Rules()), wake_word="captain")


def replies(recognizer, audio):
    found = [described(heard, AIM) for heard in utterances(recognizer, [audio], AIM)]
    return [each for each in found if each["decision"] != "ignore"]


def squares(recognizer, audio):
    return [each["square"] for each in replies(recognizer, audio)]


@pytest.mark.parametrize("voice", voices.FLITE)
def test_a_cut_is_told_from_a_clean_start_after_digital_silence(voice):
    call = voices.script("Alpha four", voice=voice)
    cut = spoiling.woken_late(call, 0.05)
    assert starts_abruptly(cut)
    assert starts_abruptly(soxr.resample(soxr.resample(cut, RATE, 44100), 44100, RATE))
    assert not starts_abruptly(call)
    assert not starts_abruptly(spoiling.gated(call))


@pytest.mark.parametrize("trimmed", [False, True])
def test_a_letter_that_lost_its_start_is_offered_and_not_fired_at(whisper, trimmed):
    cut = spoiling.woken_late(voices.script("J four fire"), 0.14)
    (reply,) = replies(whisper, np.trim_zeros(cut, "f") if trimmed else cut)
    assert reply["decision"] == "ask"
    assert {"A4", "J4"} <= set(reply["offered"])


def test_the_doubt_outlasts_a_pause_before_the_number(whisper, play):
    game = play(*SOLO)
    game.hear(whisper, spoiling.woken_late(voices.script("J", 1.5, "four fire"), 0.14))
    assert game.shots(1) == []
    assert "J4" in game.of("heard", "offered")[-1]


def test_a_nato_word_needs_no_first_consonant(whisper):
    assert squares(whisper, spoiling.woken_late(voices.script("Delta five"), 0.05)) == ["D5"]


@pytest.mark.parametrize(("square", "seed"), [("D7", 0), ("D7", 1), ("J2", 0)])
def test_a_stammer_on_the_first_sound(whisper, square, seed):
    assert squares(whisper, spoiling.stammered(voices.script(" ".join(square)), seed)) == [square]


def test_only_false_starts_of_the_same_sound_are_passed_over():
    assert fluent(split("B B B 3 fire"), AIM) == split("B 3 fire")
    for text in ("F B 3", "B B B B 3", "B 4 B 3", "B B"):
        assert fluent(split(text), AIM) == split(text)


@pytest.fixture(scope="module")
def talk():
    lines = (
        "The weather will stay dry in the north until the weekend",
        "and the fire at the old mill was put out by four crews",
        "We will be back at five with more on that story",
        "so do stay with us for the sport and the travel news",
    )
    return spoiling.running_talk([voices.speech(text, "slt") for text in lines], 0.1)


@pytest.mark.parametrize("pause", [0.1, 1.5])
def test_a_call_is_found_in_talk_that_never_pauses(whisper, talk, pause):
    audio = spoiling.amid(voices.script("J", pause, "seven fire"), talk, 15)
    assert replies(whisper, audio)[-1]["keys"] == ["10", "7", "FIRE"]


def test_calls_in_quick_succession_are_not_taken_for_louder_talk(whisper, talk):
    calls = [voices.speech(f"Delta {number}") for number in range(1, 9)]
    run = np.concatenate([np.pad(call, (0, int(1.1 * RATE))) for call in calls])
    assert squares(whisper, spoiling.amid(run, talk, 15)) == [f"D{n}" for n in range(1, 9)]


def test_a_call_that_is_little_louder_than_the_talk_is_only_offered(whisper, talk):
    (reply,) = replies(whisper, spoiling.amid(voices.speech("Delta five"), talk, 8))
    assert (reply["reason"], reply["offered"]) == ("amid-talk", ["D5"])


def test_a_known_caller_s_soft_yes_is_taken_over_the_talk(whisper, talk, play):
    game = play(*SOLO)
    game.doubt("B three fire")
    loud = spoiling.amid(voices.speech("What is the score"), talk, 15)
    audio = np.tile(loud[: 3 * RATE], 2)
    yes = voices.speech("yes")
    audio[RATE : RATE + len(yes)] += (
        yes * spoiling.level(audio) / spoiling.level(yes) * 10 ** (10 / 20)
    )
    game.hear(whisper, np.concatenate([loud, audio]))
    assert game.shots(1) == ["B3"]


def test_the_level_of_the_talk_falls_again_however_often_a_caller_breaks_in():
    background = Background()
    for talk_power in (4.0, *[1.0] * 12):
        for power in [talk_power] * (50 if talk_power > 1 else 15) + [100.0] * 4:
            background.follow(np.float32([1, -1]) * power**0.5)
            background.learn(is_talk=True)
        background.unlearn(background.near_voice())
        for _ in range(40):
            background.follow(np.zeros(2, np.float32))
    for _ in range(3):
        background.follow(np.float32([10, -10]))
    assert background.near_voice().talk == 1


def test_the_loud_end_of_a_sentence_fires_nothing(whisper):
    lead = voices.speech("whatever else you do tonight I really do not want you to") / 6
    found = replies(whisper, voices.script(lead, "fire"))
    assert "act" not in [each["decision"] for each in found]


def test_a_clatter_does_not_cut_a_volley_short(whisper, play):
    game = play("one player", "beginner", "random", rules="salvo")
    first, rest = "Alpha one, Bravo two, Charlie three", "Delta four, Echo five, fire"
    clatter = np.random.default_rng(0).normal(0, 0.3, RATE // 7).astype(np.float32)
    game.hear(whisper, voices.script(voices.speech(first) / 3, clatter, voices.speech(rest) / 3))
    assert game.shots(1) == ["A1", "B2", "C3", "D4", "E5"]


def test_a_soft_caller_is_heard_when_loud_talk_stops(whisper, talk):
    loud = spoiling.amid(voices.speech("Delta five"), talk, 15)
    audio = voices.script(loud, 1.0, voices.speech("Bravo three") / 30)
    assert squares(whisper, audio) == ["D5", "B3"]


def test_a_call_is_found_after_the_talk_has_grown_louder(whisper, talk):
    call = voices.speech("Delta five")
    louder = spoiling.under(np.resize(talk, 8 * RATE), call, 15)
    audio = np.concatenate([louder[: 3 * RATE] / 6, louder, spoiling.amid(call, talk, 15)])
    assert squares(whisper, audio) == ["D5"]


def test_endless_talk_is_mentioned_once_with_the_way_out(whisper, talk):
    reports = []
    capture = AudioCapture(lambda: AIM, reports.append, lambda _: "")
    capture.clock = lambda: 0.0
    capture.use(whisper)
    for block in np.resize(talk / 50, 20 * RATE).reshape(-1, 320):
        capture.heard(block, RATE)
        capture.work()
    assert reports == [line("room_too_loud")]
    assert not capture.mid_utterance  # The game does not wait for it to end.


def test_shots_are_called_with_a_television_on_and_over_the_games_voice(whisper, talk, home):
    (home / "settings.toml").write_text("rate = 400")
    with SimulatedRoom(home, whisper) as room:
        room.say(*SOLO)
        room.settle()
        room.sound(spoiling.under(np.resize(talk, 30 * RATE), voices.speech("Delta five"), 15))
        room.run(4)
        room.sound(voices.speech("Delta five fire"))
        room.run(2)
        stops = room.stops
        room.say("learn sounds")  # Half a minute of it, unless it is cut short.
        room.run(5)
        assert room.stops == stops
        room.sound(voices.speech("Golf two fire"))
        room.run(4)
        assert room.shots(1) == ["D5", "G2"]


def test_each_word_that_the_game_suggests_is_heard_alone(whisper):
    hinted = replace(AIM, prompt=replace(AIM.prompt, hinted=True))
    meant = {word: hinted.grammar.parse(split(word)) for word in script.suggested()}
    heard = {
        word: [
            decide(h, hinted).acted_on for h in utterances(whisper, [voices.script(word)], hinted)
        ]
        for word in filter(meant.get, meant)
    }
    assert {"hint", "why", "score"} <= heard.keys()
    assert heard == {word: [meant[word]] for word in heard}


def test_talk_that_keeps_interrupting_the_game_is_not_taken_for_its_echo():
    guard = EchoGuard()

    def gives_up(amid_talk):
        guard.begin("Enter letter, number.")
        return guard.gives_up(amid_talk=amid_talk)

    assert not any(gives_up(True) for _ in range(20))
    assert any(gives_up(False) for _ in range(20))
