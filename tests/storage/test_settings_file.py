"""The settings file, as people really save it."""

import json
import tomllib
from random import Random

import pytest

from tests.support.command import TEXT
from voicebattle.errors import BadInput
from voicebattle.settings.settings import Settings
from voicebattle.storage.player_files.settings_file import SettingsFile


def test_settings_read_alike_however_they_were_saved(saved):
    path = saved('rate = 300\nverbosity = "terse"\nnato = true\n')
    assert SettingsFile(path).load() == (Settings(rate=300, verbosity="terse", nato=True), [])


UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
@pytest.mark.parametrize("name", ["Zo\u00eb", "M\u00fcller", "JOS\u00c9", "ZO\u00cb"])
def test_a_short_file_keeps_its_accents(tmp_path, name, encoding):
    (path := tmp_path / "file").write_bytes(f"names={name}".encode(encoding))
    notice = (
        f"{path} is not UTF-8, so I read it as Western European text, Windows-1252, which gives "
        f'names = "{name}". To be sure of every letter, save the file as UTF-8.'
    )
    said = [notice] if encoding == "cp1252" else []
    assert SettingsFile(path).load() == (Settings(names=(name,)), said)


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("cp1250", "Paweł"), ("cp1250", "Dvořák"), ("cp1251", "Иван"), ("cp1253", "Νίκος"),
        ("cp1254", "Ayşe"), ("cp1257", "Eglė"), ("cp874", "สมชาย"), ("cp932", "さくら"),
        ("gbk", "小明"), ("mac_roman", "Zoë"), ("cp850", "José"),
    ],
)  # fmt: skip
def test_another_code_page_is_never_misread_in_silence_or_rewritten(tmp_path, encoding, name):
    before = f'names = ["{name}"]\r\nrate = 200\r\n'.encode(encoding)
    (path := tmp_path / "file").write_bytes(before)
    settings, (said,) = SettingsFile(path).load()
    assert settings.rate == 200 and "Windows-1252" in said and "save the file as UTF-8" in said
    SettingsFile(path).store("rate", 230)
    assert path.read_bytes() == before.replace(b"200", b"230")


def test_the_game_names_the_encoding_and_changes_only_the_rate(run, home):
    before = 'names = ["Paweł"]\r\nrate = 200'.encode("cp1250")
    (home / "settings.toml").write_bytes(before)
    assert "Windows-1252" in run("play", *TEXT, lines=["faster"]).stdout
    assert (home / "settings.toml").read_bytes() == before.replace(b"200", b"230")


@pytest.mark.parametrize(
    "before", [b"\xef\xbb\xbf\nnames = Zo\xeb\n", b"# \xc5\x82\nnames = Zo\x81\n"]
)
def test_a_stray_byte_in_a_unicode_file_is_named_and_kept(tmp_path, before):
    (path := tmp_path / "file").write_bytes(before)
    assert "is not UTF-8" in SettingsFile(path).load()[1][0]
    SettingsFile(path).store("nato", True)
    assert path.read_bytes() == before + b"nato = true\n"


def test_half_a_character_is_named(tmp_path):
    (path := tmp_path / "file").write_bytes("names = Zo\ud842".encode("utf-16", "surrogatepass"))
    assert "Type that line again" in SettingsFile(path).load()[1][0]


@pytest.mark.parametrize("data", [b"PK\3\4" + bytes(40), b"{\\rtf1\\ansi rate = 200}"])
def test_a_document_is_not_taken_for_text(tmp_path, data):
    (path := tmp_path / "file").write_bytes(data)
    assert "is not plain text" in SettingsFile(path).load()[1][0]


@pytest.mark.parametrize(
    "path",
    [
        "Patterns \u2013 1989.csv", r"D:\battleship\new.csv", r"C:\Users\tom\a.csv",
        r"\\nas\battleship\new.csv", r"games\new.csv", "D:\\games\\", r"D:\u2024.csv",
        "two  spaces\u00a0and\u202fothers.csv", "the \u201cold\u201d book.csv", "Tom\u2019s.csv",
    ],
)  # fmt: skip
@pytest.mark.parametrize(
    "write",
    [
        "{}".format,
        '"{}"'.format,
        "'{}'".format,
        "\u201c{}\u201d".format,
        '"""{}"""'.format,
        json.dumps,
    ],
    ids=["bare", "double", "single", "curly", "triple", "escaped"],
)
def test_a_path_is_read_as_it_was_written(written, path, write):
    file = SettingsFile(written(f'patterns = {write(path)}  # "mine"\n'))
    assert file.load() == (Settings(patterns=path), [])


