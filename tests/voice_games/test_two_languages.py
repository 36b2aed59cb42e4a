"""A few turns by voice, with echo, on a simulated clock. The benchmark `games` plays whole ones.

The Spanish voice is eSpeak NG's, which the layer trained on, so these show nothing of accuracy.
"""

from types import SimpleNamespace

import pytest

from tests.support import bilingual, newcomers, voices
from tests.support.simulated import SimulatedRoom
from voicebattle.cli.commands.hear import utterances
from voicebattle.console.announcements import Phase, Prompt
from voicebattle.dialogue.decision import Verdict, decide
from voicebattle.dialogue.evidence import Heard
from voicebattle.game.grid import Square
from voicebattle.game.rules import Rules
from voicebattle.hearing.passes import everyday_words
from voicebattle.languages.language import current, named, speaking
from voicebattle.recognizers.recognizer import Reading
from voicebattle.understanding.context import Context
from voicebattle.understanding.meanings import Option

VOICE = "es-419"


@pytest.fixture
def game(home, whisper):
    (home / "settings.toml").write_text("rate = 400")
    with SimulatedRoom(home, whisper, seed=3) as room:
        yield room


def test_spanish_is_chosen_played_and_left_by_voice(game):
    assert "hablo español" in bilingual.Player(game.speak, "rms", "en").say("Spanish")
    before = len(game.events)
    game.say(*bilingual.MENUS)  # Typed, since the decoder cannot follow eSpeak's Spanish.
    (player,), meant = bilingual.against_the_computer(
        game.speak,
        VOICE,
        lambda: [s for ship in game.state.fleets[2].values() for s in ship],
        3,
        (),
    )
    assert game.shots(1) == meant and player.repeats == 0
    assert not bilingual.english_in(bilingual.said_in(game.events[before:]))
    english = bilingual.Player(game.speak, "rms", "en").say("English")
    assert current().code == "en" and bilingual.english_in(english)


def test_at_a_mixed_table_the_turn_says_whose_language_a_letter_is_in(game):
    _, meant = bilingual.at_a_mixed_table(game.speak, VOICE, slice(2))
    assert newcomers.record_of(game.events) == meant
    assert [square for _, square, _ in meant] == ["A1", "I3", "E4", "C1"]


@pytest.mark.parametrize("voice", ["es", "es-419"])
def test_juego_alone_does_not_fire(whisper, voice):
    with speaking(named("es")):
        context = Context(Prompt(Phase.AIM, Rules(), entered=Square(2, 3)))
        heard = utterances(whisper, [voices.script("juego", voice=voice)], context)
        assert [decide(each, context).acted_on for each in heard if each.options] in ([], [None])


@pytest.mark.parametrize(("free", "verdict"), [("Fuego.", Verdict.ACT), ("Juego.", Verdict.ASK)])
def test_fuego_alone_needs_the_free_reading_to_agree(free, verdict):
    with speaking(named("es")):
        context = Context(Prompt(Phase.AIM, Rules(), entered=Square(2, 3)))
        heard = Heard("Fuego", (Option(("fuego",), context.grammar.parse(("fuego",))),))
        decoder = SimpleNamespace(read=lambda *_: [Reading(free, 0.6)])
        checked = everyday_words.checked(heard, decoder, voices.silence(1), context)
        assert decide(checked, context).verdict is verdict
