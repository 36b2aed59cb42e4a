"""The missions, each day's fleet, and the strength of an even match."""

import re

from hypothesis import given
from hypothesis import strategies as st

from voicebattle.game.ai.even_match import Played, strength_for
from voicebattle.game.campaign import MISSIONS
from voicebattle.game.challenges import fleet_of, par_of
from voicebattle.languages.language import lines

GAMES = st.builds(Played, st.booleans(), st.integers(0, 700), st.none() | st.floats(0, 3))


def test_there_are_eight_missions_of_different_rules_with_two_sentences_each():
    assert len({mission.rules for mission in MISSIONS.values()}) == len(MISSIONS) == 8
    for number in MISSIONS:
        assert (
            len(re.findall(r"[.!?](?: |$)", " ".join(lines(f"briefing_of_mission_{number}")))) == 2
        )


def test_the_fleet_and_par_of_a_day_never_change():
    """Players on other machines and releases compare their scores."""
    fleet = {name: f"{min(at)}-{max(at)}" for name, at in fleet_of("2027-02-27").items()}
    assert fleet == {
        "Patrol Boat": "E4-F4",
        "Destroyer": "B4-B6",
        "Submarine": "B3-D3",
        "Battleship": "A4-A7",
        "Carrier": "G1-G5",
    }
    assert par_of("2027-02-27") == 52
    assert len({str(fleet_of(f"2027-03-{day:02}")) for day in range(1, 32)}) == 31


@given(st.lists(GAMES, max_size=30), st.floats(0, 3))
def test_a_win_never_lowers_the_strength_nor_a_loss_raises_it(record, against):
    lost, won = (strength_for([*record, Played(w, 50, against)]) for w in (False, True))
    assert 0 <= lost <= strength_for(record) <= won <= 3
