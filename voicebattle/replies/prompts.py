"""The words of each prompt."""

from typing import assert_never

from voicebattle.console.announcements import PROGRAMMING, Ask, Phase, Prompt
from voicebattle.game.rules import Announce, Ship, Turn
from voicebattle.game.weapons import Weapon
from voicebattle.languages.language import line
from voicebattle.replies.missions import missions
from voicebattle.replies.style import WEAPON_NAMES, Style, counted, listed, sentence

_ASKS = {
    Ask.CONTINUE: "You have an unfinished game. Continue it? Say yes or no.",
    Ask.NEW_GAME: "Leave this game and start a new one? Say yes or no.",
    Ask.QUIT: "Quit now? Say yes or no.",
    Ask.REVEAL: "Careful: everyone will hear where your ships are. Say it aloud? Yes or no.",
    Ask.WHICH_SHIP: "Which ship?",
}


def wording(prompt: Prompt, style: Style) -> list[str]:
    if prompt.ask in _ASKS:
        menu = _main(prompt, style) if prompt.ask is Ask.CONTINUE else []
        return [_ASKS[prompt.ask], *(f"Or {text[0].lower()}{text[1:]}" for text in menu[:1])]
    if prompt.ask and prompt.ask not in (Ask.WHOSE_GRID, Ask.WHICH_TARGET):
        return [_asking(prompt, prompt.ask, style)]
    if prompt.ask:
        sides = [
            s for s in prompt.rules.all_sides if s != prompt.side or prompt.ask is Ask.WHOSE_GRID
        ]
        choice = listed(map(style.side, sides), "or")
        return [f"{'Whose grid' if prompt.ask is Ask.WHOSE_GRID else 'Which target'}: {choice}?"]
    if prompt.elsewhere and prompt.phase in PROGRAMMING:
        return [line("place_by_phone", side=style.side(prompt.side))]
    lines = _main(prompt, style)
    in_menu = prompt.phase in (Phase.GAME, Phase.PLAYERS, Phase.SKILL, Phase.PATTERN)
    coaches = (style.coach and not style.original) or (style.full and in_menu)
    if (
        coaches
        and not (prompt.elsewhere and prompt.phase is Phase.AIM)
        and (coached := coaching(prompt))
    ):
        lines.append(coached)
    elif prompt.phase is Phase.PATTERN and not style.terse:
        lines.append(line("ways_to_place"))
    return lines


def _asking(prompt: Prompt, ask: Ask, style: Style) -> str:
    assert prompt.about
    square = style.squares(prompt.about.squares)
    if ask is Ask.GIVE_UP:
        return line("give_up", side=style.side(prompt.about.side or prompt.side))
    if ask is Ask.FIRE_AFTER_ALL or not prompt.waiting:
        return line("fire_after_all", square=square)
    theirs = prompt.call and prompt.call.by in prompt.computers
    name = "miss_or_change" if ask is Ask.MISS_OR_CHANGE else "unanswered"
    first = style.square(prompt.waiting)
    return line("unanswered_theirs" if theirs else name, first=first, second=square)


def _main(prompt: Prompt, style: Style) -> list[str]:
    who = style.side(prompt.side)
    match prompt.phase:
        case Phase.GAME:
            return ["Select game."]
        case Phase.PLAYERS:
            return ["Select players."]
        case Phase.SKILL:
            return ["Select skill."]
        case Phase.PATTERN:
            return [f"{who}, enter letter, number."]
        case Phase.SHIP:
            assert prompt.ship
            return _placing(prompt, prompt.ship, style)
        case Phase.AIM if prompt.waiting and prompt.target:
            square, owner = style.square(prompt.waiting), style.side(prompt.target)
            return [line("call_waiting", square=square, side=owner)]
        case Phase.AIM:
            return _firing(prompt, style)
        case Phase.ANSWER:
            return [_calling(prompt, style)]
        case Phase.DISPUTE:
            return ['Say the square and what it was, or say "play on".']
        case Phase.OVER:
            return [_afterwards(prompt)]
        case _:
            assert_never(prompt.phase)


def _afterwards(prompt: Prompt) -> str:
    mission = prompt.challenge.mission
    if mission and prompt.winner != prompt.solo:
        return line("over_mission_lost")
    if mission and mission + 1 in missions():
        return line("over_mission_won")
    return line("over_daily" if prompt.challenge.day else "over")


