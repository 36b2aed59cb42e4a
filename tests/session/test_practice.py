"""Only a first try at today's fleet scores, and shots that were taken back still count."""

from datetime import date, datetime, timedelta
from random import Random

import pytest

from tests.support.dialogue import DUEL, Dialogue
from tests.support.players import missing_calls, win
from voicebattle.session import challenges
from voicebattle.storage import saves
from voicebattle.storage.records import Records

DAILY, LEAVE, GIVE_UP = "today's fleet", ("new game", "yes"), ("I give up", "yes")
SCORED, WARNING, PRACTICE = "Come back tomorrow", "only practice", "That was practice"


@pytest.fixture(autouse=True)
def one_day(monkeypatch):
    monkeypatch.setattr(challenges, "today", lambda: date(2027, 2, 27))


@pytest.mark.parametrize(
    ("first", "after_restart"),
    [
        (GIVE_UP, None),
        (("A1 fire", *LEAVE), None),
        (("A1 fire", "undo", *LEAVE), None),
        (("A1 fire",), ("no",)),
        (("A1 fire",), ()),
    ],
)
def test_a_second_try_is_practice_however_the_first_ended(play, monkeypatch, first, after_restart):
    game = play(DAILY, *first)
    if after_restart is not None:
        game.close()
        game = play(*after_restart)
    assert WARNING in game.say(DAILY)
    assert "That was practice, so it gives no score." in win(game)
    monkeypatch.setattr(challenges, "today", lambda: date(2027, 2, 28))
    assert WARNING not in game.say(DAILY)
    assert SCORED in win(game)  # A streak would be "2 days".


def test_starting_and_firing_nothing_is_no_try(play):
    game = play(DAILY, *LEAVE)
    assert WARNING not in game.say(DAILY)
    game.say(*LEAVE, "bring back my game")
    assert SCORED in win(game)


def test_a_first_try_can_be_continued_until_another_is_made(play):
    play(DAILY, "A1 fire").close()
    game = play()
    assert WARNING not in game.say("yes")
    game.say(*LEAVE, DAILY, *GIVE_UP)
    assert WARNING in game.say("bring back my game")
    assert PRACTICE in win(game)


def test_a_new_name_does_not_turn_practice_into_a_score(play):
    play(DAILY, *GIVE_UP, DAILY, "my name is Red").close()
    game = play()
    assert WARNING in game.say("yes")
    assert PRACTICE in win(game)
    assert WARNING not in game.say("my name is Blue", DAILY)
    assert SCORED in win(game)


def test_a_try_counts_under_each_name_that_it_was_played_under(play):
    game = play("my name is Red", DAILY, "A1 fire", "my name is Blue", *GIVE_UP)
    assert WARNING in game.say("my name is Red", DAILY)


@pytest.mark.parametrize("ending", [GIVE_UP, LEAVE])
def test_tries_go_with_the_unnamed_record(play, ending):
    game = play(DAILY, "A1 fire", *ending)
    scorebook = game.seat.table.scorebook
    assert scorebook.has_unnamed_record_for("Red")
    scorebook.give_unnamed_record_to("Red")
    assert not scorebook.has_unnamed_record_for("Blue")
    assert WARNING in game.say("my name is Red", DAILY)
    assert PRACTICE in win(game)


def test_results_keep_their_order_when_the_clock_goes_back(play, home, monkeypatch):
    class AnHourEarlier(datetime):
        @classmethod
        def now(cls):
            return datetime.now() - timedelta(hours=1)

    game = play(DAILY)
    game.say(*missing_calls(game)[:16])
    win(game)
    monkeypatch.setattr(saves, "datetime", AnHourEarlier)
    game.say(DAILY)
    assert "Your score stays at 33." in win(game)
    assert [each.shots for each in Records(home).of("")] == [33, 17]


@pytest.mark.parametrize("start", [(DAILY,), ("campaign", "random"), ("quick game",)])
def test_shots_taken_back_count_even_after_a_restart(play, home, start):
    game = play(*start)
    for call in missing_calls(game)[:3]:
        game.say(call, "undo")
    game.close()
    game = play("yes")
    shots = len([square for at in game.state.fleets[2].values() for square in at]) + 3
    assert f"Your total of {shots} includes 3 shots that were taken back." in win(game)
    assert [each.shots for each in Records(home).of("")] == [shots]


def test_a_whole_volley_counts_for_its_own_side(play):
    game = play(*DUEL, "A1 A2 A3 A4 A5 fire", "I1 I2 I3 I4 I5 fire", "undo", rules="salvo")
    assert game.state.taken_back == {2: 5}


def test_at_a_physical_board_undo_counts_nothing(play):
    game = play("game one", "two players", "A1 fire", "miss", "undo", companion=True)
    assert not game.state.game.moves and not game.state.taken_back


@pytest.mark.parametrize("seed", range(6))
def test_a_score_counts_every_shot_ever_fired_at_the_fleet(tmp_path, seed):
    """Whatever is done between, a win either is practice or owns up to all that was learnt."""
    rng, game, fired = Random(seed), Dialogue(tmp_path, DAILY), 0
    for _ in range(2 + 2 * seed):
        step = rng.choice(("fire", "fire", "undo", "restart", "again", "back"))
        if step in ("fire", "undo"):
            game.say(rng.choice(missing_calls(game)), *["undo"] * (step == "undo"))
            fired += 1
        elif step == "restart":
            game.close()
            game = Dialogue(tmp_path, rng.choice(("yes", DAILY)))
        else:
            game.say(*((*LEAVE, DAILY) if step == "again" else ("bring back my game",)))
    reply = win(game)
    game.close()
    (result,) = Records(tmp_path).of("")
    assert result.practice == (result.shots != 17 + fired) or game.state.practice
    assert (PRACTICE if result.practice else SCORED) in reply
