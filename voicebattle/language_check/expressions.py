"""Check the regular expressions, rewriting rules and phrase templates in a language's files."""

import re
import warnings
from collections.abc import Iterator, Mapping
from typing import Any

from voicebattle.language_check.faults import Fault, Source
from voicebattle.languages.language import rows
from voicebattle.understanding.commands import written_out

MOST_WORDINGS = 200_000  # Of one template. Each is listed when the game starts.
_COMMANDS, _TIDYING = "understanding/commands.toml", "understanding/tidying.toml"
# How each text is read, by "file:table.key". The first that fits is used.
_READ_AS = {
    "rewritings": r"""understanding/(tidying.toml:\w+|player_names.toml:sounds|slots.toml:amounts)
        |pronunciation.toml:sounds.rules""",
    "pairs": r"""understanding/vosk.toml:forms
        |understanding/sound_alikes.toml:(?!rhymes|confusable|like_a_stammer|like_everyday_words).*""",
    "expressions": r"""understanding/player_names.toml:.*
        |understanding/friends.toml:(join|tell|tell_by_name|call|play|forget)""",
    "expression": r"""understanding/tidying.toml:sets\..*|pronunciation.toml:timing.syllable
        |voices.toml:system.espeak.pattern|replies/lists.toml:joining.before""",
    "command": r"understanding/commands.toml:(commands|fragments)\..*",
    "examples": r"understanding/meanings/.*\.examples",
}
_SLOT = re.compile(r"\{[^{}]*\}|[{}]")


def faults(ours: Mapping[str, Source], english: Mapping[str, Source]) -> Iterator[Fault]:
    sets, fragments = _named(ours, _TIDYING, "sets"), _named(ours, _COMMANDS, "fragments")
    slots = set(_SLOT.findall(english[_COMMANDS].text))
    for source in ours.values():
        for keys, text in _texts(source.toml if source.name.endswith(".toml") else {}):
            place = f"{source.name}:{'.'.join(keys)}"
            way = next((k for k, at in _READ_AS.items() if re.fullmatch(at, place, re.X)), "")
            for row in [text] if way in ("expression", "command") else rows(text) if way else ():
                if way == "command":
                    found = _in_a_command(row, fragments, slots)
                elif way == "examples":
                    found = _in_a_template(row)
                else:
                    found = _in_a_rule(row, way, sets)
                if found:
                    yield source.fault(source.line_of(keys, row[:40]), found[0], why=found[1])
    if talk := ours.get("understanding/talk.txt"):
        for at, row in talk.rows():
            if found := _in_a_template(row):
                yield talk.fault(at, found[0], why=found[1])


def _named(ours: Mapping[str, Source], file: str, table: str) -> dict[str, str]:
    texts = _texts(ours[file].toml if file in ours else {})
    return {keys[1]: text for keys, text in texts if keys[0] == table and keys[1:]}


def _texts(value: Any, keys: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], str]]:
    if isinstance(value, str):
        yield keys, value
    elif isinstance(value, list):
        for each in value:
            yield from _texts(each, keys)
    elif isinstance(value, dict):
        for key, each in value.items():
            yield from _texts(each, (*keys, key))


def _filled(text: str, sets: Mapping[str, str]) -> str:
    return re.sub(r"%(\w+)%", lambda name: f"(?:{_filled(sets[name[1]], sets)})", text)


def _in_a_rule(row: str, way: str, sets: Mapping[str, str]) -> tuple[str, str] | None:
    """A kind of fault, and its cause."""
    has_two_sides = way in ("rewritings", "pairs")
    if has_two_sides and row.count("=>") != 1:
        return "bad_rule", row
    old, new = map(str.strip, row.split("=>")) if has_two_sides else (row, "")
    try:
        if way != "pairs":
            with warnings.catch_warnings(action="ignore"):
                re.compile(_filled(old, sets)).sub(new, "")
    except KeyError as error:
        return "unknown_fragment", error.args[0]
    except RecursionError:
        return "endless_fragment", row
    except (re.error, IndexError, OverflowError) as error:
        return "bad_expression", str(getattr(error, "msg", error))
    return None


def _in_a_command(row: str, fragments: dict[str, str], slots: set[str]) -> tuple[str, str] | None:
    try:
        whole = written_out(row, fragments)
    except KeyError as error:
        return "unknown_fragment", error.args[0]
    except RecursionError:
        return "endless_fragment", row
    if unknown := [slot for slot in _SLOT.findall(row) if slot not in slots]:
        return "unknown_slot", unknown[0]
    if (words := _SLOT.sub("", row)) != words.lower():
        return "capital_letter", row
    return _in_a_template(whole)


def _in_a_template(template: str) -> tuple[str, str] | None:
    """Counts its wordings without listing them."""
    closers, done, ways = [""], [0], [1]  # For each open group: its choices so far, and this one.
    for mark in re.findall(r"[][()|]", template):
        if mark in "([":
            closers.append(")" if mark == "(" else "]")
            done.append(int(mark == "["))
            ways.append(1)
        elif mark == "|" and closers[1:]:
            done[-1], ways[-1] = done[-1] + ways[-1], 1
        elif mark == closers[-1]:
            closers.pop()
            in_the_group = done.pop() + ways.pop()
            ways[-1] *= in_the_group
        else:
            return "bad_template", mark
    if closers[1:]:
        return "open_template", closers[-1]
    return ("huge_template", str(MOST_WORDINGS)) if ways[0] > MOST_WORDINGS else None
