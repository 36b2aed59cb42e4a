"""Playing with no screen and no board."""

import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.dialogue import DUEL, SOLO, Dialogue
from voicebattle.game.evidence import Evidence
from voicebattle.game.grid import Square
from voicebattle.game.rules import Rules
from voicebattle.game.solver import Effort, solve
from voicebattle.game.versions import VERSIONS
from voicebattle.sound.effects import RATE
from voicebattle.sound.voices.system_voice import SystemVoice
from voicebattle.understanding.slots import HELP_TOPICS

SQUARE = r"\b[A-Z]\d+\b"
QUESTIONS = (
    "what's at D4",
    "what's at my D2",
    "row C",
    "my row D",
    "column 7",
    "my column 2",
    "around E5",
    "my ships",
    "my ship three",
    "ship five",
    "my hits",
    "ships left",
    "my ships left",
    "score",
    "whose turn",
    "last shot",
    "last three shots",
    "where can the ship five be",
    "hint",
    "which pegs",
    "check my pegs",
    "their ships",
    "rules",
    "help",
    "review",
    "weapons",
)


@pytest.fixture
def game(play):
    shots = ("C1", "C2", "C3", "C4", "C7", "D9", "D1")
    return play("game four", *DUEL[1:], *(f"{square} fire" for square in shots))


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what's at C2", "C2: miss."),
        ("what is at A1", "A1: not tried."),
        ("row C", "Row C: Patrol Boat sunk at 1, misses at 2 to 4, Destroyer hit at 7."),
        ("column 1", "Column 1: Patrol Boat sunk at C and D."),
        (
            "around C1",
            "C1: Patrol Boat sunk. North, B1: not tried. South, D1: Patrol Boat sunk. East, C2",
        ),
        ("my hits", "Destroyer hit at C7. Carrier hit at D9."),
        (
            "ships left",
            "Task Force 2 has 4 ships left: Carrier, Battleship, Submarine and Destroyer.",
        ),
        ("carrier", "Their Carrier, 5 holes: hit at D9."),
        ("where can the destroyer be", "The Destroyer fits in 6 places."),
        (
            "last two shots",
            "Task Force 1: D9, hit the Carrier. Task Force 1: D1, sank the Patrol Boat.",
        ),
        ("score", "Task Force 1: 7 shots, 4 hits, 1 ship sunk. Task Force 2: no shots"),
    ],
)
def test_answers_are_short_and_right(game, question, answer):
    assert game.ask(question).startswith(answer)


def test_where_a_ship_can_be_names_its_squares(game):
    game.say("B7 fire")
    assert set(re.findall(r"\w+ to \w+", game.ask("where can the destroyer be"))) == {
        "A7 to C7",
        "B7 to D7",
    }


@pytest.mark.parametrize("question", QUESTIONS)
def test_asking_disturbs_neither_the_turn_nor_half_an_entry(play, question):
    game = play(*SOLO, "A1 fire")
    game.press(2)
    assert game.say(question)
    game.press(3)
    assert game.say(question)
    game.say("fire")
    assert game.shots(1) == ["A1", "B3"]


def test_the_cursor_is_the_aim_and_is_placed_in_sound(play):
    game = play(*SOLO)
    cues = []
    game.seat.narrator.output.play = cues.append
    assert game.say("north") == "A1."
    assert game.say("north") == "North edge. A1."
    assert game.keystrokes("down", "right", "right") == "B3."
    assert (cues[-2].name, cues[-2].across, cues[-2].down) == ("position", 2 / 9, 1 / 9)
    game.say("fire")
    assert game.shots(1) == ["B3"]


def test_every_question_has_a_keystroke(play):
    game = play(*SOLO, "B3 fire")
    for key, typed in {
        "a": "what's at B3",
        "A": "what's at my B3",
        "d": "row B",
        "K": "my column 3",
        "v": "around B3",
        "f": "my ships",
        "e": "my patrol boat",
        "x": "where can the patrol boat be",
        "i": "my hits",
        "l": "ships left",
        "s": "score",
        "z": "whose turn",
        "p": "last shot",
        "P": "last 3 shots",
        "g": "hint",
    }.items():
        assert game.keystrokes(key) == game.say(typed)


@pytest.mark.parametrize("seed", range(3))
def test_a_player_with_no_memory_finishes_on_questions_alone(play, seed):
    game = play(*SOLO[:3], "random", seed=seed)

    def take_a_turn():
        for hit in re.findall(SQUARE, game.ask("my hits")):
            if untried := re.findall(rf"({SQUARE}): not tried", game.ask(f"around {hit}")):
                return game.say(f"{untried[0]} fire")
        return game.say(f"{re.findall(SQUARE, game.ask('hint'))[0]} fire")

    while "Rematch" not in game.ask("whose turn"):
        assert "already" not in take_a_turn()
    assert len(game.of("over", "winner")) == 1
    assert len(set(game.shots(1))) == len(game.shots(1))


def _part_way(folder, rules, seed):
    game = Dialogue(folder, "one player", "skill two", "random", rules=rules, seed=seed)
    rng = Random(seed)
    for square in rng.sample(game.state.game.untried(2), rng.randrange(35)):
        if game.state.rules.sides > 2:
            game.say("target task force two")
        game.say(f"{square} fire")
    return game


