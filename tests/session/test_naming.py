"""Players' names."""

import pytest

from tests.support.command import TEXT
from tests.support.dialogue import DUEL


def test_a_players_name_stands_for_their_side(play, home):
    (home / "settings.toml").write_text('names = ["Red", "Blue"]')
    game = play("game four", *DUEL[1:])
    assert game.say("Blue, B3 fire").startswith("Blue, B3.")
    assert game.of("shot", "by") == [2]


def test_a_spoken_name_is_matched_to_a_known_player_and_no_takes_it_back(play):
    game = play("call me Skylar", "quick game", "I give up", "yes", "forget my name")
    assert game.spoken("my name is Skyler") == "Task Force 1 is Skylar."
    assert game.say("my record") == "Skylar's record: won 0, lost 1."
    game.say("new game", "my name is Rad")
    assert "dropped the name Rad" in game.say("no")
    game.close()
    assert play().seat.preferences.settings.names == ("Skylar",)


def test_players_are_called_by_name_and_a_name_is_only_text(run, tmp_path):
    names = ["Blue {side}", "<b>[red]%s\x1b[2J"]
    done = run("play", *TEXT, "--names", *names, lines=["game one", *DUEL])
    assert "Blue {side} armed.\n<b>[red]%s [2J, enter letter, number." in done.stdout
    run("print", "cards", "--to", tmp_path, "--names", *names)
    assert "&lt;b&gt;[red]" in (tmp_path / "card-2.html").read_text()


@pytest.mark.parametrize("name", ["North", "Fire", "B3", "Task Force 2", "help"])
def test_a_name_that_is_a_command_is_refused_at_the_start(run, home, name):
    done = run("play", *TEXT, "--names", name, "Blue")
    assert done.returncode == 2 and f"{name} is something that players say" in done.stderr
    (home / "settings.toml").write_text(f'names = ["{name}", "Blue"]')
    said = run("play", *TEXT, lines=["game one", *DUEL]).stdout
    assert "cannot be a name" in said and "Task Force 1 armed" in said and "Blue armed" in said