def _placing(prompt: Prompt, ship: Ship, style: Style) -> list[str]:
    opening = f"{style.side(prompt.side)}, enter {ship.name}, letter, number"
    if ship.ashore:
        return [f"{opening}.", f"The islands are {style.squares(sorted(prompt.rules.islands))}."]
    if ship.free:
        if prompt.squares_left < ship.size:
            return [f"{counted(prompt.squares_left, 'more square')} for the {ship.name}."]
        return [f"{opening}.", f"{counted(ship.size, 'square')}, one at a time."]
    lines = [f"{opening}, direction." if ship.size > 1 else f"{opening}."]
    if ship != Ship.straight(ship.name, ship.size):
        lines.append(sentence(f"it covers {shape_of(ship)}"))
    elif not style.original:
        lines.append(line("ship_length", squares=counted(ship.size, "square")))
    return lines


def shape_of(ship: Ship) -> str:
    def offset(aside: int, ahead: int) -> str:
        along = [f"{abs(ahead)} {'ahead' if ahead > 0 else 'back'}"] if ahead else []
        return " ".join(
            along + ([f"{abs(aside)} {'right' if aside > 0 else 'left'}"] if aside else [])
        )

    return listed(["your square", *(offset(*each) for each in ship.shape if each != (0, 0))])


def _firing(prompt: Prompt, style: Style) -> list[str]:
    rules = prompt.rules
    unnamed = (prompt.solo and (style.original or not style.names)) or rules.turn is Turn.FREE
    opening = "" if unnamed else f"{style.side(prompt.side)}, "
    if prompt.weapon is not Weapon.SHELL:
        return [sentence(f"{WEAPON_NAMES[prompt.weapon]}: enter letter, number")]
    if rules.volley and prompt.squares_left < (prompt.shots_left or 1):
        if not prompt.squares_left:
            return ['The volley is ready. Say "fire".']
        return [f"{counted(prompt.squares_left, 'more square')}."]
    lines = [sentence(f"{opening}enter letter, number")]
    if prompt.shots_left and rules.volley:
        lines.append(f"Call {counted(prompt.shots_left, 'square')}.")
    elif prompt.shots_left:
        lines.insert(0, f"{counted(prompt.shots_left, 'shot')} left.")
    if rules.sides > 2:
        lines.append(f"Target: {style.side(prompt.target)}." if prompt.target else "Name a target.")
    return lines


def _calling(prompt: Prompt, style: Style) -> str:
    call = prompt.call
    assert call
    totals = prompt.rules.announce is Announce.TOTALS and call.weapon is Weapon.SHELL
    squares = call.squares if totals or call.weapon is Weapon.SONAR else call.squares[:1]
    where = style.squares(squares) if totals else style.span(squares)
    if call.weapon.looks:
        what, question = f"sends {WEAPON_NAMES[call.weapon]} over", "Contact or clear?"
    else:
        with_ = "" if call.weapon is Weapon.SHELL else f"a {WEAPON_NAMES[call.weapon]} "
        what, question = f"fires {with_}at", "How many hits?" if totals else "Hit or miss?"
    if call.by in prompt.computers:
        return f"{style.side(call.by)} {what} {where}. {question}"
    return f"{sentence(where)} {style.side(call.at)}: {question.lower()}"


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
    if prompt.phase is Phase.AIM:
        if prompt.rules.volley:
            return 'Say each square, such as "B3", and then "fire".'
        if prompt.rules.turn is Turn.FREE:
            return 'Name the side that shoots, such as "Task Force 2, B3, fire".'
        if prompt.companion and not prompt.computers:
            return 'Call a square, such as "B3". Its owner says "hit" or "miss".'
        return 'Say a square, then "fire". For example, "B3 fire".'
    return {
        Phase.GAME: 'Say "game 1". Or say "quick game" to go straight to your first shot.',
        Phase.PLAYERS: 'Say "1 player" or "2 players".',
        Phase.SKILL: 'Say "beginner", "intermediate" or "expert".',
        Phase.PATTERN: 'Say "random" to have your ships placed, or "by hand" to place them.',
        Phase.SHIP: 'For example, "A1 across" or "A1 down".',
    }.get(prompt.phase, "")
