"""A bad file or path is named or set aside: never a traceback, and never dropped unsaid."""

import json
import os

import pytest

from tests.support import fuzzing
from tests.support.command import TEXT
from tests.support.dialogue import SOLO
from voicebattle.errors import BadInput
from voicebattle.storage.player_files.house_rules import find_rules


@pytest.mark.sweep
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
