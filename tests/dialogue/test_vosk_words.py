"""What the game makes of words as Vosk writes them. This says nothing of how well Vosk hears."""

import pytest

from tests.support import voices
from tests.support.dialogue import SOLO
from tests.support.ideal_vosk import IdealVosk
from voicebattle.dialogue.decision import decide
from voicebattle.hearing.passes import sequence
from voicebattle.languages.words import split
from voicebattle.recognizers.catalogue import entry
from voicebattle.recognizers.recognizer import Reading
from voicebattle.understanding.priming import DecodingPass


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


class Scripted:
    """Readings as Vosk would give them, since its English model cannot be had here."""

    thresholds = entry("vosk").thresholds

    def __init__(self, bound, free):
        self._bound, self._free = bound, free

    def unknown_words(self, words):
        return []

    def read(self, audio, context, look=DecodingPass.FIRST):
        return [Reading(self._free if look is DecodingPass.FREE else self._bound, 1.0)]


@pytest.mark.parametrize(
    ("bound", "free", "command"),
    [
        ("d nine fire", "do not fire", "do not fire"),
        ("[unk] my hits", "where are all my hits", "my hits"),
        ("b three fire", "be three fire", "b three fire"),
        ("e eight", "he ate", "e eight"),
        ("[unk]", "i'll go with before", "b four"),
        ("a one fire", "the toaster is on fire again", None),
    ],
)
def test_with_vosk_a_pass_without_the_grammar_has_its_say(play, bound, free, command):
    context = play(*SOLO).seat.context
    heard = sequence.hear(Scripted(bound, free), voices.script("Bravo three"), context)
    acted = decide(heard, context).acted_on
    assert acted == (command and context.command(split(command)))
