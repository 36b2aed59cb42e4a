"""A bad file or path is named or set aside: never a traceback, and never dropped unsaid."""

import json
import os
import resource
import struct

import pytest
import soundfile

from tests.support import fuzzing, voices
from tests.support.dialogue import SOLO
from voicebattle.errors import BadInput
from voicebattle.game.grid import Square
from voicebattle.hearing import recordings
from voicebattle.storage import cards
from voicebattle.storage.player_files.house_rules import find_rules
from voicebattle.storage.player_files.patterns import read_book
from voicebattle.storage.player_files.settings_file import SettingsFile

TEXT = ("--input", "text", "--output", "none")
SHIPS = "Patrol Boat C1 D1; Battleship D2 G2; Destroyer B7 D7; Carrier D9 H9; Submarine J6 J8\n"


@pytest.mark.parametrize("kind", fuzzing.KINDS)
def test_a_spoiled_file_is_refused_or_can_be_used(kind, tmp_path):
    use, refused = fuzzing.KINDS[kind][-1], 0
    for path, read, rng in fuzzing.trials(kind, tmp_path, 400 if kind == "save" else 100):
        if not (found := read()):
            refused += 1
        elif use:
            use(path, found, rng)
    assert refused or kind == "settings"  # Those lose only the line that is bad.


def ship(save):
    return save["rules"]["fleets"][0][0]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda save: save.update(call=None),
        lambda save: save["rules"].update(fleets=[[]]),
        lambda save: ship(save).update(shape=[]),
        lambda save: ship(save).update(shape=[[0, 0], [0, 10**9]]),
        lambda save: ship(save).update(shape=[[0, n] for n in range(9)], free=True),
        lambda save: save["answers"][0].update(ship=["Carrier"]),
        lambda save: save["answers"][0].update(square="J10"),
    ],
)
def test_a_save_that_could_not_have_been_played_is_set_aside(play, home, spoil):
    play("two players", "A1 A2 A3 A4 A5 fire", "hit", rules="salvo", companion=True).close()
    (path,) = (home / "saves").glob("*.json")
    spoil(save := json.loads(path.read_text()))
    path.write_text(json.dumps(save))
    assert "A saved game is damaged" in play().opening


@pytest.mark.parametrize(
    "text",
    ['{"players": [{"player": "", "result": "won", "shots": 1e999}]}', "[" * 100_000, ""],
    ids=len,
)
def test_a_bad_record_is_passed_over_and_said_once(play, home, text):
    (home / "records").mkdir()
    (home / "records/bad.json").write_text(text)
    (home / "records/good.json").write_text(
        '{"players": [{"player": "", "result": "won", "shots": 40}]}'
    )
    game = play()
    reply = game.say("my record")
    assert "cannot read the result of one game" in reply and "won 1, lost 0" in reply
    assert game.say("my record") == "Your record: won 1, lost 0. Best win: 40 shots."
    assert [path.read_text() for path in home.glob("records/*.damaged")] == [text]


def test_bad_cards_are_named_and_play_goes_on(run, home):
    (home / "cards.json").write_text("[" * 100_000)
    done = run("play", *TEXT, lines=SOLO)
    assert "cards.json are damaged" in done.stdout and "battle stations" in done.stdout
    assert "are damaged" in run("play", *TEXT, "--cards").stderr


def test_a_shuffle_that_the_disk_will_not_take_loses_nothing(run, home, tmp_path):
    run("print", "cards", "--to", tmp_path / "pages")
    files = [*home.iterdir(), *(tmp_path / "pages").iterdir()]
    before = [path.read_bytes() for path in files]
    done = run(
        "print", "cards", "--shuffle", "--to", tmp_path / "pages",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000)),
    )  # fmt: skip
    assert done.returncode == 2 and "Nothing has been changed" in done.stderr
    assert [*home.iterdir(), *(tmp_path / "pages").iterdir()] == files
    assert [path.read_bytes() for path in files] == before
    old = cards.load(home)
    assert cards.shuffle(home) != old
    (home / "cards-previous.json").replace(home / "cards.json")
    assert cards.load(home) == old


