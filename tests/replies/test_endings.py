"""Where the ships lay, the debrief, and the reason for a hint."""

import re
from random import Random

import pytest

from tests.support.dialogue import C8, DUEL, SOLO, WATER
from tests.support.players import play_out, spoken
from voicebattle.game.versions import VERSIONS


def test_a_loser_hears_where_each_ship_that_got_away_lay(play):
    game = play(*SOLO[:2], "skill three", "random")
    fleet = game.state.fleets[2]
    game.say(*(f"{square} fire" for square in (*fleet["Patrol Boat"], fleet["Carrier"][0])))
    taken = {square for ship in fleet.values() for square in ship}
    for square in (each for each in game.state.game.untried(2) if each not in taken):
        game.say(f"{square} fire")
        if game.state.game.over:
            break
    said = spoken(game.latest)
    lay = {name: f"{name}, {min(at)} to {max(at)}." for name, at in fleet.items()}
    start = said.index("Here is what you never found.")
    assert said[start + 1 : start + 6] == [
        lay["Destroyer"], lay["Submarine"], lay["Battleship"],
        "These were hit, but got away.", lay["Carrier"],
    ]  # fmt: skip


def test_two_people_hear_of_the_winners_ships_and_each_gets_a_debrief(play):
    game = play("game two", *DUEL)
    reply = game.say(*(f"{square} fire" for square in C8))
    assert "Task Force 2 is sunk. Task Force 1 wins." in reply
    assert "nobody found of Task Force 1's fleet. Patrol Boat, C1 to D1." in reply
    assert "17 shots, 17 hits, accuracy 100 percent" in reply
    assert "Task Force 1's record: won 1, lost 0." in reply
    first, second = game.ask("debrief").split(" For Task Force 2. ")
    assert "Your best shot was" in first and "No miss of yours" in first
    assert second.startswith("No ordinary shot of yours hit")


def test_the_costliest_shot_is_the_one_that_left_a_sure_hit(play):
    game = play("game one", *DUEL)
    assert "comes when a game is over" in game.say("debrief")
    calls = ("H9", "G9", "F9", "A5", *(s for s in C8 if s not in ("H9", "G9", "F9")))
    for call, miss in zip(calls, WATER, strict=False):
        game.say(f"{call} fire")
        if not game.state.game.over:
            game.say(f"{miss} fire")
    debrief = game.say("how did I do")
    assert re.search(r"costliest was A5, shot 4\. It had .*, when [EI]9 had", debrief)
    assert re.search(r"best shot was (\w+),", debrief)[1] in C8


@pytest.mark.sweep
@pytest.mark.parametrize("rules", sorted(VERSIONS.keys() - {"huge", "large", "free-for-all"}))
def test_every_version_has_a_reason_for_its_hints_and_a_debrief(play, rules):
    game, rng = play("one player", "skill three", "random", rules=rules), Random(1)

    def ask_why():
        if not game.state.game.over and rng.random() < 0.1:
            square = re.search(r"[A-Z]\d+", game.say("hint"))[0]
            assert re.fullmatch(rf"[^.]*\b{square}\b[^.]*\.", game.say("why"))

    play_out(game, 1, rng, ask_why)
    named = re.findall(r"was (\w+), shot", game.say("debrief"))
    assert named and set(named) <= set(game.shots(1))


def test_why_gives_the_grounds_and_keeps_the_hint_on_offer(play):
    game = play("game one", *DUEL)
    assert "no hint" in game.say("why")
    game.say("hint")
    assert "good place to look for the Patrol Boat" in game.say("why?")
    game.say("F9 fire", "A1 fire", "hint")
    assert "is beside your hit at F9" in game.say("how come")
    game.say("G9 fire", "A2 fire")
    square = re.search(r"[A-J]\d+", game.say("hint"))[0]
    assert game.say("why").startswith(f"{square} carries on the line of hits")
    game.say("yes", "fire")
    assert game.shots(1)[-1] == square
    assert "no hint" in game.say("why")


def test_each_tip_is_given_once_and_none_in_terse(play):
    game, tips = play(*SOLO[:3]), []
    for verbosity in ("terse", *["normal"] * 5):
        game.say(f"verbosity {verbosity}", "random")
        game.say(*(f"{square} fire" for at in game.state.fleets[2].values() for square in at))
        tips += re.findall(r'say "([^"]+)"', " ".join(spoken(game.latest))) or [None]
        game.say("yes")
    assert tips == [None, "how did I do", "even match", "campaign", "today's fleet", None]