@pytest.mark.parametrize(
    "names", ['["Red\u201d, \u201cO\'Brien"]', '[\u2018Red\u2019, "O\'Brien"]', "Red, O'Brien"]
)
def test_names_with_the_quotes_that_an_editor_chose(written, names):
    assert SettingsFile(written(f"names\u00a0= {names}")).load() == (
        Settings(names=("Red", "O'Brien")),
        [],
    )


def test_what_the_first_release_read_still_reads(written):
    path = written('rate = 200\x1a\nnames = \u2019t Hart\nkey_talk = "\\t"\nkey_miss = "\u2013"\n')
    assert SettingsFile(path).load() == (Settings(rate=200, names=("\u2019t Hart",)), [])


def test_a_list_on_the_wrong_line_costs_no_other_setting(written):
    assert SettingsFile(written('names =\n["Red"]\nrate = 200\n')).load()[0].rate == 200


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


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (b"", b"rate = 300\n"),
        (b"nato = yes", b"nato = yes\nrate = 300"),
        (b"nato = yes\r\n\r\n\x1a", b"nato = yes\r\n\r\nrate = 300\r\n\x1a"),
        (b"# rate = 250 was too fast\r", b"# rate = 250 was too fast\rrate = 300\r"),
        (b"\xef\xbb\xbf[keys]\nfire=F2\n", b"\xef\xbb\xbfrate = 300\n[keys]\nfire=F2\n"),
        (b"[keys]\n# rate = 180\n", b"rate = 300\n[keys]\n# rate = 180\n"),
        (b"[keys]\n\tRATE=fast  #!\n", b"[keys]\n\tRATE=300  #!\n"),
        (b"voice = '''\nrate = 1\n'''\n", b"voice = '''\nrate = 1\n'''\nrate = 300\n"),
    ],
)
def test_where_a_setting_is_put(tmp_path, before, after):
    (path := tmp_path / "file").write_bytes(before)
    SettingsFile(path).store("rate", 300)
    assert path.read_bytes() == after


def test_the_comments_inside_a_list_are_kept(written):
    SettingsFile(path := written('names = [\n  "Red", # Mum\n]\n')).store("names", ("Blue",))
    assert path.read_text() == 'names = ["Blue" # Mum\n]\n'


def test_escapes_carry_what_the_encoding_cannot(tmp_path):
    (path := tmp_path / "file").write_bytes(b"# caf\xe9\n")
    SettingsFile(path).store("names", ("Paweł", "𠮷田"))
    assert path.read_bytes() == b'# caf\xe9\nnames = ["Pawe\\u0142", "\\U00020BB7\\u7530"]\n'
    assert SettingsFile(path).load() == (Settings(names=("Paweł", "𠮷田")), [])


@pytest.mark.parametrize(
    "data", [b'keys = {rate = 90, fire = "F2"}', "nato = yes\n".encode("utf-16") + b"x"]
)
def test_a_file_that_a_change_would_spoil_is_left_alone(tmp_path, data):
    (path := tmp_path / "file").write_bytes(data)
    with pytest.raises(BadInput, match="too muddled"):
        SettingsFile(path).store("rate", 300)
    assert path.read_bytes() == data


_ROWS = (
    "", "  ", "# Genève \u2013 rate = 1", "NATO=Yes",
    "names = [ 'Zoë' ,\n \"Red\" ] # us", "what is this",
    'patterns = "D:\\battleship\\new \u2013 1.csv"', "speaker\u00a0= \u201cUSB\u201d",
    'microphone = "open', "shut_off = 1_0",
)  # fmt: skip


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_any_text_can_be_stored_and_no_other_byte_changes(tmp_path, encoding):
    file = SettingsFile(tmp_path / "file")
    for seed in range(25):
        rng = Random(f"{encoding} {seed}")
        rows = [*rng.sample(_ROWS, 5), rng.choice(("voice = @", " Voice\t=@  # mine"))]
        rng.shuffle(rows)
        ends = rng.choice((["\n"], ["\r\n"], ["\r"], ["\n", "\r\n"]))
        text = "".join(row + rng.choice(ends) for row in rows)
        text = rng.choice((text, text.rstrip("\r\n")))
        file.path.write_bytes(text.replace("@", "old").encode(encoding))
        value = "".join(rng.choices("ab\\\\\"'#,]=ntu:ł\u201c\u201d\u2013𠮷", k=rng.randrange(9)))
        file.store("voice", value)
        above, below = text.split("@")
        after = file.path.read_bytes().decode(encoding)
        assert after.startswith(above) and after.endswith(below)
        assert tomllib.loads(f"x = {after.removeprefix(above).removesuffix(below)}") == {"x": value}
        assert file.load()[0].voice == value
