"""Choose the one screen for this moment of the game, and send a tap on a square to its owner."""

from voicebattle.console import private_seats
from voicebattle.console.announcements import MENUS, PROGRAMMING, Phase
from voicebattle.console.friend_news import Awaited
from voicebattle.console.inputs import Do, Request
from voicebattle.game.campaign import MISSIONS
from voicebattle.game.grid import Square
from voicebattle.languages.language import line
from voicebattle.phones.screens import aiming, answering, menus, questions
from voicebattle.phones.screens.parts import Button, Screen, Step, Viewer
from voicebattle.phones.screens.placing import Placing
from voicebattle.replies import friends

_MOST_TOOLS = 2  # Beside the main button, on the narrowest screen. The rest go behind More.


def screen(viewer: Viewer, is_open: menus.IsOpen, leave: Step) -> Screen:
    """`leave` gives up the seat."""
    state, selection = viewer.state, viewer.selection
    if viewer.side not in state.humans:
        other = Button("leave", line("button_other_side"), [leave], "people")
        return Screen("menu", line("phone_not_playing"), cards=[other])
    if state.offer:
        found = _offer(viewer)
    elif state.friend and (state.friend.asks or _only_waits(viewer)):
        found = _with_a_friend(viewer)
    elif state.phase in MENUS:
        found = menus.screen(viewer, is_open)
    elif state.phase in PROGRAMMING:
        found = Placing(viewer).screen()
        found.more.append(_new_game(line("button_to_the_menu")))
    else:
        found = _battle(viewer)
    found.more.append(Button("leave", line("button_leave"), [selection.change(sheet="leave")]))
    if selection.sheet == "leave":
        found.sheet = questions.yes_or_no(line("phone_leave_sure"), leave, selection.close_sheet)
    return found


def _only_waits(viewer: Viewer) -> bool:
    friend = viewer.state.friend
    places = viewer.state.phase in PROGRAMMING and friend and friend.awaited is not Awaited.START
    return bool(friend and friend.awaited and not (friend.may_fire or places))


def _with_a_friend(viewer: Viewer) -> Screen:
    """A distant friend is awaited, or has asked something."""
    prompt, friend = viewer.state.prompt(), viewer.state.friend
    assert friend
    status = " ".join(friends.wording(prompt, friend, viewer.style))
    found = Screen("wait", status, front=friend.side if viewer.state.battle else viewer.side)
    if friend.asks:
        found.sheet = questions.yes_or_no(status, Request(Do.YES), Request(Do.NO))
    found.more.append(_new_game(line("button_to_the_menu")))
    return found


def _new_game(label: str) -> Button:
    return Button("new-game", label, [Request(Do.NEW_GAME)], "games")


def _offer(viewer: Viewer) -> Screen:
    cards = [Button("continue", line("card_continue"), [Request(Do.YES)], "quick")]
    if not private_seats.is_for_the_table(viewer.state):
        detail = line("card_afresh_is")
        cards.append(Button("afresh", line("button_new_game"), [Request(Do.NO)], "games", detail))
    return Screen("menu", line("phone_offer"), cards=cards)


def _battle(viewer: Viewer) -> Screen:
    state = viewer.state
    if state.phase is Phase.OVER:
        found = _ending(viewer)
    elif state.dispute:
        found = answering.dispute_screen(viewer)
    elif private_seats.called_on(state) == viewer.side:
        found = answering.screen(viewer)
    else:
        found = (aiming.screen if aiming.is_our_turn(viewer) else aiming.waiting_screen)(viewer)
    if state.companion and not state.fleets_were_shown:
        naming = None if state.dispute else answering.naming_button(viewer)
        change = None if found.mood == "dispute" else answering.change_button(viewer)
        tools = filter(None, [change, *found.tools, naming])
        found.tools = sorted(tools, key=lambda button: button.id == "hint")
        found.sheet = found.sheet or answering.sheet(viewer)
    room = 1 if len(found.main) in (2, 3) else _MOST_TOOLS
    found.tools, found.more = found.tools[:room], [*found.tools[room:], *found.more]
    if state.phase is not Phase.OVER:
        if viewer.side in state.game.standing:
            found.more.append(Button("give-up", line("button_give_up"), [Request(Do.GIVE_UP)]))
        if not private_seats.is_for_the_table(state):
            found.more.append(_new_game(line("button_to_the_menu")))
    return found


def _ending(viewer: Viewer) -> Screen:
    prompt = viewer.prompt
    won = prompt.winner == viewer.side
    if won or not prompt.winner:
        status = line("phone_you_win" if won else "phone_draw")
    else:
        status = line("phone_they_win", side=viewer.style.side(prompt.winner))
    onward = won and 0 < prompt.challenge.mission < len(MISSIONS)
    again = line("button_next_mission" if onward else "button_play_again")
    debrief = Button("debrief", line("button_debrief"), [Request(Do.DEBRIEF)], "hint")
    return Screen(
        "won" if won else "over", status, main=[Button("again", again, [Request(Do.YES)])],
        tools=[_new_game(line("button_new_game")), debrief],
    )  # fmt: skip


def tapped(viewer: Viewer, grid: int, square: Square) -> list[Step]:
    state, own = viewer.state, grid == viewer.side
    if state.phase in MENUS or grid not in state.rules.all_sides or viewer.side not in state.humans:
        return [line("phone_bad_tap")]
    if state.phase in PROGRAMMING and viewer.side in state.unarmed:
        return Placing(viewer).tapped(square)
    if state.phase in PROGRAMMING:
        return [line("phone_fleet_ready")]
    changes = own and state.companion and not state.fleets_were_shown
    if changes and (steps := answering.tapped(viewer, square)):
        return steps
    if own or state.phase is Phase.OVER:
        return [Request(Do.SQUARE, (square,), side=grid, own=own)]
    return aiming.tapped(viewer, grid, square)


def dropped(viewer: Viewer, ship: str, corner: Square) -> list[Step]:
    if viewer.state.phase not in PROGRAMMING or viewer.side not in viewer.state.unarmed:
        return [line("phone_bad_tap")]
    return Placing(viewer).dropped(ship, corner)
