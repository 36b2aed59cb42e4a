"""What the game makes of words as Vosk writes them. This says nothing of how well Vosk hears."""

import pytest

from tests.support import voices
from tests.support.dialogue import SOLO
from tests.support.ideal_vosk import IdealVosk


def tell(game, words, forcing):
    vosk = IdealVosk(forcing=forcing)
    vosk.said = words
    return game.hear(vosk, voices.script("some words were said"))


@pytest.mark.parametrize("forcing", [False, True])
@pytest.mark.parametrize(
    ("said", "command"),
    [
        ("do not fire", "cancel"),
        ("cease fire", "cancel"),
        ("don't fire at B3", "cancel"),
        ("attack C4", "C4 fire"),
        ("sea four fire", "C4 fire"),
        ("let's drop a bomb on G4", "G4"),
        ("could you tell me where my aircraft carrier is please", "my carrier"),
        ("am I beating you or are you beating me", "score"),
    ],
)
def test_free_words_mean_what_their_command_does(play, said, command, forcing):
    spoken, typed = play(*SOLO, "E6"), play("no", *SOLO, "E6")
    assert tell(spoken, said, forcing) == typed.say(command)
    assert spoken.shots() == typed.shots()


@pytest.mark.parametrize("forcing", [False, True])
def test_talk_that_a_grammar_would_turn_into_a_shot_fires_none(play, forcing):
    game = play(*SOLO, "E6")
    for talk in ("the dog is asleep by the fire", "we went to the sea for the weekend"):
        tell(game, talk, forcing)
    assert game.shots() == []
