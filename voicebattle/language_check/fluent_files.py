"""What the messages of a language's Fluent files hold."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from voicebattle.language_check.faults import Source


@dataclass
class Message(Visitor):
    """Each name that it uses is given with its line."""

    source: Source
    entry: ast.Message | ast.Term
    variables: dict[str, int] = field(default_factory=dict)
    references: dict[str, int] = field(default_factory=dict)
    functions: dict[str, int] = field(default_factory=dict)
    choices: list[tuple[str, str, int]] = field(default_factory=list)  # A variable, and a key.

    def __post_init__(self) -> None:
        self.visit(self.entry)

    @property
    def name(self) -> str:
        return "-" * isinstance(self.entry, ast.Term) + self.entry.id.name

    @property
    def line(self) -> int:
        return self._line(self.entry.id)

    @property
    def facts(self) -> set[str]:
        return {each.id.name for each in self.entry.attributes}

    @property
    def described(self) -> set[str]:
        """The variables that its comment names, which the game gives even if English needs none."""
        return set(re.findall(r"\$(\w+)", getattr(self.entry.comment, "content", None) or ""))

    @property
    def wordings(self) -> list[str]:
        """Between them they hold each variant. Whatever is filled in later is written as {}."""
        return _wordings(self.entry.value) if self.entry.value else []

    def line_of(self, words: str) -> int:
        start, end = _span(self.entry.id)[0], _span(self.entry)[1]
        return self.source.line_at(max(start, self.source.text.find(words, start, end)))

    def _line(self, node: ast.SyntaxNode) -> int:
        return self.source.line_at(_span(node)[0])

    def visit(self, node: Any) -> None:
        match node:
            case ast.VariableReference():
                self.variables.setdefault(node.id.name, self._line(node))
            case ast.MessageReference():
                self.references.setdefault(node.id.name, self._line(node))
            case ast.TermReference():
                self.references.setdefault(f"-{node.id.name}", self._line(node))
            case ast.FunctionReference():
                self.functions.setdefault(node.id.name, self._line(node))
            case ast.SelectExpression(selector=ast.VariableReference() as selector):
                keys = (each.key for each in node.variants if isinstance(each.key, ast.Identifier))
                self.choices += [(selector.id.name, key.name, self._line(key)) for key in keys]
        super().visit(node)


def _span(node: ast.SyntaxNode) -> tuple[int, int]:
    assert node.span
    return node.span.start, node.span.end


def _wordings(pattern: ast.Pattern) -> list[str]:
    choices = [_choices(element) for element in pattern.elements]
    turns = range(max(map(len, choices)))
    return ["".join(each[turn % len(each)] for each in choices) for turn in turns]


def _choices(element: ast.TextElement | ast.Placeable) -> list[str]:
    if isinstance(element, ast.TextElement):
        return [element.value]
    if isinstance(element.expression, ast.SelectExpression):
        return [text for each in element.expression.variants for text in _wordings(each.value)]
    if isinstance(element.expression, ast.StringLiteral):
        return [element.expression.parse()["value"]]
    return ["{}"]


@lru_cache(maxsize=256)
def contents(source: Source) -> tuple[list[Message], list[ast.Junk]]:
    """Its messages, and the stretches that are not Fluent."""
    body = parse(source.text).body
    messages = [Message(source, each) for each in body if isinstance(each, ast.Message | ast.Term)]
    return messages, [each for each in body if isinstance(each, ast.Junk)]


def messages_in(sources: Mapping[str, Source]) -> Iterator[Message]:
    for name in sorted(sources):
        if name.endswith(".ftl"):
            yield from contents(sources[name])[0]


def with_its_parts(message: Message) -> list[Message]:
    """It, and every message of its file that it uses, however indirectly."""
    beside = {each.name: each for each in contents(message.source)[0]}
    found = {message.name: message}
    waiting = [message]
    while waiting:
        for name in waiting.pop().references.keys() & beside.keys() - found.keys():
            found[name] = beside[name]
            waiting.append(beside[name])
    return list(found.values())
