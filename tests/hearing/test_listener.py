"""From sound to decision, with the real Whisper and synthetic speech."""

from dataclasses import replace

import numpy as np
import pytest

from tests.support import voices
from tests.support.dialogue import SOLO
from voicebattle.cli.commands.hear import described, utterances
from voicebattle.console.announcements import Phase, Prompt
from voicebattle.dialogue.evidence import Heard
from voicebattle.game.grid import Square
from voicebattle.game.rules import Rules
from voicebattle.game.versions import VERSIONS
from voicebattle.hearing import vad
from voicebattle.hearing.listener import BargeIn, Listener
from voicebattle.recognizers.recognizer import FRAME, RATE
from voicebattle.understanding.context import Context

AIM = Context(Prompt(Phase.AIM, Rules()), wake_word="captain")
TALK = (
    "Could you pass the salt, please?",
    "I think we need two more plates.",
    "That was a close one.",
    "The fire is going out.",
    "I ate three before dinner.",
    "Be there at five.",
    "P, I, T, T, S, B, U, R, G, H.",
    "Four one two, two six eight, four one four two.",
)


def acted(recognizer, audio, context=AIM):
    found = [described(heard, context) for heard in utterances(recognizer, [audio], context)]
    return [each["keys"] for each in found if each["decision"] == "act"]


def listen(recognizer, game, audio):
    listener = Listener(recognizer, lambda: game.seat.context)
    for event in listener.feed(np.concatenate([audio, voices.silence(3)])):
        if isinstance(event, Heard):
            game.seat.heard(event)


@pytest.mark.parametrize("gap", [0.15, 0.5, 1.2, 4])
@pytest.mark.parametrize(
    "parts",
    [
        ("Bravo", "three", "fire"),
        ("J", "seven fire"),
        ("fire at", "Bravo three"),
        ("fire", "at Bravo three"),
    ],
)
def test_pauses_anywhere(whisper, play, parts, gap):
    game = play(*SOLO)
    listen(whisper, game, voices.script(*parts, gap=gap))
    assert game.shots(1) == ["J7" if parts[0] == "J" else "B3"]


@pytest.mark.parametrize("gap", [0.4, 1, 2])
def test_fire_and_a_pause_never_shoots_the_cursor(whisper, play, gap):
    game = play(*SOLO, "south", "south")
    listen(whisper, game, voices.script("fire", gap, "at Bravo three"))
    assert game.shots(1) == ["B3"]
    game.say("east")
    listen(whisper, game, voices.script("fire"))
    assert game.shots(1) == ["B3", "B4"]


def test_a_whole_command_needs_less_silence_than_half_of_one(whisper):
    def silence_needed(text):
        listener, call = Listener(whisper, lambda: AIM), voices.speech(text)
        events = listener.feed(np.concatenate([voices.silence(0.5), call, voices.silence(3)]))
        next(event for event in events if isinstance(event, Heard))
        return (listener.clock * FRAME - len(call)) / RATE - 0.5

    assert (
        silence_needed("Bravo three fire") < silence_needed("Bravo three") < silence_needed("Bravo")
    )


def test_talk_and_a_kitchen_draw_nothing_and_a_call_among_them_is_heard(whisper):
    for voice in ("rms", "slt"):
        talk = voices.script(*TALK, voice=voice, gap=1)
        assert acted(whisper, talk + voices.kitchen(60)[: len(talk)]) == []
    call = voices.script(TALK[0], 1.0, "Delta five fire")
    assert acted(whisper, call + voices.kitchen(20)[: len(call)]) == [["4", "5", "FIRE"]]


def test_a_volley_in_one_breath(whisper, play):
    game = play("one player", "beginner", "random", rules="salvo")
    listen(
        whisper,
        game,
        voices.script("Alpha one, Bravo two, Charlie three, Delta four, Echo five, fire"),
    )
    assert game.shots(1) == ["A1", "B2", "C3", "D4", "E5"]


@pytest.mark.parametrize(
    ("name", "voice"), [("plus", "kal16"), ("row", "awb"), ("column", "awb"), ("column", "slt")]
)
def test_a_missile_is_not_taken_for_another_or_for_a_plain_aim(whisper, play, name, voice):
    game = play("one player", "beginner", "random", rules="advanced")
    reply = game.hear(whisper, voices.script(f"{name} missile Golf two", voice=voice))
    assert reply.startswith(f"{name.title()} missile covers")


def test_squares_past_j_ten(whisper):
    huge = Context(Prompt(Phase.AIM, VERSIONS["huge"]))
    (heard,) = utterances(whisper, [voices.script("Victor twenty six fire")], huge)
    assert heard.options[0].meaning.squares == (Square(22, 26),)
    assert ["1", "2", "FIRE"] not in acted(whisper, voices.script("Alpha twenty two fire"))


def test_the_wake_word_and_stop_listening(whisper):
    call, woken = voices.script("Bravo three fire"), voices.script("Captain, Bravo three fire")
    assert acted(whisper, call, replace(AIM, needs_wake=True)) == []
    assert acted(whisper, woken, replace(AIM, needs_wake=True)) == [["2", "3", "FIRE"]]
    assert acted(whisper, woken, replace(AIM, not_listening=True)) == []
    assert acted(whisper, voices.script("start listening"), replace(AIM, not_listening=True)) == [
        []
    ]


def test_speech_is_found_as_quickly_after_minutes_of_listening_as_at_first(whisper):
    def frames_to_notice(listener, voice, wait):
        audio = np.concatenate([voices.silence(wait), voices.speech("B ten", voice)])
        audio += np.random.default_rng(0).normal(0, 1e-3, len(audio)).astype(np.float32)
        began = listener.clock + wait * RATE // FRAME
        noticed = [listener.clock for event in listener.feed(audio) if event is BargeIn.TAKEN]
        list(listener.finish())
        return noticed[-1] - began

    weary = Listener(whisper, lambda: AIM)
    for voice in voices.FLITE:
        at_first = frames_to_notice(Listener(whisper, lambda: AIM), voice, 1)
        assert frames_to_notice(weary, voice, 32) <= at_first + 2


def test_without_silero_loudness_finds_the_speech(whisper, monkeypatch):
    monkeypatch.setattr(vad, "detector", vad.Loudness)
    assert acted(whisper, voices.script("Bravo three fire")) == [["2", "3", "FIRE"]]
