"""`tests/formats/home-2` is a whole home folder, stored by playing commit 8b645e1."""

import base64
import json
import shutil

import pytest

from tests.support.command import TEXT, run_installed
from tests.support.fuzzing import FORMATS
from tests.support.phones import Phone
from voicebattle.console.state import Options
from voicebattle.settings.settings import Settings
from voicebattle.storage import cards, phone_seats, record_format, snapshot, voice_profiles
from voicebattle.storage.player_files.settings_file import SettingsFile
from voicebattle.storage.record_format import GameResult
from voicebattle.storage.records import Records

STORED = FORMATS / "home-2"
SAVES = {
    "erased": "20261229-232056-380557-d90eb5.erased",
    "solo": "20261229-232056-492971-9bc020.json",
    "mission": "20261229-232120-269045-a63fe9.json",
    "table": "20261229-232120-307768-d2d1f8.json",
    "mid-volley": "20261229-232120-389821-fbacfe.json",
    "phones": "20261229-232120-845792-c1cf70.json",
}
BLUES_PHONE = "LayuutveASAAGry-TT6-_Os2B0RVPIjPVi5-4IIXvDY"  # The key that its page was given.


@pytest.fixture(autouse=True)
def stored(home):
    shutil.copytree(STORED, home, dirs_exist_ok=True)


def keep_only(home, game):
    """The game that is offered is the one saved last, and git does not keep a file's time."""
    for other in SAVES.keys() - {game}:
        (home / "saves" / SAVES[other]).unlink()


def test_settings(home):
    wanted = Settings(
        rate=210, effects_volume=30, nato=True, shut_off=0, names=("Red", "Blue"), banter=False,
        phones_address="127.0.0.1:0",
    )  # fmt: skip
    assert SettingsFile(home / "settings.toml").load() == (wanted, [])


def test_records_and_what_has_been_told(home):
    kept = Records(home, pytest.fail)
    assert kept.of("Red") == [
        GameResult("Red", "won", 17, mission=1, against=1.0),
        GameResult("Red", "won", 17, day="2026-12-29", against=3.0),
        GameResult("Red", "won", 0, duel=True),
    ]
    assert kept.of("Blue") == [GameResult("Blue", "lost", 0, duel=True)]
    assert all(map(kept.was_told, ("booklet", "first-shot", "natural-voice")))
    assert not kept.was_told("anything else")


def test_cards(home):
    written = json.loads((home / "cards.json").read_text())["sides"]
    assert [list(map(str, card.values())) for card in cards.load(home).values()] == written


def test_a_voice_profile(home):
    (path,) = home.glob("voices/*")
    prints = json.loads(path.read_text())["prints"]
    profile = voice_profiles.VoiceProfiles(home, pytest.fail).of("Red")
    assert profile.lessons == {("E", "A"): 3}
    assert profile.prints == {word: base64.b64decode(each) for word, each in prints.items()} != {}


def test_a_voice_profile_is_used_in_play(play, home):
    keep_only(home, "solo")
    assert play("yes").spoken("E7 fire") == "Echo 7 or Alpha 7?"


@pytest.mark.parametrize("game", SAVES)
def test_a_save_loses_nothing(home, game):
    written = json.loads((home / "saves" / SAVES[game]).read_text())
    added = {"version": 5, "taken_back": {}, "names": None, "practice": False, "crew": 0}
    added["challenge"] = written["challenge"] | {"short": False}
    again = snapshot.dump(snapshot.load(written, Options()))
    assert json.loads(json.dumps(again)) == written | added


@pytest.mark.parametrize(
    ("game", "lines", "replies"),
    [
        ("solo", ["yes", "my last shot", "my carrier"], ["You: Bravo 3", "Delta 9 to Hotel 9"]),
        ("mission", ["yes", "my last shot"], ["Mission 2 of 8", "You: Alpha 1"]),
        ("table", ["yes", "B3 fire", "C3 fire"], ["already", "Charlie 3. Blue: hit or miss?"]),
        ("mid-volley", ["yes", "miss"], ["Alpha 3. Miss. Alpha 4. Blue: hit or miss?"]),
        ("erased", ["bring back my game", "my last shot"], ["You: Juliet 10"]),
    ],
)
def test_a_game_is_taken_up_by_the_installed_command(home, game, lines, replies):
    keep_only(home, game)
    done = run_installed("play", *TEXT, lines=lines)
    said = " ".join(done.stdout.split())
    assert [reply for reply in replies if reply not in said] == [], said
    assert "cannot" not in said and not done.stderr and not list(home.rglob("*.damaged"))


def test_a_phone_gets_its_seat_back(play, home):
    keep_only(home, "phones")
    seats = phone_seats.StoredSeats(home, pytest.fail)
    seats.load()
    assert seats.address == "127.0.0.1:37683" and list(seats.held) == [1, 2]
    seats.address = "127.0.0.1:0"  # The stored port may not be free here.
    seats.store()
    phone = Phone(play("yes"), BLUES_PHONE)
    assert phone.view["name"] == "Blue"
    assert any("Carrier" in name for name in phone.names(own=True))


def test_a_record_loses_nothing(home):
    for path in home.glob("records/*"):
        again = json.loads(record_format.dump(record_format.parse(path.read_text())))
        players = json.loads(path.read_text())["players"]
        assert again["players"] == [each | {"practice": False, "short": False} for each in players]


@pytest.mark.parametrize("path", sorted(FORMATS.glob("record-3*.json")), ids=lambda path: path.stem)
def test_a_record_of_the_latest_format_is_stored_as_the_same_bytes(path):
    assert record_format.dump(record_format.parse(path.read_text())) == path.read_text()


def test_storing_the_same_things_again_gives_the_same_bytes(home, tmp_path):
    again = tmp_path / "again"
    profile = voice_profiles.VoiceProfiles(home, pytest.fail).of("Red")
    voice_profiles.VoiceProfiles(again, pytest.fail).keep("Red", profile)
    seats = phone_seats.StoredSeats(again, pytest.fail)
    seats.address, seats.held = phone_seats.parse((home / "phones.json").read_text())
    seats.store()
    written = [path.relative_to(again) for path in again.rglob("*.json")]
    assert len(written) == 2
    assert all((again / path).read_bytes() == (home / path).read_bytes() for path in written)


@pytest.mark.parametrize(
    ("patterns", "latest"),
    [
        (["save-*.json"], snapshot.VERSION),
        (["records/*.json", "record-*.json"], record_format.VERSION),
        (["cards.json"], cards.VERSION),
        (["voices/*.json", "voice-*.json"], voice_profiles.VERSION),
        (["phones*.json"], phone_seats.VERSION),
    ],
)
def test_every_version_of_every_format_has_a_sample(patterns, latest):
    paths = (path for pattern in patterns for path in FORMATS.rglob(pattern))
    assert {json.loads(path.read_text())["version"] for path in paths} == set(range(1, latest + 1))
