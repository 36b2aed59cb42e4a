"""The whole game is in Spanish, with no English in it, and its stored files are the same."""

import json
import re
import unicodedata
from io import StringIO
from random import Random

import pytest
from rich.console import Console

from tests.support import dialogue
from tests.support.dialogue import C8, TO_WIN
from tests.support.phones import Phone
from tests.support.spanish import DUEL, SOLO, english_in, messages, play_to_the_end
from voicebattle import cli
from voicebattle.console.announcements import Phase, Prompt
from voicebattle.game.grid import Square
from voicebattle.game.moves import Move, Result, Shot
from voicebattle.game.rules import Rules
from voicebattle.game.versions import VERSIONS
from voicebattle.languages import language
from voicebattle.languages.words import accented
from voicebattle.replies import shots
from voicebattle.replies.cues import Say
from voicebattle.replies.style import Style
from voicebattle.sound.voices import diction
from voicebattle.terminal.view import View

STYLES = ("detalle normal", "detalle breve", "detalle completo", "estilo original")
QUESTIONS = (
    "ayuda", "más", "marcador", "mis barcos", "mis aciertos", "mis fallos", "fila C", "columna 4",
    "mi fila B", "qué barcos quedan", "a quién le toca", "últimos 3 disparos", "informe de daños",
    "pista", "por qué", "cancelar", "reglas", "más", "cómo ganar", "lee el tablero", "armas",
    "alrededor de B3", "qué falta por explorar", "cuéntame un chiste", "repite", "deshacer",
)  # fmt: skip


@pytest.fixture(autouse=True)
def in_spanish(home):
    (home / "settings.toml").write_text('language = "es"\n')
    language.use(language.named("es"))


def test_english_is_noticed():
    assert english_in('B3. Tocado: Carrier. Para volver, di "English".') == {"carrier"}


@pytest.mark.parametrize(
    ("code", "by", "verbosity", "spoken"),
    [
        ("es", 2, "normal", "Enemigo: D de dedo, 7."),
        ("es", 2, "terse", "D 7."),
        ("es", 1, "normal", "D 7."),
        ("en", 2, "normal", "Incoming: D 7."),
    ],
)
def test_the_enemys_square_is_spelt_aloud_where_the_language_asks(code, by, verbosity, spoken):
    language.use(language.named(code))
    style = Style(Prompt(Phase.AIM, Rules(), computers=frozenset({2})), verbosity, brisk=True)
    (cues,) = shots.fired(Move(by, 3 - by, (Shot(Square(4, 7), Result.MISS),)), False, style)
    call = next(cue for cue in cues if isinstance(cue, Say))
    assert call.text.endswith("D7.")
    parts = diction.parts(call.text, natural=True, care=call.care)
    assert " ".join(part.text for part in parts) == spoken


def test_no_sentence_of_play_has_an_english_word():
    """Errors and the command line also quote the names of settings, files and programs."""
    found = {
        name: english_in("\n".join(each.wordings))
        for name, each in messages("es").items()
        if each.source.name.startswith(("replies", "screens", "session"))
    }
    assert len(found) > 900
    assert {name: words for name, words in found.items() if words} == {
        "key_clash": {"key"},  # These name a setting, an address or a library.
        "setting_needs_relay": {"ws"},
        "friend_failed": {"relay"},
        "friend_not_installed": {"magic", "wormhole"},
    }


@pytest.mark.sweep
@pytest.mark.parametrize(
    "start",
    ["juego 1", "juego 2", "juego 3", *VERSIONS, "campaña", "flota del día", "partida corta"],
)
def test_a_whole_game_of_each_kind(play, start):
    rng, rules = Random(start), VERSIONS.get(start)
    game = play(rng.choice(STYLES), "con clavijas", *[start] * (not rules), rules=rules)
    play_to_the_end(game, rng, rng.sample(QUESTIONS, 12))
    game.say("qué tal jugué", "mi historial", "marcador de hoy", "sus barcos", "ayuda")
    assert set(game.of("heard", "decision")) == {"act"}
    assert english_in(game.screen.getvalue()) == set()


def test_a_whole_game_with_the_referee(play):
    sinkings = {"D1": "patrullera", "G2": "acorazado", "D7": "destructor", "J8": "submarino"}
    game = play("árbitro", "juego 1", "dos jugadores", "con clavijas", first_run=True)
    assert "no cuadran" in game.say("A1", "hundido")
    game.say("deshacer")
    for square in TO_WIN:
        ship = (sinkings | {"H9": "portaaviones"}).get(square)
        game.say(square, f"hundiste mi {ship}" if ship else "tocado" if square in C8 else "agua")
    said = game.screen.getvalue()
    assert "Patrullera hundida." in said and "Acorazado hundido." in said
    assert "Gana la Flota 1." in said and english_in(said) == set()


def test_help_and_refusals(play):
    game = play(*SOLO)
    game.say("Z30 fuego", "juego 9", "fuego", "agua", "torpedo B3", "zzz", "B3 fuego", "B3 fuego")
    for topic in ("ayuda", "ajustes", *(f"ayuda de {each}" for each in ("ajustes", "teclas"))):
        game.say(topic, *["más"] * 9)
    assert "El tablero" in game.say("cuánto mide el tablero")
    assert english_in(game.screen.getvalue()) == set()


def test_the_terminal_view(play):
    game, console = play("juego 1", *DUEL), Console(file=StringIO(), width=80, height=24)
    view = game.seat.narrator.screen = View(StringIO(), lambda: game.seat.style, lambda: True)
    for square in TO_WIN[:3]:
        game.spoken(f"{square} fuego")
        console.print(view.picture(game.state, 3, True))
    text = console.file.getvalue()
    assert "Objetivo: Flota" in text and "[explosión]" in text and english_in(text) == set()


