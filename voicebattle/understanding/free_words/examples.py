"""The meanings that free words can have, from the language's `understanding/meanings` folder."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from voicebattle.languages.language import ENGLISH, Language, current, named, per_language
from voicebattle.languages.words import Words, unaccented
from voicebattle.understanding.free_words.tidying import Picked

TALK = "talk"  # The label of what is not for the game.
_IN_ENGLISH_ONLY = ("where", "care", "loosely", "spare", "calls", "corrects")
_SLOT = re.compile(r"\{(\w+)\}")


def holds(tags: str, situation: frozenset[str]) -> bool:
    return all((tag.lstrip("-") in situation) != tag.startswith("-") for tag in tags.split())


@dataclass(frozen=True)
class Entry:
    """One meaning. docs/understanding.md explains its fields."""

    says: Sequence[str]
    examples: str
    where: Sequence[str] = ("listening",)
    care: str = ""
    loosely: str = ""
    question: str = ""
    advice: str = ""
    spare: bool = False
    calls: bool = False
    corrects: bool = False

    def applies(self, situation: frozenset[str]) -> bool:
        return any(holds(tags, situation) for tags in self.where)

    def wording(self, picked: Picked, situation: frozenset[str]) -> Words | None:
        """The first of its commands that has a place for what was picked out."""
        for each in self.says:
            tags, _, template = unaccented(each).rpartition(":")
            wanted = _SLOT.findall(template)
            values = {slot: list(found) for slot, found in picked.values.items()}
            values |= {slot: values.get(slot, [])[-1:] for slot in ("heading", "ship")}
            enough = all(wanted.count(slot) <= len(values.get(slot, ())) for slot in wanted)
            no_more = self.spare or wanted.count("square") == len(values.get("square", ()))
            if enough and no_more and holds(tags, situation):
                for slot in wanted:
                    template = template.replace(f"{{{slot}}}", values[slot].pop(0), 1)
                return tuple(template.split())
        return None


def _tables(language: Language) -> dict[str, dict[str, Any]]:
    files = sorted((language.folder / "understanding/meanings").glob("*.toml"))
    return {path.stem: language.table(f"understanding/meanings/{path.stem}") for path in files}


@per_language
def entries_by_file() -> dict[str, dict[str, Entry]]:
    """A language gives the words. Where and how warily a meaning is taken is the same in all."""
    shared = {
        name: {field: each[field] for field in _IN_ENGLISH_ONLY if field in each}
        for file in _tables(named(ENGLISH.name)).values()
        for name, each in file.items()
    }
    return {
        file: {name: Entry(**shared.get(name, {}) | each) for name, each in meanings.items()}
        for file, meanings in _tables(current()).items()
    }


@per_language
def entries() -> dict[str, Entry]:
    """Where two have the same example and both apply, the earlier is taken."""
    return {name: entry for file in entries_by_file().values() for name, entry in file.items()}
