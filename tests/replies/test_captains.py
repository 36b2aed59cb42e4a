"""The enemy's captains: what they say, when, and what they may know."""

import re
from collections import Counter
from random import Random

import pytest

from tests.support.dialogue import DUEL, SOLO, WATER, Dialogue
from tests.support.players import play_out, sentences
from voicebattle.console.announcements import Phase, Prompt
from voicebattle.game.ai.opponent import Skill
from voicebattle.game.rules import Rules
from voicebattle.game.turning_points import Moment, most_in_a_game
from voicebattle.languages.words import split
from voicebattle.replies.captains import lines_for
from voicebattle.replies.cues import Role
from voicebattle.storage.player_files.patterns import our_book
from voicebattle.understanding.context import Context

LINES = [line for skill in Skill for moment in Moment for line in lines_for(skill, moment)]


def remarks(events):
    return [(event["speaker"], event["text"]) for event in events if "speaker" in event]


def test_every_captain_has_short_lines_of_their_own_for_three_games_of_every_moment():
    assert len({line.text for line in LINES}) == len(LINES)
    assert all(len(line.text.split()) <= 11 and line.role is Role.PASSING for line in LINES)
    for skill in Skill:
        assert all(len(lines_for(skill, m)) >= 3 * most_in_a_game(m) for m in Moment)


def test_no_line_that_leaks_into_the_microphone_is_a_command_or_names_a_square():
    grammar = Context(Prompt(Phase.AIM, Rules())).whole_grammar
    for line in LINES:
        assert not re.search(r"\d|\b(fire|hit|miss|sunk|undo|enter)\b", line.text, re.I), line.text
        for sentence in re.split(r"[.?!] ", line.text):
            assert not grammar.parse(split(sentence)), line.text


@pytest.mark.parametrize(("skill", "name"), [(1, "Puddle"), (2, "Barnacle"), (3, "Frost")])
def test_three_games_never_repeat_a_line_and_no_sentence_wears_thin(play, skill, name):
    game = play("game one", "one player", f"skill {skill}")
    for number in range(3):
        game.say("random")
        wanted = lines_for(Skill(skill), Moment.REMATCH if number else Moment.GREETING)
        assert remarks(game.latest)[0][1] in [line.text for line in wanted]
        replies = play_out(game, skill, Random(number))
        assert all(len(remarks(reply)) <= 1 for reply in replies)
        counts = Counter(each for reply in replies for each in sentences(reply))
        assert max(counts.values()) <= len(replies) / 4
        game.say("rematch")
    said = remarks(game.events)
    assert {speaker for speaker, _ in said} == {name} and 15 <= len(said) == len(set(said))
    assert f"{name}: {said[0][1]}" in game.screen.getvalue()


@pytest.mark.parametrize(
    "lines",
    [
        ("banter off", *SOLO),
        ("no more jokes", *SOLO),
        ("verbosity terse", *SOLO),
        ("game one", *DUEL),
        ("today's fleet",),
    ],
)
def test_there_is_no_banter(play, lines):
    game = play(*lines)
    play_out(game, 2, Random(1))
    assert remarks(game.events) == []


def test_banter_off_is_remembered_and_changes_nothing_else(tmp_path):
    def game_with(setting):
        Dialogue(tmp_path / setting, f"banter {setting}").close()
        game = Dialogue(tmp_path / setting, *SOLO)
        play_out(game, 2, Random(1))
        game.close()
        return game.events

    with_it, without = game_with("on"), game_with("off")
    assert [event for event in with_it if "speaker" not in event] == without != with_it


def test_a_captain_says_the_same_wherever_the_unhit_ships_lie(tmp_path):
    def game_with(code):
        game = Dialogue(tmp_path / str(code), *SOLO)
        game.state.fleets[2] = our_book()[code]
        game.state.replay()
        game.say(*(f"{square} fire" for square in calls))
        game.close()
        return game.events

    calls = WATER[:10]
    clear = [
        code
        for code, fleet in our_book().items()
        if not {str(square) for ship in fleet.values() for square in ship} & set(calls)
    ]
    first, second = map(game_with, clear[:2])
    assert first == second and len(remarks(first)) > 1
