"""Settings, house rules and pattern files, as people really save them."""

import json
from pathlib import Path

import pytest

from tests.support.dialogue import DUEL, SOLO
from voicebattle.errors import BadInput
from voicebattle.game.grid import Square
from voicebattle.game.rules import Announce
from voicebattle.settings.settings import Settings
from voicebattle.storage.player_files.house_rules import find_rules
from voicebattle.storage.player_files.patterns import our_book, read_book
from voicebattle.storage.player_files.settings_file import SettingsFile

SAVED_AS = {
    "clean": lambda text: text.encode(),
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "blank rows": lambda text: ("\n" + text.replace("\n", " \n\n")).encode(),
    "capitals": lambda text: text.upper().encode(),
    "smart quotes": lambda text: (
        text.replace('= "', "= \u201c").replace('"\n', "\u201d\n").encode("cp1252")
    ),
}
RULES = 'grid = "8x12"\nshots = [6, 3]\nannounce = "sinkings"\ntouching = false\n'
RULES += '[fleet]\nDinghy = 2\n"Pirate Ship" = "XX/XX"\n'
HEADER = "Code,Carrier,Battleship,Destroyer,Submarine,Patrol Boat\n"
ROW = "A2,D9-H9,D2-G2,B7-D7,J6-J8,C1-D1\n"


@pytest.fixture(params=SAVED_AS)
def saved(request, tmp_path):
    def save(text):
        (tmp_path / "file").write_bytes(SAVED_AS[request.param](text))
        return tmp_path / "file"

    return save


def written(tmp_path, text):
    (tmp_path / "file").write_text(text)
    return tmp_path / "file"


def test_settings_read_alike_however_they_were_saved(saved):
    path = saved('rate = 300\nverbosity = "terse"\nnato = true\n')
    assert SettingsFile(path).load() == (Settings(rate=300, verbosity="terse", nato=True), [])


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be"]
)
@pytest.mark.parametrize("name", ["Zo\u00eb", "M\u00fcller", "JOS\u00c9", "ZO\u00cb"])
def test_a_short_file_keeps_its_accents(tmp_path, name, encoding):
    (path := tmp_path / "file").write_bytes(f"names={name}".encode(encoding))
    assert SettingsFile(path).load() == (Settings(names=(name,)), [])


def test_a_comment_in_another_encoding_costs_no_setting(tmp_path):
    (path := tmp_path / "file").write_bytes("# Gen\u00e8ve\nrate = 200\n".encode("mac_roman"))
    assert SettingsFile(path).load() == (Settings(rate=200), [])


def test_a_bad_setting_is_named_and_the_rest_hold(tmp_path):
    path = written(tmp_path, 'rate = 9000\nnato = yes\nvolum = 3\nvoice = "open\ntunes = off\n')
    settings, problems = SettingsFile(path).load()
    assert settings == Settings(nato=True, tunes=False)
    assert all(
        word in " ".join(problems) for word in ("rate is 9000", "80 to 450", "volum", "line 4")
    )


def test_settings_by_voice_are_remembered_and_keep_the_players_comments(play, home):
    (home / "settings.toml").write_text("# Mine\nrate = 400  # quick\n")
    game = play("faster", "effects volume 30", "NATO on", "tunes off", "no shut off", "mono")
    assert game.say("faster") == "Speed 450 words a minute."
    assert game.say("next voice").startswith("Voice English")
    assert (home / "settings.toml").read_text().startswith("# Mine\nrate = 450  # quick\n")
    game = play(*SOLO)
    assert game.say("B3") == "Bravo 3."
    assert "anchors-aweigh" not in game.of("sound", "name")
    assert game.wait(10_000) == "The aim at Bravo 3 has lapsed."  # And no warning of a shut-off.
    levels = game.seat.narrator.output.performer.levels
    assert (levels.rate, levels.effects_volume, levels.speech_volume, levels.mono) == (
        450,
        30,
        70,
        True,
    )


def test_house_rules_read_alike_however_they_were_saved(saved):
    rules = find_rules(str(saved(RULES)))
    assert (rules.rows, rules.columns, rules.shots) == (8, 12, (6, 3))
    assert (rules.announce, rules.touching) == (Announce.SINKINGS, False)
    assert [(ship.name, ship.size) for ship in rules.fleets[0]] == [
        ("Dinghy", 2),
        ("Pirate Ship", 4),
    ]


def test_house_rules_are_played(play, tmp_path):
    game = play(
        *DUEL,
        *(f"A{n} fire" for n in range(1, 10)),
        rules=find_rules(str(written(tmp_path, RULES))),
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
def test_a_mistake_in_house_rules_is_named(tmp_path, text, named):
    with pytest.raises(BadInput, match=named):
        find_rules(str(written(tmp_path, text)))


def test_the_example_in_the_manual_is_valid(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/versions.md").read_text()
    assert find_rules(str(written(tmp_path, manual.split("```toml")[1].split("```")[0]))).shots == (
        6,
        3,
    )


@pytest.mark.parametrize(
    "text",
    [
        HEADER + ROW,
        ROW,
        "My booklet,,,,,\n" + HEADER + ",,,,,\n" + ROW + "A3,,,,,\n",
        (HEADER + ROW).replace(",", ";"),
        (HEADER + ROW).replace(",", "\t"),
        "Patrol Boat,Submarine,Destroyer,Battleship,Carrier,Code\n"
        '"C1, D1",J8 to J6,B7 south,D2 G2,D9 E9 F9 G9 H9,A-2\n',
        "A-2: Patrol Boat C1 D1; Battleship D2 to G2; Destroyer B7 to D7; "
        "Carrier D9 to H9; Submarine J6 to J8\n",
        "A2\nCarrier D9-H9\nBattleship D2-G2\nDestroyer B7-D7\nSub J6-J8\nPatrol C1-D1\n",
    ],
)
def test_pattern_files_read_alike_however_they_were_written(saved, text):
    assert read_book(saved(text)) == {Square.parse("A2"): our_book()[Square.parse("C8")]}


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (HEADER + ROW.replace("H9", "G9"), "line 2, pattern A2: the Carrier is D9-G9"),
        (HEADER + ROW.replace("C1-D1", "D1-D2"), "overlaps the Battleship"),
        (HEADER + ROW.replace("J6-J8", "J9-J11"), "off the grid"),
        (HEADER + ROW.replace(",C1-D1", ""), "Patrol Boat is missing"),
        (HEADER + ROW + ROW.replace("C1-D1", "A1-A2"), "given twice"),
        (HEADER + ROW.replace("A2", "K2"), "codes run from"),
        ("hello", "holds no patterns"),
    ],
)
def test_a_mistake_in_a_pattern_file_is_named(tmp_path, text, named):
    with pytest.raises(BadInput, match=named):
        read_book(written(tmp_path, text))


def test_a_players_own_patterns_are_played(run, tmp_path):
    path = written(tmp_path, ROW)
    listed = json.loads(run("patterns", "--json", "--patterns", path).stdout)
    assert listed["A2"] == listed["C8"]
    lines = [*SOLO[:3], "A2 enter", "my carrier"]
    said = run(
        "play", "--input", "text", "--output", "none", "--patterns", path, lines=lines
    ).stdout
    assert "Carrier, D9 to H9." in said and "booklet" not in said
