"""A few turns by voice, with echo, on a simulated clock. The benchmark `games` plays whole ones.

The Spanish voice is eSpeak NG's, which the layer trained on, so these show nothing of accuracy.
"""

import pytest

from tests.support import bilingual, newcomers, voices
from tests.support.simulated import SimulatedRoom
from voicebattle.languages.language import current, named, speaking

VOICE = "es-419"


@pytest.fixture
def game(home, whisper):
    (home / "settings.toml").write_text("rate = 400")
    with SimulatedRoom(home, whisper, seed=3) as room:
        yield room


def test_spanish_is_chosen_played_and_left_by_voice(game):
    with speaking(named("es")):
        name = voices.speech("español", VOICE)
    game.settle()
    before = len(game.events)
    game.sound(name)
    game.settle()
    assert current().code == "es", game.events[before:]
    before = len(game.events)
    (player,), meant = bilingual.against_the_computer(
        game.speak, VOICE, lambda: [s for ship in game.state.fleets[2].values() for s in ship], 3
    )
    assert game.shots(1) == meant and player.repeats == 0
    assert not bilingual.english_in(bilingual.said_in(game.events[before:]))
    english = bilingual.Player(game.speak, "rms", "en").say("English")
    assert current().code == "en" and bilingual.english_in(english)


def test_at_a_mixed_table_the_turn_says_whose_language_a_letter_is_in(game):
    _, meant = bilingual.at_a_mixed_table(game.speak, VOICE, slice(2))
    assert newcomers.record_of(game.events) == meant
    assert [square for _, square, _ in meant] == ["A1", "I3", "E4", "C1"]
