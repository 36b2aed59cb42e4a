"""Where the game stands for one side, in a sentence, for its phone."""

from voicebattle.console import private_seats
from voicebattle.console.announcements import MENUS, PROGRAMMING, Phase, Prompt
from voicebattle.console.state import State
from voicebattle.game.rules import Turn
from voicebattle.languages.language import phone_line
from voicebattle.replies import prompts
from voicebattle.replies.style import Style, counted, listed


def standing(state: State, side: int, style: Style) -> str:
    """`style` has that side's own prompt."""
    prompt, called = style.prompt, private_seats.called_on(state)
    if side not in state.humans:
        return phone_line("not_playing")
    if called and called != side and not state.pending_of(side).ask:
        return phone_line("called", side=style.side(called))
    if prompt.ask or called or prompt.phase in (*MENUS, Phase.DISPUTE):
        return " ".join(prompts.wording(prompt, style))
    if prompt.phase in PROGRAMMING:
        if side in state.unarmed:
            return _placing(prompt)
        return phone_line("armed", sides=listed(map(style.side, sorted(state.unarmed))))
    if prompt.phase is Phase.OVER:
        name = "you_win" if prompt.winner == side else "they_win" if prompt.winner else "draw"
        return phone_line(name, side=style.side(prompt.winner or side))
    if prompt.rules.turn is Turn.FREE:
        return phone_line("free_fire")
    if prompt.side != side:
        name = "their_turn" if side in state.game.standing else "out"
        return phone_line(name, side=style.side(prompt.side))
    if prompt.rules.volley:
        name = "your_volley" if prompt.squares_left else "volley_ready"
        return phone_line(name, squares=counted(prompt.squares_left, "square"))
    name = "your_shots" if prompt.shots_left else "your_turn"
    return phone_line(name, shots=counted(prompt.shots_left or 0, "shot"))


def _placing(prompt: Prompt) -> str:
    if not (ship := prompt.ship):
        return phone_line("place")
    name = "place_ashore" if ship.ashore else "place_freely" if ship.free else "place_ship"
    return phone_line(name, ship=ship.name, size=counted(prompt.squares_left, "square"))
