"""The campaign, today's fleet and the even match."""

import json
from datetime import date
from random import Random

import pytest

from tests.support.dialogue import SOLO, Dialogue
from tests.support.players import play_campaign, play_out, win
from voicebattle.game.challenges import Challenge, fleet_of, par_of
from voicebattle.session import challenges


@pytest.fixture
def on(monkeypatch):
    def set_the_date(day):
        monkeypatch.setattr(challenges, "today", lambda: date.fromisoformat(day))

    set_the_date("2027-02-27")
    return set_the_date


def test_a_simulated_player_plays_the_campaign_to_its_end(play):
    game = play()
    attempts = play_campaign(game, 3, Random(1))
    assert list(attempts) == list(range(1, 9))
    assert "You have won the whole campaign!" in game.of("say", "text", latest=True)[-2]
    assert "You have won every mission." in game.say("campaign")
    assert game.say("mission three").startswith("Mission 3 of 8: Fog.")


def test_progress_is_kept_by_name_and_only_a_win_opens_the_next_mission(play):
    game = play("my name is Red")
    assert "not open yet" in game.say("mission two")
    assert "run from 1 to 8" in game.say("mission nine")
    game.say("campaign", "random", "I give up")
    assert "Try that mission again?" in game.ask("yes")
    assert game.say("yes").startswith("Mission 1 of 8")
    game.say("random")
    assert "Mission 1 is complete. Next mission?" in win(game)
    game.close()
    game = play()
    assert "Missions won: 1 of 8." in game.say("my record")
    assert game.say("campaign").startswith("Mission 2 of 8")
    game.say("new game", "yes", "forget our names", "my name is Blue")
    assert game.say("campaign").startswith("Mission 1 of 8")


def test_a_mission_is_resumed_as_a_mission_and_its_win_stands(play):
    play("campaign", "random", "A1 fire").close()
    game = play()
    assert "Mission 1 of 8" in game.say("yes")
    assert "A game is under way" in game.say("today's fleet")
    win(game)
    game.say("undo")
    assert "Missions won: 1" in game.say("my record")


def test_todays_fleet_is_the_same_for_any_seed_and_never_fires_back(tmp_path, on):
    for seed in (1, 2):
        game = Dialogue(tmp_path / str(seed), seed=seed)
        assert f"Par is {par_of('2027-02-27')} shots." in game.say("today's fleet")
        assert game.state.fleets[2] == fleet_of("2027-02-27")
        for request in ("computer goes first", "skill one", "move the carrier"):
            assert "does not fire back" in game.say(request)
        play_out(game, 2, Random(seed))
        over = len(game.shots()) - par_of("2027-02-27")
        assert f"{abs(over)} shots {'over' if over > 0 else 'under'} par" in " ".join(
            game.of("say", "text", latest=True)
        )
        assert game.shots(2) == []
        game.close()


def test_a_streak_grows_by_the_day_counts_first_tries_and_breaks(play, on):
    def on_the_day(day):
        on(day)
        game.say("today's fleet")
        return win(game)

    game = play()
    assert "Come back tomorrow" in on_the_day("2027-02-27")
    assert "That was practice. Your score stays at 17." in on_the_day("2027-02-27")
    assert "Your streak is 2 days." in on_the_day("2027-02-28")
    assert "Your streak is 3 days." in on_the_day("2027-03-01")
    on("2027-03-02")
    assert "Your streak is 3 days." in game.say("my record")
    assert "Best win" not in game.say("my record")
    assert "Come back tomorrow" in on_the_day("2027-03-03")


def test_a_fleet_left_overnight_is_still_that_days(play, on):
    play("today's fleet", "A1 fire").close()
    on("2027-02-28")
    game = play()
    assert "the fleet of an earlier day" in game.say("yes")
    assert game.state.fleets[2] == fleet_of("2027-02-27")


def test_an_even_match_follows_the_record_of_whoever_plays(play, home):
    game = play("my name is Red", "even match")
    strengths = [game.state.challenge.strength]
    for result in ("won", "won", "lost"):
        game.say("random")
        win(game) if result == "won" else game.say("I give up", "yes")
        assert game.say("yes").startswith("Even match.")
        strengths.append(game.state.challenge.strength)
    assert strengths[0] < strengths[1] < strengths[2] > strengths[3]
    stored = [json.loads(path.read_text()) for path in sorted((home / "records").iterdir())]
    assert [each["players"][0]["against"] for each in stored] == strengths[:3]
    game.say("new game", "yes", "forget our names", "my name is Blue", "even match")
    assert game.state.challenge.strength == strengths[0]


def test_ordinary_games_count_towards_it_and_naming_a_level_leaves_it(play):
    game = play(*SOLO[:2], "skill three", "random")
    win(game)
    game.say("even match", "random")
    assert game.state.challenge.strength > 2.5
    assert "even match" in game.say("what level is this")
    game.say("skill one")
    assert game.state.challenge.strength is None


def test_an_even_match_never_looks_at_the_fleet(tmp_path):
    """Its shots are the same against any fleet, up to the first that they would answer apart."""

    def shots_at(code):
        game = Dialogue(tmp_path / code, "even match", f"{code} enter")
        game.state.challenge = Challenge(strength=1.5)
        play_out(game, 0, Random(1))
        game.close()
        return [e for e in game.events if e["event"] == "shot" and e["by"] == 2]

    first, *others = map(shots_at, ("C8", "A1", "F5", "J2"))
    for other in others:
        one, two = next(pair for pair in zip(first, other, strict=False) if pair[0] != pair[1])
        assert one["square"] == two["square"]
