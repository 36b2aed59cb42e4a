"""A name is kept as it was typed, in any script and by any way in."""

import pytest

from tests.support.command import TEXT
from voicebattle.languages.words import split
from voicebattle.settings.settings import checked
from voicebattle.storage.player_files.settings_file import SettingsFile

NAMES = (
    "राहुल", "प्रिया शर्मा", "สมศักดิ์", "கார்த்திக்", "مُحَمَّد", "שָׂרָה", "小明", "さくら", "민수", "𠮷田",
    "Zoe\u0308", "Nguye\u0302\u0303n", "علی\u200cرض\u0627", "ශ්\u200dරී", "İpek", "Strauß", "O'Brien",
    "O\u2019Brien", "Mary-Jane", "Ah-Ming", "McDonald", "DJ", "Anne-Marie Smith-Jones", "Tom2",
    "Ka\u02bbiulani", "ジョン・スミス", "J.R. Ewing", "Ah Ming", "van der Berg",
)  # fmt: skip


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_kept_as_typed(play, home, name):
    game = play()
    game.keystrokes(*f"/my name is {name}.\n")
    assert game.seat.preferences.settings.names == (name,)
    assert SettingsFile(home / "settings.toml").load()[0].names == (name,)
    assert checked("names", f"{name},Red", is_flag=True) == (name, "Red")


def test_two_names_that_differ_only_in_their_vowel_signs(play):
    game = play("game one", "two players", "our names are राहुल and रोहिल, thanks")
    assert game.seat.preferences.settings.names == ("राहुल", "रोहिल")
    assert split("राहुल") != split("रोहिल")


def test_names_from_the_flag_are_said_as_typed(run):
    names = ("علی\u200cرض\u0627", "राहुल")
    lines = ["game one", "two players", "random", "random"]
    said = run("play", *TEXT, "--names", *names, lines=lines).stdout
    assert all(name in said for name in names)
