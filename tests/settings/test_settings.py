"""Settings that are changed by voice or in the file, and what they then do."""

import pytest

from tests.support.dialogue import SOLO
from voicebattle.errors import BadInput
from voicebattle.settings.settings import checked


def test_settings_by_voice_are_remembered_and_keep_the_players_comments(play, home):
    (home / "settings.toml").write_text("# Mine\nrate = 400  # quick\n")
    game = play("faster", "effects volume 30", "NATO on", "tunes off", "no shut off", "mono")
    assert game.say("faster") == "Speed 450 words a minute."
    assert game.say("next voice").startswith("Voice English")
    assert (home / "settings.toml").read_text().startswith("# Mine\nrate = 450  # quick\n")
    game = play(*SOLO)
    assert game.say("B3") == "Bravo 3."
    assert "anchors-aweigh" not in game.of("sound", "name")
    assert game.wait(10_000) == "The aim at Bravo 3 has lapsed."  # And no warning of a shut-off.
    levels = game.seat.narrator.output.performer.levels
    assert (levels.rate, levels.effects_volume, levels.speech_volume, levels.mono) == (
        450,
        30,
        70,
        True,
    )


@pytest.mark.parametrize(("value", "seconds"), [("10", 10), ("300", 300), ("never", None)])
def test_an_aim_and_a_doubt_last_as_long_as_is_set(home, play, value, seconds):
    text = f"aim_lasts = {value}\ndoubt_lasts = {value}\nshut_off = 0"
    (home / "settings.toml").write_text(text)
    game = play(*SOLO, "B3")
    assert game.wait((seconds or 9999) - 1) == ""
    assert ("has lapsed" in game.wait(2)) == bool(seconds)
    game.doubt("bravo four", "delta four")
    game.wait((seconds or 9999) - 1)
    assert game.seat.context.question
    game.wait(2)
    assert bool(game.seat.context.question) == (not seconds)
    assert (f"lasts {seconds} seconds" if seconds else "never lapses") in game.ask("settings")


def test_speech_cannot_be_silenced_though_effects_can():
    assert checked("effects_volume", 0) == 0
    with pytest.raises(BadInput, match="10 to 100"):
        checked("speech_volume", 0)


def test_there_are_no_more_names_than_sides():
    assert checked("names", "Red,Blue,Green,Gold") == ("Red", "Blue", "Green", "Gold")
    with pytest.raises(BadInput, match="names"):
        checked("names", "Red,Blue,Green,Gold,Grey")
