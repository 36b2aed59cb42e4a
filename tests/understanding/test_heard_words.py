"""The language's folder has the words for all that can be heard, and the code has none."""

import shutil

import pytest

from voicebattle.console.announcements import Phase, Prompt
from voicebattle.console.inputs import Do, Request
from voicebattle.game.ai.opponent import Skill
from voicebattle.game.rules import Rules, straight_fleet
from voicebattle.game.versions import SHIP_NAMES, VERSIONS
from voicebattle.languages import language
from voicebattle.languages.language import ENGLISH, Language, table
from voicebattle.languages.words import number_words, split
from voicebattle.replies.names import ship_name, skill_name, version_name
from voicebattle.understanding.commands import COMMANDS
from voicebattle.understanding.context import Context
from voicebattle.understanding.free_words.understand import understand
from voicebattle.understanding.slots import HELP_TOPICS, heard_name

AIM = Context(Prompt(Phase.AIM, Rules()))


def test_every_command_has_words_and_all_words_have_a_command():
    listed = table("understanding/commands")["commands"]
    assert {name for name, templates in listed.items() if templates} == set(COMMANDS)


def test_whatever_the_game_names_is_heard_by_that_name():
    slots = AIM.whole_grammar.slots
    assert set(table("understanding/slots")["ships"]) == SHIP_NAMES
    assert all(heard_name(ship) == ship_name(ship) for ship in SHIP_NAMES)
    assert all(slots["name:version"][split(version_name(r))] == n for n, r in VERSIONS.items())
    assert all(slots["number:skill"][split(skill_name(each))] == each.value for each in Skill)
    assert set(slots["name:topic"].values()) == set(HELP_TOPICS)


def test_a_ship_from_house_rules_is_heard_by_its_own_name():
    context = Context(Prompt(Phase.AIM, Rules(fleets=(straight_fleet({"Sea Wolf": 3}),))))
    assert context.grammar.parse(split("my sea wolf")).ships == ("Sea Wolf",)


@pytest.mark.parametrize(
    ("number", "words"),
    [(0, "zero"), (21, "twenty one"), (105, "one hundred five"), (342, "three hundred forty two")],
)
def test_a_number_that_is_not_listed_is_made_from_those_that_are(number, words):
    assert " ".join(number_words(number)) == words


def test_what_is_heard_changes_with_the_language(tmp_path):
    folder = shutil.copytree(ENGLISH, tmp_path / "other")
    for name, old, new in (
        ("understanding/commands.toml", "score = [", 'score = ["marcador", '),
        ("understanding/slots.toml", '["Carrier", ', '["Portaaviones", '),
        ("alphabet.toml", '3 = "three"', '3 = "tres"'),
    ):
        text = (folder / name).read_text(encoding="utf-8")
        (folder / name).write_text(text.replace(old, new), encoding="utf-8")

    def heard():
        ship = AIM.grammar.parse(split("my portaaviones"))
        return understand("um, marcador", AIM).meaning, ship and ship.ships, split("B3")

    assert heard() == (None, None, ("b", "three"))
    english = language.current()
    language.use(Language(folder))
    try:
        assert heard() == (Request(Do.SCORE), ("Carrier",), ("b", "tres"))
    finally:
        language.use(english)
    assert heard() == (None, None, ("b", "three"))
