"""Questions about the rules, the grids and progress, words for the captain, and amounts."""

from random import Random

import pytest

from tests.support.dialogue import DUEL, SOLO
from tests.support.players import play_out, win
from voicebattle.console.inputs import RULE_TOPICS
from voicebattle.game.ai.opponent import Skill
from voicebattle.game.rules import Rules
from voicebattle.game.versions import GAMES
from voicebattle.languages.words import split
from voicebattle.replies.captains import lines_for
from voicebattle.understanding.commands import wordings
from voicebattle.understanding.meanings import SMALL_TALK

ALONE = ("one player", "beginner", "random")


@pytest.mark.parametrize(
    ("rules", "words", "reply"),
    [
        (None, "how to win", "Sink all 5 enemy ships"),
        ("large", "how do we win", "Sink all 6 enemy ships"),
        ("islands", "how to win", "find their captive"),
        ("free-for-all", "how to win", "Be the last side"),
        (None, "can two ships touch", "Ships may touch"),
        (Rules("apart", touching=False), "can two ships touch", "may not touch"),
        (None, "can boats go diagonal", "No ship lies diagonally."),
        ("shapes", "can boats go diagonal", "A ship may bend"),
        (None, "what does hit mean", "you also hear which ship"),
        (GAMES[2], "what does hit mean", "another shot"),
        (GAMES[2], "what is a miss", "It ends your turn."),
        (None, "what does sunk mean", "every square of a ship has been hit"),
        ("silent", "what does sunk mean", "nobody tells you"),
        (None, "what is a salvo", "This game has none"),
        ("salvo", "what is a salvo", "Each turn of this game is one."),
        ("salvo-1931", "how many shots each turn", "Each turn is 6 shots."),
        (None, "do I get another go if I hit", "A hit earns no extra shot."),
        (None, "may I move a ship", "until the first shot"),
        ("advanced", "what does the torpedo do", "hits the first ship in its way"),
        (None, "what does sonar do", "This game has only ordinary shots."),
        (None, "what's my objective", "Sink all 5"),
    ],
)
def test_a_rule_is_given_for_the_game_in_play(play, rules, words, reply):
    game = play(*ALONE, rules=rules)
    assert reply in game.say(words) and game.shots() == []


def test_every_rule_can_be_asked_about_before_a_game_and_over_an_aim(play):
    game = play()
    questions = [" ".join(min(wordings(f"rule_{topic}"))) for topic in RULE_TOPICS]
    assert len({game.say(each) for each in questions}) == len(RULE_TOPICS)
    game.say(*SOLO, "B3", *questions, "fire")
    assert game.shots(1) == ["B3"]


def test_either_grid_is_read_row_by_row_and_ones_own_is_a_secret(play, tmp_path):
    game = play("game one", *DUEL, "C1 fire", "A1 fire", "E5 fire", "C1 fire")
    assert game.ask("read the grid row by row") == (
        "Your target grid. Row C: Patrol Boat hit at 1. Row E: miss at 5. "
        "Nothing in rows A, B, D and F to J."
    )
    assert game.say("read my own grid").startswith("Careful: everyone will hear")
    assert "Your own grid. Row A: miss at 1. Row B: Destroyer at 7." in game.ask("yes")
    assert game.ask("the last few moves").count(": ") == 3


def test_streak_par_and_the_campaign(play):
    game = play()
    assert game.say("what's my streak").startswith("You have no streak yet.")
    game.say("today's fleet")
    win(game)
    assert game.say("what's my streak") == "Your streak is 1 day."
    assert game.say("what was par").endswith("what the expert took. You took 17.")
    game.say("campaign", "random")
    assert game.ask("what's my objective").startswith("Mission 1 of 8: Harbour Patrol. Captain")
    win(game)
    assert game.say("how far am I in the campaign") == (
        "Missions won: 1 of 8. The next to win is mission 2: The Chase."
    )


@pytest.mark.parametrize(
    ("rules", "words", "reply"),
    [
        (None, "patrol boat in the top right corner", "Patrol Boat, A9 to A10."),
        ("wide", "carrier in the bottom right corner vertical", "Carrier, D12 to H12."),
        ("huge", "put the carrier in the bottom left", "Carrier, Z1 to Z10."),
        ("small", "put it along the right edge", "Patrol Boat, C8 to D8."),
        (None, "the carrier along the bottom edge", "Carrier, J3 to J7."),
        (None, "the destroyer in the middle", "Destroyer, E4 to E6."),
        (None, "carrier on E5 vertical", "Carrier, E5 to I5."),
        (None, "cruiser on E5 vertical", "That fleet has no such ship. 5 ships to place:"),
        (None, "where's there room", "The most room is between A1 and J10."),
    ],
)
def test_a_ship_is_placed_as_a_person_would_say_it(play, rules, words, reply):
    assert play(*ALONE[:2], rules=rules).say(words).startswith(reply)


