"""A question that the game has put to one phone, as a sheet with its answers."""

from voicebattle.console.announcements import Ask
from voicebattle.console.inputs import Do, Request
from voicebattle.dialogue.questions import Question
from voicebattle.languages.language import has_line, line
from voicebattle.phones.screens import answering
from voicebattle.phones.screens.parts import Button, Sheet, Step, Viewer
from voicebattle.replies.prompts import sides_offered


def wording(question: Question) -> str:
    """Some have words of their own for a phone, on which nobody says yes or no."""
    name = f"phone_question_{question.topic}"
    return line(name) if has_line(name) else question.wording


def yes_or_no(title: str, yes: Step, no: Step) -> Sheet:
    buttons = [Button("yes", line("button_yes"), [yes]), Button("no", line("button_no"), [no])]
    return Sheet("question", title, buttons)


def sheet(viewer: Viewer, question: Question) -> Sheet | None:
    """None for one that can be answered only in words, or by a tap on the grid."""
    prompt, title = viewer.prompt, wording(question)
    cancel = Button("close", line("button_cancel"), [Request(Do.CANCEL)])
    if prompt.ask in (Ask.WHICH_TARGET, Ask.WHOSE_GRID):
        sides = [
            Button(f"side-{side}", viewer.style.side(side), [Request(Do.NAME_SIDE, side=side)])
            for side in sides_offered(prompt)
        ]
        return Sheet("sides", title, [*sides, cancel])
    if prompt.ask is Ask.WHICH_SHIP:
        ships = answering.ship_buttons(viewer, lambda name: [Request(Do.NAME_SHIP, ships=(name,))])
        return Sheet("ships", title, [*ships, cancel])
    if title and question.takes_yes:
        return yes_or_no(title, Request(Do.YES), Request(Do.NO))
    return None
