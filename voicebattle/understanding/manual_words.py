"""A meaning as the manual's English command, which is how the log gives it in every language."""

import re
from dataclasses import fields, replace
from functools import lru_cache

from voicebattle.console.inputs import Do, Request
from voicebattle.game.grid import Square
from voicebattle.languages.language import ENGLISH, named
from voicebattle.languages.words import Words, word_rules
from voicebattle.understanding.commands import COMMANDS, written_out
from voicebattle.understanding.grammar import expand
from voicebattle.understanding.meanings import Action, Control, Meaning, is_call, verb

_SLOT = re.compile(r"\{(\w+)")


@lru_cache(maxsize=512)
def command_for(meaning: Meaning) -> str | None:
    english = named(ENGLISH.name)
    data = english.table("understanding/commands")
    if isinstance(meaning, Control) and meaning.action is Action.NAME:
        form = "two_names" if meaning.value else "side_name" if meaning.number else "own_name"
        return str(data["logged"][form].format_map(vars(meaning)))
    if isinstance(meaning, Control) and meaning.action is Action.TEAM:
        members = english.listed(str(meaning.name).split(", "), "standard")
        return str(data["logged"][str(meaning.value)].format(names=members))
    if isinstance(meaning, Control) and meaning.action is Action.LANGUAGE:
        listed = english.table("understanding/slots")["languages"]
        name = listed.get(meaning.name, [named(meaning.name or "").own_name])[0]
        form = "side_language" if meaning.number else "language"
        return str(data["logged"][form].format(name=name, number=meaning.number))
    if isinstance(meaning, Control) and meaning.action is Action.FRIEND and meaning.value:
        return str(data["logged"][f"friend_{meaning.name}"].format(value=meaning.value))
    if isinstance(meaning, Request) and (is_call(meaning) or meaning.do is Do.KEY):
        do = Do.CALL if is_call(meaning) else Do.KEY
        meaning = replace(meaning, do=do, replaces=False, name=None)
    names = [name for name, command in COMMANDS.items() if verb(command.meaning) is verb(meaning)]
    templates = (
        (_values(meaning, COMMANDS[name].meaning), written_out(template, data["fragments"]))
        for name in sorted(names, key=lambda name: bool(COMMANDS[name].tags))
        for template in data["commands"][name]
    )
    wordings = (
        filled
        for values, template in templates
        for form in (_first_choices(template), template)
        for words in sorted(expand(form), key=len)
        if (filled := _filled(words, {name: [*each] for name, each in values.items()}))
    )
    text = " ".join(next(wordings, ()))
    for old, new in word_rules(data["logged"]["rewording"]):
        text = re.sub(rf"\b(?:{old})\b", new, text)
    return text or None


def _first_choices(template: str) -> str:
    """The template with "(a|b)" cut to "a", and "[a|b]" to "[a]"."""
    while group := re.search(r"([(\[])([^()\[\]|]*)[^()\[\]]*[)\]]", template):
        kept = group[2] if group[1] == "(" else f"<{group[2]}>"
        template = template.replace(group[0], kept)
    return template.replace("<", "[").replace(">", "]")


def _values(meaning: Meaning, bare: Meaning) -> dict[str, list[str]]:
    """What slots would have to add to the bare command. Whatever no slot can add is there too."""
    values: dict[str, list[str]] = {}
    for name in (each.name for each in fields(meaning)):
        value = getattr(meaning, name)
        if value == getattr(bare, name):
            continue
        if name == "squares":
            values |= {"letter": list(map(str, value)), "digit": [""] * len(value)}
        elif name == "ships":
            values["ship"] = [ship.lower() for ship in value]
        elif name == "row":
            values[name] = [Square(value, 1).letter]
        else:
            values[name] = [value.name.lower() if name == "heading" else str(value)]
    return values


def _filled(words: Words, values: dict[str, list[str]]) -> Words:
    """Empty unless its slots take exactly these values. A side stands for itself as "side=2"."""
    filled = []
    for word in words:
        if not (slot := _SLOT.match(word)):
            filled.append(word)
        elif not values.get(slot[1]) or word in ("{number:skill}", "{heading:lie}"):
            return ()
        else:
            filled.append("side=" * (slot[1] == "side") + values[slot[1]].pop(0))
    return () if any(values.values()) else tuple(filter(None, filled))
