"""The decision, from the trained layer's readings and the decoder's."""

from dataclasses import replace

import pytest

from voicebattle.cli.commands.hear import described
from voicebattle.console.announcements import Phase, Prompt
from voicebattle.game.grid import Square
from voicebattle.game.rules import Rules
from voicebattle.hearing.passes import sequence, trained_layer
from voicebattle.hearing.passes.tally import Tally
from voicebattle.languages.language import named, speaking
from voicebattle.languages.words import split
from voicebattle.recognizers.capabilities import Spotted
from voicebattle.recognizers.catalogue import entry
from voicebattle.recognizers.recognizer import Reading
from voicebattle.understanding.context import Context

AIM = Context(Prompt(Phase.AIM, Rules()))
TORN = {"b three": 0.9, "d three": 0.1}
FINE = {"b three fire": 0.98, "b three *": 0.02}
FIRED_AT = replace(AIM, prompt=replace(AIM.prompt, fired=frozenset({Square(2, 3)})))


def decision(layer, decoder, context=AIM):
    theirs = [Reading(*each) for each in decoder.items()]
    alone = sequence.by_grammar(theirs, context, entry("whisper").thresholds)
    spotted = Spotted({split(text): odds for text, odds in layer.items()}, ())
    tallies = trained_layer.LayerTally(spotted, context), Tally(theirs, context)
    heard = trained_layer.sure(tallies[0], context)
    heard = heard or trained_layer.together(tallies[0], [0.6] * 4 + [0], tallies[1], alone, context)
    found = described(trained_layer.second_opinion(tallies[0], heard or alone, context), context)
    return found["decision"], found["keys"] or found["offered"]


@pytest.mark.parametrize(
    ("layer", "decoder", "context", "wanted"),
    [
        ({"b three fire": 0.999}, {}, AIM, ("act", ["2", "3", "FIRE"])),
        ({"b three fire": 0.999}, {}, replace(AIM, confirm="always"), ("ask", ["B3"])),
        (TORN, {"B3": 0.9, "D3": 0.01}, AIM, ("act", ["2", "3"])),
        (TORN, {"B3": 0.9, "D3": 0.01}, FIRED_AT, ("ask", ["B3", "D3"])),
        (TORN, {"D3": 0.8, "B3": 0.1}, AIM, ("ask", ["B3", "D3"])),
        ({"b three": 0.01}, {"B3": 0.1, "Be free": 0.8}, AIM, ("ignore", [])),
        ({"b three": 0.9, "b *": 0.1}, {"B3 fire": 0.9}, AIM, ("ask", ["B3"])),
        ({"b three": 0.94, "b *": 0.06}, {"B3 fire": 0.9}, AIM, ("act", ["2", "3"])),
        (FINE, {"B3": 0.9}, AIM, ("act", ["2", "3"])),
        (FINE, {"B3 fire": 0.1, "B3 fine": 0.8}, AIM, ("act", ["2", "3"])),
        (FINE, {"B3 fire": 0.9}, AIM, ("act", ["2", "3", "FIRE"])),
        ({"e": 0.8, "e eight": 0.2}, {"E8": 0.9}, AIM, ("ask", [])),
        ({"d three": 0.5}, {"Bravo 3": 0.9}, AIM, ("act", ["2", "3"])),
        ({"d three": 0.8}, {"Bravo 3": 0.9}, AIM, ("ask", ["D3", "B3"])),
        ({"d three fire": 0.8}, {"Fire": 0.9}, AIM, ("ask", ["D3"])),
        ({"d three fire": 0.8}, {"Hold fire": 0.9}, AIM, ("act", [])),
        ({"repeat": 0.8}, {"Rip it": 0.9}, AIM, ("ask", [])),
        ({"repeat": 0.4}, {"Rip it": 0.9}, AIM, ("ignore", [])),
    ],
)  # fmt: skip
def test_act_ask_or_ignore(layer, decoder, context, wanted):
    assert decision(layer, decoder, context) == wanted


@pytest.mark.parametrize("layer", [0.8, 0.99])
def test_a_direction_that_only_the_decoder_heard_is_kept(layer):
    ship = Context(Prompt(Phase.SHIP, Rules(), ship=Rules().fleets[0][0]))
    decoder = {"H10 east enter": 0.9}
    assert decision({"h ten enter": layer}, decoder, ship) == decision({}, decoder, ship)
    assert decision({}, decoder, ship) != decision({}, {"H10 enter": 0.9}, ship)


@pytest.mark.parametrize(
    ("layer", "decoder", "wanted"),
    [
        ("i dos", {"E2": 0.5, "I2": 0.2}, ("ask", ["I2", "E2"])),
        ("i dos", {"E2": 0.2, "I2": 0.5}, ("act", ["9", "2"])),
        ("india dos", {"E2": 0.5}, ("act", ["9", "2"])),
    ],
)
def test_in_spanish_the_layer_is_not_trusted_alone_with_the_letter_i(layer, decoder, wanted):
    with speaking(named("es")):
        assert decision({layer: 0.999}, decoder, Context(AIM.prompt)) == wanted
