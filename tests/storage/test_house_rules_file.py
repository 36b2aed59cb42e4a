"""Files of house rules, as people really save them."""

from pathlib import Path

import pytest

from tests.support.dialogue import DUEL
from voicebattle.errors import BadInput
from voicebattle.game.rules import Announce
from voicebattle.storage.player_files.house_rules import find_rules

RULES = 'grid = "8x12"\nshots = [6, 3]\nannounce = "sinkings"\ntouching = false\n'
RULES += '[fleet]\nDinghy = 2\n"Pirate Ship" = "XX/XX"\n'


def test_house_rules_read_alike_however_they_were_saved(saved):
    rules = find_rules(str(saved(RULES)))
    assert (rules.rows, rules.columns, rules.shots) == (8, 12, (6, 3))
    assert (rules.announce, rules.touching) == (Announce.SINKINGS, False)
    assert [(ship.name, ship.size) for ship in rules.fleets[0]] == [
        ("Dinghy", 2),
        ("Pirate Ship", 4),
    ]


def test_house_rules_are_played(play, written):
    game = play(
        *DUEL,
        *(f"A{n} fire" for n in range(1, 10)),
        rules=find_rules(str(written(RULES))),
    )
    assert game.of("shot", "by") == [1] * 6 + [2] * 3
    assert game.say("pirate ship") == game.say("ship two")


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("rows = 27", "rows is 27"),
        ("colums = 8", "Did you mean columns"),
        ("shots = 0", "shots"),
        ("shots = [1, 2, 3]", "shots"),
        ("announce = 3", "announce"),
        ("volley = 7", "volley"),
        ("[fleet]\nTug = 11", "fleet.Tug"),
        ("[fleet]\nFire = 2", "fleet.Fire"),
        ("fleet = 3", "fleet"),
        ("[fleet]\nTug = 'X./.X'", "fleet.Tug"),
        ("[fleet]\nTug = 2\nrows = 5", "Move it above"),
        ("grid = 4", "fleet cannot be fitted"),
        ("grid = 5\ntouching = false", "fleet cannot be fitted"),
        (
            "grid = 8\ntouching = false\n[fleet]\n"
            + "".join(f"Boat{c} = 3\n" for c in "abcdefghijkl"),
            "cannot be fitted",
        ),
        ("islands = ['Z9']", "islands"),
        ("rows = [", "not valid TOML"),
        ("", "nothing is set"),
        ("a = b\n" * 2001, "limit of 2000 lines"),
        ("a." * 90_000 + "a = 1", "200 dots"),
        ("rows" + " " * 199_000 + "5", "not valid TOML"),
        ("#" * 300_000, "limit of 200 kilobytes"),
        ("rows = " + "[" * 5000, "not valid TOML"),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_in_house_rules_is_named(written, text, named):
    with pytest.raises(BadInput, match=named):
        find_rules(str(written(text)))


def test_the_example_in_the_manual_is_valid(written):
    manual = (Path(__file__).parents[2] / "docs/versions.md").read_text()
    assert find_rules(str(written(manual.split("```toml")[1].split("```")[0]))).shots == (
        6,
        3,
    )


def test_names_are_read_as_written_and_keywords_with_any_dash(written):
    text = (
        'name = "Tom\\ben \u2013 \u201cII\u201d"\nshots = "until\u2013miss"\n'
        "[fleet]\nO'Brien = 2\n\u201cMan\u2013o\u2013War\u201d = 3\nनौका = 4\nrene\u0301e = 5\n"
    )
    rules = find_rules(str(written(text)))
    assert (rules.name, rules.turn) == ("Tom\\ben \u2013 \u201cII\u201d", "until-miss")
    names = [ship.name for ship in rules.fleets[0]]
    assert names == ["O'Brien", "Man\u2013o\u2013War", "नौका", "Renée"]


def test_a_ship_named_in_another_code_page_is_not_misread_in_silence(run, home):
    (path := home / "rules.toml").write_bytes("[fleet]\nOrzeł = 3\n".encode("cp1250"))
    assert "save the file as UTF-8" in run("rules", path).stderr
    played = run("play", "--input", "text", "--output", "none", "--rules", path)
    assert "save the file as UTF-8" in played.stdout