@pytest.mark.parametrize(
    ("path", "cause"),
    [("~Documents/x.csv", "no such user"), ("x" * 5000, "too long"), ("loop", "symbolic links")],
    ids=("tilde", "long", "loop"),
)
def test_a_path_that_cannot_be_followed_has_its_cause_named(run, home, monkeypatch, path, cause):
    monkeypatch.chdir(home)
    (home / "loop").symlink_to("loop")
    flags = ("--patterns", "--rules", "--log", "--model", "--input", "--output")
    commands = [("play", *TEXT, flag, path) for flag in flags]
    for command in (*commands, ("hear", path), ("print", "--to", path), ("model", path)):
        done = run(*command)
        limited = "--patterns" in command and cause == "too long"  # A setting has its own limit.
        assert done.returncode == 2 and ("500" if limited else cause) in done.stderr, command
    (home / "settings.toml").write_text(f'patterns = "{path[:400]}"')
    said = run("play", *TEXT, lines=SOLO).stdout
    assert cause in said and "battle stations" in said
    monkeypatch.setenv("VOICEBATTLE_HOME", path)
    assert cause in run("play", *TEXT).stderr


def test_a_pipe_that_nobody_writes_to_is_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(BadInput, match="nothing is set"):
        find_rules(str(tmp_path / "pipe"))


def test_a_pattern_is_read_or_named_but_never_dropped(tmp_path):
    (path := tmp_path / "patterns").write_text(f"D.4: {SHIPS}A-1: {SHIPS}")
    assert list(read_book(path)) == [Square.parse("A1"), Square.parse("D4")]
    for line in (f"4D: {SHIPS}", "D4, 9D-9H, 2D-2G, 7B-7D, 6J-8J, 1C-1D\n"):
        path.write_text(f"{line}A-1: {SHIPS}")
        with pytest.raises(BadInput, match="line 1 has"):
            read_book(path)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Rate = 200 # mine\nnato = Yes\n", "Rate = 300 # mine\nnato = Yes\n"),
        ('names = [\n  "Red",\n]\nrate = 1\n', 'names = [\n  "Red",\n]\nrate = 300\n'),
        ('voice = "open\nrate = 1\nrate = 2\n', 'voice = "open\nrate = 1\nrate = 300\n'),
        ('voice = "a # b"\n[mine]\nrate = 1\n', 'voice = "a # b"\nrate = 300\n[mine]\nrate = 1\n'),
        ("# rate = 180\n# mono = false\n", "rate = 300\n# mono = false\n"),
    ],
)
def test_storing_a_setting_leaves_the_rest_as_it_was_typed(tmp_path, before, after):
    (path := tmp_path / "settings.toml").write_text(before)
    SettingsFile(path).store("rate", 300)
    assert path.read_text().replace("\n\n", "\n") == after
    assert SettingsFile(path).load()[0].rate == 300


def test_storing_over_a_value_of_several_lines(tmp_path):
    (path := tmp_path / "settings.toml").write_text('names = [\n  "Red",\n]\nnato = yes\n')
    SettingsFile(path).store("names", ("Blue",))
    assert path.read_text() == 'names = ["Blue"]\nnato = yes\n'


def test_recordings_are_heard_whatever_their_names_and_headers_say(run, with_whisper, tmp_path):
    call = voices.script("Bravo three")
    wav = bytearray(voices.write(tmp_path / "a.wav", call).read_bytes())
    flac = bytearray(voices.write(tmp_path / "a.flac", call).read_bytes())
    files = {os.fsdecode(b"caf\xe9.wav"): bytes(wav), "b.raw": bytes(wav)}
    struct.pack_into("<I", wav, wav.index(b"data") + 4, 0)
    struct.pack_into(">I", flac, 22, 0)  # The number of samples, in its first block.
    for name, data in (files := files | {"cut.wav": wav, "stream.flac": flac}).items():
        (tmp_path / name).write_bytes(data)
    assert soundfile.info(tmp_path / "stream.flac").frames != len(call)
    done = run("hear", *(tmp_path / name for name in files))
    assert [json.loads(line)["square"] for line in done.stdout.splitlines()] == ["B3"] * 4
    (tmp_path / "b.raw").write_bytes(call.tobytes())
    with pytest.raises(BadInput, match="WAV or FLAC"):
        recordings.check(tmp_path / "b.raw")