@pytest.mark.sweep
@given(st.integers(0, 10**6))
def test_every_square_is_answered_as_it_stands(tmp_path_factory, seed):
    game = _part_way(tmp_path_factory.mktemp("home"), Rules(), seed)
    battle = game.state.game
    for square in Random(seed).sample(battle.rules.waters(1).squares, 15):
        for side, question in ((2, f"what's at {square}"), (1, f"what's at my {square}")):
            answer, fired = game.ask(question), battle.fired[side]
            ship = next((n for n, at in battle.fleets[side].items() if square in at), None)
            if square not in fired:
                assert answer.endswith("not tried." if side == 2 else f"{ship or 'open water'}.")
            elif ship:
                assert answer.endswith(f"{ship} {'sunk' if ship in battle.lost(side) else 'hit'}.")
            else:
                assert answer.endswith("miss.")
    afloat = {name for name in battle.fleets[2] if name not in battle.lost(2)}
    assert {name for name in battle.fleets[2] if name in game.ask("ships left")} == afloat
    wounded = {s for name in afloat for s in battle.fleets[2][name] if s in battle.fired[2]}
    assert set(map(Square.parse, re.findall(SQUARE, game.ask("my hits")))) == wounded
    game.close()


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", [name for name in VERSIONS if name != "huge"])
def test_games_that_differ_only_in_hidden_ships_answer_alike(home, name, seed):
    game = _part_way(home, name, seed)
    state = game.state
    before = [game.ask(question) for question in QUESTIONS]
    evidence = Evidence.gather(state.rules.waters(2), state.rules.announce, state.game.against(2))
    other = solve(evidence, Effort(10**8), Random(seed))
    assert other != state.fleets[2] or state.game.over
    state.fleets[2] = other
    assert [game.ask(question) for question in QUESTIONS] == before
    game.close()


@pytest.mark.parametrize(
    ("rules", "nato"), [("classic", "off"), ("huge", "on"), ("shapes", "off"), ("advanced", "on")]
)
@pytest.mark.sweep
def test_no_answer_runs_much_past_fifteen_seconds(home, rules, nato):
    game, voice = _part_way(home, rules, 5), SystemVoice()
    game.say(f"NATO {nato}")
    for question in (
        *QUESTIONS,
        "last nine shots",
        "settings",
        *(f"help {topic}" for topic in HELP_TOPICS),
    ):
        game.say(question)
        for _ in range(2):
            said = game.of("say", "text", latest=True)
            assert sum(len(voice.render(text, 180)) for text in said) / RATE < 17, said
            game.say("more")
    voice.close()
    game.close()


@pytest.mark.parametrize(
    ("asked", "answer"),
    [
        ("where have I missed", "Misses: 1. Row A: miss at 1."),
        (
            "what haven't I tried yet",
            "Squares not tried: 97. The most room is in the block from F1 to J5. "
            "Rows with no shot: B to D and G to J. Columns with no shot: 2 to 8 and 10.",
        ),
        (
            "Task Force two, what's the damage",
            "Damage to Task Force 2's fleet. Carrier: hit at E9 and F9.",
        ),
        ("how are my ships doing", "There is no damage to Task Force 1's fleet."),
        ("how long is the sub", "Submarine, 3 squares."),
        ("what have I sunk so far", "Task Force 2 has lost no ships."),
        ("what level are we playing", "Game 4. The computer is not playing, so there is no level."),
    ],
)  # fmt: skip
def test_summaries_are_short_and_right(hunt, asked, answer):
    assert hunt.ask(asked) == answer


def test_a_summary_and_the_level(hunt, play):
    summary = hunt.ask("what does the board look like")
    assert "3 shots, 2 hits" in summary and "Carrier hit at E9 and F9." in summary
    game = play("I want to play the expert", "random")
    assert game.say("what difficulty is this") == "Game 1. The computer plays at expert level."
    assert "beginner level" in game.say("make it easier", "yes")


def test_a_damage_report_tells_a_rival_nothing_that_the_rules_withhold(play):
    game = play(*DUEL, "E9 fire", rules="classic")
    assert game.ask("damage report") == (
        "Damage to Task Force 2's fleet. Hits on ships not named: E9."
    )


@pytest.mark.parametrize(
    ("lines", "stands", "next_"),
    [
        ((), "Select game.", '"game 1"'),
        (SOLO[:3], "The battle has not begun.", '"random"'),
        ((*SOLO, "A1 fire"), "You: A1,", '"B3 fire"'),
        ((*SOLO, "B3"), "Still aimed at B3.", '"fire"'),
        ((*SOLO, "quit"), "Quit now?", '"cancel"'),
        (("companion", "two players", "B3"), "B3. Task Force 2: hit or miss?", '"hit"'),
        ((*SOLO, "I give up", "yes"), "No shots yet.", '"new game"'),
    ],
)
@pytest.mark.parametrize("said", ["hello, are you there?", "I'm lost"])
def test_a_lost_player_hears_where_the_game_stands_and_what_to_say(
    play, lines, stands, next_, said
):
    reply = play(*lines).say(said)
    assert stands in reply and next_ in reply and "more" not in reply
