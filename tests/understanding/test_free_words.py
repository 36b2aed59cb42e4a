"""From free words to a meaning, typed."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.dialogue import SOLO, Dialogue
from voicebattle.console.announcements import Phase, Prompt
from voicebattle.game.rules import Rules
from voicebattle.understanding.context import Context
from voicebattle.understanding.free_words.examples import entries
from voicebattle.understanding.free_words.tidying import Picked
from voicebattle.understanding.free_words.understand import understand
from voicebattle.understanding.player_names import same_name

AIM = Context(Prompt(Phase.AIM, Rules(), computers=frozenset({2}), in_a_game=True))


@pytest.mark.parametrize(
    "said",
    [
        "let's try B5", "row B column five", "column five, row B", "B as in boy, five",
        "D as in bravo five", "B for Bertie five", "B, um, five", "B|um|five", "let's try B|five",
        "C5, no wait, B5", "B4, sorry, five", "not C5, B5", "B5, not C5",
        "second row, fifth column", "I've got a feeling about B5", "C5|sorry, I meant B5",
        "hit B5", "maybe fire at B5",
    ],
)  # fmt: skip
def test_a_loose_call_aims_and_is_read_back(play, said):
    game = play(*SOLO)
    assert game.say(*said.split("|")) == "B5."
    assert game.shots() == []
    game.say("take the shot")
    assert game.shots(1) == ["B5"]


@pytest.mark.parametrize(
    ("said", "square"),
    [
        ("E two no D two fire", "D2"), ("attack C four", "C4"), ("row I column two fire", "I2"),
        ("Could you fire at G7, please?", "G7"), ("um, J10, uh, fire", "J10"),
    ],
)  # fmt: skip
def test_a_clear_order_shoots(play, said, square):
    assert play(*SOLO, said).shots(1) == [square]


@pytest.mark.parametrize(
    "said",
    [
        "do not fire", "never mind", "hold on", "no no wait stop", "cease fire",
        "don't shoot at B3", "fire at C4, no wait", "B3 fire, never mind", "no fire at B3",
        "I've changed my mind", "let me think", "wait", "stop",
    ],
)  # fmt: skip
def test_a_change_of_mind_clears_the_aim(play, said):
    game = play(*SOLO, "B3")
    assert game.say(said)
    assert game.state.pending.aim is None
    game.say("fire")
    assert game.shots() == []


def test_a_refusal_clears_the_aim_whatever_was_being_asked(play):
    for question in ("quit", "take back that shot"):
        game = play(*SOLO, "A1 fire", "B3", question, "do not fire", "fire")
        assert game.shots(1) == ["A1"]
        game.close()


FILLERS = ["", "um, ", "well, ", "oh, ", "okay so ", "hmm, "]
HEDGES = [
    "do not fire at {}", "don't shoot {}", "should I fire at {}?", "what if I fire at {}",
    "I might fire at {} later", "did you fire at {}?", "never attack {}", "I won't fire at {}",
    "fire at {}, no", "fire at {} or C1", "he said {} fire", "is {} on fire", "why fire at {}",
]  # fmt: skip


@given(
    st.sampled_from(FILLERS), st.sampled_from(HEDGES), st.sampled_from(Rules().waters(1).squares)
)
def test_no_hedged_order_fires(tmp_path_factory, filler, hedge, square):
    game = Dialogue(tmp_path_factory.mktemp("home"), *SOLO, "E5")
    assert game.say(filler + hedge.format(square))
    assert game.shots() == []
    game.close()


@pytest.mark.parametrize(
    ("said", "command"),
    [
        ("where are my hits?", "my hits"), ("last five moves", "last five shots"),
        ("Sorry, who's ahead at the moment?", "score"), ("have I been to D2 yet", "what's at D2"),
        ("what's my row C look like", "my row C"), ("where did I hide that sub", "my submarine"),
        ("would you talk a little slower", "slower"), ("pause", "stop listening"),
    ],
)  # fmt: skip
def test_free_words_get_the_commands_own_answer(play, home, said, command):
    game = play(*SOLO, "B3 fire")
    reply = game.say(said)
    assert game.of("heard", "decision")[-1] == "act"
    game.close()
    (home / "settings.toml").unlink(missing_ok=True)
    assert reply == play(*SOLO, "B3 fire").say(command)


def test_a_guessed_undo_asks_first(play):
    game = play(*SOLO, "B3 fire")
    assert game.say("oops, I didn't mean that shot") == "Take back the last shot?"
    assert (game.of("heard", "decision")[-1], game.of("undo", "square")) == ("ask", [])
    game.say("go ahead")
    assert game.of("undo", "square")[0] == "B3"


@pytest.mark.parametrize("lines", [(), SOLO])
def test_a_guessed_quit_asks_once(play, lines):
    game = play(*lines)
    assert game.say("I think I've had enough for today").startswith("Quit now?")
    assert not game.seat.finished
    game.say("yes")
    assert game.seat.finished


def test_a_guess_is_dropped_when_the_player_moves_on(play):
    game = play(*SOLO, "B3 fire", "that was a mistake")
    assert "Take back" not in game.say("score")
    game.say("yes")
    assert game.of("undo", "square") == []


@pytest.mark.parametrize("said", ["before", "B for", "before fire", "I to fire"])
def test_typed_words_are_not_taken_for_what_they_sound_like(play, said):
    game = play(*SOLO)
    assert game.say(said)
    assert (game.state.pending.aim, game.shots(), game.of("heard", "decision")[-1]) == (
        None,
        [],
        "ask",
    )


def test_words_not_understood_get_the_nearest_thing_or_help(play):
    game = play(*SOLO)
    assert '"help"' in game.say("zyzzyva quokka")
    assert game.say("B5 seven nine") == (
        'I did not catch that. To shoot, say a square and "fire", such as "B3 fire".'
    )
    assert game.of("heard", "decision")[-2:] == ["ask", "ask"]


@pytest.mark.parametrize(
    "said",
    [
        "Don't miss the train.", "Is the fire out?", "Whose turn is it to cook the rice?",
        "We hit a pothole on the way.", "Oh no.", "There's nothing in the cupboard.",
        "Four, six, two, nine.", "Nothing but good can come of it.",
    ],
)  # fmt: skip
def test_talk_is_not_for_the_game(play, said):
    table = play("companion", "game one", "two players", "B3").seat.context
    assert [understand(said, each).for_game for each in (AIM, table)] == [False] * 2


def test_every_meaning_says_commands_of_the_grammar():
    values = {
        "square": [f"b {number}" for number in ("one", "two", "three", "four", "five", "six")],
        "ship": ["carrier"], "side": ["player two"], "heading": ["south"], "number": ["two"],
        "row": ["c"], "column": ["four"], "version": ["salvo"], "region": ["top left"],
        "way": ["south"], "language": ["spanish"],
    }  # fmt: skip
    for name, entry in entries().items():
        for says in entry.says:
            tags, _, template = says.rpartition(":")
            picked = Picked([], values | {"square": values["square"][: template.count("{square}")]})
            alone = type(entry)([template], "")
            for command in " ".join(alone.wording(picked, frozenset())).split(" ; "):
                assert AIM.whole_grammar.parse(tuple(command.split())), (name, tags, says)


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("Sara", "Sarah", True), ("Jon", "John", True),
        ("Catherine", "Katherine", True), ("Zoe", "Zoey", True), ("Charlie", "Charley", True),
        ("Sophie", "Sofie", True), ("Emma", "Ema", True), ("Sean", "Shawn", True),
        ("Tim", "Tom", False), ("Emma", "Emily", False), ("Ben", "Jen", False),
        ("Mia", "Max", False), ("Dan", "Don", False),
    ],
)  # fmt: skip
def test_names_are_matched_by_their_sound(one, other, same):
    assert same_name(one, other) is same
