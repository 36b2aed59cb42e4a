"""Never lose a game."""

import errno
import json
import os
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest

from tests.support.dialogue import SOLO, Dialogue
from tests.support.room import COMMAND, until
from voicebattle.game.rules import Rules
from voicebattle.storage.snapshot import VERSION

FORMATS = Path(__file__).parents[1] / "formats"


def only_save(home):
    (path,) = (home / "saves").glob("*.json")
    return path


def test_the_next_start_offers_the_game_and_recaps(play):
    play(*SOLO, "B3 fire", "quit", "yes").close()
    game = play()
    assert "You have an unfinished game." in game.opening
    reply = game.say("yes")
    assert "You: 1 shot" in reply and "You: B3," in reply and "Task Force 2: " in reply
    assert game.shots() == []
    assert "already fired at" in game.say("B3 fire")


def test_the_offer_never_swallows_a_set_up_and_the_old_game_can_be_brought_back(play):
    play(*SOLO, "B3 fire").close()
    game = play(*SOLO, "J10 fire")
    assert game.shots(1) == ["J10"]
    assert "You: B3," in game.say("bring back my game")
    assert "You: J10," in game.say("bring back my game")


def test_a_game_erased_by_on_comes_back_even_after_a_restart(play):
    game = play(*SOLO, "B3 fire")
    game.press("ON")
    game.close()
    game = play()
    assert "unfinished" not in game.opening
    assert "You: B3," in game.say("bring back my game")


@pytest.mark.parametrize(
    ("spoil", "label"),
    [
        (lambda text: text[: len(text) // 2], "damaged"),
        (lambda text: "", "damaged"),
        (lambda text: "[]", "damaged"),
        (lambda text: text.replace('"C1"', '"C5"'), "damaged"),
        (lambda text: text.replace('"miss"', '"hit"'), "damaged"),
        (lambda text: json.dumps(json.loads(text) | {"version": VERSION + 1}), "newer"),
    ],
)
def test_a_damaged_or_newer_save_is_set_aside_unchanged(play, home, spoil, label):
    play(*SOLO, "B3 fire").close()
    path = only_save(home)
    path.write_text(spoiled := spoil(path.read_text()))
    game = play()
    assert label in game.opening and "set it aside" in game.opening
    game.say(*SOLO, "B3 fire")
    assert [kept.read_text() for kept in (home / "saves").glob(f"*.{label}")] == [spoiled]


def test_a_full_disk_is_announced_once_and_play_goes_on(play, home, monkeypatch):
    game = play(*SOLO, "A1 fire")
    whole = only_save(home).read_text()

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert "I cannot save: No space left on device" in game.say("A2 fire")
        assert "cannot" not in game.say("A3 fire")
        assert only_save(home).read_text() == whole
    assert "Saving works again" in game.say("A4 fire")
    assert len(json.loads(only_save(home).read_text())["moves"]) == 8


def test_a_home_that_cannot_be_written_still_plays(run, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("VOICEBATTLE_HOME", str(tmp_path / "file" / "home"))
    done = run("play", "--input", "text", "--output", "none", lines=[*SOLO, "faster", "B3 fire"])
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.count("I cannot save") == 1
    assert "could not store that setting" in done.stdout and "fires at" in done.stdout


def test_two_running_copies_keep_their_games_apart(play):
    first = play(*SOLO, "A1 fire")
    second = play()
    assert "unfinished" not in second.opening
    second.say(*SOLO, "J1 fire")
    first.say("A2 fire")
    first.close()
    second.close()
    resumed = [play("yes").say("my last two shots") for _ in range(2)]
    assert sorted(text.count("You: ") for text in resumed) == [1, 2]


def kill_at(folder, seed):
    rng, log = Random(seed), folder / "log"
    folder.mkdir()
    squares = rng.sample(Rules().waters(1).squares, 16)  # Too few to end the game.
    command = [
        COMMAND,
        "play",
        "--input",
        "text",
        "--output",
        "none",
        "--log",
        log,
        "--seed",
        str(seed),
    ]
    env = os.environ | {"VOICEBATTLE_HOME": str(folder)}
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True, env=env
    ) as child:
        count = rng.randrange(1, 12)
        print(
            *SOLO,
            *(f"{square} fire" for square in squares[:count]),
            sep="\n",
            file=child.stdin,
            flush=True,
        )
        until(lambda: log.exists() and log.read_text().count('"shot"') >= 2 * count, "the shots")
        print(
            *(f"{square} fire" for square in squares[count:]),
            sep="\n",
            file=child.stdin,
            flush=True,
        )
        time.sleep(rng.uniform(0, 0.015))
        child.kill()
    events = map(json.loads, log.read_text().split("\n")[:-1])
    return [(event["by"], event["square"]) for event in events if event["event"] == "shot"]


def test_killed_at_a_hundred_points_each_game_resumes_with_every_announced_shot(tmp_path):
    with ThreadPoolExecutor(2) as pool:
        logs = list(pool.map(lambda seed: kill_at(tmp_path / str(seed), seed), range(100)))
    for seed, announced in enumerate(logs):
        game = Dialogue(tmp_path / str(seed), "yes")
        saved = [(move.by, str(move.shots[0].square)) for move in game.state.game.moves]
        assert saved[: len(announced)] == announced
        assert not list(game.folder.rglob("*.tmp"))
        game.close()


@pytest.mark.parametrize("path", sorted(FORMATS.glob("save-*.json")), ids=lambda path: path.stem)
def test_saves_of_every_released_format_open_whole(play, home, path):
    (home / "saves").mkdir()
    (home / "saves/old.json").write_bytes(path.read_bytes())
    game = play()
    assert game.say("yes").startswith("Continuing.")
    old = json.loads(path.read_text())
    added = {"first": 1, "handed": None, "resigned": [], "seats": old["computers"]}
    added |= {"challenge": {"mission": 0, "day": "", "strength": None}}
    assert json.loads(only_save(home).read_text()) == added | old | {"version": VERSION}


@pytest.mark.parametrize("rules", [None, "classic"])
def test_the_side_chosen_for_the_computer_is_kept(play, rules):
    play(*([] if rules else ["game one"]), "computer plays Task Force one", rules=rules).close()
    assert play("yes", "one player", rules=rules).state.computers == {1}


@pytest.mark.parametrize("slip", ["B2 fire", "fire", "score", "undo", "game nine", "rotate it"])
def test_the_offer_outlasts_whatever_comes_to_nothing(play, slip):
    play(*SOLO, "B3 fire").close()
    game = play()
    assert "Continue it?" in game.say(slip)
    assert "You: B3," in game.say("yes")


def test_drafts_left_by_a_kill_are_cleared_at_the_next_start(play, home):
    play(*SOLO, "B3 fire").close()
    for name in ("saves/.game.json", "records/.game.json", ".settings.toml", ".cards.json"):
        (home / name).parent.mkdir(exist_ok=True)
        (home / f"{name}.0123abcd.tmp").write_text("{")
    (home / "notes.tmp").write_text("mine")
    assert "unfinished" in play().opening
    assert [path.name for path in home.rglob("*.tmp")] == ["notes.tmp"]


def test_a_save_that_cannot_be_reached_is_named_and_hides_no_other(play, home):
    play(*SOLO, "B3 fire").close()
    (home / "saves/gone.json").symlink_to(home / "nowhere")
    (home / "saves/folder.json").mkdir()
    game = play()
    assert "passed over" in game.opening and "folder.json" in game.opening
    assert "You: B3," in game.say("yes")