def words_in(view):
    """All that a view gives the page to show or to read out."""
    buttons = [*view["cards"], *view["main"], *view["tools"], *view["more"]]
    buttons += (view["sheet"] or {}).get("buttons", [])
    texts = [view["status"], view["detail"], *view["message"], view["said"][1]]
    texts += [item[1] for item in view["news"]] + list(view["words"].values())
    texts += [f"{button['label']} {button.get('detail', '')}" for button in buttons]
    return " ".join(texts + [cell[0] for grid in view["grids"] for cell in grid["cells"]])


def test_a_phone_in_spanish_at_an_english_table(table, home):
    (home / "settings.toml").unlink()
    language.use(language.named("en"))
    game = table()
    phone = Phone(game, language=language.named("es")).join(game.code, 1, "Ocre")
    for label in ("Juegos 1 a 4", "Juego 2", "2 jugadores"):
        phone.choose(label)
    phone.type("C8 intro")
    phone.choose("Listo")
    game.say("C8 enter")
    assert phone.type("más rápido") == "Velocidad: 210 palabras por minuto."
    assert phone.room_heard == "Speed 210 words a minute."
    for square in C8:
        phone.shoot(square)
    assert phone.view["status"] == "¡Ganaste!" and "Ocre wins." in phone.room_heard
    assert english_in(" ".join(words_in(v) for v in phone.received if "grids" in v)) == set()
    assert not re.search("[¡¿áéíóú]|Flota", game.screen.getvalue().replace("español", ""))


def test_printouts_listings_and_errors(home, capsys):
    for command in (("print", "--to", str(home / "pages")), ("rules", "aliens"), ("patterns",)):
        assert cli.main(command) == 0
    for wrong in (("--input", "nada"), ("--seed", "x"), ("--nada",), ("--rules", "zzz")):
        assert cli.main(("play", "--output", "none", *wrong)) == 2
    texts = [page.read_text(encoding="utf-8") for page in (home / "pages").iterdir()]
    texts = [re.sub(r"(?s)<style>.*</style>|<[^>]*>|&\w+;", " ", text) for text in texts]
    texts += [re.sub(rf"{re.escape(str(home))}\S*", "", each) for each in capsys.readouterr()]
    assert all(texts) and english_in(" ".join(texts)) == set()


@pytest.mark.parametrize(
    "written",
    ["¿Qué barcos quedan?", "¡Más rápido!", "¿Dónde está mi acorazado?", "Informe de daños", "Sí"],
)
def test_typing_needs_no_accents_or_opening_marks(play, written):
    game, apart = play(*SOLO), unicodedata.normalize("NFD", written)
    game.say(written, apart, written.upper(), apart.encode("ascii", "ignore").decode())
    assert len(set(game.of("heard", "meaning")[-4:])) == 1
    assert game.of("heard", "decision")[-4:] == ["act"] * 4


def test_a_wake_word_can_have_an_accent(play, home):
    (home / "settings.toml").write_text('language = "es"\nwake_word = "Señora"', "utf-8")
    assert "Señora" in play().say("activar palabra clave")


def test_the_log_saves_and_records_are_the_same_as_in_english(tmp_path):
    def stored(code, fire, opening, closing):
        language.use(language.named(code))
        calls = (f"{square} {fire}" for square in TO_WIN)
        (game := dialogue.Dialogue(tmp_path / code, *opening, *calls, *closing)).close()
        paths = [*game.folder.glob("records/*.json"), *game.folder.glob("saves/*.json")]
        files = [json.loads(path.read_text()) | {"order": 0} for path in paths]
        return [each | {"text": ""} for each in game.events if each["event"] != "say"], files

    events, files = stored(
        "es", "fuego", ("juego uno", *DUEL), ("revancha", "al azar", "al azar", "mis aciertos")
    )
    assert (events, files) == stored(
        "en", "fire", ("game one", *dialogue.DUEL), ("rematch", "random", "random", "my hits")
    )
    assert {"my hits", "H9 fire", "rematch"} <= {each.get("meaning") for each in events}
    assert files[0]["players"][0]["player"] == "Task Force 1" and "Carrier" in str(files[1])


@pytest.mark.parametrize(
    ("lines", "words", "meaning"),
    [
        (SOLO, "el gato se subió a la mesa, recuérdame quién va ganando", "score"),
        (SOLO, "G2, no, espera, J4", "J4"),
        ((*SOLO, "E6"), "dije C7, no E6", "C7"),
        ((*SOLO, "E6"), "No, apunta a la ce siete.", "C7"),
        (SOLO, "be larga tres fuego y luego el marcador", "B3 fire; score"),
        (SOLO, "¿Podrias hablar un poco mas despacio?", "slower"),
        (("árbitro", "dos jugadores", "B3"), "No, es agua.", "miss"),
    ],
)
def test_natural_phrasings_take_the_same_path_as_english(play, lines, words, meaning):
    game = play(*lines, words)
    assert (game.of("heard", "decision")[-1], game.of("heard", "meaning")[-1]) == ("act", meaning)


@pytest.mark.parametrize("seed", range(2))
def test_no_refusal_fires(play, seed):
    rng, game = Random(seed), play(*SOLO, "E6")
    for _ in range(20):
        lead = rng.choice(["no", "nunca", "todavía no", "mejor no", "ni se te ocurra, no"])
        order = rng.choice(["dispares", "tires a B3", "abras fuego", "quiero disparar", "fuego"])
        game.say(f"{lead} {order}", "cancelar", "E6")
    assert game.shots() == []


def test_a_word_is_quoted_with_the_accent_that_it_usually_has():
    assert [*map(accented, ("mi", "ultimo", "el", "mas"))] == ["mi", "último", "el", "más"]
