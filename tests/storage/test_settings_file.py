"""The settings file, as people really save it."""

import pytest

from voicebattle.settings.settings import Settings
from voicebattle.storage.player_files.settings_file import SettingsFile


def test_settings_read_alike_however_they_were_saved(saved):
    path = saved('rate = 300\nverbosity = "terse"\nnato = true\n')
    assert SettingsFile(path).load() == (Settings(rate=300, verbosity="terse", nato=True), [])


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be"]
)
@pytest.mark.parametrize("name", ["Zo\u00eb", "M\u00fcller", "JOS\u00c9", "ZO\u00cb"])
def test_a_short_file_keeps_its_accents(tmp_path, name, encoding):
    (path := tmp_path / "file").write_bytes(f"names={name}".encode(encoding))
    assert SettingsFile(path).load() == (Settings(names=(name,)), [])


def test_a_comment_in_another_encoding_costs_no_setting(tmp_path):
    (path := tmp_path / "file").write_bytes("# Gen\u00e8ve\nrate = 200\n".encode("mac_roman"))
    assert SettingsFile(path).load() == (Settings(rate=200), [])


def test_a_bad_setting_is_named_and_the_rest_hold(written):
    path = written('rate = 9000\nnato = yes\nvolum = 3\nvoice = "open\ntunes = off\n')
    settings, problems = SettingsFile(path).load()
    assert settings == Settings(nato=True, tunes=False)
    assert all(
        word in " ".join(problems) for word in ("rate is 9000", "80 to 450", "volum", "line 4")
    )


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


def test_storing_a_setting_keeps_the_files_permissions(written):
    (path := written("rate = 200\n")).chmod(0o640)
    SettingsFile(path).store("rate", 300)
    assert path.stat().st_mode & 0o777 == 0o640
