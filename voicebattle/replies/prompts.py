"""The words of each prompt."""

from typing import assert_never

from voicebattle.console.announcements import PROGRAMMING, Ask, Phase, Prompt
from voicebattle.console.inputs import Do, Request
from voicebattle.game.campaign import MISSIONS
from voicebattle.game.rules import Announce, Ship, Turn
from voicebattle.game.weapons import Weapon
from voicebattle.languages.language import either, line
from voicebattle.replies import friends
from voicebattle.replies.names import ship_name, weapon_name
from voicebattle.replies.style import Style

_ADVICE = {
    Phase.GAME: "advice_game",
    Phase.PLAYERS: "advice_players",
    Phase.SKILL: "advice_skill",
    Phase.PATTERN: "advice_pattern",
    Phase.SHIP: "advice_ship",
}


def wording(prompt: Prompt, style: Style) -> list[str]:
    if prompt.friend and (about_a_friend := friends.wording(prompt, prompt.friend, style)):
        return about_a_friend
    if prompt.ask is Ask.CONTINUE:
        return [line("ask_continue"), line("or_start_afresh", prompt=_main(prompt, style)[0])]
    if prompt.ask:
        return [_asking(prompt, prompt.ask, style)]
    if prompt.elsewhere and prompt.phase in PROGRAMMING:
        return [line("place_by_phone", side=style.side(prompt.side))]
    if prompt.unready and not style.by_touch:  # The phone on which it was placed has gone.
        return [line("confirm_fleet", side=style.side(prompt.side))]
    said = _main(prompt, style)
    in_menu = prompt.phase in (Phase.GAME, Phase.PLAYERS, Phase.SKILL, Phase.PATTERN)
    coaches = (style.coach and not style.original) or (style.full and in_menu)
    coaches |= style.for_a_child and prompt.phase is Phase.AIM and not prompt.fired
    if (
        coaches
        and not (prompt.elsewhere and prompt.phase is Phase.AIM)
        and (coached := coaching(prompt))
    ):
        first = prompt.phase is Phase.PATTERN and prompt.side in prompt.humans[:1]
        said = [*[line("time_to_place")] * first, *said, coached]
    elif prompt.phase is Phase.PATTERN and not style.terse:
        said = [*[line("time_to_place")] * bool(prompt.friend), *said, line("ways_to_place")]
    return said


def _asking(prompt: Prompt, ask: Ask, style: Style) -> str:
    about, earlier = prompt.about or Request(Do.PROMPT), prompt.waiting
    earlier = prompt.last_shot if ask is Ask.REFIRE else earlier
    return line(
        f"ask_{ask.name.lower()}",
        side=style.side(about.side or prompt.side),
        sides=either(map(style.side, sides_offered(prompt))),
        square=style.squares(about.squares),
        earlier=style.square(earlier) if earlier else "",
        result=about.result or "",
        at_a_board=prompt.companion and not prompt.computers,
    )


def sides_offered(prompt: Prompt) -> list[int]:
    return [s for s in prompt.rules.all_sides if s != prompt.side or prompt.ask is Ask.WHOSE_GRID]


def _main(prompt: Prompt, style: Style) -> list[str]:
    match prompt.phase:
        case Phase.GAME:
            return [line("select_game")]
        case Phase.PLAYERS:
            return [line("select_players")]
        case Phase.SKILL:
            return [line("select_skill")]
        case Phase.PATTERN:
            return [line("enter_pattern", side=style.side(prompt.side))]
        case Phase.SHIP:
            assert prompt.ship
            return _placing(prompt, prompt.ship, style)
        case Phase.AIM if prompt.waiting and prompt.target:
            square, owner = style.square(prompt.waiting), style.side(prompt.target)
            return [line("player_calls", kind="shot", where=square, side=owner)]
        case Phase.AIM:
            return _firing(prompt, style)
        case Phase.ANSWER:
            return [_calling(prompt, style)]
        case Phase.DISPUTE:
            return [line("settle_dispute")]
        case Phase.OVER:
            return [_afterwards(prompt)]
        case _:
            assert_never(prompt.phase)


def _afterwards(prompt: Prompt) -> str:
    mission = prompt.challenge.mission
    if mission and prompt.winner != prompt.solo:
        return line("over_mission_lost")
    if mission and mission + 1 in MISSIONS:
        return line("over_mission_won")
    if prompt.challenge.short:
        return line("over_short")
    return line("over_daily" if prompt.challenge.day else "over")


