"""From sound to decision, with the real Whisper and synthetic speech."""

import json
from dataclasses import replace

import numpy as np
import pytest
import soxr

from tests.support import voices
from tests.support.dialogue import SOLO
from voicebattle.cli.commands.hear import described, utterances
from voicebattle.console.announcements import Phase, Prompt
from voicebattle.dialogue.decision import policy
from voicebattle.dialogue.decision.heard import Decision, Heard
from voicebattle.dialogue.decision.own_voice import EchoGuard, ReaderGuard
from voicebattle.game.grid import Square
from voicebattle.game.rules import Rules
from voicebattle.game.versions import VERSIONS
from voicebattle.hearing import capture, vad
from voicebattle.hearing.echo import cancellation
from voicebattle.hearing.listener import BargeIn, Listener
from voicebattle.hearing.recordings import ToMono
from voicebattle.languages.language import line
from voicebattle.recognizers.catalogue import entry
from voicebattle.recognizers.recognizer import FRAME, RATE, Reading
from voicebattle.sound import effects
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
    heard = policy.decide(
        [Reading(*r) for r in readings.items()],
        replace(AIM, **changes),
        entry("whisper").thresholds,
    )
    assert (heard.decision, heard.offered) == (decision, offered)


def test_a_doubtful_fire_leaves_only_an_aim():
    heard = policy.decide(
        [Reading("B3 fire", 0.5), Reading("B3", 0.4)], AIM, entry("whisper").thresholds
    )
    assert described(heard, AIM)["keys"] == ["2", "3"]


def test_hear_takes_any_rate_level_and_channel_count(run, with_whisper, tmp_path):
    call = voices.script("Delta seven south enter")
    files = [
        voices.write(tmp_path / "narrow.wav", soxr.resample(call, RATE, 8000), 8000),
        voices.write(
            tmp_path / "wide.flac", np.outer(soxr.resample(call, RATE, 96000), [0, 1]), 96000
        ),
        voices.write(tmp_path / "quiet.wav", call / 60),
        voices.write(tmp_path / "clipped.wav", (call * 8).clip(-1, 1)),
        voices.write(tmp_path / "twice.wav", np.concatenate([call, call])),
        voices.write(tmp_path / "silent.wav", voices.silence(2)),
        voices.write(tmp_path / "empty.wav", voices.silence(0)),
    ]
    lines = list(map(json.loads, run("hear", "--prompt", "ship", *files).stdout.splitlines()))
    assert [(line["square"], line["keys"]) for line in lines[:6]] == [
        ("D7", ["4", "7", "2", "ENTER"])
    ] * 6
    nothing = {"text": "", "decision": "ignore", "square": None, "keys": [], "offered": []}
    assert lines[6:] == [{"file": str(file)} | nothing for file in files[-2:]]


def test_a_recording_is_played_as_the_microphone_would_be(run, with_whisper, tmp_path):
    lines = ("game one", "one player", "skill three", "Charlie eight enter", "Bravo three fire")
    path = voices.write(tmp_path / "game.flac", voices.script(*lines, gap=1))
    assert "B3.\n" in run("play", "--input", path, "--output", "none").stdout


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


def test_without_a_canceller_the_microphone_is_deaf_while_the_game_sounds():
    remover, call = cancellation.EchoRemover(None), voices.speech("Bravo three fire")[:RATE]
    remover.played(call)
    assert not remover.clean(call, playing=True).any()
    remover.clean(voices.silence(1), playing=False)
    assert np.array_equal(remover.clean(call, playing=False), call)


@pytest.mark.parametrize("echoes", [True, False])
def test_while_it_loads_only_a_room_with_echo_is_deaf_under_the_tune(echoes):
    tune = ToMono(effects.RATE)(effects.render("anchors-aweigh", None))[: 3 * RATE]
    call = np.pad(voices.speech("quick game"), (2 * RATE, RATE))[: len(tune)]
    room = voices.convolve(tune, np.pad(voices.room_response(1, 0.2, 0.7), (1600, 0)))
    remover = cancellation.EchoRemover(cancellation.canceller())
    remover.mutes_over_echo = True
    remover.played(tune)
    heard = (call + echoes * room[: len(tune)] + voices.kitchen(3) / 8).astype(np.float32)
    passed = remover.clean(heard, playing=True)[RATE:]
    assert not passed.any() if echoes else passed @ passed > call @ call / 2


@pytest.mark.parametrize("skip", [range(8), range(50, 58)])
def test_the_microphone_does_not_stay_behind_a_loudspeaker_that_skipped(skip):
    remover, block, passed = cancellation.EchoRemover(None), voices.silence(0.02), 0
    for step in range(120):
        if step not in skip:
            remover.played(block + 0.1)
        passed += len(remover.clean(block, playing=True))
    assert passed == 120 * len(block)


def test_streams_that_drift_slowly_are_left_as_the_canceller_knows_them():
    remover, block = cancellation.EchoRemover(None), voices.silence(0.02)
    passed = 0
    for _ in range(400):
        remover.played(block[4:] + 0.1)
        passed += len(remover.clean(block, playing=True))
    assert passed == 400 * len(block[4:])


