"""The encoder, and what was fitted to the examples."""

from random import Random

import numpy as np
import pytest

from tests.support.dialogue import SOLO
from voicebattle.data_files import data_file
from voicebattle.languages.language import codes, named, rows, use
from voicebattle.model_store import native_libraries
from voicebattle.understanding.free_words import encoder, fit_sources, fitted
from voicebattle.understanding.free_words.examples import entries
from voicebattle.understanding.free_words.sentence import with_example
from voicebattle.understanding.free_words.tidying import spelt
from voicebattle.understanding.grammar import expand


@pytest.fixture(params=codes())
def code(request):
    use(named(request.param))
    return request.param


def test_the_fit_is_up_to_date(code):
    assert fit_sources.is_up_to_date(), (
        f"Run: python -m training.meanings voicebattle/languages/{code}"
    )


def test_every_line_of_examples_is_known_exactly(code):
    rng = Random(0)
    for name, entry in entries().items():
        for row in rows(entry.examples):
            words = spelt(" ".join(rng.choice(expand(row)))).split()
            assert not words or name in with_example(words, polite=True), row


def test_the_shipped_encoder_is_small_and_matches_its_hashes(code):
    assert data_file("models", f"encoder-{code}/model.onnx").stat().st_size < 30_000_000
    assert encoder.fault(f"encoder-{code}") == ""


def test_words_are_cut_into_the_longest_known_pieces():
    vocabulary = encoder.Vocabulary("[CLS]\n[SEP]\n[UNK]\nsink\n##ed\n##e\nship")
    assert vocabulary("sinked ship zz") == [0, 3, 4, 6, 2, 1]


@pytest.fixture(params=["no ONNX Runtime", "a damaged file"])
def without_the_encoder(request, monkeypatch, tmp_path):
    if request.param == "a damaged file":
        (tmp_path / "cut").write_bytes(b"half a model")
        monkeypatch.setattr(encoder, "data_file", lambda *_: tmp_path / "cut")
    else:
        monkeypatch.setattr(native_libraries, "installed", lambda _: False)
    with np.load(fitted.place()) as arrays:
        afresh = fitted.Fitted(dict(arrays))
    monkeypatch.setattr(fitted, "_loaded", lambda: afresh)
    assert encoder.fault("encoder-en") and afresh.load_the_encoder() is None


@pytest.mark.usefixtures("without_the_encoder")
def test_a_machine_that_cannot_run_the_encoder_still_takes_loose_words(play, tmp_path):
    game = play(*SOLO, "A2 fire")
    game.say("could I possibly have a little hint about this one")
    assert game.of("heard", "meaning")[-1] == "hint"


@pytest.mark.parametrize(
    ("lines", "words", "meaning"),
    [
        (SOLO, "The cat walked across the table, so remind me who is ahead", "score"),
        (SOLO, "G2 hmm no I've changed my mind, J4", "J4"),
        ((*SOLO, "E6"), "I said E6 but really I want B9", "B9"),
        (SOLO, "b b b three fire", "B3 fire"),
        (SOLO, "B-B-B3 f-fire", "B3 fire"),
        (SOLO, "C one oh fire", "C10 fire"),
        (SOLO, "B3 fire and then tell me the score", "B3 fire; score"),
        (SOLO[:2], "easy and you place them", "beginner; random"),
        (SOLO, "you are speaking far too slowly for my liking", "faster"),
        (("companion", "two players", "B3"), "sorry, that's not a hit", "miss"),
    ],
)
def test_reasons_second_thoughts_stammers_and_pairs_of_requests(play, lines, words, meaning):
    game = play(*lines, words)
    assert (game.of("heard", "decision")[-1], game.of("heard", "meaning")[-1]) == ("act", meaning)


def test_a_half_that_was_not_understood_is_named(play):
    game = play(*SOLO)
    left = "I have not done this part: make the grid twice as wide."
    assert left in game.say("nato on and make the grid twice as wide")
    assert game.of("heard", "meaning")[-1] == "nato on"


@pytest.mark.parametrize("seed", range(3))
def test_no_loose_sentence_fires_and_no_negated_one_is_a_hit(play, seed):
    rng, game = Random(seed), play(*SOLO, "E6")
    table = play("new game", "companion", "two players", "B3")
    for _ in range(25):
        lead = rng.choice(["I would not", "I never", "we do not", "it did not"])
        verb = rng.choice(["fire at", "shoot", "hit", "sink", "bomb"])
        game.say(f"{lead} {verb} {rng.choice('ABCD')}{rng.randint(1, 9)}", "cancel", "E6")
        table.say(f"{lead} {verb} {rng.choice(['my ship', 'anything', 'the carrier', 'me'])}")
        assert {"hit", "sunk"}.isdisjoint(table.of("shot", "result"))
        table.say("cancel", "undo" if table.state.game.moves else "cancel", "B3")
    assert game.shots() == []