def _placing(prompt: Prompt, ship: Ship, style: Style) -> list[str]:
    name, turns = ship_name(ship.name), ship.size > 1 and not ship.free
    opening = line(
        "enter_ship_and_direction" if turns else "enter_ship",
        side=style.side(prompt.side),
        ship=name,
    )
    if ship.ashore:
        return [
            opening,
            line("islands_to_choose", squares=style.squares(sorted(prompt.rules.islands))),
        ]
    if ship.free:
        if prompt.squares_left < ship.size:
            return [line("free_shape_more", count=prompt.squares_left, ship=name)]
        return [opening, line("free_shape_squares", count=ship.size)]
    if ship != Ship.straight(ship.name, ship.size):
        places = [_offset(*each) for each in ship.shape if each != (0, 0)]
        return [opening, line("shape_covers", places=[line("shape_start"), *places])]
    return [opening] if style.original else [opening, line("ship_length", count=ship.size)]


def _offset(aside: int, along: int) -> str:
    name = "shape_along_and_aside" if along and aside else "shape_along" if along else "shape_aside"
    return line(name, along=abs(along), forward=along > 0, aside=abs(aside), right=aside > 0)


def _firing(prompt: Prompt, style: Style) -> list[str]:
    rules = prompt.rules
    if prompt.weapon is not Weapon.SHELL:
        return [line("weapon_enter_square", weapon=weapon_name(prompt.weapon))]
    if rules.volley and prompt.squares_left < (prompt.shots_left or 1):
        return [
            line(
                "volley_more_squares" if prompt.squares_left else "volley_is_ready",
                count=prompt.squares_left,
            )
        ]
    said = _call_for_a_square(prompt, style)
    if prompt.shots_left and rules.volley:
        said.append(line("call_squares", count=prompt.shots_left))
    elif prompt.shots_left:
        said.insert(0, line("shots_left", count=prompt.shots_left))
    if rules.sides > 2:
        target = prompt.target
        said.append(line("target_is", side=style.side(target)) if target else line("name_a_target"))
    return said


def _call_for_a_square(prompt: Prompt, style: Style) -> list[str]:
    if prompt.friend:
        return friends.turn(prompt)
    named = bool(prompt.crew) or not (prompt.solo and (style.original or not style.names))
    named &= not (prompt.rules.turn is Turn.FREE or style.just_named)
    if style.for_a_child:
        turn = line("childs_turn_by_name" if named else "childs_turn", side=style.shooter())
        return [] if style.just_named else [turn]
    return [line("side_enter_square" if named else "enter_square", side=style.shooter())]


def _calling(prompt: Prompt, style: Style) -> str:
    call = prompt.call
    assert call
    plain = call.weapon is Weapon.SHELL
    totals = prompt.rules.announce is Announce.TOTALS and plain
    squares = call.squares if totals or call.weapon is Weapon.SONAR else call.squares[:1]
    where = style.squares(squares) if totals else style.span(squares)
    kind = "look" if call.weapon.looks else "totals" if totals else "shot" if plain else "weapon"
    if call.by in prompt.computers:
        side, weapon = style.side(call.by), weapon_name(call.weapon)
        return line("computer_calls", kind=kind, side=side, weapon=weapon, where=where)
    return line("player_calls", kind=kind, side=style.side(call.at), where=where)


def advice(prompt: Prompt) -> str:
    """What to say next, at any prompt."""
    if prompt.ask:
        return line("advice_question")
    return coaching(prompt) or line(
        {Phase.OVER: "advice_over", Phase.DISPUTE: "advice_dispute"}.get(
            prompt.phase, "advice_answer"
        )
    )


def coaching(prompt: Prompt) -> str:
    """The shortest way forward, for a newcomer."""
    if prompt.waiting:
        return ""
    if prompt.is_waiting and prompt.phase is Phase.AIM:
        return line("friend_advice_waiting")
    if prompt.phase is not Phase.AIM:
        return line(_ADVICE[prompt.phase]) if prompt.phase in _ADVICE else ""
    if prompt.challenge.short:
        return line("advice_child")
    if prompt.rules.volley:
        return line("advice_volley")
    if prompt.rules.turn is Turn.FREE and not prompt.friend:
        return line("advice_free_fire")
    return line("advice_referee" if prompt.companion and not prompt.computers else "advice_aim")
