"""One player under several spellings."""

import hashlib
import json
import unicodedata
from random import Random

import pytest

from voicebattle.storage.player_key import player_key
from voicebattle.storage.records import Records
from voicebattle.storage.voice_profiles import VoiceProfiles
from voicebattle.understanding.voice_profile import STRANGER

ZOES = ("Zoë", "Zoe", "ZOË", "Zoe\u0308")


@pytest.mark.parametrize(
    "spellings",
    [ZOES, ("Paweł", "PAWEL"), ("Ζωή", "ΖΩΗ"), ("Пётр", "Петр"), ("İpek", "ipek"), ("A  B", "a b")],
)
def test_these_are_one_player(spellings):
    assert len(set(map(player_key, spellings))) == 1


@pytest.mark.parametrize(
    "names",
    [
        ("Jack", "Jake"),
        ("राम", "रमा", "रोम", "रुम", "रूम"),
        ("มานี", "มานิ", "มาน"),
        ("かな", "がな"),
        ("Майя", "Маия"),
    ],
)
def test_these_are_different_players(names):
    assert len(set(map(player_key, names))) == len(names)


def test_neither_case_nor_encoding_matters_in_any_name():
    rng, letters = Random(0), "aeoszëÅñßłŽệάςйёरािมีが한 \u0301\u0308"
    for _ in range(300):
        name = "A" + "".join(rng.choices(letters, k=rng.randrange(8)))
        forms = [unicodedata.normalize(form, name) for form in ("NFC", "NFD", "NFKD")]
        spellings = (*forms, name.upper(), name.lower(), player_key(name))
        assert {player_key(each) for each in spellings} == {player_key(name)}


def test_released_records_under_several_spellings_are_one(play, home):
    (home / "records").mkdir()
    for number, name in enumerate((*ZOES, "Zoey"), 1):
        players = [{"player": name, "result": "won", "shots": 30, "mission": number}]
        (home / f"records/{number}.json").write_text(json.dumps({"version": 2, "players": players}))
    assert [len(Records(home).of(name)) for name in ZOES] == [4] * 4
    assert len(Records(home).players()) == 2
    (home / "settings.toml").write_text('names = ["ZOE"]')
    assert play().say("campaign").startswith("Mission 5 of 8")


@pytest.fixture
def released_voices(home):
    (home / "voices").mkdir()
    for name, slip in (("Zoë", "EA"), ("Zoe", "BD"), ("Zoe\u0308", "59"), ("Zoey", "CE")):
        digest = hashlib.sha256(name.casefold().encode()).hexdigest()[:16]
        data = {"version": 1, "player": name, "lessons": [[*slip, 3]], "prints": {slip: "AAEC"}}
        (home / f"voices/{digest}.json").write_text(json.dumps(data))


@pytest.mark.parametrize("name", ZOES)
def test_released_voices_under_several_spellings_are_one(home, released_voices, name):
    profiles = VoiceProfiles(home, pytest.fail)
    whole = profiles.of(name)
    assert whole.lessons == {("E", "A"): 3, ("B", "D"): 3, ("5", "9"): 3}
    assert whole.prints.keys() == {"EA", "BD", "59"}
    profiles.keep(name, faded := whole.heard_rightly("E"))
    assert VoiceProfiles(home, pytest.fail).of("zoé").lessons == faded.lessons


def test_forgetting_a_voice_forgets_every_spelling(home, released_voices):
    assert VoiceProfiles(home, pytest.fail).forget("ZOE") is None
    assert all(VoiceProfiles(home, pytest.fail).of(name) is STRANGER for name in ZOES)
    assert VoiceProfiles(home, pytest.fail).of("Zoey").lessons == {("C", "E"): 3}
