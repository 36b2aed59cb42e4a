"""`tests/formats/home-1` was stored by commit c6e39ff, and holds files that it accepted."""

import json
import shutil

import pytest

from tests.support.command import TEXT, run_installed
from tests.support.fuzzing import FORMATS
from voicebattle.console.state import Options
from voicebattle.game.grid import Square
from voicebattle.recognizers.models import Models
from voicebattle.settings.settings import Settings
from voicebattle.storage import cards, snapshot
from voicebattle.storage.player_files.house_rules import find_rules
from voicebattle.storage.player_files.patterns import our_book, read_book
from voicebattle.storage.player_files.settings_file import SettingsFile
from voicebattle.storage.record_format import GameResult
from voicebattle.storage.records import Records


@pytest.fixture(autouse=True)
def stored(home):
    shutil.copytree(FORMATS / "home-1", home, dirs_exist_ok=True)


def test_settings(home):
    wanted = Settings(rate=210, verbosity="terse", nato=True, shut_off=0)
    assert SettingsFile(home / "settings.toml").load() == (wanted, [])


def test_records(home):
    records = Records(home, pytest.fail)
    assert records.of("Red") + records.of("Blue") == [
        GameResult("Red", "won", 17),
        GameResult("Blue", "lost", 0),
    ]
    assert records.was_told("first-shot") and records.was_told("booklet")


def test_cards(home):
    written = json.loads((home / "cards.json").read_text())["sides"]
    assert [list(map(str, card.values())) for card in cards.load(home).values()] == written


@pytest.mark.parametrize(("name", "code"), [("patterns.csv", "A2"), ("patterns.txt", "B3")])
def test_patterns(home, name, code):
    assert read_book(home / name) == {Square.parse(code): our_book()[Square.parse("C8")]}


def test_models_are_looked_for_where_they_were_put(home, whisper_folder):
    places = [Models(home, print).place(kind).name for kind in ("vosk", "whisper")]
    assert places == ["vosk-model-small-en-us-0.15", "whisper-base"]
    assert sorted(path.name for path in whisper_folder.iterdir()) == [
        "checks.json", "decoder.onnx", "embeddings.npy", "encoder.onnx", "tokens.json",
    ]  # fmt: skip


def test_rules_mean_what_they_meant_to_the_game_that_was_saved_under_them(home):
    (erased,) = home.glob("saves/*.erased")
    state = snapshot.load(json.loads(erased.read_text()), Options())
    assert find_rules(str(home / "rules.toml")) == state.rules


def test_both_games_are_taken_up_by_the_installed_command():
    lines = ["yes", "C1 east enter", "bring back my game", "my last shot"]
    said = run_installed("play", *TEXT, lines=lines).stdout
    assert "enter Battleship" in said and "You: Alpha 3" in said
    assert "set it aside" not in said and "cannot" not in said


@pytest.mark.parametrize(("name", "reply"), [("Hang On", "Holding fire."), ("Left", "Alpha 1")])
def test_a_ship_named_like_a_command_that_came_later(run, home, name, reply):
    (home / "rules.toml").write_text(f'[fleet]\n"{name}" = 2\n')
    lines = ["one player", "beginner", "random", name, "my ship one"]
    said = run("play", *TEXT, "--rules", home / "rules.toml", lines=lines).stdout
    assert "Call it: ship 1." in said and reply in said and f"{name}, " in said


def test_records_of_both_versions_count_together(play, home):
    shutil.copy(FORMATS / "record-2.json", home / "records/20261228-120000-000000-abcdef.json")
    assert Records(home, pytest.fail).of("Red") == [
        GameResult("Red", "won", 17),
        GameResult("Red", "won", 17, mission=1, against=1.0),
    ]
    game = play("no", "my name is Red")
    assert "won 2, lost 0. Best win: 17 shots. Missions won: 1 of 8." in game.say("my record")
    game.say("even match")
    assert game.state.challenge.strength > 1.5