@pytest.mark.parametrize("seed", range(5))
def test_a_silent_game_delays_nothing_and_no_sample_is_lost_or_doubled(seed):
    rng, remover = np.random.default_rng(seed), cancellation.EchoRemover(None)
    heard, passed = np.arange(1, 6 * RATE, dtype=np.float32), []
    for block in np.split(heard, np.sort(rng.integers(len(heard), size=300))):
        sounds = 2 * RATE < sum(map(len, passed)) < 3 * RATE
        remover.played(np.full(rng.integers(640), 0.1 * sounds, np.float32))
        passed.append(remover.clean(block, playing=True))
        assert sum(map(len, passed)) > 2 * RATE or len(passed[-1]) == len(block)
    whole = np.concatenate(passed)
    assert not whole[int(2.5 * RATE) : 3 * RATE].any()
    assert np.array_equal(heard[whole > 0], whole[whole > 0]) and whole[-1] == heard[-1]


class FedEars:
    """Ears that are fed by hand, with all that they hear."""

    def __init__(self):
        self.reports = []
        self.capture = capture.AudioCapture(lambda: AIM, self.reports.append, lambda _: "")
        self.capture.playing = True

    def feed(self, heard, played=None):
        heard = heard + voices.kitchen(5)[: len(heard)] / 8
        played = np.zeros_like(heard) if played is None else played
        for at in range(0, len(heard), 512):
            self.capture.played(played[at : at + 512], RATE)
            self.capture.heard(heard[at : at + 512], RATE)
            self.capture.work()
            self.capture.work()

    def texts(self):
        return [report.text.rstrip(".") for report in self.reports if isinstance(report, Heard)]


def test_what_was_played_while_the_microphone_was_out_does_not_mute_the_player():
    remover, call = (
        cancellation.EchoRemover(cancellation.canceller()),
        voices.speech("whose turn is it"),
    )
    remover.played(np.concatenate([voices.speech(line("microphone_lost")), voices.silence(1)]))
    remover.gap()
    passed = []
    for block in np.array_split(call, 30):
        remover.played(np.zeros_like(block))
        passed.append(remover.clean(block, playing=True))
    assert np.array_equal(np.concatenate(passed), call)


@pytest.mark.parametrize(("silent", "quiet_for"), [(0, 0), (0.2, 20), (2, 200)])
def test_an_echo_is_still_expected_of_what_was_played_as_the_microphone_came(silent, quiet_for):
    remover = cancellation.EchoRemover(None)
    remover.played(np.concatenate([voices.silence(1) + 0.1, voices.silence(silent)]))
    remover.gap()
    assert remover.quiet_for == quiet_for


@pytest.mark.parametrize("loaded_at", [0.7, 2.0])
def test_words_said_while_the_model_loads_are_heard_whole(whisper, loaded_at):
    room = FedEars()
    before, after = np.split(voices.script("don't fire", 1.5), [int(loaded_at * RATE)])
    room.feed(before)
    room.capture.use(whisper)
    room.feed(after)
    assert room.texts() == ["Don't fire"]


def test_words_whose_start_was_missed_are_not_acted_on(whisper):
    room = FedEars()
    room.capture.use(whisper)
    room.feed(np.concatenate([voices.speech("don't fire")[RATE // 4 :], voices.silence(1.5)]))
    room.feed(voices.script("Charlie seven"))
    assert room.texts() == ["Charlie seven"]


def test_the_games_own_words_while_it_loads_are_not_heard_later(whisper):
    room, prompt = FedEars(), voices.script("Bravo three, fire")
    room.feed(np.roll(prompt, RATE // 10), played=prompt)
    room.capture.use(whisper)
    room.feed(voices.silence(2))
    assert room.texts() == []


def test_a_slow_machine_says_what_it_dropped(whisper, monkeypatch):
    reports, clock = [], [0.0]
    monkeypatch.setattr(capture, "time", type("Clock", (), {"monotonic": lambda: clock[0]}))
    hearing = capture.AudioCapture(lambda: AIM, reports.append, lambda _: "")
    hearing.use(whisper)
    for lag in (5, 30, 0):
        hearing.heard(voices.kitchen(1), RATE)
        clock[0] += lag
        hearing.work()
    assert reports == [line("running_behind"), line("sound_dropped")]


def test_a_shot_that_stands_on_the_screen_is_asked_about():
    guard = ReaderGuard()
    guard.shown('For example, "B3 fire".', 180, now=0)
    assert guard.deaf(1.5, voiced=False) and not guard.deaf(30, voiced=False)
    for text, decision in (
        ("B3 fire", Decision.ASK),
        ("D3 fire", Decision.ASK),
        ("E7 fire", Decision.ACT),
    ):
        heard = policy.decide([Reading(text, 1.0)], AIM, entry("whisper").thresholds)
        assert guard.check(heard, AIM).decision is decision


@pytest.mark.parametrize(("outlasted", "decision"), [(0.3, "ignore"), (0.9, "ask")])
def test_a_scrap_of_the_games_own_sentence_draws_no_question(outlasted, decision):
    guard = EchoGuard()
    guard.begin("C9. missile")
    guard.voiced(outlasted, game_silent=True, untouched=True)
    assert guard.check(Heard("c", Decision.ASK, unfinished=("c",)), AIM).decision == decision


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
    heard = policy.decide([Reading(text, mass)], AIM, entry("whisper").thresholds)
    assert heard.decision is not Decision.IGNORE
    assert guard.check(heard, AIM).decision == decision
