"""In a language that the test generates, whole games need no English and show none."""

import json
import os
import pty
import re
import subprocess
from contextlib import closing
from random import Random

import pytest

from tests.support import pseudo_language
from tests.support.dialogue import C8, DUEL, TO_WIN
from tests.support.page import Page, served, words_on
from tests.support.players import next_call
from tests.support.pseudo_language import english_in, pseudo
from tests.support.wandering import phrases_by_kind, useful
from voicebattle.console.announcements import Phase
from voicebattle.game.versions import VERSIONS
from voicebattle.languages import language
from voicebattle.understanding.meanings import Action

STYLES = ["verbosity normal", "verbosity terse", "verbosity full", "original style", "nato on"]
_ESCAPES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    return pseudo_language.generate(tmp_path_factory.mktemp("languages") / "pseudo")


@pytest.fixture(scope="session")
def loaded(folder):
    return language.Language(folder)


@pytest.fixture
def in_pseudo(loaded):
    english = language.current()
    language.use(loaded)
    yield
    language.use(english)


def played(folder, *arguments, lines=()):
    text = "".join(f"{pseudo(line)}\n" for line in lines)
    command = [*pseudo_language.command(folder), *map(str, arguments)]
    return subprocess.run(command, input=text, capture_output=True, encoding="utf-8", timeout=120)


def events(log, kind):
    logged = map(json.loads, log.read_text().split("\n")[:-1])
    return [event for event in logged if event["event"] == kind]


def test_a_whole_game_in_the_terminal_keeps_its_identifiers(folder, home):
    log = home / "log.jsonl"
    lines = ["help", "game one", *DUEL, "where are my hits?", *(f"{at} fire" for at in TO_WIN)]
    lines += ["how did I do", "my record", "settings", "help keys", "nonsense words", "quit"]
    done = played(folder, "play", "--input", "text", "--output", "none", "--log", log, lines=lines)
    assert pseudo("Task Force 1 wins.") in done.stdout
    assert english_in(done.stdout + done.stderr) == set()
    assert events(log, "shot")[-1]["ship"] == "Carrier"
    (record,) = (home / "records").glob("*.json")
    players = json.loads(record.read_text())["players"]
    assert [each["player"] for each in players] == ["Task Force 1", "Task Force 2"]


def test_a_whole_game_at_the_table(folder, home):
    sinkings = {"D1": "patrol boat", "G2": "battleship", "D7": "destroyer", "J8": "submarine"}
    lines = ["game one", "two players", "pegs on"]
    for square in TO_WIN:
        ship = (sinkings | {"H9": "carrier"}).get(square)
        lines += [square, f"you sunk my {ship}" if ship else "hit" if square in C8 else "miss"]
    done = played(folder, "companion", "--input", "text", "--output", "none", lines=lines)
    assert pseudo("Task Force 1 wins.") in done.stdout
    assert english_in(done.stdout + done.stderr) == set()


def test_a_whole_game_in_the_view(folder, home):
    reader, writer = pty.openpty()
    arguments = ["play", "--input", "text", "--output", "none", "--view"]
    command = [*pseudo_language.command(folder), *arguments]
    environment = os.environ | {"TERM": "xterm", "COLUMNS": "100", "LINES": "40"}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=writer, env=environment) as game:
        os.close(writer)
        lines = ["game one", *DUEL, *(f"{square} fire" for square in TO_WIN)]
        game.stdin.write(pseudo("\n".join(lines)).encode())
        game.stdin.close()
        shown = b""
        with open(reader, "rb", buffering=0) as screen, pytest.raises(OSError):  # At its end.
            while True:
                shown += screen.read(1 << 16)
    text = _ESCAPES.sub(" ", shown.decode())
    assert pseudo("Ocean: Task Force") in text and pseudo("Rematch?") in text
    assert english_in(text) == set()


@pytest.mark.parametrize(
    ("start", "companion"),
    [
        *((start, False) for start in (*VERSIONS, "campaign", "today's fleet", "even match")),
        *((start, True) for start in ("classic", "salvo-totals", "advanced", "free-for-all")),
    ],
)
@pytest.mark.sweep
def test_no_command_in_any_version_is_answered_in_english(in_pseudo, play, start, companion):
    rng = Random(f"{start} {companion}")
    game = play(rules=VERSIONS.get(start), companion=companion, first_run=True)
    game.say(*map(pseudo, (rng.choice(STYLES), "pegs on", *[start] * (start not in VERSIONS))))
    for _ in range(90):
        grammar, roll = game.seat.context.grammar, rng.random()
        words = rng.choice(rng.choice(phrases_by_kind(grammar)))
        outside = getattr(grammar.parse(tuple(words.split())), "action", None) in (
            Action.PHONES, Action.NATURAL_VOICE, Action.SLEEP
        )  # fmt: skip
        aims = game.state.phase is Phase.AIM and game.seat.context.prompt.target and roll < 0.2
        if roll < 0.5 or outside:
            words = pseudo(next_call(game, 3, rng) if aims else useful(game, rng))
        game.say(words)
    assert game.shots()
    assert english_in(game.screen.getvalue()) == set()


def test_printouts_rules_and_errors(folder, home):
    assert played(folder, "print", "--to", home / "pages").returncode == 0
    texts = [page.read_text(encoding="utf-8") for page in (home / "pages").iterdir()]
    texts = [re.sub(r"(?s)<style>.*</style>|<[^>]*>|&\w+;", " ", text) for text in texts]
    texts += [played(folder, "rules", "aliens").stdout, played(folder, "patterns").stdout]
    assert all(texts) and english_in(" ".join(texts)) == set()
    missing = home / "missing"
    failed = played(folder, "play", "--output", "none", "--input", missing)
    assert failed.returncode == 2
    assert english_in(failed.stderr.replace(str(missing), "")) == set()


def test_a_whole_game_on_the_phones_page(browser, folder, home):
    shown = []

    def press(*labels):
        for label in labels:
            page.tap(pseudo(label))
            shown.append(words_on(page))

    with (
        served(home, "play", command=pseudo_language.command(folder)) as table,
        closing(browser(844, 390, locale="ru")) as tab,
    ):
        page = Page(tab, table.link)
        press("Task Force 1", "More games", "Back", "Games 1 to 4", "Game 2")
        press("2 players", "Turn", "Shuffle", "Ready")
        table.type(pseudo("C8 enter"))
        page.stands(pseudo("Your turn"))
        for square in C8[:2]:
            page.tap(square, "target")
            press("FIRE")
        table.type(*(pseudo(f"{square} fire") for square in C8[2:]))
        page.stands(pseudo("You win!"))
        press("How did I do?")
    assert english_in(" ".join(shown)) == set()
    assert english_in(table.screen.read_text().replace(table.url, "")) == set()
