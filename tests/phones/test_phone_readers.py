"""A phone's screen reader talks into the table's microphone."""

import pytest

from tests.support.dialogue import DUEL
from tests.support.phones import LOOPBACK, Phone, invitation
from tests.support.simulated import SimulatedRoom


@pytest.fixture
def mixed(table):
    """The first side has a phone, and the second has none."""
    game = table("game one", "two players")
    one = game.phone(1)
    game.say("C8 enter", "C8 enter")
    return game, one


def test_a_spoken_fire_never_completes_a_tapped_aim(mixed):
    game, one = mixed
    one.touch("B3")
    assert game.spoken("fire") == "That aim was tapped, so finish it on the phone."
    game.spoken("yes")
    game.say("fire")
    assert game.shots() == []
    one.press("FIRE")
    assert game.shots() == ["B3"]


@pytest.mark.parametrize("call", [["B3 fire"], ["B3", "fire"]])
@pytest.mark.parametrize("more", ["fire", "enter", "three", "B3 fire", "hint"])
def test_a_side_that_is_using_its_phone_is_asked_and_only_yes_will_do(mixed, call, more):
    game, _ = mixed
    assert [game.spoken(words) for words in call][-1] == "Fire at B3? Say yes or no."
    assert game.of("heard", "decision")[-1] == "ask"
    game.spoken(more)
    assert game.shots() == []
    game.spoken("B4 fire")
    game.spoken("yes")
    assert game.shots() == ["B4"]


def test_a_player_with_no_phone_goes_on_as_ever_unless_a_phone_has_just_stirred(mixed):
    game, one = mixed
    one.shoot("A1")
    assert "Say yes or no" in game.spoken("A1 fire")  # The reader's words can come after its tap.
    assert game.spoken("no").startswith("Then I have done nothing.")
    game.wait(2)
    game.spoken("A2 fire")
    one.shoot("A3")
    one.send(do="stir")
    game.wait(5)
    assert "Say yes or no" in game.spoken("A4 fire")
    game.wait(1)
    game.spoken("A5 fire")
    one.drop()
    game.spoken("A6 fire")
    assert game.shots() == ["A1", "A2", "A3", "A5", "A6"]


@pytest.mark.parametrize("words", ["random", "C8 enter", "undo", "enter"])
def test_a_buttons_name_places_no_fleet(table, words):
    game = table("game one", "two players")
    game.phone(2)
    game.phone(1).type("A1 across")
    fleets = repr(game.state.fleets)
    assert game.spoken(words) == "Was that entry meant for me? Say yes or no."
    assert repr(game.state.fleets) == fleets


def test_a_squares_name_is_no_answer_at_a_physical_board(table):
    game = table("game one", DUEL[0], companion=True)
    one = game.phone(1)
    one.shoot("B3")
    game.wait(10)
    assert "Did you mean" in game.spoken("B3 miss") and game.shots() == []
    game.spoken("hit")
    assert game.of("shot", "result") == ["hit"]


def test_a_synthetic_reader_in_the_room_fires_nothing(whisper, home):
    """It reads out what the page names, as a swiping finger would have it do."""
    (home / "settings.toml").write_text(f'rate = 400\nphones_address = "{LOOPBACK}"')
    with SimulatedRoom(home, whisper) as room:
        room.say("phones on", "game one", "two players")
        one = Phone(room).join(invitation(room.screen.getvalue())[1], 1)
        room.say("C8 enter", "C8 enter", "stop")
        for square, voice in (("H6", "rms"), ("C7", "slt")):
            one.touch(square)
            (name,) = (name for name in one.names(own=False) if name.startswith(f"{square},"))
            for words in (f"{name}, button", square, "FIRE, button", "Fire", f"{square}, FIRE"):
                room.speak(words, voice)
        assert room.shots() == []
        said = room.of("say", "text")
        assert any("Say yes or no" in text for text in said), said  # It was heard as a shot.
        room.speak("Hotel six fire")
        room.speak("yes, that is right")
        assert room.shots() == ["H6"]