@pytest.mark.parametrize("rules", ["shapes", "islands"])
def test_corners_work_for_any_fleet_and_a_taken_one_is_refused(play, rules):
    game = play(*ALONE[:2], "carrier in the top right corner", rules=rules)
    assert game.say("top right corner").startswith("There is no room for the Patrol Boat there.")
    assert list(game.state.fleets[1]) == ["Carrier"]


def test_where_there_is_room_is_a_secret_among_two(play):
    game = play("two players", "carrier in the top right corner")
    assert game.say("where is there room").startswith("Careful:")


def test_a_fleet_is_shuffled_until_the_first_shot_and_then_a_corner_is_an_aim(play):
    game = play(*SOLO)
    before = dict(game.state.fleets[1])
    assert game.say("shuffle").startswith("Random fleet.") and game.state.fleets[1] != before
    assert game.say("bottom right corner") == "J10." and game.shots() == []
    assert game.say("fire", "shuffle").startswith("Ships cannot be moved")


@pytest.mark.parametrize("topic", SMALL_TALK)
def test_the_captain_answers_back_and_without_one_the_game_does(play, topic):
    words, game = " ".join(min(wordings(f"talk_{topic}"))), play()
    plain = game.say(words)
    assert plain and not any("speaker" in event for event in game.latest)
    game.say(*SOLO, "B3")
    own = tuple(line.text for line in lines_for(Skill.BEGINNER, topic))
    replies = {game.say(words), game.say(words)}
    assert len(replies) == 2 and all(reply.startswith(own) for reply in replies)
    assert game.say("shut the pirate up") == "Banter off."
    assert game.say(words) == plain
    game.say("fire")
    assert game.shots(1) == ["B3"]
    grammar = game.seat.context.whole_grammar
    assert not any(grammar.parse(split(e.text)) for s in Skill for e in lines_for(s, topic))


def test_the_computer_shows_that_it_played_fair_only_when_the_game_is_over(play):
    game = play(*SOLO, "A1 fire")
    assert game.say("you're cheating").endswith('When the game is over, say "prove it".')
    assert "Carrier" not in game.say("prove it")
    play_out(game, 1, Random(1))
    shots = [e for e in game.events if e["event"] == "shot" and e["by"] == 1]
    hits = sum(shot["result"] != "miss" for shot in shots)
    proof = game.ask("prove it")
    assert f"Squares fired at: {len(shots)}. Hits among them: {hits}." in proof
    assert all(f"{name}, {at[0]} to {at[-1]}" in proof for name, at in game.state.fleets[2].items())
    assert proof in game.ask("you cheated")


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ("volume to ninety", "Speech volume 90."),
        ("raise the volume to 93", "Speech volume 93."),
        ("speed up to three hundred", "Speed 300 words a minute."),
        ("set speech rate to 400 words per minute", "Speed 400 words a minute."),
        ("speed a hundred and five", "Speed 105 words a minute."),
        ("effects to 0", "Effects volume 0."),
        ("volume to 3", "That goes from 10 to 100. Speech volume 10."),
        ("speed 1000", "That goes from 80 to 450. Speed 450 words a minute."),
    ],
)
def test_any_amount_is_taken(play, words, reply):
    assert play(*SOLO).say(words) == reply


def test_nobody_is_named_twice_running(play):
    game = play("two players", "our names are Red and Blue", *DUEL[1:])
    assert game.say("A1 fire", "A1 fire", "A2 fire") == "A2. Miss. Blue. Enter letter, number."
    assert game.say("whose turn") == "It is Blue's turn. Enter letter, number."


def test_pegs_are_removed_only_where_there_is_a_board(play):
    assert "peg" not in play(*SOLO, "A1 fire").say("undo")


def test_the_very_words_are_not_asked_about_as_a_meaning(play):
    assert play(*SOLO[:3]).doubt("undo") == 'Did you say "undo"?'


def test_a_terse_turn_says_whose_ship_was_hit(play):
    game = play("verbosity terse", *SOLO[:2], "expert", "random")
    replies = play_out(game, 0, Random(1))
    struck = [
        next(e["text"] for e in reply[at:] if e["event"] == "say" and shot["ship"] in e["text"])
        for reply in replies
        for at, shot in enumerate(reply)
        if shot["event"] == "shot" and shot["by"] == 2 and shot["ship"]
    ]
    assert struck and all(text.startswith("Your ") for text in struck)


def test_a_companion_says_that_it_is_the_referee(play):
    assert "I am the referee" in play("companion").say("two players")


def test_a_screen_reader_is_not_given_the_prompt_every_turn(play):
    game = play("screen reader on", *SOLO, "A1 fire", "A2 fire")
    shown = game.screen.getvalue().count("Enter letter, number.")
    game.say("A3 fire", "A4 fire")
    assert game.screen.getvalue().count("Enter letter, number.") == shown
