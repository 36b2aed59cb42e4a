"""The text of a language's Fluent files, without their comments and syntax."""

from fluent.syntax import ast, parse


def _wordings(pattern):
    """Between them they hold each variant. Whatever is filled in later is written as {}."""
    choices = [_choices(element) for element in pattern.elements]
    turns = range(max(map(len, choices)))
    return ["".join(each[turn % len(each)] for each in choices) for turn in turns]


def _choices(element):
    if isinstance(element, ast.TextElement):
        return [element.value]
    if isinstance(element.expression, ast.SelectExpression):
        return [text for each in element.expression.variants for text in _wordings(each.value)]
    if isinstance(element.expression, ast.StringLiteral):
        return [element.expression.parse()["value"]]
    return ["{}"]


def wordings_in(path):
    entries = parse(path.read_text(encoding="utf-8"), with_spans=False).body
    messages = [entry for entry in entries if isinstance(entry, ast.Message | ast.Term)]
    return [text for message in messages if message.value for text in _wordings(message.value)]
