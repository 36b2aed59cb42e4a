"""Spoil a good file of each kind, as a slip or a failing disk would, and give it to its reader.

A reader may accept the file or name it. What it accepts is then used, so that it shows if it
should not have been.
"""

import contextlib
import copy
import io
import json
from pathlib import Path
from random import Random

import numpy as np
import soundfile

from tests.support.dialogue import Dialogue
from tests.support.wandering import useful
from voicebattle.console.announcements import Phase
from voicebattle.console.state import Options
from voicebattle.errors import BadInput
from voicebattle.hearing import recordings
from voicebattle.storage import cards, phone_seats
from voicebattle.storage.files import LARGEST_TEXT, read
from voicebattle.storage.player_files.house_rules import find_rules
from voicebattle.storage.player_files.patterns import read_book
from voicebattle.storage.player_files.settings_file import SettingsFile
from voicebattle.storage.records import Records
from voicebattle.storage.saves import Saves
from voicebattle.storage.voice_profiles import VoiceProfiles
from voicebattle.understanding.voice_profile import STRANGER

FORMATS = Path(__file__).parents[1] / "formats"
_VALUES = (
    None, True, False, 0, 1, 2, 3, 4, -1, 27, 10**30, 1.5, float("inf"), float("nan"), "", "A1",
    "J10", "Z99", "hit", "sunk", "ship", "pattern", "torpedo", "sonar", "free", "totals", "Carrier",
    "\ud800", [], {}, [[]], [1], ["A1"], [[0, 0], [0, 10**6]], {"1": []},
)  # fmt: skip
_PIECES = (
    " ", "\t", "\n", "=", "[", "]", "{", '"', "'", ",", ".", "-", "#", "9", "0x9", "a.", "A1 ",
    "x = 1\n", "Carrier ", "[a]\n", "\\", "\u00e9", "\0", "to ", "A1,", "X/",
)  # fmt: skip
_QUESTIONS = ("are you there", "my ships", "read the board", "hint", "weapons", "undo", "repeat")


def _with_a_value_changed(data, rng):
    data = json.loads(data)
    for _ in range(rng.choice((1, 1, 2, 3))):
        node = data
        while node:
            key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
            if isinstance(node[key], dict | list) and node[key] and rng.random() < 0.75:
                node = node[key]
                continue
            roll = rng.random()
            if roll < 0.1:
                del node[key]
            elif roll < 0.2 and isinstance(node, list):
                node.append(copy.deepcopy(node[key]))
            else:
                alike = [value for value in _VALUES if type(value) is type(node[key])]
                node[key] = copy.deepcopy(rng.choice(alike if roll < 0.7 and alike else _VALUES))
            break
    return json.dumps(data).encode()


def spoiled(data, rng):
    roll, at = rng.random(), rng.randrange(min(len(data), rng.choice((64, len(data)))))
    if data.startswith(b"{") and roll < 0.8:
        return _with_a_value_changed(data, rng)
    roll = rng.random()
    if roll < 0.1:
        return data[:at]
    if roll < 0.35:
        return data[:at] + rng.choice((rng.randbytes(2), bytes(4), b"\xff" * 4)) + data[at + 4 :]
    piece = rng.choice(_PIECES).encode()
    most = (LARGEST_TEXT - len(data)) // len(piece)
    return data[:at] + piece * rng.choice((1, 1, 3, 500, most)) + data[at + rng.randrange(3) :]


def _sound(kind):
    file = io.BytesIO()
    soundfile.write(file, np.sin(np.arange(8000) / 9) / 2, 16000, format=kind)
    return file.getvalue()


def _read_save(path):
    saves = Saves(path.parent, Options(), (told := []).append)
    state = saves.offer()
    saves.close()
    assert bool(state) != bool(told)
    return state


def _read_record(path):
    players = Records(path.parents[1], (told := []).append).players()
    assert not (players and told)
    return players


def _read_voice(path):
    profile = VoiceProfiles(path.parents[1], (told := []).append).of("1")
    assert (profile is STRANGER) == bool(told)
    return not told


def _use_voice(path, *_):
    with contextlib.closing(Dialogue(path.parents[1], "quick game")) as game:
        assert game.spoken("E5 fire") and game.say("no A9", "forget my voice")


def _play_on(game, rng):
    with contextlib.closing(game):
        for _ in range(12):
            assert game.say(useful(game, rng), rng.choice(_QUESTIONS))
            if game.state.phase is Phase.OVER:
                break


def _use_settings(path, _, rng):
    before = SettingsFile(path).load()[0]
    with contextlib.suppress(BadInput):
        SettingsFile(path).store("effects_volume", 13)
        assert vars(SettingsFile(path).load()[0]) == vars(before) | {"effects_volume": 13}


def _stored(pattern):
    return [path.read_bytes() for path in sorted(FORMATS.rglob(pattern))]


# For each kind: where it lies in a home, good samples, its reader, and a use of what that gives.
KINDS = {
    "save": (
        "saves/game.json", lambda: _stored("save-*.json"), _read_save,
        lambda path, _, rng: _play_on(Dialogue(path.parents[1], "yes"), rng),
    ),
    "record": (
        "records/game.json", lambda: _stored("records/*.json") + _stored("record-*.json"),
        _read_record,
        lambda path, _, rng: Dialogue(path.parents[1], "my record", "my name is Blue").close(),
    ),
    "voice": (
        "voices/6b86b273ff34fce1.json", lambda: _stored("voice-*.json"), _read_voice, _use_voice,
    ),
    "cards": (
        "cards.json", lambda: _stored("cards.json"), lambda path: cards.load(path.parent), None,
    ),
    "settings": (
        "settings.toml", lambda: _stored("settings.toml"),
        lambda path: SettingsFile(path).load(), _use_settings,
    ),
    "rules": (
        "rules.toml", lambda: _stored("rules*.toml"), lambda path: find_rules(str(path)),
        lambda path, rules, rng: _play_on(Dialogue(path.parent, rules=rules), rng),
    ),
    "patterns": ("patterns.csv", lambda: _stored("patterns*.*"), read_book, None),
    "seats": (
        "phones.json", lambda: _stored("phones-*.json"), lambda path: read(path, phone_seats.parse),
        lambda path, _, rng: Dialogue(path.parent, "game one").close(),
    ),
    "recording": (
        "call.wav", lambda: [_sound("WAV"), _sound("FLAC")],
        lambda path: sum(map(len, recordings.blocks(path))), None,
    ),
}  # fmt: skip


def trials(kind, folder, count):
    """Each spoiled file, with a function that reads it and gives None if it is refused."""
    name, samples, reader, _ = KINDS[kind]
    good = samples()
    for seed in range(count):
        rng, path = Random(f"{kind} {seed}"), folder / f"{kind}{seed}" / name
        path.parent.mkdir(parents=True)
        path.write_bytes(spoiled(rng.choice(good), rng))

        def read(path=path):
            with contextlib.suppress(BadInput):
                return reader(path)

        yield path, read, rng
