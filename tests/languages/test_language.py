"""Plurals, lists and gender are the language's own, and code needs to know nothing of them."""

import pytest

from voicebattle.languages import language
from voicebattle.languages.language import Language, either, line, lines, noun, per_language

POLISH = """
frigate = fregata
    .gender = feminine
cruiser = krążownik
    .gender = masculine
sunk = { $ship_gender ->
    [feminine] { CAPITAL($ship) } zatopiona.
   *[masculine] { CAPITAL($ship) } zatopiony.
}
shots = { $count ->
    [one] { $count } strzał
    [few] { $count } strzały
   *[many] { $count } strzałów
}
squares =
    { $squares_count }: { $squares }.
    { $name }
goodbye = Do widzenia.
"""


@pytest.fixture
def polish(tmp_path):
    (tmp_path / "language.toml").write_text('locale = "pl"')
    (tmp_path / "words.ftl").write_text(POLISH, encoding="utf-8")
    (tmp_path / "replies").mkdir()
    (tmp_path / "replies/lists.toml").write_text("joining = []")
    english = language.current()
    language.use(Language(tmp_path))
    yield english
    language.use(english)


def test_a_sentence_agrees_with_its_noun(polish):
    said = [line("sunk", ship=noun(ship)) for ship in ("frigate", "cruiser")]
    assert said == ["Fregata zatopiona.", "Krążownik zatopiony."]


@pytest.mark.parametrize(("count", "word"), [(1, "strzał"), (22, "strzały"), (12000, "strzałów")])
def test_plurals_follow_the_locale(polish, count, word):
    assert line("shots", count=count) == f"{count} {word}"


def test_lists_follow_the_locale_and_a_players_text_stays_text(polish):
    name = "{ $count } " + "x" * 3000
    assert lines("squares", squares=["A1", "B2", "C3"], name=name) == ["3: A1, B2 i C3.", name]
    assert either(["A1", "B2"]) == "A1 lub B2"


def test_what_is_cached_follows_a_change_of_language(polish):
    farewell = per_language(lambda: line("goodbye"))
    assert farewell() == "Do widzenia."
    language.use(polish)
    assert farewell() == "Goodbye."
