"""The code and the Fluent files agree, and no sentence for a player is left in the code."""

import ast
import re
from pathlib import Path

import voicebattle
from voicebattle.console.announcements import Notice, Refusal
from voicebattle.game.campaign import MISSIONS
from voicebattle.game.placing import Fault
from voicebattle.language_check.faults import read
from voicebattle.language_check.fluent_files import messages_in
from voicebattle.language_check.messages import offered
from voicebattle.languages.language import ENGLISH, has_line
from voicebattle.understanding.commands import COMMANDS
from voicebattle.understanding.meanings import Action

SOURCE = Path(voicebattle.__file__).parent
TREES = {path: ast.parse(path.read_text(encoding="utf-8")) for path in SOURCE.rglob("*.py")}
FILES = [path.relative_to(ENGLISH).as_posix() for path in ENGLISH.rglob("*.ftl")]
MESSAGES = {each.name: each for each in messages_in({name: read(ENGLISH, name) for name in FILES})}
# The functions that take a message's name, and the variables that each adds.
CALLS = {"line": (), "lines": (), "noun": (), "_vital": (), "in_parts": ("items",)}


def nodes(kind):
    return [
        (p, node) for p, tree in TREES.items() for node in ast.walk(tree) if isinstance(node, kind)
    ]


def names_in(node):
    if isinstance(node, ast.IfExp):
        return names_in(node.body) + names_in(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def test_every_call_names_a_message_and_gives_it_all_its_variables():
    """Those are all that `voicebattle language` lets a translation use."""
    checked, faults = 0, []
    for path, call in nodes(ast.Call):
        if getattr(call.func, "id", "") not in CALLS or not call.args:
            continue
        given = {*CALLS[call.func.id], *(keyword.arg for keyword in call.keywords)}
        for name in names_in(call.args[0]):
            checked += 1
            wanted = offered(MESSAGES[name]) if name in MESSAGES else {"such a message"}
            # A list brings $x_count, and a name brings its facts.
            lacking = {each for each in wanted if given.isdisjoint((each, each.rpartition("_")[0]))}
            if lacking and (None not in given or name not in MESSAGES):
                faults.append(f"{path.name}:{call.lineno} {name} lacks {lacking}")
    assert checked > 500 and faults == []


def test_every_message_is_used():
    used = {node.value for _, node in nodes(ast.Constant)}
    used |= {name for each in MESSAGES.values() for name in each.references}
    starts = (node.values[0] for _, node in nodes(ast.JoinedStr) if node.values)
    families = [
        each.value
        for each in starts
        if re.fullmatch(
            r"\w+_", getattr(each, "value", 0) if isinstance(each, ast.Constant) else ""
        )
    ]
    assert [
        name for name in MESSAGES if name not in used and not name.startswith(tuple(families))
    ] == []


def test_every_notice_refusal_mission_and_spoken_setting_has_its_words():
    kinds = {"notice": Notice, "refusal": Refusal, "misplaced": Fault}
    names = {f"{family}_{each.name.lower()}" for family in kinds for each in kinds[family]}
    names |= {f"{part}_of_mission_{n}" for part in ("title", "briefing") for n in MISSIONS}
    meanings = (command.meaning for command in COMMANDS.values())
    names |= {
        f"setting_{each.name}"
        for each in meanings
        if getattr(each, "action", None) in (Action.SET, Action.ADJUST)
    }
    assert sorted(name for name in names if not has_line(name)) == ["notice_more_games"]


def test_no_sentence_is_left_in_the_code():
    """A reason that only a programmer meets has no capital and no full stop."""
    exempt = {id(node.value) for _, node in nodes(ast.Expr)}
    sentence = re.compile(r"\b[A-Z][a-z]* [a-z]+\b|\b[a-z]{2,} [a-z]+[.?!](?: |$)")
    found = [
        f"{path.name}:{node.lineno} {node.value}"
        for path, node in nodes(ast.Constant)
        if isinstance(node.value, str) and id(node) not in exempt and sentence.search(node.value)
    ]
    assert [each for each in found if " # " not in each] == []  # A mark in a systemd unit.
