"""Keys that a player has moved."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.dialogue import SOLO
from voicebattle.settings import keymap
from voicebattle.settings.keymap import SPARE, USUAL, Keymap
from voicebattle.storage.player_files.settings_file import SettingsFile
from voicebattle.terminal.keyboard import Keyboard
from voicebattle.terminal.keypad import Keypad
from voicebattle.terminal.keystrokes import keys_in


def loaded(home, text):
    (home / "settings.toml").write_bytes(text.encode())
    return SettingsFile(home / "settings.toml").load()


@pytest.mark.parametrize(
    "text",
    [
        'key_fire = "f"\nkey_my_ships = "space"\nrate = 200\n',
        "\ufeffKey Fire = F\r\n\r\nKEY-MY-SHIPS = Space Bar\r\nrate = 200\r\n",
        'rate = 200\n[keys]\nfire = "F"\nmy_ships = " "\n',
        "[Keys]\nkey_fire = f\nmy ships = spacebar\nrate = 200",
        "[keys]\nfire = f\nmy_ships = space\nRate = 200\n# nato = false\n",
        'keys = { fire = "f", my_ships = "space" }\nrate = 200',
        "keys.fire = f\nkeys.my_ships = space\nrate = 200",
    ],
)
def test_two_keys_change_places_and_stay_so_when_a_setting_is_stored(home, play, text):
    settings, problems = loaded(home, text)
    assert (problems, settings.rate) == ([], 200)
    game = play(*SOLO, "NATO on", "faster")
    assert "Patrol Boat" in game.keystrokes("2", "3", " ") and game.shots() == []
    game.keystrokes("f")
    assert game.shots(1) == ["B3"]
    again = SettingsFile(home / "settings.toml").load()[0]
    assert (again.keys, again.nato, again.rate) == (settings.keys, True, 230)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("key_fire = F", "key_fire and key_my_ships are both F, so key_fire stays as it was"),
        ("key_fire = F2\nkey_hint = f2", "key_hint and key_fire are both F2"),
        ("key_fire = control F", "must be one key, such as F"),
        ("key_fire = none", "must be one key"),
        ("key_fire = [1]", "must be one key"),
        ("key_talk = o", "a key that begins no command"),
        ("key_fyre = o", "Did you mean key_fire?"),
        ("aim_lasts = 2", "from 5 to 3600, or never"),
    ],
)
def test_a_clash_or_a_bad_value_is_named(home, text, said):
    settings, problems = loaded(home, text)
    assert said in problems[0]
    assert settings.keys.keys["hint"] == "g" and settings.keys.keys["fire"] in (" ", "f2")


KEYS = sorted({*USUAL.values(), *SPARE, *";'=oB"})


@given(st.dictionaries(st.sampled_from(list(USUAL)), st.sampled_from(KEYS), max_size=12))
def test_no_two_actions_ever_share_a_key_and_help_names_each_that_moved(wanted):
    keys, clashes = keymap.without_clashes(wanted)
    assert all(keys.action(key) == action for action, key in keys.keys.items())
    assert len(clashes) == sum(keys.keys[action] != key for action, key in wanted.items())
    for action, key in keys.changes:
        assert Keymap(((action, key),)).help() != Keymap().help()
        assert keys.names[action] in " ".join(keys.help())


def test_every_key_has_a_meaning_and_a_name_that_reads_back(play):
    state = play(*SOLO).state
    assert [a for a, key in USUAL.items() if not Keypad().meaning(key, state)] == ["type"]
    assert [keymap.key_for("hint", keymap.spoken(key)) for key in KEYS] == KEYS


def test_help_the_messages_and_the_printed_card_follow(home, play, run, tmp_path):
    loaded(home, "key_fire = F5\nkey_help = shift+H\nkey_talk = space\nkey_hint = none")
    game = play()
    assert "F5 is fire" in game.ask("help keys") and "No key hint" in game.ask("help keys")
    assert "press Space before" in game.ask("help listening")
    assert "Press Space, then speak" in game.say("push to talk")
    assert "Press Shift H for its keys" in game.say("keypad")
    assert game.keystrokes("g") == "That key does nothing. Press Shift H for help."
    run("print", "commands", "--to", tmp_path)
    for page in ("commands.html", "commands.txt"):
        assert "F5 is fire" in " ".join((tmp_path / page).read_text().split())


def test_while_typing_only_keys_that_type_nothing_act(home, play):
    loaded(home, "key_fire = F5\nkey_talk = space\nkey_up = semicolon\npush_to_talk = true")
    game = play(*SOLO)
    keyboard = Keyboard(game.seat, interactive=True, keypad=lambda: False)
    keyboard.press(" ")
    assert not game.seat.context.not_listening
    for key in keys_in("B 3;\n\x1b[15~"):
        keyboard.press(key)
    assert game.shots(1) == ["B3"]
