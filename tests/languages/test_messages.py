"""The code and the Fluent files agree, and no sentence for a player is left in the code."""

import ast
import re
from collections import Counter
from functools import cache
from pathlib import Path

from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

import voicebattle
from voicebattle.console.announcements import Notice, Refusal
from voicebattle.game.campaign import MISSIONS
from voicebattle.game.placing import Fault
from voicebattle.languages.language import ENGLISH, Language, has_line
from voicebattle.understanding.commands import COMMANDS
from voicebattle.understanding.meanings import Action

SOURCE = Path(voicebattle.__file__).parent
TREES = {path: ast.parse(path.read_text(encoding="utf-8")) for path in SOURCE.rglob("*.py")}
FILES = {path: parse(path.read_text(encoding="utf-8")).body for path in ENGLISH.rglob("*.ftl")}
ENTRIES = [(p, each) for p, body in FILES.items() for each in body if isinstance(each, ftl.Message)]
MESSAGES = {each.id.name: each for _, each in ENTRIES}
# The functions that take a message's name, and the variables that each adds.
CALLS = {"line": (), "lines": (), "noun": (), "_vital": (), "in_parts": ("items",)}


class References(Visitor):
    def __init__(self, message):
        self.variables, self.messages = set(), set()
        self.visit(message)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):
        self.messages.add(node.id.name)


@cache
def variables_of(name):
    found = References(MESSAGES[name])
    return found.variables.union(*map(variables_of, found.messages))


def nodes(kind):
    return [
        (p, node) for p, tree in TREES.items() for node in ast.walk(tree) if isinstance(node, kind)
    ]


def names_in(node):
    if isinstance(node, ast.IfExp):
        return names_in(node.body) + names_in(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def test_every_file_parses_and_stands_alone():
    assert [e.content for body in FILES.values() for e in body if isinstance(e, ftl.Junk)] == []
    assert [n for n, count in Counter(e.id.name for _, e in ENTRIES).items() if count > 1] == []
    file_of = Language(ENGLISH).file_of
    assert file_of == {each.id.name: path for path, each in ENTRIES}
    for path, each in ENTRIES:  # A file is parsed only when it is needed.
        assert {file_of[name] for name in References(each).messages} <= {path}, each.id.name


def test_every_call_names_a_message_and_gives_it_all_its_variables():
    checked, faults = 0, []
    for path, call in nodes(ast.Call):
        if getattr(call.func, "id", "") not in CALLS or not call.args:
            continue
        given = {*CALLS[call.func.id], *(keyword.arg for keyword in call.keywords)}
        for name in names_in(call.args[0]):
            checked += 1
            wanted = variables_of(name) if name in MESSAGES else {"such a message"}
            # A list brings $x_count, and a name brings its facts.
            lacking = {each for each in wanted if given.isdisjoint((each, each.rpartition("_")[0]))}
            if lacking and (None not in given or name not in MESSAGES):
                faults.append(f"{path.name}:{call.lineno} {name} lacks {lacking}")
    assert checked > 500 and faults == []


def test_every_message_is_used():
    used = {node.value for _, node in nodes(ast.Constant)}
    used |= {name for each in MESSAGES.values() for name in References(each).messages}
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
