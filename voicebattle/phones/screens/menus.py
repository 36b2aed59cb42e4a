"""The menus. Each choice says what it is, and each page has a way back."""

from collections.abc import Callable
from dataclasses import replace

from voicebattle.console.announcements import Phase
from voicebattle.console.inputs import Do, Request
from voicebattle.console.phases.menus import MOST_SIDES
from voicebattle.game.ai.opponent import Skill
from voicebattle.game.campaign import MISSIONS
from voicebattle.game.versions import GAMES, VERSIONS
from voicebattle.languages.language import line
from voicebattle.phones.screens.parts import Button, Screen, Step, Unshown, Viewer
from voicebattle.replies.names import skill_name, version_name
from voicebattle.understanding.meanings import Action, Control

IsOpen = Callable[[Control], bool]  # Whether the player's record lets them begin a challenge.


def screen(viewer: Viewer, is_open: IsOpen) -> Screen:
    phase, page = viewer.prompt.phase, viewer.selection.page
    back: Step = Request(Do.BACK)
    if phase is Phase.PLAYERS:
        status, cards = line("phone_menu_players"), _players(viewer)
    elif phase is Phase.SKILL:
        status, cards = line("phone_menu_skill"), _skills()
    elif page:
        pages = {"games": _games, "versions": _versions}
        status = line(f"phone_menu_{page}")
        cards = pages[page]() if page in pages else _missions(is_open)
        back = viewer.selection.change(page="")
    else:
        return Screen("menu", line("phone_menu_first"), cards=_first(viewer))
    tools = [Button("back", line("button_back"), [back], "back")]
    return Screen("menu", status, cards=cards, tools=tools)


def _card(name: str, *steps: Step, pressed: bool | None = None) -> Button:
    label, detail = line(f"card_{name}"), line(f"card_{name}_is")
    return Button(name, label, steps, name, detail, pressed=pressed)


def _first(viewer: Viewer) -> list[Button]:
    turn_to, on = viewer.selection.change, viewer.state.companion
    switched = Unshown(line("phone_own_boards", on=not on))
    return [
        _card("quick", Request(Do.QUICK_GAME)),
        _card("short", Control(Action.SHORT_GAME)),
        _card("games", turn_to(page="games")),
        _card("versions", turn_to(page="versions")),
        _card("campaign", turn_to(page="campaign")),
        _card("boards", Request(Do.COMPANION, own=on), switched, pressed=on),
    ]


def _games() -> list[Button]:
    return [
        Button(
            f"game-{number}", line("card_game", number=number), [Request(Do.GAME, number=number)],
            detail=line("card_game_is", number=number),
        )
        for number in GAMES
    ]  # fmt: skip


def _versions() -> list[Button]:
    cards = [
        Button(
            name, line("card_version", version=version_name(rules)),
            [Request(Do.VERSION, name=name)], detail=line(f"summary_{name.replace('-', '_')}"),
        )
        for name, rules in VERSIONS.items()
    ]  # fmt: skip
    challenges = _card("daily", Control(Action.DAILY)), _card("even", Control(Action.EVEN_MATCH))
    return [*cards, *(replace(each, icon="") for each in challenges)]


def _missions(is_open: IsOpen) -> list[Button]:
    """The latest comes first, since it is the one to win."""
    starts = {number: Control(Action.CAMPAIGN, number=number) for number in reversed(MISSIONS)}
    return [
        Button(
            f"mission-{number}",
            line("card_mission", number=number, title=line(f"title_of_mission_{number}")),
            [start], "campaign", line(f"briefing_of_mission_{number}").partition("\n")[0],
        )
        for number, start in starts.items()
        if is_open(start)
    ]  # fmt: skip


def _players(viewer: Viewer) -> list[Button]:
    sides = viewer.state.rules.sides
    return [
        Button(
            f"players-{count}", line("card_players", count=count),
            [Request(Do.PLAYERS, number=count)], "person" if count == 1 else "people",
            line("card_players_is", count=count, computers=max(0, sides - count)),
        )
        for count in range(1, (MOST_SIDES if sides > 2 else 2) + 1)
    ]  # fmt: skip


def _skills() -> list[Button]:
    return [
        Button(
            f"skill-{skill.value}", line("card_skill", skill=skill_name(skill)),
            [Request(Do.SKILL, number=skill.value)], f"rank-{skill.value}",
            line("card_skill_is", level=skill.value),
        )
        for skill in Skill
    ]  # fmt: skip
