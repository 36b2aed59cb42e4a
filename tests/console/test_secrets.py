"""Two players, one microphone."""

import json
import re

import pytest

from tests.support.dialogue import DUEL, SOLO
from voicebattle.game.grid import Square
from voicebattle.storage import cards
from voicebattle.storage.player_files.patterns import our_book

BY_HAND = [
    ["enter", *(f"{row}1 east enter" for row in "ABCDE")],
    ["enter", *(f"J{column} north enter" for column in (10, 8, 6, 4, 2))],
]


@pytest.mark.parametrize(
    "entries",
    [
        [["C8 enter"], ["J10 enter"], ["alpha two enter"]],
        BY_HAND,
        [["enter", "A1 north enter"], ["enter", "J9 south enter"]],
    ],
)
def test_the_log_transcript_and_sound_are_the_same_whichever_fleet_is_chosen(
    run, tmp_path, monkeypatch, entries
):
    traces = []
    for index, lines in enumerate(entries):
        monkeypatch.setenv("VOICEBATTLE_HOME", str(tmp_path / str(index)))
        log, sound = tmp_path / "log", tmp_path / "sound.wav"
        script = ["game one", "two players", *lines, *lines]
        done = run(
            "play", "--input", "text", "--output", sound, "--log", log, "--seed", 1, lines=script
        )
        events = [json.loads(line) | {"t": 0} for line in log.read_text().splitlines()]
        traces.append((done.stdout, events, sound.read_bytes()))
    assert all(trace == traces[0] for trace in traces)
    keys = [event["key"] for event in traces[0][1] if event["event"] == "key"]
    assert [key for key in keys if key not in (None, "ON")] == ["1", "2"]  # Of the two menus.


@pytest.mark.parametrize(
    "question", ["my ships", "my row A", "my row C", "what's at my C1", "my carrier"]
)
def test_what_could_reveal_a_ship_asks_first(play, question):
    game = play("game one", *DUEL)
    warning = game.say(question)
    assert warning.startswith("Careful") and not re.search(r"\d", warning)
    assert game.say("no").startswith("Cancelled")
    secret = game.say(question, "yes")
    assert secret != warning
    assert secret not in game.say("repeat")


def test_a_private_device_gets_secrets_without_a_question_and_the_screen_does_not(play):
    game = play("game one", *DUEL, private_device=True)
    cues = []
    game.seat.narrator.output.play = cues.append
    game.say("my carrier")
    assert [cue.text for cue in cues if cue.private] == ["Carrier, D9 to H9."]
    assert "D9" not in game.screen.getvalue() + json.dumps(game.events)


def test_a_lone_player_can_place_silently(play):
    game = play("silent placement on", *SOLO[:3], "D seven", "enter")
    assert "D7" not in game.screen.getvalue() + json.dumps(game.events)
    assert game.state.fleets[1] == our_book()[Square.parse("D7")]


def test_private_cards_are_opt_in_and_give_each_side_its_own_codes(play, home):
    dealt, code = cards.shuffle(home), Square.parse("C8")
    assert cards.load(home) == dealt
    assert dealt[1] != dealt[2]
    assert play("game one", *DUEL, cards=dealt).state.fleets[2] == our_book()[code]
    game = play("game one", "two players", "use cards", *DUEL[1:], cards=dealt)
    assert [game.state.fleets[side] for side in (1, 2)] == [
        our_book()[dealt[s][code]] for s in (1, 2)
    ]
