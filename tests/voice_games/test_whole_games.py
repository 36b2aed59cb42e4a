"""Whole games by synthetic voices, with echo, on a simulated clock.

Nothing is said twice and nothing is undone. A player answers the game's questions, and each test
says how many there may be.
"""

from pathlib import Path

import pytest

from tests.support import newcomers, voices
from tests.support.dialogue import C8, WATER
from tests.support.simulated import SimulatedRoom
from voicebattle.game.grid import Square
from voicebattle.languages.words import split

MANUAL = " ".join(path.read_text() for path in Path(__file__).parents[2].glob("docs/*.md"))
SHIPS = dict(
    zip(
        ("patrol boat", "battleship", "destroyer", "submarine", "carrier"),
        (C8[:2], C8[2:6], C8[6:9], C8[9:12], C8[12:]),
        strict=True,
    )
)


@pytest.fixture
def room(home, whisper):
    rooms = []

    def enter(settings="rate = 400", **options):
        (home / "settings.toml").write_text(settings)
        rooms.append(SimulatedRoom(home, whisper, **options))
        return rooms[-1]

    yield enter
    for each in rooms:
        each.close()


class Player:
    """One who has read the manual."""

    def __init__(self, room, voice="rms"):
        self._room, self._voice, self.questions = room, voice, 0

    def say(self, *texts):
        for text in texts:
            heard = [e for e in self._room.speak(text, self._voice) if e["event"] == "heard"]
            answered = [event for event in heard if event["decision"] != "ignore"]
            assert answered, f"{text!r} was met with silence: {heard}"
            if answered[-1]["decision"] == "ask":
                self.questions += 1
                self._room.speak(self._answer(text, answered[-1]["offered"]), self._voice)

    def _answer(self, text, offered):
        meant = [each for each in offered if text.startswith(voices.nato(Square.parse(each)))]
        assert meant or not offered, f"For {text!r} it offered {offered}."
        return "yes" if meant == offered[:1] and not offered[1:] else text


def nato(square):
    return voices.nato(Square.parse(str(square)))


def enemy_squares(game):
    return [str(square) for ship in game.state.fleets[2].values() for square in ship]


def owners_answer(square, fired):
    name = next((name for name, ship in SHIPS.items() if square in ship), None)
    sunk = name and set(SHIPS[name]) <= {*fired, square}
    return f"you sunk my {name}" if sunk else "it's a hit" if name else "that's a miss"


def test_a_whole_game_against_the_computer(room):
    player = Player(game := room(seed=3))
    player.say("game one", "one player", "skill one", "Charlie eight enter")
    player.say(*(f"{nato(square)} fire" for square in enemy_squares(game)))
    assert game.shots(1) == enemy_squares(game)
    assert game.of("over", "winner") == [1]
    assert game.of("sound", "name")[-1] == "taps"
    assert player.questions <= 2


def test_two_voices_are_refereed_in_a_kitchen(room):
    game = room(companion=True, kitchen=True)
    first, second = Player(game), Player(game, "slt")
    first.say("game two")
    second.say("two players")
    turns = [(WATER[1], first, second), (WATER[5], second, first)]
    turns += [(square, first, second) for square in C8]
    for square, caller, owner in turns:
        caller.say(nato(square))
        owner.say(owners_answer(square, game.shots(1)))
    last_holes = [ship[-1] for ship in SHIPS.values()]
    assert newcomers.record_of(game.events) == [
        (1 + (caller is second), s, "sunk" if s in last_holes else "hit" if s in C8 else "miss")
        for s, caller, _ in turns
    ]
    assert game.of("over", "winner") == [1]
    assert first.questions + second.questions <= 11


def test_the_computer_plays_a_whole_game_against_a_spoken_board(room):
    player = Player(game := room(companion=True, seed=5))
    player.say("game one", "one player", "expert")
    for square in enemy_squares(game):
        player.say(f"{nato(square)} fire")
        if called := game.state.waiting:
            player.say(owners_answer(str(called), game.shots(2)))
    record = [
        (s in C8, told != "miss") for by, s, told in newcomers.record_of(game.events) if by == 2
    ]
    assert len(record) == 16 and all(truth == told for truth, told in record)
    assert game.shots(1) == enemy_squares(game)
    assert "Task Force 2's fleet." in game.of("say", "text")
    assert player.questions <= 1


def test_salvo_and_weapons(room):
    player = Player(game := room())
    player.say("play salvo", "one player", "beginner", "random")
    player.say("Alpha one, Bravo two, Charlie three", "Delta four", "Echo five fire")
    game.say("new game", "yes", "play advanced", "one player", "beginner", "random")
    player.say("sonar Echo five", "fire", "cross missile Bravo two", "fire")
    assert " ".join(game.shots(1)) == "A1 B2 C3 D4 E5 A1 A3 B2 C1 C3"
    assert len(game.of("look", "squares")[0]) == 9
    assert player.questions <= 1


def in_their_own_words(game):
    def speak(text, voice):
        assert not game.seat.context.whole_grammar.parse(split(text))
        assert f'"{text.lower()}"' not in MANUAL.lower()
        return game.speak(text, voice)

    return speak


def test_a_newcomer_beats_the_computer_in_their_own_words(room):
    game = room()
    player, meant = newcomers.against_the_computer(
        in_their_own_words(game), lambda: enemy_squares(game)
    )
    assert game.shots(1) == meant
    assert player.questions <= 2


def test_its_own_voice_gives_no_command_and_a_player_can_talk_over_it(room):
    game = room("")
    for line in ("quick game", "B3", "tutorial", "help"):
        game.say(line)
        game.settle()
    assert (game.answers, game.shots()) == (0, [])
    game.say("learn sounds")  # Half a minute of it, unless it is cut short.
    game.run(1)
    game.sound(voices.speech("Delta five"))
    game.run(5)
    assert game.of("say", "text")[-2:] == ["D5.", 'Say "fire".'] and game.is_quiet


def test_a_screen_readers_voice_gives_no_command(room):
    game = room()
    game.say("screen reader on", "quick game", "B3")
    game.run(15)
    for line in ("help", "tutorial", "B3"):
        game.say(line)
        for text in game.of("say", "text", latest=True):  # It is not in the echo canceller's feed.
            game.sound(spoken := voices.speech(text, "en-us"))
            game.run(len(spoken) / 16000 + 0.2)
    assert (game.answers, game.shots()) == (0, [])
    game.run(10)
    assert game.of("sound", "name")[-1] == "ready"  # The tone that says to speak.
    Player(game).say("Charlie seven fire")
    assert game.shots(1) == ["C7"]
