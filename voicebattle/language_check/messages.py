"""Check a language's Fluent files against the English ones."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from voicebattle.language_check.faults import Fault, Source
from voicebattle.language_check.fluent_files import Message, contents, messages_in, with_its_parts
from voicebattle.languages.language import FUNCTIONS

_BUILT_IN = ("NUMBER", "DATETIME")
_PLURALS = {"zero", "one", "two", "few", "many", "other"}
_NAMES = "replies/names.ftl"
# Kinds of name: the messages that are of that kind, and the variables that may hold any of them.
_KINDS = (
    ("task_force|player_n.*|sailor|childs_.*", "sides?|target|task_force|shooter"),
    ("ship_.*|house_ship|unnamed_ship", "ships?|other|last"),
    ("weapon_.*", "weapon"),
    ("direction_.*", "direction|heading"),
    ("skill_.*", "skill"),
    ("version_.*|house_version", "version"),
)
_A_SENTENCE = re.compile(r"(?:\b[a-z]{2,}\W+){2}[a-z]{2,}", re.IGNORECASE)


def faults(
    ours: Mapping[str, Source], english: Mapping[str, Source], *, translated: bool
) -> Iterator[Fault]:
    models = {each.name: each for each in messages_in(english)}
    found: dict[str, Message] = {}
    for message in messages_in(ours):
        if (first := found.setdefault(message.name, message)) is not message:
            earlier = f"{first.source.name}:{first.line}"
            yield message.source.fault(message.line, "twice", name=message.name, earlier=earlier)
    unparsed = dict(_syntax(ours))
    yield from unparsed.values()
    for name, model in models.items():
        if name not in found and name not in unparsed and model.source.name in ours:
            yield ours[model.source.name].fault(0, "missing_message", name=name, at=model.line)
    facts, keys = list(_facts(found)), _keys(models)
    yield from _missing_facts(found)
    for message in found.values():
        yield from _references(message, unparsed)
        yield from _choices(message, keys)
        if message.name in models:
            yield from _variables(message, models[message.name], facts)
            yield from _text(message, models[message.name], translated=translated)
        elif not any(message.name in each.references for each in contents(message.source)[0]):
            yield message.source.fault(message.line, "unknown_message", name=message.name)


def _syntax(ours: Mapping[str, Source]) -> Iterator[tuple[str, Fault]]:
    """Each with the name of the message that it spoils, which is then not called missing too."""
    for source in (each for name, each in ours.items() if name.endswith(".ftl")):
        for junk in contents(source)[1]:
            cause = junk.annotations[0]
            assert junk.span and cause.span
            at = source.line_at(min(cause.span.start, junk.span.end - 1))
            name = re.match(r"-?\w+(?=\s*=)", junk.content or "")
            fault = source.fault(at, "bad_fluent", why=cause.message)
            yield name[0] if name else f"{source.name}:{at}", fault


def _references(message: Message, unparsed: Mapping[str, Fault]) -> Iterator[Fault]:
    """A file is parsed only when it is needed, so a message can use only those beside it."""
    beside = {each.name for each in contents(message.source)[0]} | unparsed.keys()
    for name, at in message.references.items():
        if name not in beside:
            yield message.source.fault(at, "unknown_reference", name=name)
    if any(message.name in each.references for each in with_its_parts(message)):
        yield message.source.fault(message.line, "uses_itself", name=message.name)
    for name, at in message.functions.items():
        if name not in (*FUNCTIONS, *_BUILT_IN):
            yield message.source.fault(at, "unknown_function", name=name)


def _keys(models: Mapping[str, Message]) -> dict[str, set[str]]:
    keys = defaultdict(set)
    for message in models.values():
        for variable, key, _ in message.choices:
            keys[variable].add(key)
    return keys


def _choices(message: Message, keys: Mapping[str, set[str]]) -> Iterator[Fault]:
    for variable, key, at in message.choices:
        if variable in keys and key not in keys[variable] | _PLURALS:
            known = ", ".join(sorted(keys[variable]))
            yield message.source.fault(at, "unknown_choice", name=key, known=known)


def _of_a_kind(kind: str, found: Mapping[str, Message]) -> list[Message]:
    names = (each for each in found.values() if each.source.name == _NAMES)
    unnamed = [found[name] for name in found.keys() & {"unnamed_ship"}]
    return [each for each in (*names, *unnamed) if re.fullmatch(kind, each.name)]


def _facts(found: Mapping[str, Message]) -> Iterator[tuple[str, set[str]]]:
    """Variables, and the facts that they bring. The first that fits a variable is its own."""
    for kind, variables in _KINDS:
        yield variables, {fact for each in _of_a_kind(kind, found) for fact in each.facts}
    yield ".*", {fact for each in found.values() for fact in each.facts}


def _missing_facts(found: Mapping[str, Message]) -> Iterator[Fault]:
    for kind, _ in _KINDS:
        names = _of_a_kind(kind, found)
        facts = {fact for each in names for fact in each.facts}
        for each in names:
            for fact in sorted(facts - each.facts):
                yield each.source.fault(each.line, "missing_fact", name=each.name, fact=fact)


def offered(model: Message) -> set[str]:
    """The variables that the game gives to an English message, and so to its translations."""
    used = {name for each in with_its_parts(model) for name in each.variables}
    owners = {re.sub("_(you|count)$", "", name) for name in used}
    return used | owners | model.described


def _variables(
    message: Message, model: Message, facts: list[tuple[str, set[str]]]
) -> Iterator[Fault]:
    known = offered(model)
    for name in list(known):
        brought = next(each for variables, each in facts if re.fullmatch(variables, name))
        known |= {f"{name}_{fact}" for fact in brought}
    used = {name: at for each in with_its_parts(message) for name, at in each.variables.items()}
    for name in sorted(used.keys() - known):
        yield message.source.fault(used[name], "unknown_variable", name=name, message=message.name)
    if used.keys() <= known:  # A name that is misspelt is not left out as well.
        chosen_by = {variable for variable, *_ in model.choices}
        for name in sorted(model.variables.keys() - chosen_by):
            if not any(name in (each, each.rpartition("_")[0]) for each in used):
                yield message.source.fault(message.line, "variable_left_out", name=name)


def _text(message: Message, model: Message, *, translated: bool) -> Iterator[Fault]:
    text, original = " ".join(message.wordings), " ".join(model.wordings)
    if not text:
        yield message.source.fault(message.line, "empty", name=message.name)
    elif translated and text == original and _A_SENTENCE.search(text):
        yield message.source.fault(message.line, "untranslated", name=message.name)
    elif '"' in original and '"' not in text:
        yield message.source.fault(message.line, "no_straight_quotes", name=message.name)
    elif message.source.name == "command_line/help.ftl" and "%" in text.replace("%%", ""):
        yield message.source.fault(message.line, "lone_percent")
