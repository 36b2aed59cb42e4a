"""The cue that stands in for the prompt, and the ways in which the prompt comes back."""

from random import Random

import pytest

from tests.support.dialogue import C8, DUEL, SOLO, WATER
from tests.support.players import play_out, spoken

PROMPT = "Enter letter, number."
FIRST_TURNS = ("A1 fire", "A2 fire", "A3 fire")
SOUNDS = {"miss": "splash", "hit": "explosion", "sunk": "sinking"}
CUES = {"your-turn", "heartbeat", "racing-heart", "drums"}


def cues(game):
    return [name for name in game.of("sound", "name", latest=True) if name in CUES]


def test_after_the_first_turns_a_cue_stands_in_and_the_log_still_has_the_prompt(play):
    game = play(*SOLO)
    for call in FIRST_TURNS[:2]:
        game.say(call)
        assert spoken(game.latest)[-1] == PROMPT and not cues(game)
    game.say(FIRST_TURNS[2])
    assert PROMPT not in spoken(game.latest) and cues(game) == ["your-turn"]
    assert game.latest[-1] == {"event": "say", "text": PROMPT, "spoken": False}


@pytest.mark.parametrize("slip", ["A1 fire", "fire", "purple monkey dishwasher", "game nine"])
def test_the_prompt_returns_after_an_error_and_goes_again(play, slip):
    game = play(*SOLO, *FIRST_TURNS)
    game.say(slip)
    assert "refusal" in game.of("sound", "name", latest=True)
    assert PROMPT in spoken(game.latest)
    game.say("A4 fire")
    assert PROMPT in spoken(game.latest)
    game.say("A5 fire")
    assert PROMPT not in spoken(game.latest)


def test_the_prompt_returns_once_after_a_wait_but_not_over_a_voice_or_in_a_pause(play):
    game = play(*SOLO, *FIRST_TURNS)
    assert game.wait(19) == ""
    assert game.wait(1) == PROMPT and spoken(game.latest) == [PROMPT]
    assert game.wait(60) == ""
    game.say("A4 fire")
    game.seat.someone_speaking = True
    assert game.wait(25) == ""
    game.seat.someone_speaking = False
    game.say("pause")
    assert game.wait(25) == ""


@pytest.mark.parametrize("setting", ["effects volume zero", "verbosity full", "original style"])
def test_the_prompt_stays_for_those_who_cannot_hear_a_cue_or_want_the_words(play, setting):
    game = play(setting, *SOLO, *FIRST_TURNS, "A4 fire")
    assert PROMPT in spoken(game.latest) and not cues(game)


def test_with_no_effects_a_terse_miss_is_a_word(play):
    game = play("verbosity terse", "effects volume zero", "game one", *DUEL, "A1 fire")
    assert "Miss." in spoken(game.latest)


@pytest.mark.parametrize("rules", [None, "classic", "salvo"])
@pytest.mark.parametrize("verbosity", ["normal", "terse"])
def test_every_square_result_and_ship_is_still_told_in_order(play, verbosity, rules):
    opening = ("one player",) if rules else ("game one", "one player")
    game = play(f"verbosity {verbosity}", *opening, "skill two", "random", rules=rules)
    for reply in play_out(game, 2, Random(4)):
        tellings = []
        for event in reply:
            if event["event"] == "shot":
                tellings.append((event, []))
            elif tellings and event.get("spoken", True):
                tellings[-1][1].append(event.get("text") or event.get("name") or "")
        for shot, parts in tellings:
            told = " ".join(parts)
            assert f"{shot['square']}." in told and (shot["ship"] or "") in told
            assert SOUNDS[shot["result"]] in parts
            assert verbosity == "terse" or shot["result"] in told.lower().replace("missile", "")


def test_a_referee_calls_people_by_name_and_takes_no_side(play):
    names = ("my name is Red", "my name is Blue")
    game = play(
        "companion", "game one", "two players", *names, "A1 fire", "miss", "A1 fire", "miss"
    )
    game.say("A2 fire", "hit carrier")
    assert spoken(game.latest) == ["A2.", "Carrier hit.", "Blue."]
    assert not any("speaker" in event for event in game.events)
    assert game.wait(44) == ""
    assert game.wait(1) == "Blue, enter letter, number."


@pytest.mark.parametrize(("number", "named"), [("one", []), ("two", ["Player 2."])])
def test_people_with_no_names_are_told_who_is_next_only_where_it_is_in_doubt(play, number, named):
    game = play(f"game {number}", *DUEL, *FIRST_TURNS)
    assert spoken(game.latest) == ["A3.", "Miss.", *named]


def test_the_cue_grows_tense_as_a_fleet_runs_low(play):
    game, heard = play("game one", *DUEL), []
    for square, miss in zip(C8[:-1], WATER, strict=False):
        game.say(f"{square} fire", f"{miss} fire")
        heard.append((len(game.state.game.lost(2)), *cues(game)))
    assert set(heard[1:]) == {
        (1, "your-turn"), (2, "your-turn"), (3, "heartbeat"), (4, "racing-heart"),
    }  # fmt: skip


def test_drums_sound_when_the_enemy_has_one_ship_left(play):
    game = play(*SOLO)
    *doomed, _ = game.state.fleets[2].values()
    game.say(*(f"{square} fire" for ship in doomed for square in ship))
    assert cues(game) == ["drums"]
