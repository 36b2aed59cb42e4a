"""Choosing a language, and changing it at any prompt with nothing lost."""

from random import Random

import pytest

from tests.support.command import TEXT
from tests.support.dialogue import DUEL, SOLO, Dialogue
from tests.support.phones import Phone, Socket
from tests.support.spanish import english_in
from tests.support.wandering import EVERY, useful
from voicebattle.languages.language import named, use
from voicebattle.storage import snapshot

CHANGED = 'Ahora hablo español. Para volver, di "English".'
AT_A_BOARD = ("companion", "game one", "two players")


def opening(run, *flags):
    return run("play", *TEXT, *flags).stdout


def test_only_a_first_run_follows_the_system(run, monkeypatch, home):
    monkeypatch.setenv("LANGUAGE", "")
    monkeypatch.setenv("LC_ALL", "es_MX.UTF-8")
    first = opening(run)
    assert "Elige un juego." in first and english_in(first) == set()
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")
    assert "Elige un juego." in opening(run)
    assert "Select game." in opening(run, "--language", "EN")
    assert 'language = "es"' in (home / "settings.toml").read_text("utf-8")


def test_whoever_has_played_in_english_is_not_moved_by_the_system(run, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr_FR")
    assert 'For Spanish, say "español".' in opening(run)
    monkeypatch.setenv("LANGUAGE", "es")
    assert "Select game." in opening(run)


def test_help_leads_to_the_other_language(play):
    game = play(*SOLO)
    assert 'For Spanish, say "español".' in game.ask("help")
    assert '"player 2 speaks Spanish"' in game.ask("help settings")


@pytest.mark.parametrize("words", ["español", "ESPANOL", "in Spanish", "¡Habla en español!"])
def test_a_game_begun_in_one_language_is_continued_in_the_other(play, words):
    game = play(*SOLO, "B3 fire")
    assert game.say(words) == f"{CHANGED} Di letra y número."
    assert game.of("heard", "meaning", latest=True) == ["Spanish"]
    moves = game.state.game.moves
    game.close()
    again = play()
    assert "Tienes una partida sin terminar." in again.opening
    assert "You have an unfinished game." in again.say("English")
    again.say("yes")
    assert again.state.game.moves == moves


@pytest.mark.sweep
@pytest.mark.parametrize("companion", [False, True])
@pytest.mark.parametrize("rules", ["menu", "salvo", "shapes", "free-for-all"])
def test_going_there_and_back_at_every_prompt_changes_no_game(tmp_path, rules, companion):
    def played(folder, *detours):
        use(named("en"))
        game, rng = Dialogue(folder, rules=EVERY[rules], companion=companion), Random(rules)
        for _ in range(14):
            game.say(useful(game, rng).removesuffix(" fire"))
            if detours:
                assert english_in(game.say("español")) == set()
                game.say(Random(len(game.events)).choice(detours))
            game.say(*["fire"] * bool(game.state.pending.aim))
        game.close()
        return snapshot.dump(game.state), game.shots()

    assert played(tmp_path / "one", "English", "inglés", "deshacer") == played(tmp_path / "two")


def test_half_a_ship_and_half_a_square_are_kept(play):
    game = play(*SOLO[:3], "by hand", "A1", "español", "este")
    assert "Patrullera, de A1 hasta A2." in game.say("intro")
    assert game.say("al azar", "B", "English", "3 fire").startswith("B3.")


@pytest.mark.parametrize(
    ("lines", "asked", "then"),
    [
        ((*SOLO, "B3 fire", "new game"), "¿Dejamos esta partida y empezamos", "Elige un juego."),
        (("game one", *DUEL, "I give up"), "Flota 1, ¿te rindes?", "Gana la Flota 2."),
        ((*AT_A_BOARD, "B3", "no, B4"), "¿B3 era agua?", "Agua."),
    ],
)
def test_an_open_question_is_put_again_in_the_new_language(play, lines, asked, then):
    game = play(*lines)
    said = game.say("español")
    assert said.startswith(f"{CHANGED} {asked}") and said.count(asked) == 1
    assert then in game.say("sí")


def test_a_doubt_is_spelt_again_in_the_new_languages_words(play):
    game = play(*SOLO)
    assert game.doubt("B three fire", "D three fire") == "Bravo 3 or Delta 3?"
    assert game.say("español") == f"{CHANGED} ¿B de Barcelona 3 o D de dedo 3?"
    game.say("la segunda")
    assert game.shots(by=1) == ["D3"]


def test_what_was_missed_is_repeated_in_the_new_language(play):
    game = play("game one", *DUEL, "C1 fire", "español")
    assert game.say("repite") == "Flota 1, C1. Tocado: patrullera. Flota 2, di letra y número."


def test_the_evenings_score_knows_a_side_in_either_language(play):
    game = play("game one", *DUEL, "I give up", "yes", "español", "revancha", "al azar", "al azar")
    game.say("flota 1 me rindo", "sí")
    assert (
        game.say("marcador de hoy") == "Hoy va ganando la Flota 2, con 2 victorias en 2 partidas."
    )


def test_a_voice_lesson_ends_for_it(play):
    game = play(*SOLO, "learn my voice")
    assert game.spoken("Spanish").endswith(f"{CHANGED} Di letra y número.")
    assert "B3." in game.say("B3 fuego")


def test_the_wake_word_is_given_in_the_new_language(play):
    assert "con la palabra capitán." in play("wake word on").say("español")


@pytest.mark.parametrize(
    ("asks_for", "heading"),
    [("es-MX,es;q=0.9,en;q=0.8", "es"), ("ca,es;q=0.8", "es"), ("en-GB,es", "en"), ("fr", "en")],
)
def test_a_phone_starts_in_its_browsers_language(table, asks_for, heading):
    phone = Socket(table().address, additional_headers={"Accept-Language": asks_for})
    with phone.socket:
        assert phone.view["words"]["lang"] == heading
        assert phone.view["said"][1] == named(heading).line("phone_ask_code", {})


def test_phones_follow_the_table_and_undo_gives_each_its_own_back(table):
    game = table("game one", "two players")
    phones = [Phone(game, language=named(code)) for code in ("en", "es")]
    one, two = (phone.join(game.code, side) for side, phone in enumerate(phones, 1))
    two.touch("A1")
    game.say("English")
    assert two.view["status"].startswith("Place your Destroyer")
    assert two.view["message"][0].startswith("Tap a square")
    game.say("undo")
    assert [phone.view["words"]["lang"] for phone in phones] == ["en", "es"]
    assert one.type("español") == "Este teléfono está en español." and not one.room_heard
    assert one.view["message"] == ["Este teléfono está en español."]


@pytest.mark.parametrize(
    ("before", "words", "code"),
    [
        ((), "hola, no hablo inglés", "es"),
        (("español",), "no entiendo inglés", "es"),
        (("español",), "I don't speak Spanish", "en"),
    ],
)
def test_whoever_does_not_speak_one_language_gets_the_other(play, before, words, code):
    game = play(*before, words)
    assert game.seat.context.language.code == code and game.of("heard", "decision")[-1] == "act"


def test_undoing_a_change_of_language_says_the_way_back(play):
    assert 'To go back, say "español".' in play("español").say("deshacer")
