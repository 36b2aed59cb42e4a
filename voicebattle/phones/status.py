"""The status line of a phone: where the game stands for its side, in a sentence."""

from voicebattle.console import private_seats
from voicebattle.console.announcements import MENUS, PROGRAMMING, Phase, Prompt
from voicebattle.console.state import State
from voicebattle.game.rules import Turn
from voicebattle.languages.language import line
from voicebattle.replies import prompts
from voicebattle.replies.names import ship_name
from voicebattle.replies.style import Style


def status_line(state: State, side: int, style: Style) -> str:
    """`style` has that side's own prompt."""
    prompt, called = style.prompt, private_seats.called_on(state)
    if side not in state.humans:
        return line("phone_not_playing")
    if called and called != side and not prompt.ask:
        return line("phone_awaiting_answer", side=style.side(called))
    if prompt.ask or called or prompt.phase in (*MENUS, Phase.DISPUTE):
        return " ".join(prompts.wording(prompt, style))
    if prompt.phase in PROGRAMMING:
        if side in state.unarmed:
            return _placing(prompt)
        return line("phone_fleet_ready", sides=list(map(style.side, sorted(state.unarmed))))
    if prompt.phase is Phase.OVER:
        return _ending(side, style)
    if prompt.rules.turn is Turn.FREE:
        return line("phone_free_fire")
    if prompt.side == side:
        up = [line("cue_up_next", side=style.shooter())] if prompt.crew else []
        return " ".join([*up, _own_turn(prompt)])
    if side in state.game.standing:
        return line("phone_their_turn", side=style.side(prompt.side))
    return line("phone_out", side=style.side(prompt.side))


def _placing(prompt: Prompt) -> str:
    if not prompt.ship:
        return line("phone_place_fleet")
    ship = ship_name(prompt.ship.name)
    if prompt.ship.ashore:
        return line("phone_place_ashore", ship=ship)
    if prompt.ship.free:
        return line("phone_place_freely", ship=ship, squares=prompt.squares_left)
    return line("phone_place_ship", ship=ship, squares=prompt.squares_left)


def _own_turn(prompt: Prompt) -> str:
    if prompt.rules.volley:
        left = prompt.squares_left
        return line("phone_your_volley", squares=left) if left else line("phone_volley_ready")
    left = prompt.shots_left or 0
    return line("phone_your_shots", shots=left) if left else line("phone_your_turn")


def _ending(side: int, style: Style) -> str:
    winner = style.prompt.winner
    if winner == side:
        return line("phone_you_win")
    return line("phone_they_win", side=style.side(winner)) if winner else line("phone_draw")
