"""`voicebattle language` finds nothing in our own folders, and each mistake in a translator's."""

import shutil

import pytest

from voicebattle.language_check.folder import faults_in
from voicebattle.languages.language import Language, named

SHOTS, NAMES, COMMANDS = "replies/shots.ftl", "replies/names.ftl", "understanding/commands.toml"
# The fault, its file, and the words that were changed to make it.
OF_THE_WORDS = (
    ("bad_fluent", SHOTS, "landed_hit = Tocado.", "landed_hit = Tocado. }"),
    ("unknown_variable", SHOTS, "aimed = { $square }.", "aimed = { $casilla }."),
    ("variable_left_out", SHOTS, "Enemigo: { $where }.", "Enemigo."),
    ("unknown_function", SHOTS, "shot_bare = { CAPITAL(", "shot_bare = { MAYUSCULA("),
    ("unknown_reference", SHOTS, '{ weapon_reaches } Di "', '{ alcance } Di "'),
    ("unknown_choice", SHOTS, "[torpedo]", "[proyectil]"),
    ("untranslated", SHOTS, "No hacen falta clavijas.", "No pegs are needed."),
    ("cannot_be_said", SHOTS, 'say_fire = Di "fuego".', 'say_fire = Di "zanahoria".'),
    ("no_straight_quotes", "session/room.ftl", 'di "más".', "di «más»."),
    ("unknown_message", "session/room.ftl", "## Pace", "despedida = Adiós."),
    ("twice", "session/room.ftl", "## Secrets", "landed_miss = Agua."),
    ("missing_fact", NAMES, "= sonar\n    .the = el sonar", "= sonar"),
    ("bad_definition", "installer.nsh", "!define ", "define "),
)
OF_THE_TABLES = (
    ("bad_toml", "keys.toml", " = ", " : "),
    ("wrong_kind", "language.toml", '"capitán"', "7"),
    ("unknown_locale", "language.toml", 'locale = "es"', 'locale = "spanish"'),
    ("unknown_key", COMMANDS, "## Menus", 'menu = ["menú"]'),
    ("unknown_fragment", COMMANDS, '\nenter = ["%enter%"', '\nenter = ["%intro%"'),
    ("unknown_slot", COMMANDS, '"objetivo {side}"', '"objetivo {bando}"'),
    ("open_template", COMMANDS, '["(atrás|volver)"', '["(atrás|volver"'),
    ("capital_letter", COMMANDS, '["tutorial"', '["Tutorial"'),
    ("huge_template", COMMANDS, '["demuéstralo"', f'["{"(a|b) " * 30}"'),
    ("bad_expression", "replies/lists.toml", '"i$"', '"(i$"'),
)


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(named("es").folder, tmp_path / "copy")


def found_in(language):
    return {(each.kind, each.file, each.line) for each in faults_in(language)}


@pytest.mark.parametrize("code", ["en", "es"])
def test_our_own_languages_have_no_faults(code):
    """test_fitted_meanings.py says when a fit is out of date."""
    assert [each for each in faults_in(named(code)) if each.kind != "out_of_date"] == []


@pytest.mark.parametrize("mistakes", [OF_THE_WORDS, OF_THE_TABLES], ids=["words", "tables"])
def test_each_mistake_is_found_at_its_line(folder, mistakes):
    wanted = set()
    for kind, name, old, new in mistakes:
        before, found, after = (folder / name).read_text("utf-8").partition(old)
        assert found, old
        (folder / name).write_text(before + new + after, "utf-8")
        wanted.add((kind, name, (before + new).count("\n") + 1))
    kinds = {kind for kind, *_ in mistakes}
    assert {each for each in found_in(Language(folder)) if each[0] in kinds} == wanted


def test_the_command_lists_what_is_missing_or_unreadable_and_fails(run, folder):
    (folder / "session/room.ftl").unlink()
    shots, phone = folder / SHOTS, folder / "screens/phone.ftl"
    shots.write_text(shots.read_text("utf-8").replace("landed_hit = Tocado.\n", ""), "utf-8")
    phone.write_bytes("\n\nphone_bad_tap = Aún no.".encode("cp1252"))
    done = run("language", folder)
    assert done.returncode == 2 and not done.stderr
    assert f"{folder / 'session/room.ftl'}: This is missing." in done.stdout
    assert f"{shots}: The message landed_hit is missing." in done.stdout
    assert f"{phone}:3: This is not UTF-8." in done.stdout


def test_a_folder_that_is_no_language_is_refused(run, tmp_path):
    done = run("language", tmp_path)
    assert done.returncode == 2 and "Give such a folder, or en or es." in done.stderr
