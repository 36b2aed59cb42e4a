"""Never lose a game."""

import json
import os
import time
from pathlib import Path
from random import Random

import pytest

from tests.support.command import TEXT, Forked
from tests.support.dialogue import SOLO, Dialogue
from tests.support.room import until
from voicebattle.game.rules import Rules
from voicebattle.storage.saves import ERASED_KEPT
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
    "spoil",
    [
        lambda text: text[: len(text) // 2],
        lambda text: "",
        lambda text: "[]",
        lambda text: text.replace('"C1"', '"C5"'),
        lambda text: text.replace('"miss"', '"hit"'),
        lambda text: text.replace('"taken_back": {}', '"taken_back": {"1": -5}'),
    ],
)
def test_a_damaged_save_is_set_aside_unchanged(play, home, spoil):
    play(*SOLO, "B3 fire").close()
    path = only_save(home)
    path.write_text(spoiled := spoil(path.read_text()))
    game = play()
    assert "is damaged" in game.opening and "set it aside" in game.opening
    game.say(*SOLO, "B3 fire")
    assert [kept.read_text() for kept in (home / "saves").glob("*.damaged")] == [spoiled]


def turn_the_clock_back(home):
    """By an hour, as it seems from the files."""
    for path in home.glob("saves/*"):
        os.utime(path, (path.stat().st_mtime + 3600,) * 2)


def test_the_game_that_is_offered_is_the_one_played_last_whatever_the_clock_says(play, home):
    first, second = play(*SOLO, "A1 fire"), play(*SOLO, "J1 fire")
    other = max(home.glob("saves/*.json"))
    first.say("A2 fire")
    os.utime(other, (time.time() + 3600,) * 2)
    first.close()
    second.close()
    assert "You: A2," in play().say("yes")


def test_the_game_brought_back_is_the_one_erased_last_whatever_the_clock_says(play, home):
    game = play()
    for square in ("A1", "A2", "A3"):
        turn_the_clock_back(home)
        game.say(*SOLO, f"{square} fire", "new game", "yes")
    game.close()
    assert "You: A3," in play().say("bring back my game")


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
    calls, count = [f"{square} fire" for square in squares], rng.randrange(1, 12)
    arguments = ("play", *TEXT, "--log", log, "--seed", seed)
    game = Forked(arguments, folder, VOICEBATTLE_HOME=str(folder))
    try:
        game.type(*SOLO, *calls[:count])
        until(lambda: log.exists() and log.read_text().count('"shot"') >= 2 * count, "the shots")
        game.type(*calls[count:])
        time.sleep(rng.uniform(0, 0.015))
    finally:
        game.kill()
    events = map(json.loads, log.read_text().split("\n")[:-1])
    return [(event["by"], event["square"]) for event in events if event["event"] == "shot"]


@pytest.mark.real_time
def test_killed_at_a_hundred_points_each_game_resumes_with_every_announced_shot(run, tmp_path):
    logs = [kill_at(tmp_path / str(seed), seed) for seed in range(100)]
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
    added |= {"taken_back": {}, "practice": False, "crew": 0}
    ordinary = {"mission": 0, "day": "", "strength": None, "short": False}
    old["challenge"] = ordinary | old.get("challenge", {})
    now = {"version": VERSION, "names": [], "order": old.get("order", 0) + 1}
    assert json.loads(only_save(home).read_text()) == added | old | now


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


def test_save_and_quit_says_that_it_is_saved(play):
    game = play(*SOLO, "A1 fire")
    assert game.say("save and quit") == "Your game is saved. Goodbye."
    assert game.seat.finished
    game.close()
    assert "You: A1," in play().say("yes")


def test_only_the_latest_erased_games_are_kept(play, home):
    game, squares = play(), Rules().waters(1).squares[: ERASED_KEPT + 2]
    for square in squares:
        turn_the_clock_back(home)
        game.say(*SOLO, f"{square} fire")
        game.press("ON")
    kept = [json.loads(path.read_text()) for path in home.glob("saves/*.erased")]
    first_shots = {save["moves"][0]["shots"][0]["square"] for save in kept}
    assert first_shots == set(map(str, squares[2:]))
