"""One device under several names.

Windows lists each device once for each of its sound systems, MME cuts names short, and both
Windows and ALSA list aliases for the default. This imports nothing of ours, so that
`probe_child` is quick.
"""

import re
from typing import Any

Listed = dict[str, Any]  # As sounddevice describes a device.

WASAPI, CORE_AUDIO = "Windows WASAPI", "Core Audio"
_MME_KEEPS = 31  # Characters.
_EXCLUSIVE = ("Windows WDM-KS", "ASIO")  # These have other names, and shut a screen reader out.
_ALIAS = re.compile(
    r"Sound Mapper|Primary Sound|^(sysdefault|default|front|dmix|dsnoop|pulse|pipewire)$"
)


def listed(sounddevice: Any, kind: str) -> list[Listed]:
    """Every entry for "input" or "output", with its `system` and three marks of ours."""
    systems, entries = sounddevice.query_hostapis(), []
    for each in sounddevice.query_devices():
        if each[f"max_{kind}_channels"]:
            system = systems[each["hostapi"]]
            default = each["index"] == system.get(f"default_{kind}_device")
            marks = {"default": default, "exclusive": system["name"] in _EXCLUSIVE}
            entries.append(dict(each, system=system["name"], **marks))
    return [dict(each, alias=_is_alias(each, entries)) for each in entries]


def _is_alias(entry: Listed, entries: list[Listed]) -> bool:
    """Windows translates the names of its two."""
    name: str = entry["name"]
    if _ALIAS.search(name):
        return True
    if entry["system"] == "Windows DirectSound":  # Its first, which no other system lists.
        first = next(each for each in entries if each["system"] == entry["system"])
        return entry is first and sum(is_same(name, each["name"]) for each in entries) == 1
    return entry["system"] == "MME" and name.endswith((" - Input", " - Output"))


def is_same(first: str, second: str) -> bool:
    short, long = sorted((first.casefold().strip(), second.casefold().strip()), key=len)
    return short == long or (_MME_KEEPS - 1 <= len(short) <= _MME_KEEPS and long.startswith(short))


def full_name(name: str, entries: list[Listed]) -> str:
    return max((name, *(each["name"] for each in entries if is_same(name, each["name"]))), key=len)


def distinct(entries: list[Listed]) -> list[str]:
    """The names to offer a player: each device once, and no alias unless there is nothing else."""
    real = [each for each in entries if not (each["alias"] or each["exclusive"])]
    windows = any(_is_windows(each) for each in entries)
    offered = real if real and windows else entries
    return list(dict.fromkeys(full_name(each["name"], offered) for each in offered))


def _is_windows(entry: Listed) -> bool:
    return str(entry["system"]).startswith(("MME", "Windows"))


def named(name: str, entries: list[Listed]) -> Listed | None:
    """By a name or part of one: a whole name before a part, and a real device before an alias."""
    wanted = name.casefold()
    found = [each for each in entries if wanted in each["name"].casefold()]
    return min(
        found,
        key=lambda each: (each["name"].casefold() != wanted, each["exclusive"], each["alias"]),
        default=None,
    )


def unmistakable(name: str, entries: list[Listed]) -> Listed | None:
    """As `named`, but on Windows only through WASAPI, which holds a device by its identity.

    MME holds it by a number, which passes to another device when one is unplugged.
    """
    windows = any(map(_is_windows, entries))
    return named(name, [each for each in entries if each["system"] == WASAPI or not windows])


def may_be_one(first: str, second: str, entries: list[Listed]) -> bool:
    """Whether two names may lead to the same device."""
    real = (each for each in entries if not (each["alias"] or each["exclusive"]))
    default = next((each["name"] for each in real if each["default"]), "")

    def device(name: str) -> str | None:
        """None where there is no telling."""
        entry = named(name, entries)
        if not entry or not (entry["alias"] or entry["exclusive"]):
            return name
        if entry["alias"] and not _is_windows(entry):
            return "default"  # A sound server, if there is one, is asked where that leads.
        return (entry["alias"] and default) or None

    one, other = device(first), device(second)
    return not (one and other) or is_same(one, other)
