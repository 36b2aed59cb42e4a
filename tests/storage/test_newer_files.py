"""A file from a newer release is named as that, and is left byte for byte as it is."""

import json
from random import Random

import pytest

from tests.support.command import TEXT
from tests.support.dialogue import SOLO
from tests.support.fuzzing import FORMATS
from voicebattle.storage.newer_files import LARGEST, Newer, is_newer
from voicebattle.storage.phone_seats import StoredSeat, StoredSeats
from voicebattle.storage.saves import ERASED_KEPT
from voicebattle.storage.voice_profiles import VoiceProfiles
from voicebattle.understanding.voice_profile import STRANGER

SAMPLES = {
    "saves/game.json": "save-5-practice.json",
    "saves/other.erased": "save-5-practice.json",
    "records/game.json": "record-3.json",
    "voices/6b86b273ff34fce1.json": "voice-1.json",
    "phones.json": "phones-1.json",
    "cards.json": "home-2/cards.json",
}
SHAPES = {
    "like ours": lambda data: json.dumps(data | {"version": data["version"] + 1}),
    "unlike ours": lambda data: '{"all": "new", "version": 99}',
    "very large": lambda data: json.dumps({"version": 99, "more": "x" * LARGEST}),
}


@pytest.fixture(params=SHAPES)
def newer(request, home):
    """Puts newer files in the home, and checks afterwards that they are untouched."""
    stored = {}

    def store(*names):
        for name in names:
            data = json.loads((FORMATS / SAMPLES.get(name, "home-2/cards.json")).read_text())
            stored[home / name] = SHAPES[request.param](data)
            (home / name).parent.mkdir(exist_ok=True)
            (home / name).write_text(stored[home / name])

    yield store
    assert all(path.read_text() == text for path, text in stored.items())
    assert not [path for path in home.rglob("*") if path.suffix in (".damaged", ".newer")]


def test_play_goes_on_and_names_each(run, home, newer):
    newer(*SAMPLES)
    lines = ["bring back my game", "my record", *SOLO, "I give up", "yes"]
    done = run("play", *TEXT, lines=lines)
    assert (
        "newer voicebattle" in run("play", *TEXT, lines=["forget my voice"]).stdout.splitlines()[-1]
    )
    said = " ".join(done.stdout.split())
    assert [name for name in SAMPLES if said.count(str(home / name)) != 1] == []
    assert said.count("from a newer voicebattle") == len(SAMPLES)
    assert "won 0, lost 1" in said and "damaged" not in said and "--shuffle" not in said


def test_an_erased_game_is_not_pruned(play, home, newer):
    newer("saves/other.erased")
    for number in range(ERASED_KEPT):
        (home / f"saves/{number}.erased").write_text('{"version": 5, "order": 50}')
    play(*SOLO, "A1 fire", "new game", "yes")
    assert len(list(home.glob("saves/*.erased"))) == ERASED_KEPT + 1


def test_a_voice_is_learnt_for_the_sitting_only(home, newer):
    profiles = VoiceProfiles(home, (told := []).append)
    assert profiles.of("1") is STRANGER
    newer("voices/6b86b273ff34fce1.json")  # A newer release is running too.
    profiles.keep("1", learnt := STRANGER.misheard(("E", "A")))
    assert profiles.of("1") is learnt and len(told) == 1
    assert isinstance(profiles.forget("1"), Newer)


def test_phones_neither_replace_nor_remove_it(home, newer):
    newer("phones.json")
    seats = StoredSeats(home, (told := []).append)
    seats.load()
    assert not seats.held
    for seats.held in ({1: StoredSeat(1, "0" * 64)}, {}):
        seats.store()
    assert len(told) == 1


@pytest.mark.parametrize("flags", [("cards",), ("cards", "--shuffle"), ("all", "--shuffle")])
def test_print_leaves_out_only_the_cards(run, home, newer, flags):
    newer("cards.json")
    done = run("print", *flags, "--to", home / "pages")
    assert done.returncode == 2 and "from a newer voicebattle" in done.stderr
    assert not list(home.glob("pages/card-*")) and not (home / "cards-previous.json").exists()
    assert bool(list(home.glob("pages/*"))) == ("all" in flags)


def test_shuffling_does_not_replace_newer_previous_cards(run, home, newer):
    (home / "cards.json").write_bytes((FORMATS / "home-2/cards.json").read_bytes())
    newer("cards-previous.json")
    assert "newer" in run("print", "cards", "--shuffle", "--to", home / "pages").stderr


def test_only_the_version_decides_even_in_a_file_that_is_cut_short(tmp_path):
    rng, path = Random(0), tmp_path / "file.json"
    for _ in range(100):
        version = rng.randrange(1, 12)
        text = json.dumps({"version": version, "inner": {"version": 50}}, indent=rng.randrange(3))
        path.write_text(text[: rng.randrange(text.index(","), len(text) + 9)])
        assert is_newer(path, 5) == (version > 5)
